//! What a visit of so many rounds may bring, by the usual normal approximations.

use std::f64::consts::{SQRT_2, TAU};

use super::Earnings;

/// Further below the mean than this, in standard deviations, a chance is too small to multiply by.
const FAR_TAIL: f64 = -30.0;

/// In units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub rounds: u64,
    pub expected: f64,
    pub deviation: f64,
}

impl Trip {
    pub fn new(earnings: &Earnings, rounds: u64) -> Self {
        let expected = earnings.mean * rounds as f64;
        Self { rounds, expected, deviation: earnings.standard_deviation * (rounds as f64).sqrt() }
    }

    pub fn chance_behind(self) -> f64 {
        if self.deviation == 0.0 {
            return f64::from(self.expected < 0.0);
        }
        chance_below(-self.expected / self.deviation)
    }

    /// The chance of ending a bankroll down, or of being that far down on the way.
    pub fn risk_of_ruin(self, bankroll: u64) -> f64 {
        if self.deviation == 0.0 {
            return f64::from(-self.expected >= bankroll as f64);
        }
        let gain = self.expected / self.deviation;
        let bankroll = bankroll as f64 / self.deviation;
        let end = -bankroll - gain;
        let reflected = -bankroll + gain;
        let on_the_way = if reflected > FAR_TAIL {
            (-2.0 * gain * bankroll).exp() * chance_below(reflected)
        } else {
            // The same product by Mills' ratio, whose factors neither overflow nor vanish.
            let density = (-end * end / 2.0).exp() / TAU.sqrt();
            density / -reflected * (1.0 - reflected.powi(-2) + 3.0 * reflected.powi(-4))
        };
        (chance_below(end) + on_the_way).min(1.0)
    }
}

/// The standard normal distribution.
fn chance_below(deviations: f64) -> f64 {
    libm::erfc(-deviations / SQRT_2) / 2.0
}
