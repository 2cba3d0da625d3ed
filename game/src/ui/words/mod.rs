//! The table's things put into English, once, for every display.

mod cards;
mod charset;
pub mod chart;
pub mod choice;
pub mod coach;
pub mod company;
pub mod contest;
pub mod counting;
pub mod guide;
pub mod names;
mod numbers;
mod refusal;
pub mod remarks;
pub mod round;
pub mod rules;
pub mod saving;
pub mod simulation;
pub mod standings;
pub mod statistics;
pub mod training;

pub use cards::{card_name, card_names, face_name, face_names};
pub use charset::{Charset, quoted, without_controls};
pub use numbers::{Signed, counted, grouped, signed_count};

/// Some fonts have no tick, so it never stands alone.
pub const RIGHT: &str = "✓ Right.";

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `Ana`, `Ana and Bo`, `Ana, Bo and Cy`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
