//! The rules and the keys.

use crate::display::screen::paint::{Ink, Line, columns, wrapped};
use crate::table::Rules;
use crate::words::rules;

const KEY_WIDTH: usize = 6;
const COLUMN_WIDTH: usize = 39;

const KEYS: [(&str, &str); 16] = [
    ("H", "Hit: take a card"),
    ("S", "Stand: take no more"),
    ("D", "Double the bet, take one card"),
    ("P", "Split a pair into two hands"),
    ("R", "Surrender (pass): lose half"),
    ("Y N", "Take or decline insurance"),
    ("Esc", "To the menu; the hand waits"),
    ("?", "Hint: what each move is worth"),
    ("Enter", "Deal"),
    ("0-9", "Type a bet; Backspace edits"),
    ("↑↓ ←→", "Step the bet by a chip, or by 1"),
    ("M", "Bet the most allowed"),
    ("X", "Reset your credits"),
    ("Tab", "Statistics"),
    ("C", "Coach: grade moves, count cards"),
    ("W", "Watch the computer play"),
];

pub fn lines(rules: &Rules, width: usize) -> Vec<Line> {
    let keys = KEYS.map(|(key, action)| {
        Line::new(format!("{key:<KEY_WIDTH$}"), Ink::Gold).and(action, Ink::Felt)
    });
    let mut lines = columns(&keys, COLUMN_WIDTH, width);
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
