//! The three displays. Each turns its input into the same commands and shows the same view, and
//! none holds a rule.

pub mod json;
mod menu;
pub mod plain;
pub mod screen;

use std::env;
use std::io::IsTerminal;

/// Whether a stream goes to a terminal that understands escape codes.
pub fn is_capable_terminal(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether the user has turned colour off, by the convention of no-color.org.
pub fn is_colour_refused() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}
