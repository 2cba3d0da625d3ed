//! The book as JSON. These fields are a promise to programs: see `docs/coach.md`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::strategy::{Book, IndexPlay, Indices, Row};
use crate::table::Rank;
use crate::table::notation::{Named, chart_code};

/// From a row to an upcard to a code.
type Section = BTreeMap<String, BTreeMap<&'static str, String>>;

#[derive(Default, Serialize)]
pub struct Chart {
    hard: Section,
    soft: Section,
    pairs: Section,
    #[serde(skip_serializing_if = "Option::is_none")]
    indices: Option<Vec<Index>>,
}

#[derive(Serialize)]
struct Index {
    hand: String,
    dealer: &'static str,
    play: &'static str,
    index: i32,
}

impl Chart {
    pub fn of(book: &Book, indices: Option<&Indices>) -> Self {
        let indices = indices.map(|it| it.plays().iter().map(Index::of).collect());
        let mut chart = Self { indices, ..Self::default() };
        for row in Row::charted() {
            let (section, name) = match row {
                Row::Hard(total) => (&mut chart.hard, total.to_string()),
                Row::Soft(total) => (&mut chart.soft, total.to_string()),
                Row::Pair(rank) => (&mut chart.pairs, rank.name().to_owned()),
            };
            let cells = Rank::ALL.map(|upcard| {
                let entry = book.entry(row, upcard);
                (upcard.name(), chart_code(entry.best, entry.fallback))
            });
            section.insert(name, cells.into());
        }
        chart
    }
}

impl Index {
    fn of(play: &IndexPlay) -> Self {
        let hand = match play.row {
            None => "any".to_owned(),
            Some(Row::Hard(total) | Row::Soft(total)) => total.to_string(),
            Some(Row::Pair(rank)) => format!("{0} {0}", rank.name()),
        };
        Self { hand, dealer: play.upcard.name(), play: play.play.name(), index: play.index }
    }
}
