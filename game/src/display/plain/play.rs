//! The table, one line at a time.

use std::io;

use super::console::Console;
use super::narration;
use super::wish::{HELP, Wish, is_yes, wish};
use crate::input::{Request, RequestError};
use crate::sitting::Sitting;
use crate::table::{Command, Phase};
use crate::words::{coach, round, rules};

/// Plays until `quit` or the end of input.
pub fn run(sitting: &mut Sitting, console: &mut Console) -> io::Result<()> {
    console.say(rules::sentences(sitting.view().rules()))?;
    console.say("Type help for the rules and commands, or quit for the menu.")?;
    console.say_all(narration::round_so_far(sitting.view()))?;

    while let Some(line) = console.ask(&narration::question(sitting))? {
        match wish(&line, sitting) {
            Ok(Wish::Shared(Request::Quit)) => break,
            Ok(Wish::Shared(Request::Table(Command::Reset))) => reset(sitting, console)?,
            Ok(Wish::Shared(Request::Table(command))) => play(command, sitting, console)?,
            Ok(Wish::Shared(Request::Hint)) => match sitting.advice() {
                Ok(advice) => console.say_all(coach::sentences(&advice))?,
                Err(refusal) => console.say(refusal)?,
            },
            Ok(Wish::Coach) => {
                sitting.toggle_coaching();
                console.say(coach::coaching(sitting.coaching()))?;
            }
            Ok(Wish::Watch { rounds }) => watch(rounds, sitting, console)?,
            Ok(Wish::Statistics) => console.say_all(narration::statistics(sitting.statistics()))?,
            Ok(Wish::Help) => {
                console.say_all(rules::explanation(sitting.view().rules()))?;
                console.say(rules::sentences(sitting.view().rules()))?;
                console.say_all(HELP)?;
            }
            Err(error @ RequestError::Unknown(_)) => {
                console.say(format!("{error} Type help for a list."))?
            }
            Err(error) => console.say(error)?,
        }
        console.say_all(sitting.take_new_notices())?;
    }
    Ok(())
}

fn play(command: Command, sitting: &mut Sitting, console: &mut Console) -> io::Result<()> {
    let mut lines = Vec::new();
    match sitting
        .play_graded(command, &mut |event, view| lines.extend(narration::event(event, view)))
    {
        Ok(mistake) => {
            console.say_all(lines)?;
            console.say_all(mistake)
        }
        Err(refusal) => console.say(refusal),
    }
}

/// The computer plays. A round that is under way counts as the first.
fn watch(mut rounds: u64, sitting: &mut Sitting, console: &mut Console) -> io::Result<()> {
    while rounds > 0 {
        // Only a player who is broke has no command, and the next question says so.
        let Ok(command) = sitting.computer_command() else { break };
        let mut lines = vec![coach::computer_plays(command)];
        let played =
            sitting.play(command, &mut |event, view| lines.extend(narration::event(event, view)));
        debug_assert_eq!(played, Ok(()));
        console.say_all(lines)?;
        console.say_all(sitting.take_new_notices())?;
        rounds -= u64::from(sitting.view().phase() == Phase::Bet);
    }
    Ok(())
}

fn reset(sitting: &mut Sitting, console: &mut Console) -> io::Result<()> {
    if let Err(refusal) = sitting.view().check(Command::Reset) {
        return console.say(refusal);
    }
    let question = format!("{} Type yes or no.", round::reset_question(sitting.view()));
    if console.ask(&question)?.is_some_and(|answer| is_yes(&answer)) {
        play(Command::Reset, sitting, console)
    } else {
        console.say("Nothing was reset.")
    }
}
