//! A snapshot as JSON. These fields are a promise to programs: see `docs/protocol.md`.

use serde::Serialize;
use serde_json::Number;

use crate::host::protocol::{self, Player, PublicTable, Scoreboard, Snapshot, Stage};
use crate::table::notation::{Named, card_code, json_number};
use crate::table::{Credits, Phase};

const PROTOCOL_VERSION: u32 = 1;

#[derive(Serialize)]
pub struct State {
    version: u32,
    phase: &'static str,
    credits: Number,
    actions: Vec<&'static str>,
    dealer: Dealer,
    hands: Vec<Hand>,
    active: Option<usize>,
    insurance: Number,
    net: Option<Number>,
    unseen: u32,
    #[serde(flatten)]
    company: Option<Company>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    contest: Option<Contest>,
}

#[derive(Serialize)]
struct Contest {
    rounds: usize,
    played: usize,
    min_bet: u64,
    over: bool,
    place: Option<usize>,
    places: Vec<Place>,
}

#[derive(Serialize)]
struct Place {
    place: usize,
    seat: usize,
    name: String,
    credits: Number,
    wins: u64,
}

#[derive(Default, Serialize)]
struct Dealer {
    cards: Vec<Option<String>>,
    score: u32,
}

#[derive(Serialize)]
struct Hand {
    cards: Vec<String>,
    score: u32,
    soft: bool,
    bet: Number,
    outcome: Option<&'static str>,
}

#[derive(Serialize)]
struct Company {
    seat: usize,
    seats: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    seat: usize,
    name: String,
    credits: Number,
    hands: Vec<Hand>,
    insurance: Number,
    net: Option<Number>,
}

impl State {
    /// Every card and net in it is of `round`, and all else is of the present.
    pub fn of(snapshot: &Snapshot, round: Option<&PublicTable>) -> Self {
        let Seat { seat, credits, hands, insurance, net, .. } = Seat::of(snapshot.own(), round);
        let seats = || snapshot.table.players.iter().map(|it| Seat::of(it, round)).collect();
        Self {
            version: PROTOCOL_VERSION,
            phase: match snapshot.table.phase {
                _ if !snapshot.own().is_playing() => "bet",
                Phase::Insurance { .. } => "insurance",
                _ => "turn",
            },
            credits,
            actions: actions(snapshot),
            dealer: round.map(|round| Dealer::of(&round.dealer)).unwrap_or_default(),
            hands,
            active: snapshot.table.phase.active_hand(snapshot.own_seat),
            insurance,
            net,
            unseen: snapshot.table.unseen().len(),
            contest: snapshot.table.scoreboard.as_ref().map(|it| Contest::of(it, snapshot.own())),
            company: snapshot.table.has_company().then(|| Company { seat, seats: seats() }),
        }
    }

    /// The end of a match that the table has since moved on from. It offers nothing to do.
    pub fn of_earlier_result(
        board: &Scoreboard,
        snapshot: &Snapshot,
        round: Option<&PublicTable>,
    ) -> Self {
        let own = snapshot.own();
        let credits = board.place_named(&own.name).map_or(own.credits, |place| place.credits);
        Self {
            phase: "bet",
            credits: json_number(credits),
            actions: Vec::new(),
            active: None,
            contest: Some(Contest::of(board, own)),
            ..Self::of(snapshot, round)
        }
    }

    pub fn has_actions(&self) -> bool {
        !self.actions.is_empty()
    }
}

impl Dealer {
    fn of(dealer: &protocol::Dealer) -> Self {
        let hidden = dealer.has_hidden_card.then_some(None);
        let face_up = dealer.cards.iter().map(|&card| Some(card_code(card)));
        Self { cards: hidden.into_iter().chain(face_up).collect(), score: dealer.score().total() }
    }
}

fn actions(snapshot: &Snapshot) -> Vec<&'static str> {
    if snapshot.table.waiting_room().is_some() {
        return Vec::new();
    }
    let bet = snapshot.offer.max_bet.is_ok().then_some("bet");
    let reset = snapshot.check_reset().is_ok().then_some("reset");
    bet.into_iter().chain(reset).chain(snapshot.offer.moves.iter().map(Named::name)).collect()
}

impl Contest {
    fn of(board: &Scoreboard, own: &Player) -> Self {
        let place = |it: &protocol::Place| Place {
            place: it.place,
            seat: it.seat.get(),
            name: it.name.to_string(),
            credits: json_number(it.credits),
            wins: it.wins,
        };
        Self {
            rounds: board.rounds.get(),
            played: board.played,
            min_bet: Scoreboard::MIN_BET.amount(),
            over: board.stage == Stage::Over,
            place: board.place_named(&own.name).map(|own| own.place),
            places: board.places.iter().map(place).collect(),
        }
    }
}

impl Seat {
    fn of(player: &Player, round: Option<&PublicTable>) -> Self {
        let then = round.and_then(|round| round.players.iter().find(|it| it.name == player.name));
        Self {
            seat: player.seat.get(),
            name: player.name.to_string(),
            credits: json_number(player.credits),
            hands: then.iter().flat_map(|then| &then.hands).map(Hand::of).collect(),
            insurance: json_number(then.map_or(Credits::ZERO, |then| then.insurance)),
            net: then.and_then(Player::net).map(json_number),
        }
    }
}

impl Hand {
    fn of(hand: &protocol::Hand) -> Self {
        Self {
            cards: hand.cards.iter().copied().map(card_code).collect(),
            score: hand.score().total(),
            soft: hand.score().is_soft(),
            bet: json_number(hand.stake),
            outcome: hand.settlement.map(|settlement| settlement.outcome.name()),
        }
    }
}
