//! The Rules page, a line at a time.

use std::io;

use super::console::Console;
use crate::player::choice::Setting;
use crate::player::client::Client;
use crate::strategy::house_edge;
use crate::table::Setup;
use crate::ui::input::tidied;
use crate::ui::words::choice::{cost, explanation, label, value};
use crate::ui::words::{quoted, rules};

const QUESTION: &str = "Type a number or a name to change a rule, with a value if you like, as in \
                        decks 6 or table european. An empty line is done.";

pub fn run(client: &mut Client, console: &mut Console) -> io::Result<()> {
    let mut setup = client.chosen_setup();
    let entry = |(number, it)| format!("{number}. {}: {}.", label(it), value(it, setup));
    console.say_all((1..).zip(Setting::ALL).map(entry))?;
    console.say(cost(house_edge(setup)))?;

    while let Some(line) = console.ask(QUESTION)? {
        let line = tidied(&line);
        if ["", "done", "quit", "q"].contains(&line.as_str()) {
            break;
        }
        match change(&line, setup) {
            Ok((setting, changed)) => {
                setup = changed;
                client.remember(setup);
                let meaning = explanation(setting, &setup.rules);
                console.say(format!("{}: {}. {meaning}", label(setting), value(setting, setup)))?;
                if matches!(setting, Setting::Preset | Setting::Computers) {
                    console.say(rules::sentences(&setup.rules))?;
                }
                console.say(cost(house_edge(setup)))?;
                console.say_notices(client.notices())?;
            }
            Err(reason) => console.say(reason)?,
        }
    }
    if setup == client.chosen_setup() { Ok(()) } else { console.say_all(client.choose(setup)) }
}

/// The setting that a line names, and the table with its next value or the one given.
fn change(line: &str, setup: Setup) -> Result<(Setting, Setup), String> {
    let after = |name: &str| {
        line.strip_prefix(name).filter(|rest| rest.is_empty() || rest.starts_with([' ', ':']))
    };
    let named = (1..).zip(Setting::ALL).find_map(|(number, setting): (u32, _)| {
        let label = label(setting).to_lowercase();
        let short = label.strip_suffix(" players").map(|start| format!("{start}s"));
        let names = [Some(number.to_string()), Some(label), short];
        Some((setting, names.iter().flatten().find_map(|name| after(name))?))
    });
    // A preset's name is enough by itself.
    let (setting, wanted) = named.unwrap_or((Setting::Preset, line));
    let wanted = wanted.trim_matches([' ', ':', '%']);
    if wanted.is_empty() {
        return Ok((setting, setting.next(setup)));
    }

    let options = setting.options(setup);
    let is_wanted = |&option: &Setup| {
        let value = value(setting, option).to_lowercase();
        value == wanted || value.split([' ', '%']).next() == Some(wanted)
    };
    let found = options.iter().copied().find(is_wanted).map(|option| (setting, option));
    found.ok_or_else(|| match named {
        None => format!("{} is not a rule.", quoted(line)),
        Some(_) => {
            let values: Vec<_> = options.iter().map(|&option| value(setting, option)).collect();
            format!("{} can be: {}.", label(setting), values.join(", "))
        }
    })
}
