//! The frozen names and codes of commands, JSON and saved files. None of it is worded for people.

mod amounts;
mod names;
mod rules;

pub use amounts::{LARGEST_NUMBER, json_number, read_credits};
pub use names::{Named, card_code, chart_code, key_of, move_for_key, read_card};
pub use rules::NamedRules;
