//! How to play, what the words mean, and the keys.

use crate::player::client::Client;
use crate::ui::paint::{Ink, Line, columns, row_by_row, wrapped};
use crate::ui::words::{guide, rules};

const KEY_WIDTH: usize = 6;
const COLUMN_WIDTH: usize = 39;
const WORD_WIDTH: usize = 10;

const TOOLS: [(&str, &str); 6] = [
    ("B", "Chart: the move for any hand"),
    ("C", "Coach: grades your moves"),
    ("K", "Count: shows the card count"),
    ("W", "Watch the computer play for you"),
    ("L", "Log of your latest rounds"),
    ("Tab", "Statistics and standings"),
];

const PLAY: [(&str, &str); 11] = [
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
];

const MORE: &str = "In the menu, M starts a match against rivals, F hosts or joins a table with \
                    friends, and T trains you.";

pub fn lines(client: &Client, width: usize) -> Vec<Line> {
    let table = &client.snapshot().table;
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

    let mut sections = vec![
        row_by_row(guide::how_to_play(table), Ink::Felt, width),
        keys(&[&TOOLS[..], &keys_of_this_table(client)].concat()),
        keys(&PLAY),
        guide::glossary(rules).map(word).concat(),
        paragraph(&format!("This table: {}", rules::sentences(rules)), Ink::FeltFaint),
    ];
    if !table.is_a_visit() {
        sections.insert(sections.len() - 1, paragraph(MORE, Ink::Felt));
    }
    // The tools are on no key bar, so in a narrow window they come before all but a match.
    if width < 2 * COLUMN_WIDTH && table.scoreboard.is_none() {
        sections.swap(0, 1);
    }
    sections.join(&Line::default())
}

fn keys_of_this_table(client: &Client) -> Vec<(&'static str, &'static str)> {
    let table = &client.snapshot().table;
    let back = if table.is_a_visit() { "Leave the table" } else { "Go back; your hand waits" };
    let keys = [
        table.scoreboard.is_none().then_some(("X", "Reset your credits")),
        client.can_give_up().then_some(("X", "Give the match up")),
        table.sharing.map(|_| ("T", "Talk to your friends")),
        client.invitation().map(|_| ("V", "Show the invitation")),
        Some(("Esc Q", back)),
    ];
    keys.into_iter().flatten().collect()
}
