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
        let rest = cards_besides(decks, stack).expect("a stack is checked when it is read");
        let mut rest = Deck::from_iter(rest);
        rest.shuffle_with_seed(seed.take());
        Self::of(decks, stack.iter().copied().chain(rest.cards()).collect(), Vec::new(), seed)
    }

    /// A shoe between rounds, if `cards` and `discards` together are exactly the decks.
    pub fn resume(
        decks: Decks,
        cards: Vec<&'static dyn Card>,
        discards: Vec<&'static dyn Card>,
        seed: Seed,
    ) -> Option<Self> {
        let missing = cards_besides(decks, &[&cards[..], &discards].concat())?;
        missing.is_empty().then(|| Self::of(decks, Deck::from_iter(cards), discards, seed))
    }

    fn of(decks: Decks, deck: Deck, discards: Vec<&'static dyn Card>, seed: Seed) -> Self {
        let unshuffled = Deck::from_iter(all_cards(decks));
        Self {
            unshuffled,
            deck,
            discard_count: discards.len(),
            dealt: discards,
            ran_out: false,
            seed,
        }
    }

    pub fn next_seed(&self) -> Seed {
        self.seed
    }

    /// The cards still to be dealt, top first.
    pub fn cards(&self) -> impl Iterator<Item = &'static dyn Card> {
        self.deck.cards()
    }

    pub fn discards(&self) -> &[&'static dyn Card] {
        &self.dealt[..self.discard_count]
    }

    pub(super) fn len(&self) -> usize {
        self.deck.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.deck.is_empty()
    }

    #[inline(always)]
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
    #[cold]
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

/// The decks without the `taken` cards, or `None` if they do not hold them all.
fn cards_besides(decks: Decks, taken: &[&'static dyn Card]) -> Option<Vec<&'static dyn Card>> {
    let mut rest = all_cards(decks);
    for one in taken {
        let place =
            rest.iter().position(|card| card.face() == one.face() && card.suit() == one.suit())?;
        rest.remove(place);
    }
    Some(rest)
}
