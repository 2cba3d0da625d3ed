//! Lines out and lines in.

use std::fmt::Display;
use std::io::{self, StdinLock, StdoutLock, Write};

use crate::input::Lines;
use crate::words::Charset;

pub struct Console {
    /// `None` once input has ended. A terminal would otherwise read on after Ctrl-D.
    input: Option<Lines<StdinLock<'static>>>,
    output: StdoutLock<'static>,
    charset: Charset,
}

impl Console {
    pub fn new(charset: Charset) -> Self {
        Self { input: Some(Lines(io::stdin().lock())), output: io::stdout().lock(), charset }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{}", self.charset.fit_text(&line.to_string()))
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Asks until it gets a line of text. `None` means that input has ended.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        while let Some(mut input) = self.input.take() {
            self.say(question)?;
            self.output.flush()?;
            let Some(line) = input.read()? else { break };
            self.input = Some(input);
            match line {
                Ok(line) => return Ok(Some(line)),
                Err(error) => self.say(error)?,
            }
        }
        Ok(None)
    }
}
