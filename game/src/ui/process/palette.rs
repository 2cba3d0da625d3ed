//! What a terminal can show.

use std::env;
use std::io::IsTerminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Colour,
    /// No colour is sent at all, and cards get outlines.
    Monochrome,
}

impl Palette {
    /// Colour on a terminal, unless the user has turned it off by the convention of no-color.org.
    pub fn of(stream: &impl IsTerminal) -> Self {
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if is_capable_terminal(stream) && !is_refused { Self::Colour } else { Self::Monochrome }
    }
}

/// Whether a stream goes to a terminal that understands escape codes.
pub fn is_capable_terminal(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
