//! A simulation as JSON. These fields are a promise to programs: see `docs/simulation.md`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::strategy::simulation::{Earnings, Results, Sums, Trip};
use crate::table::Outcome;
use crate::table::notation::Named;

#[derive(Serialize)]
pub struct SimulationReport {
    rounds: u64,
    house_edge_percent: f64,
    standard_error_percent: Option<f64>,
    standard_deviation: f64,
    outcomes_percent: BTreeMap<&'static str, f64>,
    rounds_per_second: u64,
    #[serde(flatten)]
    counting: Option<Counting>,
}

#[derive(Serialize)]
struct Counting {
    bets: Vec<usize>,
    average_bet: f64,
    ev_per_round: f64,
    sd_per_round: f64,
    n0: Option<f64>,
    score: Option<f64>,
    /// `null` if it depends on a bankroll that was not given.
    risk_of_ruin_percent: Option<f64>,
    by_true_count: Vec<TrueCount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trip: Option<Visit>,
}

#[derive(Serialize)]
struct Visit {
    rounds: u64,
    expected: f64,
    deviation: f64,
    behind_percent: f64,
    ruin_percent: Option<f64>,
}

#[derive(Serialize)]
struct TrueCount {
    true_count: i32,
    percent: f64,
    advantage_percent: f64,
}

impl SimulationReport {
    pub fn of(results: &Results, rounds_per_second: u64) -> Self {
        let share = |outcome: Outcome| (outcome.name(), 100.0 * results.share(outcome));
        let total = results.total();
        Self {
            rounds: total.rounds,
            house_edge_percent: 100.0 * total.house_edge(),
            standard_error_percent: total.standard_error().map(|error| 100.0 * error),
            standard_deviation: total.standard_deviation(),
            outcomes_percent: Outcome::ALL.map(share).into(),
            rounds_per_second,
            counting: None,
        }
    }

    pub fn with(self, earnings: &Earnings, bankroll: Option<u64>, trip: Option<Trip>) -> Self {
        let at_count = |&(true_count, sums): &(i32, Sums)| TrueCount {
            true_count,
            percent: 100.0 * sums.rounds as f64 / self.rounds as f64,
            advantage_percent: 100.0 * sums.advantage(),
        };
        let trip = trip.map(|trip| Visit {
            rounds: trip.rounds,
            expected: trip.expected,
            deviation: trip.deviation,
            behind_percent: 100.0 * trip.chance_behind(),
            ruin_percent: bankroll.map(|units| 100.0 * trip.risk_of_ruin(units)),
        });
        // A game that loses ruins any bankroll.
        let bankroll = bankroll.or(earnings.n0().is_none().then_some(1));
        let counting = Counting {
            bets: earnings.ramp.bets().collect(),
            average_bet: earnings.average_bet,
            ev_per_round: earnings.mean,
            sd_per_round: earnings.standard_deviation,
            n0: earnings.n0(),
            score: earnings.score(),
            risk_of_ruin_percent: bankroll.map(|units| 100.0 * earnings.risk_of_ruin(units)),
            by_true_count: earnings
                .by_count
                .iter()
                .filter(|it| it.1.rounds > 0)
                .map(at_count)
                .collect(),
            trip,
        };
        Self { counting: Some(counting), ..self }
    }
}
