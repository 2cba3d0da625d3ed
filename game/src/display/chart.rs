//! The book as the chart that players know.

use cards::Card;
use crossterm::style::{Color, Stylize};

use super::Palette;
use crate::coach::{Book, Entry, Row};
use crate::input::key_of;
use crate::table::{Move, Rank};
use crate::words::{Named, capitalized, face_symbol, rules};

const LABEL_WIDTH: usize = 7;
const CELL_WIDTH: usize = 4;

// Numbers from the fixed part of the 256-colour table, light enough for black letters.
const BLACK: u8 = 16;
const SALMON: u8 = 217;
const YELLOW: u8 = 228;
const GREEN: u8 = 120;
const BLUE: u8 = 117;
const GREY: u8 = 252;

pub fn lines(book: &Book, palette: Palette) -> Vec<String> {
    let sections = [
        ("Hard", Vec::from_iter((5..=20).map(Row::Hard))),
        ("Soft", Vec::from_iter((13..=20).map(Row::Soft))),
        ("Pairs", Vec::from(ace_last().map(Row::Pair))),
    ];
    let upcards = ace_last().map(|upcard| format!("{:^CELL_WIDTH$}", symbol(upcard))).concat();

    let mut lines = vec![
        "Basic strategy: your hand at the left, the dealer's card on top.".to_owned(),
        rules::paragraph(book.rules()),
    ];
    let mut used = Vec::new();
    for (title, rows) in sections {
        lines.extend([String::new(), format!("{title:LABEL_WIDTH$}{upcards}")]);
        for row in rows {
            let entries = ace_last().map(|upcard| book.entry(row, upcard));
            let cells = entries.map(|entry| cell(entry, palette)).concat();
            lines.push(format!("{:LABEL_WIDTH$}{cells}", label(row)));
            used.extend(entries);
        }
    }

    used.sort_by_key(|entry| (entry.best as usize, entry.fallback as usize));
    used.dedup();
    lines.push(String::new());
    lines.extend(
        used.into_iter().map(|entry| format!("{} {}", cell(entry, palette), meaning(entry))),
    );
    lines.push("Never take insurance. Play a pair that you may not split by its total.".to_owned());
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

fn ace_last() -> [Rank; Rank::COUNT] {
    let mut ranks = Rank::ALL;
    ranks.rotate_left(1);
    ranks
}

fn symbol(rank: Rank) -> &'static str {
    face_symbol(rank.card().face())
}

fn label(row: Row) -> String {
    match row {
        Row::Hard(total) | Row::Soft(total) => total.to_string(),
        Row::Pair(rank) => format!("{0},{0}", symbol(rank)),
    }
}

/// The key of the move, and in lower case the key of its fallback: `H`, `Ds`.
fn cell(Entry { best, fallback }: Entry, palette: Palette) -> String {
    let mut keys = key_of(best).to_string();
    keys.extend((fallback != best).then(|| key_of(fallback).to_ascii_lowercase()));
    let text = format!("{keys:^CELL_WIDTH$}");
    let ground = match best {
        Move::Hit => SALMON,
        Move::Stand => YELLOW,
        Move::Double => GREEN,
        Move::Split => BLUE,
        Move::Surrender | Move::Insure | Move::Decline => GREY,
    };
    match palette {
        Palette::Colour => {
            text.with(Color::AnsiValue(BLACK)).on(Color::AnsiValue(ground)).to_string()
        }
        Palette::Monochrome => text,
    }
}

fn meaning(Entry { best, fallback }: Entry) -> String {
    let name = capitalized(best.name());
    if fallback == best { name } else { format!("{name} if allowed, or else {}", fallback.name()) }
}
