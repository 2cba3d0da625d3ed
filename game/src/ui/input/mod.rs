//! Reads what people type. Every display and every flag comes through here.

mod amount;
mod bet;
mod card;
mod hand;
mod lines;
mod order;

pub use amount::{hundredths, large_number, narrow, narrowed, signed_number, whole_number};
pub use bet::{BetError, bet, starts_amount};
pub use card::TypedCards;
pub use hand::{TypedHand, likeliest_cards, row};
pub use lines::{LONGEST_LINE, LineFeed, Reading, without_stray_marks};
pub use order::{Order, OrderError, first_word, order, tidied};
