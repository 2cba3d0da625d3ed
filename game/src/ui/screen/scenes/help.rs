//! How to play, what the words mean, and the keys.

use crate::host::protocol::PublicTable;
use crate::ui::paint::{Ink, Line, columns, wrapped};
use crate::ui::words::{guide, rules};

const KEY_WIDTH: usize = 6;
const COLUMN_WIDTH: usize = 39;
const WORD_WIDTH: usize = 10;

/// These are on no key bar, so in a narrow window they come first.
const TOOLS: [(&str, &str); 8] = [
    ("B", "Chart: the move for any hand"),
    ("C", "Coach: grades your moves"),
    ("K", "Count: shows the card count"),
    ("W", "Watch the computer play for you"),
    ("L", "Log of your latest rounds"),
    ("X", "Reset credits; give up a match"),
    ("Tab", "Statistics and standings"),
    ("T V", "Talk to friends; invite more"),
];

const PLAY: [(&str, &str); 12] = [
    ("H", "Hit: take a card"),
    ("S", "Stand: take no more"),
    ("D", "Double the bet, take one card"),
    ("P", "Split a pair into two hands"),
    ("R", "Surrender: lose half the bet"),
    ("Y N", "Take or decline insurance"),
    ("Enter", "Deal"),
    ("0-9", "Type a bet; Backspace edits"),
    ("↑↓ ←→", "Step the bet by a chip, or by 1"),
    ("M", "Set the bet as high as it goes"),
    ("?", "Hint: the best move, and why"),
    ("Esc Q", "Go back; your hand waits"),
];

const MORE: &str = "In the menu, M starts a match against rivals, F hosts or joins a table with \
                    friends, and T trains you. In a match, the hint still goes by credits, and not \
                    by who is ahead.";

pub fn lines(table: &PublicTable, width: usize) -> Vec<Line> {
    let rules = &table.rules;
    let paragraph = |text: &str, ink| wrapped(text, ink, width);
    let word = |(word, meaning): (&str, String)| {
        let labels = [word].into_iter().chain(std::iter::repeat(""));
        let lines = wrapped(&meaning, Ink::Felt, width - WORD_WIDTH).into_iter().zip(labels);
        lines
            .map(|(line, label)| Line::new(label, Ink::Gold).padded(WORD_WIDTH).then(&line))
            .collect::<Vec<_>>()
    };
    let keys = |keys: &[(&str, &str)]| {
        let line = |&(key, action): &(&str, &str)| {
            Line::new(key, Ink::Gold).padded(KEY_WIDTH).and(action, Ink::Felt)
        };
        columns(&keys.iter().map(line).collect::<Vec<_>>(), COLUMN_WIDTH, width)
    };

    let mut sections = [
        guide::how_to_play(table).map(|text| paragraph(&text, Ink::Felt)).concat(),
        keys(&TOOLS),
        keys(&PLAY),
        guide::glossary(rules).map(word).concat(),
        paragraph(MORE, Ink::Felt),
        paragraph(&format!("This table: {}", rules::sentences(rules)), Ink::FeltFaint),
    ];
    if width < 2 * COLUMN_WIDTH {
        sections.swap(0, 1);
    }
    sections.join(&Line::default())
}
