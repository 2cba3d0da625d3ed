//! A shoe of bare ranks, which keeps the count.
//!
//! It takes the steps of `Deck::shuffle_with_seed`, but only as far down as the deal goes. That gives
//! the same cards, and spends little on those behind the cut card.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::strategy::{HiLo, tag};
use crate::table::{PlayingCard, Rank, Rules, Seed};

/// Few rounds at one seat take more cards.
const USUAL_ROUND: usize = 8;

pub struct Shoe {
    /// Every shuffle starts from this order.
    new_order: Vec<Rank>,
    /// The undealt cards with the top one last, then those in play, then the discards.
    cards: Vec<Rank>,
    undealt: usize,
    /// How many cards at the bottom still await their step of the shuffle.
    unshuffled: usize,
    first_discard: usize,
    /// The shoe is shuffled after a round that leaves no more cards than this.
    cut_card: usize,
    ran_out: bool,
    /// Of every card that has been dealt, face up or not.
    running_count: i32,
    seed: Seed,
    generator: Xoshiro256PlusPlus,
}

impl Shoe {
    pub fn new(rules: &Rules, seed: Seed) -> Self {
        let new_order = PlayingCard::all(rules.decks).into_iter().rev().map(PlayingCard::rank);
        let mut shoe = Self {
            cards: new_order.clone().collect(),
            new_order: new_order.collect(),
            undealt: 0,
            unshuffled: 0,
            first_discard: 0,
            cut_card: rules.cards_behind_cut_card(),
            ran_out: false,
            running_count: 0,
            seed,
            generator: seed.generator(),
        };
        shoe.shuffle();
        shoe
    }

    #[inline(always)]
    pub fn deal(&mut self) -> Rank {
        if self.undealt == self.unshuffled {
            self.shuffle_further();
        }
        self.undealt -= 1;
        let card = self.cards[self.undealt];
        self.running_count += tag(card);
        card
    }

    /// The count of someone who has seen every card but the hole card.
    pub fn count(&self, hole_card: Option<Rank>) -> HiLo {
        HiLo {
            running: self.running_count - hole_card.map_or(0, tag),
            unseen: self.undealt + usize::from(hole_card.is_some()),
        }
    }

    #[inline(always)]
    pub fn end_round(&mut self) {
        self.first_discard = self.undealt;
        if self.ran_out || self.undealt <= self.cut_card {
            self.shuffle();
        }
    }

    fn shuffle(&mut self) {
        self.cards.copy_from_slice(&self.new_order);
        self.undealt = self.cards.len();
        self.first_discard = self.cards.len();
        self.unshuffled = self.cards.len();
        self.ran_out = false;
        self.running_count = 0;
        self.generator = Seed(self.seed.take()).generator();
    }

    /// Up to the cut card, and a usual round beyond it.
    #[cold]
    fn shuffle_further(&mut self) {
        if self.undealt == 0 {
            self.shuffle_discards();
        }
        self.unshuffled = self.undealt.min(self.cut_card).saturating_sub(USUAL_ROUND);
        let mut generator = self.generator.clone();
        let cards = &mut self.cards[..self.undealt];
        for place in (self.unshuffled..cards.len()).rev() {
            let any = (u128::from(generator.next_u64()) * (place + 1) as u128) >> u64::BITS;
            cards.swap(place, any as usize);
        }
        self.generator = generator;
    }

    fn shuffle_discards(&mut self) {
        self.cards.rotate_left(self.first_discard);
        self.undealt = self.cards.len() - self.first_discard;
        self.ran_out = true;
        self.running_count = self.cards[self.undealt..].iter().copied().map(tag).sum();
        self.generator = Seed(self.seed.take()).generator();
    }
}
