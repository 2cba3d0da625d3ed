//! Reads what people type. Every display and every flag comes through here.

mod amount;
mod bet;
mod card;
mod hand;
mod lines;
mod request;

pub use amount::{hundredths, large_number, whole_number};
pub use bet::{BetError, bet, starts_amount};
pub use card::TypedCards;
pub use hand::{TypedHand, likeliest_cards};
pub use lines::{LONGEST_LINE, Lines};
pub use request::{Request, RequestError, first_word, key_of, move_for_key, request};
