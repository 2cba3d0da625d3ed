//! What a player chooses about a table.

use serde::{Deserialize, Serialize};

use super::{Bounded, MOST_SEATS, Rules, SeatNumber};

pub type Computers = Bounded<0, { MOST_SEATS - 1 }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub computers: Computers,
}

impl Setup {
    pub fn alone(rules: Rules) -> Self {
        Self { rules, computers: Computers::LEAST }
    }

    /// Whether the computer players leave a seat for a person.
    pub fn has_room(self) -> bool {
        self.computers.get() < self.rules.seat_count()
    }

    /// The lowest seats. Computer players take the rest.
    pub fn seats_for_people(self) -> impl Iterator<Item = SeatNumber> {
        SeatNumber::up_to(self.rules.seat_count().saturating_sub(self.computers.get()))
    }

    pub fn seats_for_computers(self) -> impl Iterator<Item = SeatNumber> {
        SeatNumber::up_to(self.rules.seat_count()).rev().take(self.computers.get())
    }
}
