//! Keys and lines in; pictures, sentences and JSON out. Each of the three displays turns its input
//! into intents for the client, and shows what comes back.

pub mod common;
pub mod input;
pub mod json;
mod paint;
pub mod plain;
pub mod process;
pub mod screen;
pub mod words;

pub use process::{Palette, ProgressLine, is_capable_terminal};
