//! The rules and the keys.

use crate::display::screen::paint::{Ink, Line, wrapped};
use crate::table::Rules;
use crate::words::rules;

const KEY_WIDTH: usize = 6;
const COLUMN_WIDTH: usize = 39;

const KEYS: [(&str, &str); 12] = [
    ("H", "Hit: take a card"),
    ("S", "Stand: take no more"),
    ("D", "Double the bet, take one card"),
    ("P", "Split a pair into two hands"),
    ("R", "Surrender (pass): lose half"),
    ("Y N", "Take or decline insurance"),
    ("Esc", "Back to the menu; the hand waits"),
    ("Enter", "Deal"),
    ("0-9", "Type a bet; Backspace edits"),
    ("↑↓ ←→", "Step the bet by a chip, or by 1"),
    ("M", "Bet the most allowed"),
    ("X", "Reset your credits"),
];

pub fn lines(rules: &Rules, width: usize) -> Vec<Line> {
    let mut lines = key_table(width / COLUMN_WIDTH);
    lines.push(Line::default());
    for paragraph in rules::explanation(rules) {
        lines.extend(wrapped(&paragraph, Ink::Felt, width));
    }
    lines.push(Line::default());
    lines.extend(wrapped(
        &format!("This table: {}", rules::sentences(rules)),
        Ink::FeltFaint,
        width,
    ));
    lines
}

fn key_table(columns: usize) -> Vec<Line> {
    let rows = KEYS.len().div_ceil(columns.max(1));
    let mut lines = vec![Line::default(); rows];
    for (place, (key, action)) in KEYS.into_iter().enumerate() {
        let entry = Line::new(format!("{key:<KEY_WIDTH$}"), Ink::Gold)
            .and(format!("{action:<0$}", COLUMN_WIDTH - KEY_WIDTH), Ink::Felt);
        lines[place % rows] = lines[place % rows].clone().then(&entry);
    }
    lines
}
