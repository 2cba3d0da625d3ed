//! What each move is worth, and what follows from that: advice, the book and a computer player.
//!
//! It knows only what a [`View`](crate::table::View) shows. `docs/coach.md` gives the method.

mod advice;
mod book;
mod count;
mod mistake;
mod odds;
mod pile;
mod player;
mod position;

#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use book::{Book, Entry, Row};
pub use count::HiLo;
pub use mistake::{Cost, Mistake};
pub use player::Player;
pub use position::{Position, PositionError};
