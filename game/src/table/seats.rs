//! The seats of a table, and their numbers.

use std::ops::{Deref, DerefMut};
use std::slice;

use super::{Seat, Within};

/// Seats count from 1, and play in that order.
pub type SeatNumber = Within<1, 7>;

/// Wherever a table keeps its seats: usually in a `Vec`.
pub trait Seats: DerefMut<Target = [Seat]> {}

impl<S: DerefMut<Target = [Seat]>> Seats for S {}

/// With this the compiler knows that there is one seat, and drops every loop over them. So a
/// simulation is fast on the very same rules.
#[derive(Default)]
pub struct OneSeat(Seat);

impl SeatNumber {
    /// The first `count` seats.
    pub fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> {
        (0..count).map(|index| Self::nearest(index + 1))
    }

    pub(super) fn index(self) -> usize {
        self.get() - 1
    }
}

impl Deref for OneSeat {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        slice::from_ref(&self.0)
    }
}

impl DerefMut for OneSeat {
    fn deref_mut(&mut self) -> &mut [Seat] {
        slice::from_mut(&mut self.0)
    }
}
