//! The statistics as labelled figures, and the summary of a sitting.

use super::{Signed, counted, grouped};
use crate::player::journal::{NotedMove, Run, Statistics, Tally};
use crate::table::Credits;
use crate::table::notation::Named;

pub fn figures(statistics: &Statistics) -> Vec<(&'static str, String)> {
    let Statistics { tally, grades, records, .. } = statistics;
    let with_share = |count| match tally.rounds() {
        0 => grouped(count),
        rounds => format!("{} ({:.0}%)", grouped(count), 100.0 * count as f64 / rounds as f64),
    };
    let mut figures = vec![
        ("Rounds", grouped(tally.rounds())),
        ("Wins", with_share(tally.wins)),
        ("Pushes", with_share(tally.pushes)),
        ("Losses", with_share(tally.losses)),
        ("Naturals", with_share(tally.naturals)),
        ("Net", Signed(tally.net).to_string()),
        ("Peak", records.peak.to_string()),
        ("Biggest win", records.biggest_win.to_string()),
        ("Best streak", counted(records.best_streak, "win")),
        ("Resets", grouped(statistics.resets)),
    ];
    // Rounded down, so that 100% means no mistake at all.
    if let Some(percent) = (100 * (grades.moves - grades.mistakes)).checked_div(grades.moves) {
        figures.push(("Accuracy", format!("{percent}% of {}", counted(grades.moves, "move"))));
        figures.push(("Cost of mistakes", grades.cost.to_string()));
    }
    figures
}

/// At a shared table, one's figures start again whenever one comes back.
pub const THIS_SITTING: &str = "Since you last sat down";

pub fn summary(tally: &Tally) -> String {
    let [wins, pushes, losses] = [tally.wins, tally.pushes, tally.losses].map(grouped);
    format!(
        "{}: {wins} won, {pushes} pushed, {losses} lost. Net {}.",
        counted(tally.rounds(), "round"),
        Signed(tally.net),
    )
}

/// How a run went, for a player who has gone broke: a short sentence each. Someone who was broke when
/// they sat down has none.
pub fn story(run: &Run) -> Vec<String> {
    if run.rounds == 0 {
        return Vec::new();
    }
    let mut sentences = vec![
        format!("Your run lasted {}.", counted(run.rounds, "round")),
        format!("It peaked at {}.", run.records.peak),
    ];
    if run.records.best_streak > 0 {
        sentences.push(format!("Biggest win: {}.", run.records.biggest_win));
        sentences.push(format!("Best streak: {}.", counted(run.records.best_streak, "win")));
    }
    sentences
}

pub fn broke(credits: Credits) -> &'static str {
    if credits == Credits::ZERO {
        "You are out of credits."
    } else {
        "That leaves too little to bet."
    }
}

/// `hit`, or `stand (mistake: hit was better)`.
pub fn noted_move(noted: NotedMove) -> String {
    match noted.instead_of {
        Some(best) => format!("{} (mistake: {} was better)", noted.choice.name(), best.name()),
        None => noted.choice.name().to_owned(),
    }
}

pub const NO_HISTORY: &str = "No round has been played yet.";
