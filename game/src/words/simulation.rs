//! What a simulation has found.

use super::{Named, capitalized, counted, grouped, rules};
use crate::simulation::{Results, Simulation};
use crate::table::Outcome;

/// The true edge lies within this many standard errors of the measured one, 19 times in 20.
const MARGIN: f64 = 2.0;

/// Under this, the standard error is itself mostly luck.
const FEWEST_TELLING_ROUNDS: u64 = 1000;

pub fn progress(simulation: &Simulation, so_far: &Results) -> String {
    format!(
        "{}% played. House edge so far {:.2}%. Ctrl-C stops and reports.",
        100 * so_far.rounds() / simulation.rounds,
        100.0 * so_far.house_edge(),
    )
}

pub fn report(simulation: &Simulation, results: &Results, rounds_a_second: u64) -> String {
    let rounds = match results.rounds() {
        played if played == simulation.rounds => grouped(played),
        played => format!("{} of {} (stopped early)", grouped(played), grouped(simulation.rounds)),
    };
    let edge = 100.0 * results.house_edge();
    let error = match results.standard_error() {
        Some(error) => format!("standard error {:.3}", 100.0 * error),
        None => "too few rounds for a standard error".to_owned(),
    };
    let threads = counted(simulation.threads.get() as u64, "thread");
    let figures = [
        ("Rounds", rounds),
        ("House edge", format!("{edge:.3}% of the initial bet ({error})")),
        (
            "Spread",
            format!("{:.3} bets a round (standard deviation)", results.standard_deviation()),
        ),
        ("Speed", format!("{} rounds a second, on {threads}", grouped(rounds_a_second))),
    ];
    let shares = Outcome::ALL.map(|outcome| {
        format!("  {:10}{:6.2}%", capitalized(outcome.name()), 100.0 * results.share(outcome))
    });
    let sections = [
        rules::paragraph(&simulation.rules),
        figures.map(|(label, figure)| format!("{label:12}{figure}")).join("\n"),
        format!("How the hands ended:\n{}", shares.join("\n")),
        meaning(results),
    ];
    sections.join("\n\n")
}

fn meaning(results: &Results) -> String {
    let edge = results.house_edge();
    let is_clear = results.standard_error().is_some_and(|error| edge.abs() >= MARGIN * error);
    if results.rounds() < FEWEST_TELLING_ROUNDS || !is_clear {
        return "It would take more rounds to tell who has the edge at this table.".to_owned();
    }
    let verb = if edge > 0.0 { "lose" } else { "win" };
    format!(
        "By the book, you {verb} about {:.2} credits for each 100 that you bet.",
        100.0 * edge.abs()
    )
}
