//! The cards of the table, wherever they are.

use cards::Deck;

use super::{Decks, Penetration, PlayingCard, Seed};

/// Some decks, their discards and the cut card.
#[derive(Clone, Debug)]
pub struct Shoe {
    /// Every shuffle starts from this order, so that the seed alone decides the deal.
    new_order: Vec<PlayingCard>,
    /// The undealt cards with the top one last, then those in play, then the discards. So dealing
    /// and discarding move a border, and no card.
    cards: Vec<PlayingCard>,
    undealt: usize,
    first_discard: usize,
    ran_out: bool,
    seed: Seed,
}

impl Shoe {
    /// A shuffled shoe that deals `stack` first. Those cards must be among the decks' own.
    pub fn new(decks: Decks, mut seed: Seed, stack: &[PlayingCard]) -> Self {
        let rest = cards_besides(decks, stack).expect("a stack is checked when it is read");
        Self::of(decks, &[stack, &shuffled(rest, seed.take())].concat(), &[], seed)
    }

    /// A shoe between rounds, if `cards` and `discards` together are exactly the decks.
    pub fn resume(
        decks: Decks,
        cards: &[PlayingCard],
        discards: &[PlayingCard],
        seed: Seed,
    ) -> Option<Self> {
        let missing = cards_besides(decks, &[cards, discards].concat())?;
        missing.is_empty().then(|| Self::of(decks, cards, discards, seed))
    }

    fn of(decks: Decks, top_first: &[PlayingCard], discards: &[PlayingCard], seed: Seed) -> Self {
        Self {
            new_order: PlayingCard::all(decks).into_iter().rev().collect(),
            cards: discards.iter().chain(top_first).rev().copied().collect(),
            undealt: top_first.len(),
            first_discard: top_first.len(),
            ran_out: false,
            seed,
        }
    }

    pub fn next_seed(&self) -> Seed {
        self.seed
    }

    /// The cards still to be dealt, top first.
    pub fn cards(&self) -> impl Iterator<Item = PlayingCard> {
        self.cards[..self.undealt].iter().rev().copied()
    }

    /// In the order that they were dealt.
    pub fn discards(&self) -> impl Iterator<Item = PlayingCard> {
        self.cards[self.first_discard..].iter().rev().copied()
    }

    pub(super) fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    /// The top card, unless the shoe is empty.
    #[inline(always)]
    pub(super) fn deal(&mut self) -> Option<PlayingCard> {
        self.undealt = self.undealt.checked_sub(1)?;
        Some(self.cards[self.undealt])
    }

    pub(super) fn discard_round(&mut self) {
        self.first_discard = self.undealt;
    }

    /// Refills an empty shoe.
    pub(super) fn shuffle_discards(&mut self) {
        self.cards.rotate_left(self.first_discard);
        self.undealt = self.cards.len() - self.first_discard;
        self.first_discard = self.cards.len();
        self.ran_out = true;
        self.shuffle_undealt();
    }

    pub(super) fn needs_shuffle(&self, penetration: Penetration) -> bool {
        let size = self.cards.len();
        self.ran_out || (size - self.undealt) * 100 >= penetration.get() * size
    }

    pub(super) fn shuffle(&mut self) {
        self.cards.copy_from_slice(&self.new_order);
        self.undealt = self.cards.len();
        self.first_discard = self.cards.len();
        self.ran_out = false;
        self.shuffle_undealt();
    }

    fn shuffle_undealt(&mut self) {
        let seed = self.seed.take();
        let top_first = shuffled(self.cards(), seed);
        self.cards.splice(..self.undealt, top_first.into_iter().rev());
    }
}

fn shuffled(top_first: impl IntoIterator<Item = PlayingCard>, seed: u64) -> Vec<PlayingCard> {
    let mut deck = Deck::from_iter(top_first.into_iter().map(PlayingCard::shared));
    deck.shuffle_with_seed(seed);
    deck.cards().map(PlayingCard::of).collect()
}

/// The decks without the `taken` cards, or `None` if they do not hold them all.
fn cards_besides(decks: Decks, taken: &[PlayingCard]) -> Option<Vec<PlayingCard>> {
    let mut rest = PlayingCard::all(decks);
    for one in taken {
        rest.remove(rest.iter().position(|card| card == one)?);
    }
    Some(rest)
}
