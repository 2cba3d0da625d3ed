//! How a match stands, as everyone sees it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Name, Presence, PublicTable};
use crate::table::{Bet, Bounded, Credits, SeatNumber};

pub type MatchRounds = Bounded<1, 200>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scoreboard {
    pub id: MatchId,
    pub rounds: MatchRounds,
    /// How many rounds are finished.
    pub played: usize,
    pub stage: Stage,
    /// Every seat of the match, best first and then by seat.
    pub places: Vec<Place>,
}

/// Tells one match from every other, so that no record counts it twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchId {
    /// Random, and the same for a match and all its rematches.
    pub series: u64,
    /// From 1.
    pub number: u64,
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
    /// The round that left them with too little to bet.
    pub out_after: Option<usize>,
    /// At this table, with this match once it is over.
    pub wins: u64,
    /// They had quit, or been cut off for good, when the match ended.
    pub has_gone: bool,
    pub part: Part,
}

/// What a person did in a match, which decides what their record gets for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub has_bet_by_hand: bool,
    /// The computer made a bet or a move for them.
    pub was_helped: bool,
    /// The match is from a file of version 3, when records counted a match at its first deal.
    pub is_counted_as_played: bool,
}

/// Saved matches hold these names too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Temperament {
    Careful,
    Steady,
    Bold,
}

impl MatchId {
    /// Whether it is `other`, or an earlier match at the same table.
    pub fn leads_up_to(self, other: Self) -> bool {
        self.series == other.series && self.number <= other.number
    }

    pub fn next(self) -> Self {
        Self { number: self.number.saturating_add(1), ..self }
    }
}

impl Stage {
    /// A first deal takes two who are connected, or are computer players.
    pub fn needs_second_player(self, seated: impl Iterator<Item = Presence>) -> bool {
        let there =
            seated.filter(|presence| matches!(presence, Presence::Here | Presence::Computer));
        self == Self::Gathering && there.count() < 2
    }
}

impl Scoreboard {
    pub const CREDITS: Credits = Credits::whole(1000);
    pub const MIN_BET: Bet = Bet::OPENING;
    pub const MAX_BET: Bet = Bet::new(500).expect("it is within the table's limits");

    pub fn place_of(&self, seat: SeatNumber) -> Option<&Place> {
        self.places.iter().find(|place| place.seat == seat)
    }

    /// Unlike a seat, a name is not passed on once the match is over.
    pub fn place_named(&self, name: &Name) -> Option<&Place> {
        self.places.iter().find(|place| place.name.is_like(name))
    }

    pub fn winners(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.place == 1)
    }

    pub fn is_rematch(&self) -> bool {
        self.id.number > 1
    }

    /// Puts the places in order, and numbers them.
    pub fn rank(&mut self) {
        self.places.sort_by_key(|place| (Reverse(place.merit()), place.seat));
        let merits: Vec<_> = self.places.iter().map(Place::merit).collect();
        for place in &mut self.places {
            place.place = 1 + merits.iter().filter(|&&other| other > place.merit()).count();
        }
    }

    /// The round that is being played or bet on, or else the last.
    pub fn round(&self) -> usize {
        if self.stage == Stage::Over { self.played } else { self.played + 1 }
    }

    /// The round whose cards are on show. They stay there while the next round is bet on.
    pub fn round_on_felt(&self, table: &PublicTable) -> usize {
        if table.shows_finished_round() { self.played } else { self.round() }
    }

    pub fn is_last_round(&self) -> bool {
        self.stage != Stage::Over && self.round() == self.rounds.get()
    }

    /// Whether a seat can only watch: it has too little to bet, or came after the first deal.
    pub fn is_out(&self, seat: SeatNumber) -> bool {
        self.stage == Stage::Running && !self.place_of(seat).is_some_and(Place::is_in)
    }
}

impl Place {
    pub fn at_start(seat: SeatNumber, name: Name) -> Self {
        Self {
            place: 1,
            seat,
            name,
            credits: Scoreboard::CREDITS,
            temperament: None,
            out_after: None,
            wins: 0,
            has_gone: false,
            part: Part::default(),
        }
    }

    pub fn is_in(&self) -> bool {
        self.out_after.is_none()
    }

    /// Lasting longer counts first, and then credits.
    fn merit(&self) -> (usize, Credits) {
        (self.out_after.unwrap_or(usize::MAX), self.credits)
    }
}
