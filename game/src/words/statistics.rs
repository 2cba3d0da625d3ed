//! The statistics as labelled figures, and the summary of a sitting.

use super::{Signed, counted, grouped};
use crate::sitting::{Sitting, Statistics};

pub fn figures(statistics: &Statistics) -> Vec<(&'static str, String)> {
    let Statistics { tally, grades, .. } = statistics;
    let with_share = |count| match tally.rounds() {
        0 => grouped(count),
        rounds => format!("{} ({:.0}%)", grouped(count), 100.0 * count as f64 / rounds as f64),
    };
    let accuracy = match grades.moves {
        0 => "no graded moves yet".to_owned(),
        moves => {
            // Rounded down, so that 100% means no mistake at all.
            let percent = 100 * (moves - grades.mistakes) / moves;
            format!("{percent}% of {}", counted(moves, "move"))
        }
    };
    vec![
        ("Rounds", grouped(tally.rounds())),
        ("Wins", with_share(tally.wins)),
        ("Pushes", with_share(tally.pushes)),
        ("Losses", with_share(tally.losses)),
        ("Naturals", with_share(tally.naturals)),
        ("Net", Signed(tally.net).to_string()),
        ("Peak", statistics.peak.to_string()),
        ("Resets", grouped(statistics.resets)),
        ("Accuracy", accuracy),
        ("Cost of mistakes", grades.cost.to_string()),
    ]
}

pub fn summary(sitting: &Sitting) -> String {
    let tally = sitting.tally();
    let [wins, pushes, losses] = [tally.wins, tally.pushes, tally.losses].map(grouped);
    format!(
        "{}: {wins} won, {pushes} pushed, {losses} lost. Net {}. Credits {}.",
        counted(tally.rounds(), "round"),
        Signed(tally.net),
        sitting.view().credits(),
    )
}
