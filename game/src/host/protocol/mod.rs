//! An owned picture of what one seat may see, and the messages that cross a link.
//!
//! No type here has a field that could hold the hole card, the order of the shoe or a seed.

mod check;
mod messages;
mod name;
pub mod pace;
mod player;

use std::time::Duration;

use cards::Score;
use serde::{Deserialize, Serialize};

pub use messages::{Audience, Farewell, News, Request, Step, Update};
pub use name::{Name, NameError};
pub use player::{Hand, Player, Presence};

use crate::table::{
    Bet, Bounded, Computers, Credits, Decision, HandSummary, Moves, Phase, Pile, PlayingCard,
    Refusal, Rules, SeatNumber, Setup, score_of,
};

/// The seconds allowed for each decision at a shared table.
pub type ClockSeconds = Bounded<1, 600>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub rules: Rules,
    pub phase: Phase,
    pub starting_credits: Credits,
    pub dealer: Dealer,
    /// Every taken seat, in order.
    pub players: Vec<Player>,
    pub discards: Pile,
    /// `None` at a table of one's own.
    pub sharing: Option<Sharing>,
    pub own_seat: SeatNumber,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealer {
    /// Whether a card lies face down, to the left of the others.
    pub has_hidden_card: bool,
    pub cards: Vec<PlayingCard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sharing {
    pub clock: ClockSeconds,
    /// Until the clock runs out, if it is running. It includes the time to watch the cards come.
    pub time_left: Option<Duration>,
    /// Whether the host seeded or stacked the shoe, and so may know the cards.
    pub is_arranged: bool,
}

/// What one's own seat may do now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub ticket: Ticket,
    pub moves: Moves,
    pub max_bet: Result<Bet, Refusal>,
}

/// Numbers the positions that a seat has been in. A command bears the ticket of the one that its
/// sender saw, so it is carried out there or not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u64);

impl Offer {
    /// While the cards are moving.
    pub const NOTHING: Self =
        Self { ticket: Ticket(0), moves: Moves::NONE, max_bet: Err(Refusal::RoundInProgress) };

    /// Whether the seat may reset, and if not, why.
    pub fn check_reset(self) -> Result<(), Refusal> {
        match self.max_bet {
            Ok(_) | Err(Refusal::Broke) => Ok(()),
            Err(refusal) => Err(refusal),
        }
    }
}

impl Dealer {
    /// Of the cards that lie face up.
    pub fn score(&self) -> Score {
        score_of(&self.cards)
    }

    pub fn card_count(&self) -> usize {
        self.cards.len() + usize::from(self.has_hidden_card)
    }
}

impl Snapshot {
    pub fn player(&self, seat: SeatNumber) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn own(&self) -> &Player {
        self.player(self.own_seat).expect("a snapshot is only ever for a taken seat")
    }

    pub fn others(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.seat != self.own_seat)
    }

    /// Whether there is anyone else, or room for them.
    pub fn has_company(&self) -> bool {
        self.sharing.is_some() || self.players.len() > 1
    }

    pub fn setup(&self) -> Setup {
        let computers = self.players.iter().filter(|it| it.presence == Presence::Computer).count();
        Setup { rules: self.rules, computers: Computers::nearest(computers) }
    }

    /// What one's own seat is being asked, if it has the turn.
    pub fn decision(&self) -> Option<Decision> {
        let moves = Some(self.offer.moves).filter(|&moves| moves != Moves::NONE)?;
        let hands = &self.own().hands;
        let cards = &hands.get(self.phase.active_hand(self.own_seat).unwrap_or(0))?.cards;
        let hand = HandSummary::of(cards.iter().map(|card| card.rank()), hands.len() as u8)?;
        Some(Decision { hand, upcard: self.dealer.cards.first()?.rank(), moves })
    }

    /// Why there is no [`decision`](Self::decision).
    pub fn why_no_decision(&self) -> Refusal {
        if self.own().is_playing() { Refusal::NotYourTurn } else { Refusal::NoRound }
    }

    /// Whether the table waits for one's own seat: for its move, or between rounds for its bet.
    pub fn awaits_own_seat(&self) -> bool {
        self.decision().is_some() || (self.phase == Phase::Bet && self.own().next_bet.is_none())
    }

    /// The cards in the shoe, and a hidden hole card.
    pub fn unseen(&self) -> Pile {
        self.checked_unseen().unwrap_or_default()
    }

    pub fn cards_in_shoe(&self) -> usize {
        (self.unseen().len() as usize).saturating_sub(self.dealer.has_hidden_card.into())
    }

    /// `None` if more has been seen than the decks hold.
    fn checked_unseen(&self) -> Option<Pile> {
        let hands = self.players.iter().flat_map(|player| &player.hands);
        let on_show = hands.flat_map(|hand| &hand.cards).chain(&self.dealer.cards);
        // A settled round stays on show, but its cards have gone to the discards.
        let mut in_play = on_show.filter(|_| self.phase != Phase::Bet).map(|card| card.rank());
        let rest = Pile::shoe(self.rules.decks).without_all(self.discards)?;
        in_play.try_fold(rest, |rest, rank| (rest.count(rank) > 0).then(|| rest.without(rank)))
    }
}
