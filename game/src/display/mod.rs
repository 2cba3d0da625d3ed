//! The three displays, and what the subcommands print. Each display turns its input into intents for
//! the client, and shows the snapshots that come back.

pub mod chart;
pub mod json;
mod menu;
mod paint;
mod palette;
pub mod plain;
mod progress_line;
pub mod screen;

pub use palette::{Palette, is_capable_terminal};
pub use progress_line::ProgressLine;
