//! The book in words.

use std::cmp::Reverse;

use super::{capitalized, coach, face_name, listed, rules, signed_count};
use crate::player::client::Client;
use crate::strategy::{Book, Entry, IndexPlay, Indices, Row};
use crate::table::notation::Named;
use crate::table::{Decision, Move, Rank, Rules};

pub const LEGEND: [&str; 3] = [
    "H hit   S stand   P split",
    "D double, R surrender. If you may",
    "not, the small letter is the move.",
];

const ON_INSURANCE: &str = "Never take insurance.";

/// A counter's indices say when to insure.
pub fn heading(rules: &Rules, indices: Option<&Indices>) -> String {
    let insurance = if indices.is_some() { "" } else { ON_INSURANCE };
    format!("Basic strategy. {} {insurance}", rules::of_the_book(rules))
}

/// `hard 12`, `soft 18`, `a pair of 8s`.
pub fn row_name(row: Row) -> String {
    match row {
        Row::Hard(total) => format!("hard {total}"),
        Row::Soft(total) => format!("soft {total}"),
        Row::Pair(rank) => format!("a pair of {}s", face_name(rank.face())),
    }
}

/// `12`, `8,8`.
pub fn row_label(row: Row) -> String {
    match row {
        Row::Hard(total) | Row::Soft(total) => total.to_string(),
        Row::Pair(rank) => format!("{0},{0}", rank.face()),
    }
}

/// `6`, `an ace`.
pub fn upcard_name(upcard: Rank) -> String {
    if upcard == Rank::Ace { "an ace".to_owned() } else { face_name(upcard.face()) }
}

/// `hard 12 against 4`.
pub fn cell_name(row: Row, upcard: Rank) -> String {
    format!("{} against {}", row_name(row), upcard_name(upcard))
}

/// The rule to remember: `Hard 12: stand against 4 to 6, otherwise hit.`
pub fn row_rule(book: &Book, row: Row) -> String {
    let entries = Rank::ACE_LAST.map(|upcard| book.entry(row, upcard));
    // Hitting is what is left when no other move is right, so it goes last wherever it occurs.
    let mut distinct = Vec::from(entries);
    distinct.sort_by_key(|it| (it.best == Move::Hit, it.best == Move::Stand, *it));
    distinct.dedup();
    let rest = distinct.pop().unwrap_or(entries[0]);

    let clause = |&entry: &Entry| {
        let against = upcard_list(entries.map(|other| other == entry));
        format!("{} against {against}, ", what_to_do(entry, rest.best))
    };
    let otherwise = if distinct.is_empty() { "always" } else { "otherwise" };
    let clauses: String = distinct.iter().map(clause).collect();
    format!(
        "{}: {clauses}{otherwise} {}.",
        capitalized(&row_name(row)),
        what_to_do(rest, rest.best)
    )
}

/// What the table's chart says of the hand in play, and of any lack of credits.
pub fn advice(book: &Book, client: &mut Client) -> Vec<String> {
    let mut advice = rules_for(book, client.snapshot().decision(), &client.index_plays());
    advice.extend(client.hint().ok().as_ref().and_then(coach::reason));
    advice
}

/// With no turn, it is the rule on insurance. An index play takes no account of the other moves on
/// offer, so the book's move comes before it.
fn rules_for(book: &Book, decision: Option<Decision>, index_plays: &[IndexPlay]) -> Vec<String> {
    let Some(turn) = decision.filter(|decision| !decision.is_about_insurance()) else {
        return vec![index_plays.first().map_or(ON_INSURANCE.to_owned(), index_rule)];
    };
    let plays = in_hand_order(index_plays);
    let plays: Vec<_> = plays.iter().filter_map(|play| play.applied_to(turn, book)).collect();
    let lead = (!plays.is_empty())
        .then(|| format!("Without the count, the book says {} here.", book.choose(turn).name()));
    let rules = plays.iter().map(index_rule).chain([row_rule(book, Row::of(turn))]);
    lead.into_iter().chain(rules).collect()
}

/// The move, and its fallback unless that goes without saying.
fn what_to_do(Entry { best, fallback }: Entry, understood: Move) -> String {
    if fallback == best || fallback == understood {
        best.name().to_owned()
    } else {
        format!("{} (or else {})", best.name(), fallback.name())
    }
}

/// `2 to 6, 8 and 9`, for the marked columns of a chart.
fn upcard_list(is_marked: [bool; Rank::COUNT]) -> String {
    let columns: Vec<_> = Rank::ACE_LAST.into_iter().zip(is_marked).collect();
    let name = |column: &(Rank, bool)| face_name(column.0.face());
    let runs = columns.chunk_by(|one, next| one.1 == next.1).filter(|run| run[0].1);
    listed(runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", name(first), name(last))],
        _ => run.iter().map(name).collect(),
    }))
}

/// `Hard 16 against 10: stand at a true count of 0 or more, otherwise hit.`
pub fn index_rule(play: &IndexPlay) -> String {
    format!(
        "{}: {} at a true count of {} or more, otherwise {}.",
        capitalized(&index_cell(play)),
        play.play.name(),
        signed_count(play.index),
        play.otherwise.name()
    )
}

/// Insurance first, and then as the chart goes.
pub fn in_hand_order(plays: &[IndexPlay]) -> Vec<IndexPlay> {
    let mut plays = plays.to_vec();
    plays.sort_by_key(|play| (play.row, play.upcard == Rank::Ace, play.upcard, Reverse(play.play)));
    plays
}

/// A row of headings, and a row for each play.
pub fn index_table(plays: &[IndexPlay]) -> Vec<String> {
    let row = |[hand, upcard, count, play, otherwise]: [&str; 5]| {
        format!("{hand:6}{upcard:7}{count:>5} {play:10}{otherwise}")
    };
    let of_play = |play: IndexPlay| {
        let hand = play.row.map_or("any".to_owned(), row_label);
        row([
            &hand,
            &play.upcard.face().to_string(),
            &signed_count(play.index),
            play.play.name(),
            play.otherwise.name(),
        ])
    };
    let headings = row(["Hand", "Dealer", "From", "Play", "Below"]);
    [headings].into_iter().chain(in_hand_order(plays).into_iter().map(of_play)).collect()
}

fn index_cell(play: &IndexPlay) -> String {
    match play.row {
        Some(row) => cell_name(row, play.upcard),
        None => format!("any hand against {}", upcard_name(play.upcard)),
    }
}

pub const INDICES_HEADING: &str =
    "Index plays, by the Hi-Lo true count rounded down. Weigh surrender first.";
