//! Hosting or joining from the menu, a question at a time.

use std::io;
use std::time::Instant;

use super::console::{Console, Heard};
use crate::mailbox;
use crate::net::Joining;
use crate::player::client::Client;
use crate::ui::common::friends::{self, Plan, Port, WAITING, read_name, usual_name};
use crate::ui::words::quoted;

/// The seat that it leads to, unless the player turns back.
pub fn run(home: &mut Client, console: &mut Console) -> io::Result<Option<Client>> {
    let has_kept_table = friends::has_kept_table(home);
    let mut question = "Type host or join. At any question, quit goes back.".to_owned();
    let mut words = vec!["host", "join"];
    if has_kept_table {
        question = format!("{} Type reopen for that. {question}", friends::REOPENS);
        words.push("reopen");
    }
    match choose(&question, &words, console)? {
        None => Ok(None),
        Some("reopen") => reopen(home, console),
        Some("join") => fill_in(Plan::Join, home, console),
        Some(_) => {
            console.say(friends::LETS_THE_NETWORK_IN)?;
            console.say_all(has_kept_table.then_some(friends::REPLACES_THE_KEPT_TABLE))?;
            let question = "Type match for a match, or open for a table with no end.";
            match choose(question, &["match", "open"], console)? {
                None => Ok(None),
                Some("match") => fill_in(Plan::HostMatch, home, console),
                Some(_) => fill_in(Plan::HostOpenTable, home, console),
            }
        }
    }
}

fn reopen(home: &Client, console: &mut Console) -> io::Result<Option<Client>> {
    let mut port = Port::default();
    loop {
        let started = friends::reopen(&mut port, home);
        if let Some(seated) = take_seat(started, console)? {
            return Ok(Some(seated));
        }
        if ask("Press Enter to try again.", console)?.is_none() {
            return Ok(None);
        }
    }
}

fn fill_in(plan: Plan, home: &mut Client, console: &mut Console) -> io::Result<Option<Client>> {
    let mut name = usual_name(home);
    let mut invitation = String::new();
    let mut port = Port::default();
    loop {
        let question = format!("Type your name, or press Enter for {name}.");
        let Some(line) = ask(&question, console)? else { return Ok(None) };
        let is_pasted_early = plan == Plan::Join && friends::is_invitation(&line);
        let typed = if line.is_empty() || is_pasted_early { &name } else { &line };
        let chosen = match read_name(typed) {
            Ok(chosen) => chosen,
            Err(reason) => {
                console.say(reason)?;
                continue;
            }
        };
        name = chosen.to_string();
        if is_pasted_early {
            invitation = line;
        } else if plan == Plan::Join {
            let again =
                if invitation.is_empty() { "" } else { ", or press Enter for the same one" };
            match ask(&format!("Paste the invitation{again}."), console)? {
                None => return Ok(None),
                Some(line) if line.is_empty() => {}
                Some(line) => invitation = line,
            }
        }
        let started = plan.start(chosen, &invitation, &mut port, home);
        if let Some(seated) = take_seat(started, console)? {
            return Ok(Some(seated));
        }
    }
}

/// If there is no seat, it says why.
fn take_seat(
    started: Result<Joining, String>,
    console: &mut Console,
) -> io::Result<Option<Client>> {
    let answer = match started {
        Ok(joining) => wait_for(joining, console)?,
        Err(reason) => Err(reason),
    };
    console.say_all(answer.as_ref().err())?;
    Ok(answer.ok())
}

/// `None` for `quit`, or the end of input.
fn ask(question: &str, console: &mut Console) -> io::Result<Option<String>> {
    Ok(console.ask(question)?.filter(|line| !line.eq_ignore_ascii_case("quit")))
}

/// The first of `words` that is typed.
fn choose(
    question: &str,
    words: &[&'static str],
    console: &mut Console,
) -> io::Result<Option<&'static str>> {
    while let Some(line) = ask(question, console)? {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        match words.iter().copied().find(|word| word.eq_ignore_ascii_case(first_word)) {
            Some(word) => return Ok(Some(word)),
            None => console.say(format!("{} is not one of those.", quoted(&line)))?,
        }
    }
    Ok(None)
}

/// A script's next line is meant for the table, so only a person's cancels the wait.
fn wait_for(mut joining: Joining, console: &mut Console) -> io::Result<Result<Client, String>> {
    console.say(format!("{WAITING} Enter cancels."))?;
    loop {
        if let Some(answer) = joining.poll(Instant::now()) {
            return Ok(answer.map_err(|reason| reason.to_string()));
        }
        let heard = if console.has_reader() {
            console.listen()?
        } else {
            console.interrupt().map(|_| Heard::Ended)
        };
        match heard {
            None => mailbox::wait(None),
            Some(_) => return Ok(Err("Cancelled.".to_owned())),
        }
    }
}
