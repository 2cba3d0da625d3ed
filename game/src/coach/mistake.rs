//! A move that was neither the best nor the book's.

use std::ops::AddAssign;

use crate::table::{Credits, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub better: Move,
    pub cost: Cost,
}

/// Credits given up on average. It is never paid, so unlike [`Credits`] it may be rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub hundredths: u64,
}

impl Cost {
    pub(super) fn of(share: f64, bet: Credits) -> Self {
        Self { hundredths: (share * bet.to_f64() * 100.0).round() as u64 }
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.hundredths += other.hundredths;
    }
}
