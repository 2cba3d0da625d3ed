//! Hosting or joining from the menu, a question at a time.

use std::io;
use std::time::Instant;

use super::console::{Console, Heard};
use crate::mailbox;
use crate::net::{Invitation, InvitationError, Joining, Lobby, WayBack};
use crate::player::client::Client;
use crate::ui::common::friends::{self, Plan, WAITING, read_name, usual_name};
use crate::ui::words::{quoted, saving};

/// The seat that it leads to, unless the player turns back. The word that led here may name a way back.
pub fn run(
    typed: &str,
    lobby: &mut Lobby,
    home: &mut Client,
    console: &mut Console,
) -> io::Result<Option<Client>> {
    let ways_back = lobby.ways_back();
    console.say_all(lobby.notices().iter().map(saving::brief))?;
    if let Some(way) = ways_back.iter().find(|way| word_for(way) == typed) {
        return go_back(way.clone(), lobby, home, console);
    }
    if let "rejoin" | "reopen" = typed {
        console.say(format!("There is no table to {typed}."))?;
    }
    let mut choices = vec![("host", Choice::Host), ("join", Choice::Join)];
    choices.extend(ways_back.first().map(|way| ("", Choice::GoBack(way))));
    for (place, way) in ways_back.iter().enumerate() {
        let word = word_for(way);
        let shortcut = if place == 0 { ", or press Enter" } else { "" };
        console.say(format!("{}: type {word}{shortcut}.", friends::label(way)))?;
        choices.push((word, Choice::GoBack(way)));
    }
    let question = "Type host or join, or paste an invitation. At any question, quit goes back.";
    let read = |line: &str| match line.parse() {
        Ok(invitation) => Some(Choice::Pasted(invitation)),
        Err(_) => by_first_word(line, &choices),
    };
    let form = match choose(question, read, console)? {
        None => None,
        Some(Choice::GoBack(way)) => return go_back(way.clone(), lobby, home, console),
        Some(Choice::Pasted(invitation)) => Some((Plan::Join, Some(invitation))),
        Some(Choice::Join) => Some((Plan::Join, None)),
        Some(Choice::Host) => choose_table(&ways_back, console)?.map(|plan| (plan, None)),
    };
    form.map_or(Ok(None), |(plan, pasted)| fill_in(plan, pasted, &ways_back, lobby, home, console))
}

fn word_for(way: &WayBack) -> &'static str {
    if let WayBack::Reopen = way { "reopen" } else { "rejoin" }
}

#[derive(Clone)]
enum Choice<'a> {
    GoBack(&'a WayBack),
    Host,
    Join,
    Pasted(Invitation),
}

fn choose_table(ways_back: &[WayBack], console: &mut Console) -> io::Result<Option<Plan>> {
    console.say(friends::LETS_THE_NETWORK_IN)?;
    console
        .say_all(friends::has_kept_table(ways_back).then_some(friends::REPLACES_THE_KEPT_TABLE))?;
    let plans = [("match", Plan::HostMatch), ("open", Plan::HostOpenTable)];
    let question = "Type match for a match, or open for a table with no end.";
    choose(question, |line| by_first_word(line, &plans), console)
}

/// A guest may paste a new invitation, and goes there under the same name.
fn go_back(
    mut way: WayBack,
    lobby: &mut Lobby,
    home: &Client,
    console: &mut Console,
) -> io::Result<Option<Client>> {
    loop {
        if let Some(seated) = take_seat(friends::go_back(&way, lobby, home), console)? {
            return Ok(Some(seated));
        }
        let WayBack::Rejoin(last) = &mut way else {
            if ask("Press Enter to try again, or type quit.", console)?.is_none() {
                return Ok(None);
            }
            continue;
        };
        let question = "Press Enter to try again, paste a new invitation, or type quit.";
        let read = |line: &str| {
            if line.is_empty() { Some(last.invitation.clone()) } else { line.parse().ok() }
        };
        let Some(invitation) = choose(question, read, console)? else { return Ok(None) };
        last.invitation = invitation;
    }
}

fn fill_in(
    plan: Plan,
    mut pasted: Option<Invitation>,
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
        let Some(mut line) = ask(&question, console)? else { return Ok(None) };
        if let (Plan::Join, Ok(pasted_early)) = (plan, line.parse()) {
            pasted = Some(pasted_early);
            line.clear();
        }
        let chosen = match read_name(if line.is_empty() { &name } else { &line }) {
            Ok(chosen) => chosen,
            Err(reason) => {
                console.say(reason)?;
                continue;
            }
        };
        name = chosen.to_string();
        if let Some(pasted) = pasted.take() {
            invitation = pasted.to_string();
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

/// An invitation may be pasted at any question, and may come broken over lines. So an answer that holds
/// an address is returned only once its code is good.
fn ask(question: &str, console: &mut Console) -> io::Result<Option<String>> {
    let Some(mut answer) = ask_once(question, console)? else { return Ok(None) };
    while let Some(fault) = friends::fault_in(&answer) {
        let is_short = matches!(fault, InvitationError::ShortCode(_));
        let wanted = if is_short { "the rest, or the whole invitation" } else { "the invitation" };
        let question = format!("{fault} Paste {wanted} again, or type quit.");
        let Some(line) = ask_once(&question, console)? else { return Ok(None) };
        if friends::holds_address(&line) {
            answer = line;
        } else if is_short {
            answer += &format!("\n{line}");
        }
    }
    Ok(Some(answer))
}

/// `None` for `quit`, or the end of input.
fn ask_once(question: &str, console: &mut Console) -> io::Result<Option<String>> {
    Ok(console.ask(question)?.filter(|line| !line.eq_ignore_ascii_case("quit")))
}

/// Asks until `read` takes a line.
fn choose<T>(
    question: &str,
    read: impl Fn(&str) -> Option<T>,
    console: &mut Console,
) -> io::Result<Option<T>> {
    while let Some(line) = ask(question, console)? {
        match read(&line) {
            Some(choice) => return Ok(Some(choice)),
            None => console.say(format!("{} is not one of those.", quoted(&line)))?,
        }
    }
    Ok(None)
}

fn by_first_word<T: Clone>(line: &str, choices: &[(&str, T)]) -> Option<T> {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let (_, choice) = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(first_word))?;
    Some(choice.clone())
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
