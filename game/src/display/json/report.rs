//! A simulation as JSON. These fields are a promise to programs: see `docs/simulation.md`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::simulation::Results;
use crate::table::Outcome;
use crate::words::Named;

#[derive(Serialize)]
pub struct Report {
    rounds: u64,
    house_edge_percent: f64,
    standard_error_percent: Option<f64>,
    standard_deviation: f64,
    outcomes_percent: BTreeMap<&'static str, f64>,
    rounds_per_second: u64,
}

impl Report {
    pub fn of(results: &Results, rounds_per_second: u64) -> Self {
        let share = |outcome: Outcome| (outcome.name(), 100.0 * results.share(outcome));
        Self {
            rounds: results.rounds(),
            house_edge_percent: 100.0 * results.house_edge(),
            standard_error_percent: results.standard_error().map(|error| 100.0 * error),
            standard_deviation: results.standard_deviation(),
            outcomes_percent: Outcome::ALL.map(share).into(),
            rounds_per_second,
        }
    }
}
