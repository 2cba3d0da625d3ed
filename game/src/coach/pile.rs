//! Cards in no known order.

use cards::{Card, Deck};

use crate::table::{Decks, Rank};

/// How many cards there are of each rank.
///
/// Each count has a byte of one number, and the total comes after them. The odds copy and change
/// piles all the time, and this way both take a single step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pile(u128);

const TOTAL_SHIFT: u32 = Rank::COUNT as u32 * u8::BITS;

impl Pile {
    pub fn of(cards: impl IntoIterator<Item = &'static dyn Card>) -> Self {
        cards.into_iter().map(Rank::of).fold(Self::default(), Self::with)
    }

    pub fn shoe(decks: Decks) -> Self {
        Self(Self::of(Deck::new().cards()).0 * decks.get() as u128)
    }

    pub fn with(self, rank: Rank) -> Self {
        Self(self.0 + one(rank))
    }

    pub fn without(self, rank: Rank) -> Self {
        debug_assert!(self.count(rank) > 0);
        Self(self.0 - one(rank))
    }

    pub fn count(self, rank: Rank) -> u32 {
        self.0.to_le_bytes()[rank as usize].into()
    }

    pub fn len(self) -> u32 {
        (self.0 >> TOTAL_SHIFT) as u32
    }

    /// The sum of the cards, with aces as 1.
    pub fn points(self) -> u32 {
        Rank::ALL.into_iter().map(|rank| self.count(rank) * rank.card().value()).sum()
    }

    /// The chance that a card drawn from here has this rank.
    pub fn chance_of(self, rank: Rank) -> f64 {
        f64::from(self.count(rank)) / f64::from(self.len().max(1))
    }

    /// Each rank that can be drawn, with its chance.
    pub fn draws(self) -> impl Iterator<Item = (Rank, f64)> {
        let draws = Rank::ALL.into_iter().map(move |rank| (rank, self.chance_of(rank)));
        draws.filter(|&(_, chance)| chance > 0.0)
    }
}

/// What one card adds to a pile's number.
fn one(rank: Rank) -> u128 {
    (1 << (rank as u32 * u8::BITS)) + (1 << TOTAL_SHIFT)
}
