//! What the full screen shows as pages, in sentences: a drawing is noise to a screen reader.

use super::typed;
use crate::player::client::Client;
use crate::player::journal::{PastRound, Statistics};
use crate::strategy::Row;
use crate::table::Credits;
use crate::ui::words::statistics::{NO_HISTORY, figures, noted_move};
use crate::ui::words::{Signed, chart, counted, face_names, guide, rules};

const SPOKEN_POINTS: usize = 10;

pub fn help(client: &Client) -> Vec<String> {
    let table = &client.snapshot().table;
    let rules = &table.rules;
    let glossary = guide::glossary(rules).map(|(word, meaning)| format!("{word}: {meaning}"));
    let commands = typed::help(client);
    [&guide::how_to_play(table)[..], &glossary, &commands, &[rules::sentences(rules)]].concat()
}

/// The figures, and the chart as a few of its points.
pub fn statistics(statistics: &Statistics) -> Vec<String> {
    let recent = &statistics.recent;
    let stride = recent.len().div_ceil(SPOKEN_POINTS).max(1);
    let points: Vec<_> =
        recent.iter().rev().step_by(stride).rev().map(Credits::to_string).collect();
    let apart = counted(stride as u64, "round");
    let chart = format!("Recent credits, {apart} apart: {}.", points.join("; "));
    let figures = figures(statistics).into_iter().map(|(label, it)| format!("{label}: {it}."));
    figures.chain([chart]).collect()
}

/// Oldest first, so that the latest round is the one left on show.
pub fn history(rounds: &[PastRound]) -> Vec<String> {
    let line = |round: &PastRound| {
        let hands =
            round.hands.iter().map(|hand| face_names(hand)).collect::<Vec<_>>().join(" and ");
        let moves: String = round.moves.iter().map(|&it| noted_move(it) + ", ").collect();
        let dealer = face_names(&round.dealer);
        let net = Signed(round.net);
        format!("Bet {}: {hands} against {dealer}; {moves}net {net}.", round.bet)
    };
    if rounds.is_empty() {
        return vec![NO_HISTORY.to_owned()];
    }
    rounds.iter().map(line).collect()
}

/// The row asked for, or else that of the hand in play, or else every row.
pub fn chart(row: Option<Row>, client: &mut Client) -> Vec<String> {
    let decision = client.snapshot().decision();
    let book = &client.consult_book();
    match (row, decision) {
        (Some(row), _) => vec![chart::row_rule(book, row)],
        (None, Some(_)) => chart::advice(book, client),
        (None, None) => Row::charted().map(|row| chart::row_rule(book, row)).collect(),
    }
}
