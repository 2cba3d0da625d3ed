//! Cards in no known order.

use cards::Deck;
use serde::{Deserialize, Serialize};

use super::{Decks, Rank};

/// How many cards there are of each rank.
///
/// Each count has a byte of one number, and the total comes after them. The odds copy and change
/// piles all the time, and this way both take a single step.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "Counts", from = "Counts")]
pub struct Pile(u128);

type Counts = [u8; Rank::COUNT];

const TOTAL_SHIFT: u32 = Rank::COUNT as u32 * u8::BITS;

impl Pile {
    pub fn shoe(decks: Decks) -> Self {
        let deck: Self = Deck::new().cards().map(|card| Rank::of(card.face())).collect();
        Self(deck.0 * decks.get() as u128)
    }

    pub fn with(self, rank: Rank) -> Self {
        Self(self.0 + one(rank))
    }

    /// The pile must hold the rank.
    pub fn without(self, rank: Rank) -> Self {
        Self(self.0 - one(rank))
    }

    /// What is left without the `others`, if they are all here.
    pub fn without_all(self, others: Self) -> Option<Self> {
        let has_all = Rank::ALL.into_iter().all(|rank| self.count(rank) >= others.count(rank));
        has_all.then(|| Self(self.0 - others.0))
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

    /// The chance of these two ranks, in this order.
    pub fn chance_of_two(self, [first, second]: [Rank; 2]) -> f64 {
        self.chance_of(first) * self.without(first).chance_of(second)
    }

    /// Each rank that can be drawn, with its chance.
    pub fn draws(self) -> impl Iterator<Item = (Rank, f64)> {
        let draws = Rank::ALL.into_iter().map(move |rank| (rank, self.chance_of(rank)));
        draws.filter(|&(_, chance)| chance > 0.0)
    }
}

impl FromIterator<Rank> for Pile {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Counts> for Pile {
    fn from(counts: Counts) -> Self {
        Self(Rank::ALL.into_iter().map(|rank| one(rank) * u128::from(counts[rank as usize])).sum())
    }
}

impl From<Pile> for Counts {
    fn from(pile: Pile) -> Self {
        Rank::ALL.map(|rank| pile.count(rank) as u8)
    }
}

/// What one card adds to a pile's number.
fn one(rank: Rank) -> u128 {
    (1 << (rank as u32 * u8::BITS)) + (1 << TOTAL_SHIFT)
}
