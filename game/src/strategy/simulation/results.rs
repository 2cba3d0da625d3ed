//! What a run of rounds came to, at a bet of one credit.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use crate::strategy::HIGHEST_COUNT;
use crate::table::{Credits, Outcome};

/// Rounds at a lower true count than this are summed with it.
pub const LOWEST_COUNT: i32 = -8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// By the floored true count before the deal. With no count kept, that is always 0.
    by_count: [Sums; (HIGHEST_COUNT - LOWEST_COUNT + 1) as usize],
    hands_by_outcome: [u64; Outcome::ALL.len()],
}

/// Some rounds, added up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sums {
    pub rounds: u64,
    net: Credits,
    /// Each round's net squared, in hundredths.
    squares: i64,
}

impl Results {
    pub(super) fn count_round(&mut self, true_count: i32, net: Credits) {
        let sums = &mut self.by_count[(true_count.max(LOWEST_COUNT) - LOWEST_COUNT) as usize];
        *sums = *sums + Sums { rounds: 1, net, squares: net.tenths().pow(2) };
    }

    pub(super) fn count_hand(&mut self, outcome: Outcome) {
        self.hands_by_outcome[outcome as usize] += 1;
    }

    pub fn total(&self) -> Sums {
        self.by_count.into_iter().sum()
    }

    /// The sums for each true count from `lowest` to `highest`. Those two take in all beyond them.
    pub fn by_count(&self, lowest: i32, highest: i32) -> Vec<(i32, Sums)> {
        let at = |count: i32| {
            let all = (LOWEST_COUNT..).zip(self.by_count);
            all.filter(|(one, _)| (*one).clamp(lowest, highest) == count).map(|(_, it)| it).sum()
        };
        (lowest..=highest).map(|count| (count, at(count))).collect()
    }

    /// The share of hands that ended this way. A split makes more hands than rounds.
    pub fn share(&self, outcome: Outcome) -> f64 {
        let hands: u64 = self.hands_by_outcome.iter().sum();
        self.hands_by_outcome[outcome as usize] as f64 / hands as f64
    }
}

impl Sums {
    /// In bets.
    pub fn net(self) -> f64 {
        self.net.to_f64()
    }

    pub fn squares(self) -> f64 {
        self.squares as f64 / 100.0
    }

    /// The player's average gain in a round, in bets.
    pub fn advantage(self) -> f64 {
        self.net() / self.rounds.max(1) as f64
    }

    pub fn house_edge(self) -> f64 {
        (-self.net).to_f64() / self.rounds.max(1) as f64
    }

    /// Of a round's net, in bets.
    pub fn standard_deviation(self) -> f64 {
        (self.squares() / self.rounds as f64 - self.advantage().powi(2)).max(0.0).sqrt()
    }

    /// How far the measured edge typically is from the true one. Rounds that all came to the same
    /// tell nothing of that.
    pub fn standard_error(self) -> Option<f64> {
        let varies = i128::from(self.squares) * i128::from(self.rounds)
            > i128::from(self.net.tenths()).pow(2);
        varies.then(|| self.standard_deviation() / (self.rounds as f64).sqrt())
    }
}

impl Default for Results {
    fn default() -> Self {
        Self { by_count: [Sums::default(); _], hands_by_outcome: [0; _] }
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        for (sums, more) in self.by_count.iter_mut().zip(other.by_count) {
            *sums = *sums + more;
        }
        for (hands, more) in self.hands_by_outcome.iter_mut().zip(other.hands_by_outcome) {
            *hands += more;
        }
    }
}

impl Add for Sums {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self { rounds, net, squares } = other;
        Self { rounds: self.rounds + rounds, net: self.net + net, squares: self.squares + squares }
    }
}

impl Sum for Sums {
    fn sum<I: Iterator<Item = Self>>(sums: I) -> Self {
        sums.fold(Self::default(), Add::add)
    }
}
