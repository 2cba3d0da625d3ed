//! The menu and the game as lines of text, worded for a screen reader.

mod console;
mod narration;
mod play;
mod wish;

use std::io;

use cards::CardFace;

use super::menu::{MenuEntry, shuffled_deck};
use crate::input::RequestError;
use crate::sitting::Sitting;
use crate::words::{Charset, quoted};
use console::Console;

pub fn run(sitting: &mut Sitting, charset: Charset) -> io::Result<()> {
    let mut console = Console::new(charset);
    console.say("Blackjack.")?;
    console.say_all(sitting.take_new_notices())?;
    let entries = MenuEntry::ALL.map(|entry| format!("{}. {}", entry.key(), entry.label()));
    let menu = format!("\nMenu:\n{}\nChoose 1, 2 or 3.", entries.join("\n"));

    while let Some(line) = console.ask(&menu)? {
        match chosen_entry(&line) {
            Some(MenuEntry::Play) => play::run(sitting, &mut console)?,
            Some(MenuEntry::ShowDeck) => show_deck(&mut console)?,
            Some(MenuEntry::Exit) => break,
            None if line.is_empty() => {}
            None if line.contains('\r') => console.say(RequestError::CarriageReturns)?,
            None => console.say(format!("{} is not on the menu.", quoted(&line)))?,
        }
    }
    Ok(())
}

fn chosen_entry(line: &str) -> Option<MenuEntry> {
    let words = Vec::from_iter(line.split_whitespace()).join(" ").to_ascii_lowercase();
    match words.as_str() {
        "play" | "blackjack" => Some(MenuEntry::Play),
        "shuffle" | "show" | "deck" => Some(MenuEntry::ShowDeck),
        "quit" => Some(MenuEntry::Exit),
        _ => MenuEntry::ALL.into_iter().find(|entry| {
            words.chars().eq([entry.key()]) || words.eq_ignore_ascii_case(entry.label())
        }),
    }
}

fn show_deck(console: &mut Console) -> io::Result<()> {
    console.say("A shuffled deck, from the top:")?;
    let cards = Vec::from_iter(shuffled_deck().cards());
    cards
        .chunks(CardFace::ALL.len())
        .try_for_each(|row| console.say(narration::card_list(row) + "."))
}
