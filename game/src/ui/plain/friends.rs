//! Hosting or joining from the menu, a question at a time.

use std::io;
use std::time::Instant;

use super::console::{Console, Heard};
use crate::mailbox;
use crate::net::{Joining, Lobby, WayBack};
use crate::player::client::Client;
use crate::ui::common::friends::{self, Plan, WAITING, read_name, usual_name};
use crate::ui::words::quoted;

#[derive(Clone, Copy)]
enum Choice<'a> {
    GoBack(&'a WayBack),
    Host,
    Join,
}

/// The seat that it leads to, unless the player turns back.
pub fn run(
    lobby: &mut Lobby,
    home: &mut Client,
    console: &mut Console,
) -> io::Result<Option<Client>> {
    let ways_back = friends::ways_back(home);
    let mut choices = vec![("host", Choice::Host), ("join", Choice::Join)];
    choices.extend(ways_back.first().map(|way| ("", Choice::GoBack(way))));
    for (place, way) in ways_back.iter().enumerate() {
        let word = if let WayBack::Reopen = way { "reopen" } else { "rejoin" };
        let shortcut = if place == 0 { ", or press Enter" } else { "" };
        console.say(format!("{}: type {word}{shortcut}.", friends::label(way)))?;
        choices.push((word, Choice::GoBack(way)));
    }
    let plan =
        match choose("Type host or join. At any question, quit goes back.", &choices, console)? {
            None => None,
            Some(Choice::GoBack(way)) => return go_back(way, lobby, home, console),
            Some(Choice::Join) => Some(Plan::Join),
            Some(Choice::Host) => {
                console.say(friends::LETS_THE_NETWORK_IN)?;
                console.say_all(
                    friends::has_kept_table(&ways_back).then_some(friends::REPLACES_THE_KEPT_TABLE),
                )?;
                let plans = [("match", Plan::HostMatch), ("open", Plan::HostOpenTable)];
                choose("Type match for a match, or open for a table with no end.", &plans, console)?
            }
        };
    plan.map_or(Ok(None), |plan| fill_in(plan, &ways_back, lobby, home, console))
}

fn go_back(
    way: &WayBack,
    lobby: &mut Lobby,
    home: &Client,
    console: &mut Console,
) -> io::Result<Option<Client>> {
    loop {
        if let Some(seated) = take_seat(friends::go_back(way, lobby, home), console)? {
            return Ok(Some(seated));
        }
        if ask("Press Enter to try again, or type quit.", console)?.is_none() {
            return Ok(None);
        }
    }
}

fn fill_in(
    plan: Plan,
    ways_back: &[WayBack],
    lobby: &mut Lobby,
    home: &mut Client,
    console: &mut Console,
) -> io::Result<Option<Client>> {
    let mut name = usual_name(home);
    let known = ways_back.iter().find_map(|way| match way {
        WayBack::Rejoin(last) => Some(last.invitation.to_string()),
        WayBack::Reopen => None,
    });
    let mut invitation = known.unwrap_or_default();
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
                if invitation.is_empty() { "" } else { ", or press Enter for the last one" };
            match ask(&format!("Paste the invitation{again}."), console)? {
                None => return Ok(None),
                Some(line) if line.is_empty() => {}
                Some(line) => invitation = line,
            }
        }
        let started = plan.start(chosen, &invitation, lobby, home);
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

/// The first choice whose word is typed.
fn choose<T: Copy>(
    question: &str,
    choices: &[(&str, T)],
    console: &mut Console,
) -> io::Result<Option<T>> {
    while let Some(line) = ask(question, console)? {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(first_word)) {
            Some(&(_, choice)) => return Ok(Some(choice)),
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
