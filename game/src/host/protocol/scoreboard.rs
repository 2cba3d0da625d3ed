//! How a match stands, as everyone sees it.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::table::{Bet, Bounded, Credits, SeatNumber};

pub type MatchRounds = Bounded<1, 200>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scoreboard {
    pub rounds: MatchRounds,
    /// How many rounds are finished.
    pub played: usize,
    pub stage: Stage,
    /// Every seat of the match, best first and then by seat.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Until the first deal, whoever sits down is in.
    Gathering,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// From 1. Equals share a place.
    pub place: usize,
    pub seat: SeatNumber,
    pub name: Name,
    /// As of the last finished round.
    pub credits: Credits,
    /// A person has none.
    pub temperament: Option<Temperament>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temperament {
    Careful,
    Steady,
    Bold,
}

impl Scoreboard {
    pub const CREDITS: Credits = Credits::whole(1000);
    pub const MIN_BET: Bet = Bet::OPENING;
    pub const MAX_BET: Bet = Bet::new(500).expect("it is within the table's limits");

    pub fn place_of(&self, seat: SeatNumber) -> Option<&Place> {
        self.places.iter().find(|place| place.seat == seat)
    }

    /// The round that is being played or bet on, or else the last.
    pub fn round(&self) -> usize {
        if self.stage == Stage::Over { self.played } else { self.played + 1 }
    }

    pub fn is_last_round(&self) -> bool {
        self.stage != Stage::Over && self.round() == self.rounds.get()
    }

    /// Whether a seat can only watch: it has too little to bet, or came after the first deal.
    pub fn is_out(&self, seat: SeatNumber) -> bool {
        let has_a_bet = |place: &Place| place.credits >= Self::MIN_BET.credits();
        self.stage == Stage::Running && !self.place_of(seat).is_some_and(has_a_bet)
    }
}
