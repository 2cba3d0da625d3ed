//! The three displays, and what the subcommands print. Each display turns its input into the same
//! commands and shows the same view, and none holds a rule.

pub mod chart;
pub mod json;
mod menu;
mod palette;
pub mod plain;
mod progress_line;
pub mod screen;

pub use palette::{Palette, is_capable_terminal};
pub use progress_line::ProgressLine;
