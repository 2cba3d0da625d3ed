//! What a simulation has found for a card counter.

use super::simulation::{is_clear, labelled};
use super::{counted, grouped, signed_count};
use crate::strategy::simulation::{Earnings, Sums, Trip};

/// Above this risk of ruin, the report names a bankroll with a bearable one.
const WORRYING_RISK: f64 = 0.1;
const BEARABLE_RISK: f64 = 0.05;

const BAR_WIDTH: usize = 14;

/// A label, and what stands beside it.
type Figure = (&'static str, String);

/// What the ramp earns and risks.
pub fn answer(earnings: &Earnings, bankroll: Option<u64>, trip: Option<Trip>) -> String {
    let Earnings { mean, standard_deviation, .. } = *earnings;
    let error = standard_deviation / (earnings.rounds() as f64).sqrt();
    let verb = if mean < 0.0 { "lose" } else { "win" };
    let gain = 100.0 * mean.abs();
    let swing = 10.0 * standard_deviation;
    let mut figures = vec![
        (
            "Earnings",
            format!(
                "You {verb} {gain:.2} units per 100 rounds (standard error {:.2})",
                100.0 * error
            ),
        ),
        ("Swing", format!("100 rounds typically end {swing:.0} units above or below that")),
    ];
    if !is_clear(mean, error, earnings.rounds()) {
        figures.push(("", "It would take more rounds to tell whether this wins".to_owned()));
    }
    figures.extend(bankroll.into_iter().flat_map(|units| ruin(earnings, units)));
    figures.extend(trip.into_iter().flat_map(|trip| visit(trip, bankroll)));
    [labelled(figures), labelled(merits(earnings))].join("\n\n")
}

fn ruin(earnings: &Earnings, bankroll: u64) -> Vec<Figure> {
    let risk = earnings.risk_of_ruin(bankroll);
    let units = counted(bankroll, "unit");
    let mut figures =
        vec![("Ruin", format!("{:.2}% risk of ever losing a bankroll of {units}", 100.0 * risk))];
    if risk > WORRYING_RISK {
        let remedy = match earnings.bankroll_for(BEARABLE_RISK) {
            Some(units) => format!(
                "A bankroll of {} would bring it to {:.0}%",
                grouped(units),
                100.0 * BEARABLE_RISK
            ),
            None => "No bankroll outlasts a game that does not win".to_owned(),
        };
        figures.push(("", remedy));
    }
    figures
}

fn visit(trip: Trip, bankroll: Option<u64>) -> Vec<Figure> {
    let whole = |units: f64| grouped(units.abs().round() as u64);
    let verb = if trip.expected < 0.0 { "lose" } else { "win" };
    let rounds = counted(trip.rounds, "round");
    let gain = whole(trip.expected);
    let swing = whole(trip.deviation);
    let behind = 100.0 * trip.chance_behind();
    let ruin = bankroll
        .map(|units| format!(", and {:.2}% lose the bankroll", 100.0 * trip.risk_of_ruin(units)));
    vec![
        ("Trip", format!("In {rounds} you {verb} {gain} on average, give or take {swing}")),
        ("", format!("{behind:.0}% of such trips end behind{}", ruin.unwrap_or_default())),
    ]
}

/// The bets, and the measures by which counters compare games.
fn merits(earnings: &Earnings) -> Vec<Figure> {
    let bets = earnings.ramp.bets().map(|bet| bet.to_string()).collect::<Vec<_>>().join(",");
    let average = earnings.average_bet;
    let mut figures =
        vec![("Bets", format!("{bets} units, from a true count of 0 up; {average:.2} on average"))];
    match earnings.n0().zip(earnings.score()) {
        Some((n0, score)) => figures.extend([
            (
                "N0",
                format!(
                    "{} rounds before the average gain equals the swing",
                    grouped(n0.round() as u64)
                ),
            ),
            (
                "SCORE",
                format!(
                    "{score:.1}: a rating to compare games by, which grows with gain over risk"
                ),
            ),
        ]),
        None => figures.push(("N0, SCORE", "None: this game has no edge to show".to_owned())),
    }
    figures
}

/// Each true count's share of the rounds, advantage and bet.
pub fn chart(earnings: &Earnings) -> String {
    let by_count = &earnings.by_count;
    let rounds = earnings.rounds();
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
        let half = BAR_WIDTH / 2;
        let bet = earnings.ramp.bet_at(count);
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
