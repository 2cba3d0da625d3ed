//! Whoever can take the seat.

use super::Book;
use super::book::choose_move;
use crate::table::{Move, Rank, View};

pub trait Player {
    /// One of the moves that `view` allows. It is asked only while a round is in play.
    fn choose(&self, view: View) -> Move;
}

/// The computer player: it plays the book, and does not count cards.
impl Player for Book {
    #[inline(always)]
    fn choose(&self, view: View) -> Move {
        let hand = view.hand_in_play();
        let (first_card, upcard) = (|| Rank::of(hand.cards()[0]), view.upcard());
        let allows = |choice| view.allows(choice);
        choose_move(first_card, hand.visible_score(), allows, |row| self.entry(row, upcard))
    }
}
