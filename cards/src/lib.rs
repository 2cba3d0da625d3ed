#![doc = include_str!("../README.md")]

mod blackjack_card;
mod blackjack_hand;
mod canvas;
mod card;
mod deck;
mod face;
pub mod factory;
mod hand;
pub mod plain;
mod score;
mod suit;

pub use blackjack_card::BlackjackCard;
pub use blackjack_hand::BlackjackHand;
pub use canvas::Canvas;
pub use card::Card;
pub use deck::Deck;
pub use face::CardFace;
pub use hand::Hand;
pub use score::Score;
pub use suit::CardSuit;
