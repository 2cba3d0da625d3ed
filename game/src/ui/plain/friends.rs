//! Hosting or joining from the menu, a question at a time.

use std::io;
use std::time::Instant;

use super::console::{Console, Heard};
use crate::host::protocol::Name;
use crate::mailbox;
use crate::net::Joining;
use crate::player::client::Client;
use crate::ui::friends::{LETS_THE_NETWORK_IN, Plan, Port, WAITING, read_name, usual_name};
use crate::ui::words::quoted;

/// The seat that it leads to, unless the player turns back.
pub fn run(home: &mut Client, console: &mut Console) -> io::Result<Option<Client>> {
    let Some(plan) = ask_plan(console)? else { return Ok(None) };
    let (mut name, mut invitation, mut port) = (usual_name(home), String::new(), Port::default());
    loop {
        let Some(chosen) = ask_name(&name, console)? else { return Ok(None) };
        name = chosen.to_string();
        if plan == Plan::Join {
            let again =
                if invitation.is_empty() { "" } else { ", or press Enter for the same one" };
            match ask(&format!("Paste the invitation{again}."), console)? {
                None => return Ok(None),
                Some(line) if line.is_empty() => {}
                Some(line) => invitation = line,
            }
        }
        let answer = match plan.start(chosen, &invitation, &mut port, home) {
            Ok(joining) => wait_for(joining, console)?,
            Err(reason) => Err(reason),
        };
        match answer {
            Ok(seated) => return Ok(Some(seated)),
            Err(reason) => console.say(reason)?,
        }
    }
}

/// `None` for `quit`, or the end of input.
fn ask(question: &str, console: &mut Console) -> io::Result<Option<String>> {
    Ok(console.ask(question)?.filter(|line| !line.eq_ignore_ascii_case("quit")))
}

/// The first of `words` that is typed.
fn choose(
    question: &str,
    words: [&'static str; 2],
    console: &mut Console,
) -> io::Result<Option<&'static str>> {
    while let Some(line) = ask(question, console)? {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        match words.into_iter().find(|word| word.eq_ignore_ascii_case(first_word)) {
            Some(word) => return Ok(Some(word)),
            None => console.say(format!("{} is neither.", quoted(&line)))?,
        }
    }
    Ok(None)
}

fn ask_plan(console: &mut Console) -> io::Result<Option<Plan>> {
    match choose("Type host or join. At any question, quit goes back.", ["host", "join"], console)?
    {
        Some("host") => console.say(LETS_THE_NETWORK_IN)?,
        other => return Ok(other.map(|_| Plan::Join)),
    }
    let kind = choose(
        "Type match for a match, or open for a table with no end.",
        ["match", "open"],
        console,
    )?;
    Ok(kind.map(|kind| if kind == "match" { Plan::HostMatch } else { Plan::HostOpenTable }))
}

fn ask_name(usual: &str, console: &mut Console) -> io::Result<Option<Name>> {
    while let Some(line) = ask(&format!("Type your name, or press Enter for {usual}."), console)? {
        match read_name(if line.is_empty() { usual } else { &line }) {
            Ok(name) => return Ok(Some(name)),
            Err(reason) => console.say(reason)?,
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
