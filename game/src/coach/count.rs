//! The Hi-Lo count: a high one means that the shoe is rich in tens and aces.

use crate::table::{CARDS_PER_DECK, Rank, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HiLo {
    pub running: i32,
    /// The running count for each deck that is still unseen.
    pub true_count: f64,
}

impl HiLo {
    pub fn of(view: View) -> Self {
        let running = view.seen_cards().map(|card| tag(Rank::of(card))).sum();
        let decks_unseen = view.unseen_count().max(1) as f64 / CARDS_PER_DECK as f64;
        Self { running, true_count: f64::from(running) / decks_unseen }
    }
}

fn tag(rank: Rank) -> i32 {
    match rank {
        Rank::Two | Rank::Three | Rank::Four | Rank::Five | Rank::Six => 1,
        Rank::Seven | Rank::Eight | Rank::Nine => 0,
        Rank::Ten | Rank::Ace => -1,
    }
}
