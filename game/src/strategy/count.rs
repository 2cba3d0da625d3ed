//! The Hi-Lo count: a high one means that the shoe is rich in tens and aces.

use crate::table::{CARDS_PER_DECK, Pile, Rank};

/// No true count is further from zero: it takes a shoe of nothing but tens and aces.
pub const HIGHEST_COUNT: i32 = CARDS_PER_DECK as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HiLo {
    pub running: i32,
    /// How many cards have not been seen, a hidden hole card among them.
    pub unseen: usize,
}

impl HiLo {
    /// The tags of a whole shoe add up to nothing, so the unseen cards tell the count of the rest.
    pub fn with_unseen(unseen: Pile) -> Self {
        let tags = Rank::ALL.map(|rank| tag(rank) * unseen.count(rank) as i32);
        Self { running: -tags.iter().sum::<i32>(), unseen: unseen.len() as usize }
    }

    /// The running count for each deck that is still unseen.
    pub fn true_count(self) -> f64 {
        f64::from(self.running) * CARDS_PER_DECK as f64 / self.unseen.max(1) as f64
    }

    /// The true count rounded down, as bets and indices use it.
    pub fn floored(self) -> i32 {
        // Division rounds toward zero. No count is below -52, so lifting it makes that downward.
        let deck = CARDS_PER_DECK as i32;
        let unseen = self.unseen.max(1) as i32;
        (self.running + unseen) * deck / unseen - deck
    }
}

/// What seeing a card adds to the running count.
pub fn tag(rank: Rank) -> i32 {
    // From the ace up to the ten.
    const TAGS: [i32; Rank::COUNT] = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];
    TAGS[rank as usize]
}
