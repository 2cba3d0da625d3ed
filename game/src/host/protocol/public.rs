//! What everyone at the table can see.

use cards::Score;
use serde::{Deserialize, Serialize};

use super::{MatchId, Player, Presence, Scoreboard, Stage};
use crate::table::{
    Bet, Bounded, Computers, Credits, Phase, Pile, PlayingCard, Rules, SeatNumber, Setup, score_of,
};

/// The seconds allowed for each decision at a shared table.
pub type ClockSeconds = Bounded<1, 600>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PublicTable {
    pub rules: Rules,
    pub phase: Phase,
    pub starting_credits: Credits,
    pub dealer: Dealer,
    /// Every taken seat, in order.
    pub players: Vec<Player>,
    pub discards: Pile,
    /// `None` at a table of one's own.
    pub sharing: Option<Sharing>,
    /// `None` outside a match.
    pub scoreboard: Option<Scoreboard>,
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
    /// Whether the host seeded or stacked the shoe, and so may know the cards.
    pub is_arranged: bool,
    /// Until a host who has a seat says to go on, no clock runs and no card moves.
    pub waiting_room: Option<WaitingRoom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WaitingRoom {
    /// Before a table's first match.
    New,
    /// Nobody loses a seat meanwhile, unless a match cannot begin without it.
    Reopened,
}

impl Sharing {
    pub const USUAL_CLOCK: ClockSeconds = ClockSeconds::of(30);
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

impl PublicTable {
    pub fn player(&self, seat: SeatNumber) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Whether there is anyone else, or room for them.
    pub fn has_company(&self) -> bool {
        self.sharing.is_some() || self.players.len() > 1
    }

    pub fn shows_finished_round(&self) -> bool {
        self.phase == Phase::Bet && !self.dealer.cards.is_empty()
    }

    /// Whether the cards on show are those of a match's last round.
    pub fn shows_last_round(&self) -> bool {
        let board = self.scoreboard.as_ref();
        board.is_some_and(|board| board.round_on_felt(self) == board.rounds.get())
    }

    pub fn stage(&self) -> Option<Stage> {
        self.scoreboard.as_ref().map(|scoreboard| scoreboard.stage)
    }

    pub fn has_arranged_shoe(&self) -> bool {
        self.sharing.is_some_and(|sharing| sharing.is_arranged)
    }

    pub fn waiting_room(&self) -> Option<WaitingRoom> {
        self.sharing?.waiting_room
    }

    pub fn needs_second_player(&self) -> bool {
        let presences = self.players.iter().map(|player| player.presence);
        self.stage().is_some_and(|stage| stage.needs_second_player(presences))
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.scoreboard.as_ref().map(|board| board.id)
    }

    /// Whether a match is the one at the table, and not an earlier one.
    pub fn is_at(&self, id: MatchId) -> bool {
        self.match_id() == Some(id)
    }

    pub fn is_out(&self, seat: SeatNumber) -> bool {
        self.scoreboard.as_ref().is_some_and(|scoreboard| scoreboard.is_out(seat))
    }

    pub fn min_bet(&self) -> Bet {
        if self.scoreboard.is_some() { Scoreboard::MIN_BET } else { Bet::MIN }
    }

    /// The most that anyone may bet, whatever their credits.
    pub fn bet_limit(&self) -> Bet {
        if self.scoreboard.is_some() { Scoreboard::MAX_BET } else { Bet::MAX }
    }

    /// Whether it is anything but one's own saved table.
    pub fn is_a_visit(&self) -> bool {
        self.sharing.is_some() || self.scoreboard.is_some()
    }

    pub fn setup(&self) -> Setup {
        let computers = self.players.iter().filter(|it| it.presence == Presence::Computer).count();
        Setup { rules: self.rules, computers: Computers::clamped(computers) }
    }

    /// The cards in the shoe, and a hidden hole card.
    pub fn unseen(&self) -> Pile {
        self.checked_unseen().unwrap_or_default()
    }

    pub fn cards_in_shoe(&self) -> usize {
        (self.unseen().len() as usize).saturating_sub(self.dealer.has_hidden_card.into())
    }

    /// `None` if more has been seen than the decks hold.
    pub(super) fn checked_unseen(&self) -> Option<Pile> {
        let hands = self.players.iter().flat_map(|player| &player.hands);
        let on_show = hands.flat_map(|hand| &hand.cards).chain(&self.dealer.cards);
        // A settled round stays on show, but its cards have gone to the discards.
        let mut in_play = on_show.filter(|_| self.phase != Phase::Bet).map(|card| card.rank());
        let rest = Pile::shoe(self.rules.decks).without_all(self.discards)?;
        in_play.try_fold(rest, |rest, rank| (rest.count(rank) > 0).then(|| rest.without(rank)))
    }
}
