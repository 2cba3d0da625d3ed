//! What a simulation has found.

use super::{capitalized, counted, grouped, rules};
use crate::strategy::simulation::{Results, Simulation, Sums};
use crate::table::notation::Named;
use crate::table::{Outcome, Rules};

/// The true edge lies within this many standard errors of the measured one, 19 times in 20.
const MARGIN: f64 = 2.0;

/// Under this, the standard error is itself mostly luck.
const FEWEST_TELLING_ROUNDS: u64 = 1000;

pub fn progress(simulation: &Simulation, so_far: Sums) -> String {
    format!(
        "{}% played. House edge so far {:.2}%. Ctrl-C stops and reports.",
        100 * so_far.rounds / simulation.rounds,
        100.0 * so_far.house_edge(),
    )
}

/// The rules, the figures per initial bet, and how the hands ended.
pub fn flat_report(
    simulation: &Simulation,
    rules: &Rules,
    results: &Results,
    speed: u64,
) -> String {
    let total = results.total();
    let rounds = match total.rounds {
        played if played == simulation.rounds => grouped(played),
        played => format!("{} of {} (stopped early)", grouped(played), grouped(simulation.rounds)),
    };
    let company = match simulation.computers.get() {
        0 => String::new(),
        count => format!(", beside {}", counted(count as u64, "computer player")),
    };
    let error = match total.standard_error() {
        Some(error) => format!("standard error {:.3}", 100.0 * error),
        None => "too few rounds for a standard error".to_owned(),
    };
    let edge = 100.0 * total.house_edge();
    let threads = simulation.threads.get() as u64;
    let figures = [
        ("Rounds", rounds + &company),
        ("House edge", format!("{edge:.3}% of the initial bet ({error})")),
        ("Swing", format!("{:.3} bets a round (standard deviation)", total.standard_deviation())),
        ("Speed", format!("{} rounds a second, on {}", grouped(speed), counted(threads, "thread"))),
    ];
    let shares = Outcome::ALL.map(|outcome| {
        format!("  {:10}{:6.2}%", capitalized(outcome.name()), 100.0 * results.share(outcome))
    });
    let endings = format!("How the hands ended:\n{}", shares.join("\n"));
    [rules::paragraph(rules), labelled(figures), endings].join("\n\n")
}

pub fn flat_meaning(total: Sums) -> String {
    let edge = total.house_edge();
    if !total.standard_error().is_some_and(|error| is_clear(edge, error, total.rounds)) {
        return "It would take more rounds to tell who has the edge at this table.".to_owned();
    }
    let verb = if edge > 0.0 { "lose" } else { "win" };
    let percent = 100.0 * edge.abs();
    format!("By the book, you {verb} about {percent:.2} credits for each 100 that you bet.")
}

pub(super) fn labelled(figures: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let lines = figures.into_iter().map(|(label, figure)| format!("{label:12}{figure}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether so many rounds show which side of zero an average is on.
pub(super) fn is_clear(average: f64, standard_error: f64, rounds: u64) -> bool {
    rounds >= FEWEST_TELLING_ROUNDS && average.abs() >= MARGIN * standard_error
}
