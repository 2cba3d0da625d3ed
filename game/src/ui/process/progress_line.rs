//! A line on the terminal that is rewritten while a long job runs.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::cursor::MoveToColumn;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};

use super::is_capable_terminal;

const INTERVAL: Duration = Duration::from_millis(200);

/// It goes to standard error, so that the job's own output can be piped.
pub struct ProgressLine {
    last_shown: Instant,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { last_shown: Instant::now() }
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if self.last_shown.elapsed() >= INTERVAL {
            self.last_shown = Instant::now();
            // The job matters more than news of it.
            let _ = rewrite(&text());
        }
    }

    pub fn erase(self) {
        let _ = rewrite("");
    }
}

fn rewrite(text: &str) -> io::Result<()> {
    if !is_capable_terminal(&io::stderr()) {
        return Ok(());
    }
    // A line that wrapped could not be rewritten.
    let room = usize::from(terminal::size()?.0).checked_sub(1).unwrap_or(text.len());
    let mut bytes = Vec::new();
    queue!(
        bytes,
        MoveToColumn(0),
        Print(format!("{text:.room$}")),
        Clear(ClearType::UntilNewLine)
    )?;
    io::stderr().write_all(&bytes)
}
