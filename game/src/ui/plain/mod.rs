//! The menu and the game as lines of text, worded for a screen reader.

mod console;
mod friends;
mod narration;
mod pages;
mod play;
mod rules;
mod training;
mod typed;

use std::io;
use std::time::Instant;

use cards::CardFace;

pub use console::Console;
pub use training::train;
#[cfg(test)]
pub use {console::Typist, play::Sitting};

use super::common::friends::reminders;
use super::common::menu::{MenuEntry, shuffled_deck};
use crate::net::Lobby;
use crate::player::client::Client;
use crate::store::ToldNotices;
use crate::table::PlayingCard;
use crate::ui::input::{OrderError, tidied};
use crate::ui::words::{card_names, contest, quoted, standings};

/// A match or a shared table has no menu: the player is already seated.
pub fn run(client: &mut Client, mut lobby: Lobby, console: &mut Console) -> io::Result<()> {
    console.say("Blackjack.")?;
    if client.snapshot().table.is_a_visit() {
        return play::run(client, console);
    }
    let entries = MenuEntry::ALL.map(|entry| format!("{}. {}", entry.key(), entry.label()));
    let menu = format!(
        "\nMenu:\n{}\nChoose 1, 2 or 3. Or type match, friends, train, help, or rules to change them.",
        entries.join("\n")
    );

    let mut told_of_lobby = ToldNotices::default();
    loop {
        play::tell_reports(client, console, Instant::now())?;
        let mut record =
            contest::record(&client.profile()).map(|it| format!("\n{it}.")).unwrap_or_default();
        if client.has_match_waiting() {
            record += "\nA match is waiting. Type match to go on with it.";
        }
        for reminder in reminders(&mut lobby, client, "Type friends") {
            record += &format!("\n{reminder}");
        }
        console.say_notices(client.notices())?;
        console.say_all(told_of_lobby.fresh(lobby.notices()))?;
        let Some(line) = console.ask(&format!("{record}{menu}"))? else { return Ok(()) };
        let words = tidied(&line);
        match (chosen_entry(&words), words.as_str()) {
            (Some(MenuEntry::Play), _) => play::run(client, console)?,
            (Some(MenuEntry::ShowDeck), _) => show_deck(console)?,
            (Some(MenuEntry::Exit), _) => return Ok(()),
            (None, "match" | "m") => visit(client.start_match(), client, console)?,
            (None, "friends" | "f" | "rejoin" | "reopen") => {
                if let Some(seated) = friends::run(&words, &mut lobby, client, console)? {
                    visit(seated, client, console)?;
                }
            }
            (None, "rules" | "r") => rules::run(client, console)?,
            (None, "train" | "t") => {
                let rules = client.chosen_setup().rules;
                let mut trainer = client.coach().trainer(rules);
                let trained = train(&mut trainer, None, console);
                client.coach().keep_notes_of(&trainer);
                trained?;
                console.note_as_said(client.notices());
            }
            (None, "help" | "?") => console.say_all(pages::help(client))?,
            (None, "") => {}
            _ if line.contains('\r') => console.say(OrderError::CarriageReturns)?,
            _ => console.say(format!("{} is not on the menu.", quoted(&line)))?,
        }
    }
}

/// Plays at another table until the player leaves it, and has the last word on it.
fn visit(mut client: Client, home: &mut Client, console: &mut Console) -> io::Result<()> {
    let played = play::run(&mut client, console);
    home.return_from(&mut client);
    console.note_as_said(home.notices());
    if client.invitation().is_some() {
        console.watch_over(0)?;
    }
    console.say_all(standings::why_it_ended(&client))?;
    played.and(console.say_all(standings::last_words(&client)))?;
    // A line that was being typed for the table must not reach the menu.
    if console.has_reader() && standings::why_it_ended(&client).is_some() {
        console.ask("Press Enter for the menu.")?;
    }
    Ok(())
}

fn chosen_entry(words: &str) -> Option<MenuEntry> {
    match words {
        "play" | "blackjack" => Some(MenuEntry::Play),
        "shuffle" | "show" | "deck" => Some(MenuEntry::ShowDeck),
        "quit" | "q" => Some(MenuEntry::Exit),
        _ => MenuEntry::ALL.into_iter().find(|entry| {
            words.chars().eq([entry.key()]) || words.eq_ignore_ascii_case(entry.label())
        }),
    }
}

fn show_deck(console: &mut Console) -> io::Result<()> {
    console.say("A shuffled deck, from the top:")?;
    let cards: Vec<_> = shuffled_deck().cards().map(PlayingCard::of).collect();
    console.say_all(cards.chunks(CardFace::ALL.len()).map(|row| card_names(row) + "."))
}
