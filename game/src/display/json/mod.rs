//! The table for programs: one JSON object at the start, and one in answer to each line.

mod hint;
mod report;
mod state;

use std::io::{self, Write};

use serde::Serialize;

use crate::failure::warn;
use crate::input::{Lines, Request, request};
use crate::sitting::Sitting;
use crate::words::Charset;
pub use hint::Hint;
pub use report::Report;
use state::State;

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    state: State,
    #[serde(flatten)]
    reply: Reply,
}

/// What an answer says about the line itself.
#[derive(Default, Serialize)]
struct Reply {
    shuffled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Hint>,
}

pub fn run(sitting: &mut Sitting, charset: Charset) -> io::Result<()> {
    let mut lines = Lines(io::stdin().lock());
    let mut output = io::stdout().lock();
    let mut reply = Reply::default();
    loop {
        for notice in sitting.take_new_notices() {
            warn(&charset.fit_text(&format!("warning: {notice}")));
        }
        let answer = serde_json::to_string(&Answer { state: State::of(sitting.view()), reply })?;
        output.write_all(charset.fit_text(&(answer + "\n")).as_bytes())?;
        output.flush()?;

        let Some(line) = lines.read()? else { return Ok(()) };
        reply = match line.map(|line| request(&line, sitting.view())) {
            Err(error) => Reply::refusing(error),
            Ok(Err(error)) => Reply::refusing(error),
            Ok(Ok(Request::Quit)) => return Ok(()),
            Ok(Ok(Request::Hint)) => match sitting.advice() {
                Ok(advice) => Reply { hint: Some(Hint::of(&advice)), ..Reply::default() },
                Err(refusal) => Reply::refusing(refusal),
            },
            Ok(Ok(Request::Table(command))) => {
                let mut shuffled = false;
                match sitting.play(command, &mut |event, _| shuffled |= event.is_shuffle()) {
                    Ok(()) => Reply { shuffled, ..Reply::default() },
                    Err(refusal) => Reply::refusing(refusal),
                }
            }
        };
    }
}

impl Reply {
    fn refusing(reason: impl ToString) -> Self {
        Self { error: Some(reason.to_string()), ..Self::default() }
    }
}
