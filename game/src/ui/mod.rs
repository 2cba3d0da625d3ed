//! Keys and lines in; pictures, sentences and JSON out. Each of the three displays turns its input
//! into intents for the client, and shows what comes back.

pub mod chart;
pub mod failure;
mod friends;
pub mod input;
mod job;
pub mod json;
mod menu;
mod paint;
mod palette;
pub mod plain;
mod progress_line;
pub mod screen;
mod seen;
pub mod signals;
pub mod turns;
pub mod words;

pub use palette::{Palette, is_capable_terminal};
pub use progress_line::ProgressLine;
