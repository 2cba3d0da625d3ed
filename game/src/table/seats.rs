//! The seats of a table, and their numbers.

use std::ops::DerefMut;

use super::{Seat, Within};

/// Seats count from 1, and play in that order.
pub type SeatNumber = Within<1, 7>;

/// Wherever a table keeps its seats: usually in a `Vec`.
pub trait Seats: DerefMut<Target = [Seat]> {}

impl<S: DerefMut<Target = [Seat]>> Seats for S {}

impl SeatNumber {
    /// The first `count` seats.
    pub fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> {
        (0..count).map(|index| Self::nearest(index + 1))
    }

    pub(super) fn index(self) -> usize {
        self.get() - 1
    }
}
