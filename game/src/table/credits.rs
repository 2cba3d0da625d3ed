//! Money, kept exact.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::OutOfRange;

/// An amount of credits, or a gain or loss of them.
///
/// It counts tenths, because half, 3:2 and 6:5 of a whole bet are all whole tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Credits {
    tenths: i64,
}

impl Credits {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(credits: i64) -> Self {
        Self { tenths: credits * 10 }
    }

    pub const fn from_tenths(tenths: i64) -> Self {
        Self { tenths }
    }

    pub const fn tenths(self) -> i64 {
        self.tenths
    }

    /// `numerator / denominator` of a stake. The table only asks for parts that come out exact.
    pub fn part(self, numerator: i64, denominator: i64) -> Self {
        assert_eq!(self.tenths * numerator % denominator, 0);
        Self { tenths: self.tenths * numerator / denominator }
    }

    /// For JSON and for estimates, never for payouts.
    pub fn to_f64(self) -> f64 {
        self.tenths as f64 / 10.0
    }
}

impl Add for Credits {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { tenths: self.tenths + other.tenths }
    }
}

impl Neg for Credits {
    type Output = Self;

    fn neg(self) -> Self {
        Self { tenths: -self.tenths }
    }
}

impl Sub for Credits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl AddAssign for Credits {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Credits {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Credits {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// A whole number of credits within the table's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Bet(u32);

impl Bet {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(1_000_000);

    /// What a new player is offered.
    pub const OPENING: Self = Self(10);

    pub const fn new(amount: u64) -> Option<Self> {
        let is_within_limits = Self::MIN.amount() <= amount && amount <= Self::MAX.amount();
        if is_within_limits { Some(Self(amount as u32)) } else { None }
    }

    /// The largest bet that `credits` cover, if they cover any.
    pub fn most(credits: Credits) -> Option<Self> {
        let covered = credits.min(Self::MAX.credits());
        Self::new((covered.tenths / 10).try_into().ok()?)
    }

    pub const fn amount(self) -> u64 {
        self.0 as u64
    }

    pub const fn credits(self) -> Credits {
        Credits::whole(self.0 as i64)
    }

    /// How many times over `credits` would pay it.
    pub fn times_covered_by(self, credits: Credits) -> usize {
        let times = (credits.tenths / self.credits().tenths).max(0);
        times.try_into().unwrap_or(usize::MAX)
    }

    /// What insuring it costs.
    pub fn insurance(self) -> Credits {
        self.credits().part(1, 2)
    }
}

impl TryFrom<u64> for Bet {
    type Error = OutOfRange;

    fn try_from(amount: u64) -> Result<Self, OutOfRange> {
        Self::new(amount).ok_or(OutOfRange)
    }
}
