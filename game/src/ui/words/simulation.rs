//! What a simulation has found.

use super::{capitalized, counted, grouped, rules, signed_count};
use crate::strategy::simulation::{Earnings, Results, Simulation, Sums};
use crate::table::notation::Named;
use crate::table::{Outcome, Rules};

/// The true edge lies within this many standard errors of the measured one, 19 times in 20.
const MARGIN: f64 = 2.0;

/// Under this, the standard error is itself mostly luck.
const FEWEST_TELLING_ROUNDS: u64 = 1000;

const BAR_WIDTH: usize = 14;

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
    let (edge, threads) = (100.0 * total.house_edge(), simulation.threads.get() as u64);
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
    let is_clear = total.standard_error().is_some_and(|error| edge.abs() >= MARGIN * error);
    if total.rounds < FEWEST_TELLING_ROUNDS || !is_clear {
        return "It would take more rounds to tell who has the edge at this table.".to_owned();
    }
    let (verb, percent) = (if edge > 0.0 { "lose" } else { "win" }, 100.0 * edge.abs());
    format!("By the book, you {verb} about {percent:.2} credits for each 100 that you bet.")
}

/// The chart by count, and what the ramp earns and risks.
pub fn counting_report(earnings: &Earnings, bankroll: Option<u64>) -> String {
    let Earnings { ramp, average_bet, mean, standard_deviation, by_count } = earnings;
    let rounds: u64 = by_count.iter().map(|(_, sums)| sums.rounds).sum();
    let error = standard_deviation / (rounds as f64).sqrt();
    let bets = ramp.bets().map(|bet| bet.to_string()).collect::<Vec<_>>().join(",");
    let verb = if *mean < 0.0 { "lose" } else { "win" };
    let gain = 100.0 * mean.abs();

    let mut figures = vec![
        ("Bets", format!("{bets} units, from a true count of 0 up; {average_bet:.2} on average")),
        (
            "Earnings",
            format!(
                "You {verb} {gain:.2} units per 100 rounds (standard error {:.2})",
                100.0 * error
            ),
        ),
        (
            "Swing",
            format!(
                "100 rounds typically end {:.0} units above or below that",
                10.0 * standard_deviation
            ),
        ),
    ];
    match earnings.n0().zip(earnings.score()) {
        Some((n0, score)) => figures.extend([
            (
                "N0",
                format!(
                    "{} rounds for the gain to equal the swing, and so to show",
                    grouped(n0.round() as u64)
                ),
            ),
            ("SCORE", format!("{score:.1}: won per 100 rounds on a bankroll of 10,000, best bet")),
        ]),
        None => figures.push(("N0, SCORE", "None: this game has no edge to show".to_owned())),
    }
    figures.extend(bankroll.map(|units| {
        let risk = 100.0 * earnings.risk_of_ruin(units);
        ("Ruin", format!("{risk:.2}% risk of ever losing a bankroll of {}", counted(units, "unit")))
    }));

    let is_clear = rounds >= FEWEST_TELLING_ROUNDS && mean.abs() >= MARGIN * error;
    let doubt =
        (!is_clear).then(|| "It would take more rounds to tell whether this wins.".to_owned());
    let sections = [count_chart(earnings, rounds), labelled(figures)].into_iter().chain(doubt);
    sections.collect::<Vec<_>>().join("\n\n")
}

fn count_chart(earnings: &Earnings, rounds: u64) -> String {
    let by_count = &earnings.by_count;
    let commonest = by_count.iter().map(|(_, sums)| sums.rounds as f64).fold(1.0, f64::max);
    let advantages = by_count.iter().map(|(_, sums)| sums.advantage().abs());
    let largest_advantage = advantages.fold(f64::MIN_POSITIVE, f64::max);
    let largest_bet = earnings.ramp.bets().max().unwrap_or(1) as f64;
    let bar =
        |share: f64, width: usize| "■".repeat((share.max(0.0) * width as f64).round() as usize);

    let row = |(place, &(count, sums)): (usize, &(i32, Sums))| {
        let bound = match place {
            0 => "<=",
            _ if place + 1 == by_count.len() => ">=",
            _ => "",
        };
        let (half, bet) = (BAR_WIDTH / 2, earnings.ramp.bet_at(count));
        let lean = sums.advantage() / largest_advantage;
        let row = format!(
            "{:>5} {:6.2}% {:BAR_WIDTH$} {:+8.2}% {:>half$}│{:half$} {bet:5} {}",
            bound.to_owned() + &signed_count(count),
            100.0 * sums.rounds as f64 / rounds as f64,
            bar(sums.rounds as f64 / commonest, BAR_WIDTH),
            100.0 * sums.advantage(),
            bar(-lean, half),
            bar(lean, half),
            bar(bet as f64 / largest_bet, BAR_WIDTH),
        );
        row.trim_end().to_owned()
    };
    let heading = format!("Count  Rounds {:BAR_WIDTH$} Advantage {:BAR_WIDTH$}    Bet", "", "");
    let rows = by_count.iter().enumerate().filter(|(_, (_, sums))| sums.rounds > 0).map(row);
    [heading].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn labelled(figures: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let lines = figures.into_iter().map(|(label, figure)| format!("{label:12}{figure}"));
    lines.collect::<Vec<_>>().join("\n")
}
