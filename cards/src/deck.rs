use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{Card, CardFace, CardSuit, factory};

/// A pile of cards to shuffle and deal from.
#[derive(Clone, Debug)]
pub struct Deck {
    /// The top card is last, where it is cheapest to remove.
    cards: Vec<&'static dyn Card>,
    /// Keeps a seeded deck repeatable after it runs out.
    refill_seed: Option<u64>,
}

impl Deck {
    /// The 52 blackjack cards, suit by suit, with the ace of spades on top.
    pub fn new() -> Self {
        CardSuit::ALL
            .into_iter()
            .flat_map(|suit| CardFace::ALL.map(|face| factory::create_blackjack_card(face, suit)))
            .collect()
    }

    /// Removes the top card. An empty deck first becomes a new, shuffled one.
    pub fn deal(&mut self) -> &'static dyn Card {
        if self.is_empty() {
            self.cards = Self::new().cards;
            match self.refill_seed {
                Some(seed) => self.shuffle_with_seed(seed),
                None => self.shuffle(),
            }
        }
        self.cards.pop().expect("the deck was refilled")
    }

    /// Puts the remaining cards in a random order. Later refills are random too.
    pub fn shuffle(&mut self) {
        self.shuffle_with_seed(rand::random());
        self.refill_seed = None;
    }

    /// Shuffles repeatably: the same cards and seed give the same order on every platform.
    /// Later refills follow from the seed too.
    pub fn shuffle_with_seed(&mut self, seed: u64) {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        // Fisher–Yates: from the top down, each place takes any card that has no place yet.
        for place in (1..self.cards.len()).rev() {
            self.cards.swap(place, random_below(place + 1, &mut generator));
        }
        self.refill_seed = Some(generator.next_u64());
    }

    /// The remaining cards, top first.
    pub fn cards(&self) -> impl Iterator<Item = &'static dyn Card> {
        self.cards.iter().rev().copied()
    }

    /// How many cards remain.
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether every card has been dealt.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::new()
    }
}

/// A deck of exactly the given cards, top first.
impl FromIterator<&'static dyn Card> for Deck {
    fn from_iter<I: IntoIterator<Item = &'static dyn Card>>(top_first: I) -> Self {
        let mut cards: Vec<_> = top_first.into_iter().collect();
        cards.reverse();
        Self { cards, refill_seed: None }
    }
}

/// Scales 64 random bits to `0..bound`, with a bias under `bound` in 2⁶⁴.
///
/// `rand` has this too, but may change its method, and that would change every seeded deal.
fn random_below(bound: usize, generator: &mut Xoshiro256PlusPlus) -> usize {
    ((u128::from(generator.next_u64()) * bound as u128) >> u64::BITS) as usize
}
