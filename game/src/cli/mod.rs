//! The command line: what was asked for, and who does it.

mod play;
mod rules;
mod values;

use clap::Parser;

use crate::failure::Failure;

/// Classic terminal blackjack. Run it with no options to play.
#[derive(Parser)]
#[command(name = "game", version, allow_negative_numbers = true)]
struct CommandLine {
    #[command(flatten)]
    play: play::Play,
}

pub fn run() -> Result<(), Failure> {
    match CommandLine::try_parse() {
        Ok(command_line) => command_line.play.run(),
        Err(error) if error.use_stderr() => {
            Err(Failure::Usage(error.to_string().trim_start_matches("error: ").to_owned()))
        }
        Err(help_or_version) => Ok(help_or_version.print()?),
    }
}
