//! The coach's grade for one move.

use std::ops::AddAssign;

use super::{Departure, Shortage};
use crate::table::{Bet, Decision, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub decision: Decision,
    pub choice: Move,
    pub book: Move,
    pub best: Move,
    pub departure: Option<Departure>,
    pub shortage: Shortage,
    /// What the move gave up against the best one, if it was a mistake.
    pub cost: Option<Cost>,
}

/// Credits given up on average. It is never paid, so unlike credits it may be rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub hundredths: u64,
}

impl Cost {
    pub(super) fn of(share: f64, bet: Bet) -> Self {
        Self { hundredths: (share * bet.credits().to_f64() * 100.0).round() as u64 }
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.hundredths = self.hundredths.saturating_add(other.hundredths);
    }
}
