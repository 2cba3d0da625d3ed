//! Lines out and lines in.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::mailbox;
use crate::store::{Notice, ToldNotices};
use crate::ui::input::{LineFeed, Reading};
use crate::ui::process::signals::{Interrupt, Interrupts};
use crate::ui::words::Charset;

pub struct Console {
    /// `None` once input has ended.
    lines: Option<LineFeed>,
    typist: Typist,
    output: Box<dyn Write>,
    interrupts: Interrupts,
    /// What ended the input, if a signal did.
    interrupt: Option<Interrupt>,
    charset: Charset,
    notices: ToldNotices,
}

/// Where the lines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typist {
    Person,
    Script,
}

pub enum Heard {
    Line(String, Instant),
    /// A line that is no text. That has been said.
    Garble,
    Ended,
}

impl Console {
    /// On standard input and output.
    pub fn open(charset: Charset) -> io::Result<Self> {
        let interrupts = Interrupts::listen()?;
        let typist = if io::stdin().is_terminal() { Typist::Person } else { Typist::Script };
        Ok(Self::new(LineFeed::from_stdin(), typist, Box::new(io::stdout()), interrupts, charset))
    }

    pub fn new(
        lines: LineFeed,
        typist: Typist,
        output: Box<dyn Write>,
        interrupts: Interrupts,
        charset: Charset,
    ) -> Self {
        Self {
            lines: Some(lines),
            typist,
            output,
            interrupts,
            interrupt: None,
            charset,
            notices: ToldNotices::default(),
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        // A tick means nothing read aloud.
        let line = line.to_string();
        let line = line.strip_prefix("✓ ").unwrap_or(&line);
        writeln!(self.output, "{}", self.charset.fit_text(line))
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Says those of the current notices that are new.
    pub fn say_notices(&mut self, current: Vec<Notice>) -> io::Result<()> {
        let fresh = self.notices.fresh(current);
        self.say_all(fresh)
    }

    /// For those that were said before, or while, another part of the game had its own.
    pub fn note_as_said(&mut self, current: Vec<Notice>) {
        self.notices.fresh(current);
    }

    pub fn ring_bell(&mut self) -> io::Result<()> {
        if io::stdout().is_terminal() { write!(self.output, "\x07") } else { Ok(()) }
    }

    /// The signal that is ending the game, if one has come.
    pub fn interrupt(&mut self) -> Option<Interrupt> {
        self.interrupt = self.interrupt.or_else(|| self.interrupts.take());
        self.interrupt
    }

    #[cfg(test)]
    pub fn press_ctrl_c(&mut self) {
        self.interrupt = Some(Interrupt::CtrlC);
    }

    /// For a host, whenever the number of guests may have changed.
    pub fn watch_over(&mut self, guests: usize) -> io::Result<()> {
        self.interrupts.watch_over(guests)
    }

    /// Goes on after all, as when Ctrl-C has led to a question.
    pub fn overrule_interrupt(&mut self) {
        self.interrupt = None;
    }

    /// What has been typed, if anything has. It does not wait.
    pub fn listen(&mut self) -> io::Result<Option<Heard>> {
        let (None, Some(lines)) = (self.interrupt(), &self.lines) else {
            return Ok(Some(Heard::Ended));
        };
        Ok(match lines.take()? {
            None => None,
            Some(Reading::Line(line, typed_at)) => Some(Heard::Line(line, typed_at)),
            Some(Reading::Garbled(error)) => {
                self.say(error)?;
                Some(Heard::Garble)
            }
            Some(Reading::End) => {
                self.lines = None;
                Some(Heard::Ended)
            }
        })
    }

    /// Whether a person is typing. A script has no use for pauses.
    pub fn has_reader(&self) -> bool {
        self.typist == Typist::Person
    }

    /// Waits that long, unless a signal is ending the game.
    pub fn pause(&mut self, length: Duration) {
        let end = Instant::now() + length;
        while self.interrupt().is_none() && self.lines.is_some() && Instant::now() < end {
            mailbox::wait(Some(end));
        }
    }

    /// Asks until it gets a line of text. `None` means that input has ended.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        if self.lines.is_none() || self.interrupt().is_some() {
            return Ok(None);
        }
        self.say(question)?;
        loop {
            match self.listen()? {
                None => mailbox::wait(None),
                Some(Heard::Garble) => self.say(question)?,
                Some(Heard::Line(line, _)) => return Ok(Some(line)),
                Some(Heard::Ended) => return Ok(None),
            }
        }
    }
}
