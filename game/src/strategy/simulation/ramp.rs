//! Betting by the count, and what that earns.

use super::results::LOWEST_COUNT;
use super::{Results, Sums};
use crate::strategy::HIGHEST_COUNT;
use crate::table::Bounded;

/// The size of one bet. Nothing sits the round out.
pub type Units = Bounded<0, 1000>;

/// The report goes this high, and further only for a longer ramp. Higher counts are too rare to tell
/// apart.
const USUAL_HIGHEST_COUNT: i32 = -LOWEST_COUNT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Betting {
    Ramp(Ramp),
    /// The best ramp within these limits.
    Spread {
        least: Units,
        most: Units,
    },
}

/// The bet at a true count of 0 or less, +1, +2 and so on. The last holds for all higher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ramp(Vec<Units>);

/// What a ramp makes of a run's rounds, in units.
#[derive(Clone, Debug, PartialEq)]
pub struct Earnings {
    pub ramp: Ramp,
    pub average_bet: f64,
    /// The average gain of a round.
    pub mean: f64,
    pub standard_deviation: f64,
    pub by_count: Vec<(i32, Sums)>,
}

impl Ramp {
    pub const LONGEST: usize = HIGHEST_COUNT as usize + 1;

    pub fn new(bets: Vec<Units>) -> Option<Self> {
        let ever_bets = bets.iter().any(|bet| bet.get() > 0);
        (ever_bets && bets.len() <= Self::LONGEST).then_some(Self(bets))
    }

    pub fn flat() -> Self {
        Self(vec![Units::of(1)])
    }

    pub fn bets(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|bet| bet.get())
    }

    pub fn bet_at(&self, true_count: i32) -> usize {
        self.0[(true_count.max(0) as usize).min(self.0.len() - 1)].get()
    }
}

impl Betting {
    pub fn price(&self, results: &Results) -> Earnings {
        match *self {
            Self::Ramp(ref ramp) => Earnings::of(ramp.clone(), results),
            Self::Spread { least, most } => best_earnings(least, most, results),
        }
    }
}

impl Earnings {
    fn of(ramp: Ramp, results: &Results) -> Self {
        let highest = USUAL_HIGHEST_COUNT.max(ramp.0.len() as i32 - 1);
        let by_count = results.by_count(LOWEST_COUNT, highest);
        let average = |figure: fn(f64, Sums) -> f64| {
            let each = by_count.iter().map(|&(count, it)| figure(ramp.bet_at(count) as f64, it));
            each.sum::<f64>() / results.total().rounds as f64
        };
        let average_bet = average(|bet, sums| bet * sums.rounds as f64);
        let mean = average(|bet, sums| bet * sums.net());
        let variance = average(|bet, sums| bet * bet * sums.squares()) - mean * mean;
        Self { ramp, average_bet, mean, standard_deviation: variance.max(0.0).sqrt(), by_count }
    }

    pub fn rounds(&self) -> u64 {
        self.by_count.iter().map(|(_, sums)| sums.rounds).sum()
    }

    /// The rounds after which the expected gain equals one standard deviation, if the game wins.
    pub fn n0(&self) -> Option<f64> {
        let is_known_to_win = self.mean > 0.0 && self.standard_deviation > 0.0;
        is_known_to_win.then(|| (self.standard_deviation / self.mean).powi(2))
    }

    /// The gain of 100 rounds from a bankroll of 10,000, bet in the best proportion.
    pub fn score(&self) -> Option<f64> {
        self.n0().map(|n0| 1e6 / n0)
    }

    /// The chance of ever losing the whole bankroll, playing on for ever.
    pub fn risk_of_ruin(&self, bankroll: u64) -> f64 {
        let exponent = -2.0 * self.mean * bankroll as f64 / self.standard_deviation.powi(2);
        self.n0().map_or(1.0, |_| exponent.exp())
    }

    /// The least bankroll with that risk of ruin, if the game wins.
    pub fn bankroll_for(&self, risk: f64) -> Option<u64> {
        self.n0().map(|n0| (-risk.ln() * n0 * self.mean / 2.0).ceil() as u64)
    }
}

/// SCORE is highest when each bet is in proportion to its count's gain over its mean square. So this
/// tries each scale at which some bet would round up by a unit, and keeps the best.
fn best_earnings(least: Units, most: Units, results: &Results) -> Earnings {
    let weights = rising_weights(results);
    let ramp_at = |scale: f64| {
        let bet =
            |weight: &f64| Units::clamped((weight * scale).round() as usize).clamp(least, most);
        let mut bets: Vec<_> = weights.iter().map(bet).collect();
        while let [.., before, last] = bets[..]
            && before == last
        {
            bets.pop();
        }
        Ramp(bets)
    };
    let steps = weights.iter().filter(|&&weight| weight > 0.0).flat_map(|weight| {
        (least.get()..most.get()).map(move |bet| (bet as f64 + 0.5 + 1e-9) / weight)
    });

    // If no ramp wins, the one that loses least is the best.
    let merit = |it: &Earnings| it.score().unwrap_or(it.mean.min(0.0));
    let priced = steps.map(|scale| Earnings::of(ramp_at(scale), results));
    priced.fold(Earnings::of(ramp_at(0.0), results), |best, next| {
        if merit(&next) > merit(&best) { next } else { best }
    })
}

/// Gain over mean square, for each count from 0 up. Where luck has made it fall as the count rises,
/// those counts are pooled, so that no ramp bets less on a better shoe.
fn rising_weights(results: &Results) -> Vec<f64> {
    let weight = |sums: Sums| sums.net() / sums.squares().max(1.0);
    let mut pools: Vec<(Sums, usize)> = Vec::new();
    for (_, mut sums) in results.by_count(0, USUAL_HIGHEST_COUNT) {
        let mut width = 1;
        while let Some((lower, counts)) =
            pools.pop_if(|(lower, _)| sums.rounds == 0 || weight(*lower) > weight(sums))
        {
            sums = sums + lower;
            width += counts;
        }
        pools.push((sums, width));
    }
    pools.into_iter().flat_map(|(sums, width)| vec![weight(sums); width]).collect()
}
