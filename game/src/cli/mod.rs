//! The command line: what was asked for, and who does it.

mod chart;
mod display;
mod host;
mod join;
mod odds;
mod play;
mod practice;
mod rules;
mod simulate;
mod train;
mod values;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use serde::Serialize;

use crate::store::SideFiles;
use crate::ui::process::failure::Failure;
use crate::ui::process::warn;
use crate::ui::words::Charset;

/// Classic terminal blackjack. Run it with no options to play.
#[derive(Parser)]
#[command(name = "game", version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    task: Option<Task>,

    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Task {
    /// Open a table for friends to join: game host --lan
    Host(host::Host),
    /// Sit down at a friend's table
    Join(join::Join),
    /// Drills that find your weak spots: strategy, counting and indices
    Train(train::Train),
    /// What each move is worth, for a hand met elsewhere
    Odds(odds::Odds),
    /// Basic strategy for the rules given
    Chart(chart::Chart),
    /// What this table costs: the computer plays the chart for millions of rounds
    Simulate(simulate::Simulate),
}

pub fn run() -> Result<(), Failure> {
    match parse() {
        Ok(CommandLine { task: None, play }) => play.run(),
        Ok(CommandLine { task: Some(task), .. }) => match task {
            Task::Host(host) => host.run(),
            Task::Join(join) => join.run(),
            Task::Train(train) => train.run(),
            Task::Odds(odds) => odds.run(),
            Task::Chart(chart) => chart.run(),
            Task::Simulate(simulate) => simulate.run(),
        },
        Err(error) if error.use_stderr() => {
            Err(Failure::Usage(error.to_string().trim_start_matches("error: ").to_owned()))
        }
        Err(help_or_version) => Ok(help_or_version.print()?),
    }
}

fn command() -> clap::Command {
    // Then `--decks -1` is told the allowed values, and not that -1 is an unknown flag.
    let with_negatives = |command: clap::Command| command.allow_negative_numbers(true);
    with_negatives(CommandLine::command()).mut_subcommands(with_negatives)
}

fn parse() -> Result<CommandLine, clap::Error> {
    let command = command();
    let words = with_subcommand_first(env::args_os().collect(), &command);
    CommandLine::from_arg_matches(&command.try_get_matches_from(words)?)
}

/// Makes `game --decks 6 chart` mean `game chart --decks 6`.
fn with_subcommand_first(mut words: Vec<OsString>, command: &clap::Command) -> Vec<OsString> {
    let takes_value = |word: &OsString| {
        let flag = word.to_str().and_then(|word| word.strip_prefix("--"));
        let mut with_values = command.get_arguments().filter(|it| it.get_action().takes_values());
        with_values.any(|known| known.get_long() == flag)
    };
    let is_subcommand = |&place: &usize| {
        command.find_subcommand(&words[place]).is_some() && !takes_value(&words[place - 1])
    };
    if let Some(place) = (1..words.len()).find(is_subcommand) {
        words[1..=place].rotate_right(1);
    }
    words
}

fn warn_of_files(files: &SideFiles) {
    for notice in files.notices() {
        warn(&format!("warning: {notice}"));
    }
}

fn print(lines: &[String]) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", Charset::of_locale().fit_text(&lines.join("\n")))?)
}

fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(value).map_err(io::Error::from)?;
    print(&[Charset::of_locale().fit_json(&json)])
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_flags_are_well_defined() {
        super::command().debug_assert();
    }

    #[test]
    #[should_panic(expected = "no_such_flag")]
    fn a_flag_that_is_ill_defined_is_noticed() {
        super::command().mut_arg("json", |flag| flag.conflicts_with("no_such_flag")).debug_assert();
    }
}
