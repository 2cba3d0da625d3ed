//! The table's things put into words, once, for every display.

mod charset;
pub mod coach;
mod names;
mod numbers;
mod refusal;
pub mod round;
pub mod rules;
pub mod saving;
pub mod simulation;
pub mod statistics;

pub use charset::{Charset, quoted, without_controls};
pub use names::{Named, card_code, card_name, face_symbol, suit_symbol};
pub use numbers::{Signed, counted, grouped, json_number};

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
