//! The game as a process: its terminal, its signals, and how it fails.

pub mod failure;
pub mod job;
mod palette;
mod progress_line;
pub mod signals;

use std::io::{self, Write};

pub use palette::{Palette, is_capable_terminal};
pub use progress_line::ProgressLine;

use super::words::without_controls;

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", without_controls(line));
    }
}
