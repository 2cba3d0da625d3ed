//! How to play, what the words mean, and the keys.

use crate::table::Rules;
use crate::ui::paint::{Ink, Line, columns, wrapped};
use crate::ui::words::{guide, rules};

const KEY_WIDTH: usize = 6;
const COLUMN_WIDTH: usize = 39;
const WORD_WIDTH: usize = 10;

const KEYS: [(&str, &str); 20] = [
    ("Enter", "Deal"),
    ("H", "Hit: take a card"),
    ("S", "Stand: take no more"),
    ("D", "Double the bet, take one card"),
    ("P", "Split a pair into two hands"),
    ("R", "Surrender (pass): lose half"),
    ("Y N", "Take or decline insurance"),
    ("?", "Hint: the best move, and why"),
    ("B", "The book's chart"),
    ("Esc Q", "Back; the hand waits"),
    ("0-9", "Type a bet; Backspace edits"),
    ("↑↓ ←→", "Step the bet by a chip, or by 1"),
    ("M", "Bet the most allowed"),
    ("X", "Reset your credits"),
    ("Tab", "Statistics, or standings"),
    ("L", "The latest rounds"),
    ("C", "Coach: grade my moves"),
    ("K", "Show or hide the count"),
    ("W", "Watch the computer play"),
    ("V", "The invitation, for a host"),
];

const MORE: &str = "To play with friends, run \"game host --lan\". It shows a \"game join\" line \
                       for them to paste. To practise, press T in the menu, or run \
                       \"game train\".";

pub fn lines(rules: &Rules, width: usize) -> Vec<Line> {
    let paragraph = |text: &str, ink| wrapped(text, ink, width);
    let word = |(word, meaning): (&str, String)| {
        let labels = [word].into_iter().chain(std::iter::repeat(""));
        let lines = wrapped(&meaning, Ink::Felt, width - WORD_WIDTH).into_iter().zip(labels);
        lines
            .map(|(line, label)| Line::new(label, Ink::Gold).padded(WORD_WIDTH).then(&line))
            .collect::<Vec<_>>()
    };
    let keys = KEYS
        .map(|(key, action)| Line::new(key, Ink::Gold).padded(KEY_WIDTH).and(action, Ink::Felt));

    let sections = [
        guide::how_to_play(rules).map(|text| paragraph(&text, Ink::Felt)).concat(),
        guide::glossary(rules).map(word).concat(),
        columns(&keys, COLUMN_WIDTH, width),
        paragraph(MORE, Ink::Felt),
        paragraph(&format!("This table: {}", rules::sentences(rules)), Ink::FeltFaint),
    ];
    sections.join(&Line::default())
}
