//! What a run of rounds came to, at a bet of one credit.

use std::ops::AddAssign;

use crate::table::{Credits, Outcome, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    rounds: u64,
    net: Credits,
    /// The sum of each round's net squared, in hundredths, so that it is exact too.
    squares: i64,
    hands_by_outcome: [u64; Outcome::ALL.len()],
}

impl Results {
    /// Counts the round that a command has just ended, if it ended one.
    pub(super) fn count(&mut self, view: View) {
        let Some(net) = view.net() else { return };
        self.rounds += 1;
        self.net += net;
        self.squares += net.tenths().pow(2);
        for settlement in view.hands().iter().filter_map(|hand| hand.settlement) {
            self.hands_by_outcome[settlement.outcome as usize] += 1;
        }
    }

    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The player's average loss in a round, in bets.
    pub fn house_edge(&self) -> f64 {
        (-self.net).to_f64() / self.rounds as f64
    }

    /// The standard deviation of a round's net, in bets.
    pub fn standard_deviation(&self) -> f64 {
        let mean_square = self.squares as f64 / 100.0 / self.rounds as f64;
        (mean_square - self.house_edge().powi(2)).max(0.0).sqrt()
    }

    /// How far [`house_edge`](Self::house_edge) typically is from the true figure. Rounds that
    /// all came to the same tell nothing of that.
    pub fn standard_error(&self) -> Option<f64> {
        let varies = i128::from(self.squares) * i128::from(self.rounds)
            > i128::from(self.net.tenths()).pow(2);
        varies.then(|| self.standard_deviation() / (self.rounds as f64).sqrt())
    }

    /// The share of hands that ended this way. A split makes more hands than rounds.
    pub fn share(&self, outcome: Outcome) -> f64 {
        let hands: u64 = self.hands_by_outcome.iter().sum();
        self.hands_by_outcome[outcome as usize] as f64 / hands as f64
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.net += other.net;
        self.squares += other.squares;
        for (hands, more) in self.hands_by_outcome.iter_mut().zip(other.hands_by_outcome) {
            *hands += more;
        }
    }
}
