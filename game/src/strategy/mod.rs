//! What each move is worth, and what follows from that: advice, the book, the count, its indices,
//! and what they earn.
//!
//! It knows only the rules, the cards that were seen and what the seat can pay for. `docs/coach.md`
//! gives the method.

mod advice;
mod book;
mod budget;
mod count;
mod edge;
mod indices;
mod odds;
mod position;
mod row;
mod shortage;
pub mod simulation;
mod verdict;

#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use book::{Book, Entry};
pub use budget::Budget;
pub use count::{HIGHEST_COUNT, HiLo, tag};
pub use edge::house_edge;
pub use indices::{Departure, IndexPlay, IndexShelf, Indices};
pub use position::{Position, PositionError};
pub use row::{Row, RowOdds};
pub use shortage::{Lack, Shortage};
pub use verdict::{Cost, Verdict};
