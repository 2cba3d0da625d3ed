//! The cards of the table, wherever they are.

use cards::{Card, Deck};

use super::{Decks, Penetration, Seed};

/// Every card of `decks` decks, unshuffled.
pub fn all_cards(decks: Decks) -> Vec<&'static dyn Card> {
    Vec::from_iter(Deck::new().cards()).repeat(decks.get())
}

/// Some decks, their discards and the cut card.
///
/// An empty `Deck` refills itself, which would put a card on the table twice. The shoe never lets
/// it: it brings back the discards instead.
#[derive(Clone, Debug)]
pub struct Shoe {
    /// Every shuffle starts from this order, so that the seed alone decides the deal.
    unshuffled: Deck,
    deck: Deck,
    /// The discards, and after them the cards of the round in play.
    dealt: Vec<&'static dyn Card>,
    discard_count: usize,
    ran_out: bool,
    seed: Seed,
}

impl Shoe {
    /// A shuffled shoe that deals `stack` first. Those cards must be among the decks' own.
    pub fn new(decks: Decks, mut seed: Seed, stack: &[&'static dyn Card]) -> Self {
        let mut rest = all_cards(decks);
        for stacked in stack {
            let place = rest.iter().position(|card| is_same(*card, *stacked));
            rest.remove(place.expect("a stack is checked against the decks when it is read"));
        }
        let mut rest = Deck::from_iter(rest);
        rest.shuffle_with_seed(seed.take());
        Self {
            unshuffled: Deck::from_iter(all_cards(decks)),
            deck: stack.iter().copied().chain(rest.cards()).collect(),
            dealt: Vec::new(),
            discard_count: 0,
            ran_out: false,
            seed,
        }
    }

    /// The cards still to be dealt, top first.
    #[cfg(test)]
    pub fn cards(&self) -> impl Iterator<Item = &'static dyn Card> {
        self.deck.cards()
    }

    #[cfg(test)]
    pub fn discards(&self) -> &[&'static dyn Card] {
        &self.dealt[..self.discard_count]
    }

    pub(super) fn len(&self) -> usize {
        self.deck.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.deck.is_empty()
    }

    pub(super) fn deal(&mut self) -> &'static dyn Card {
        debug_assert!(!self.is_empty(), "the discards are shuffled in first");
        let card = self.deck.deal();
        self.dealt.push(card);
        card
    }

    pub(super) fn discard_round(&mut self) {
        self.discard_count = self.dealt.len();
    }

    /// Refills an empty shoe. The discards always suffice: no round can hold half a deck's points.
    pub(super) fn shuffle_discards(&mut self) {
        self.deck = self.dealt.drain(..self.discard_count).collect();
        self.deck.shuffle_with_seed(self.seed.take());
        self.discard_count = 0;
        self.ran_out = true;
    }

    pub(super) fn needs_shuffle(&self, penetration: Penetration) -> bool {
        self.ran_out || self.dealt.len() * 100 >= penetration.get() * self.unshuffled.len()
    }

    pub(super) fn shuffle(&mut self) {
        self.deck = self.unshuffled.clone();
        self.deck.shuffle_with_seed(self.seed.take());
        self.dealt.clear();
        self.discard_count = 0;
        self.ran_out = false;
    }
}

fn is_same(one: &dyn Card, other: &dyn Card) -> bool {
    one.face() == other.face() && one.suit() == other.suit()
}
