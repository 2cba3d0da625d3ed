//! Numbers that are checked once, and can be trusted from then on.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

/// A number known to lie in `MIN..=MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Bounded<const MIN: usize, const MAX: usize>(usize);

#[derive(Debug)]
pub struct OutOfRange;

impl<const MIN: usize, const MAX: usize> Bounded<MIN, MAX> {
    pub const LEAST: Self = Self(MIN);
    pub const MOST: Self = Self(MAX);

    pub fn new(number: usize) -> Option<Self> {
        (MIN..=MAX).contains(&number).then_some(Self(number))
    }

    /// For a number that the code itself knows to be in range.
    pub const fn of(number: usize) -> Self {
        assert!(MIN <= number && number <= MAX);
        Self(number)
    }

    pub fn clamped(number: usize) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (MIN..=MAX).map(Self)
    }

    pub const fn get(self) -> usize {
        self.0
    }
}

impl<const MIN: usize, const MAX: usize> TryFrom<usize> for Bounded<MIN, MAX> {
    type Error = OutOfRange;

    fn try_from(number: usize) -> Result<Self, OutOfRange> {
        Self::new(number).ok_or(OutOfRange)
    }
}

impl<const MIN: usize, const MAX: usize> Display for Bounded<MIN, MAX> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Display for OutOfRange {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str("out of range")
    }
}
