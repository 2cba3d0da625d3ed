//! The cards of the table, wherever they are.

use cards::{Card, Deck};

use super::{Decks, PlayingCard, Rules, Seed};

/// The lab's deck, of as many packs as the rules say, and the cards that have left it.
#[derive(Clone, Debug)]
pub struct Shoe {
    deck: Deck,
    in_play: Vec<PlayingCard>,
    discards: Vec<PlayingCard>,
    ran_out: bool,
    seed: Seed,
}

impl Shoe {
    /// A shuffled shoe that deals `stack` first. Those cards must be among the decks' own.
    pub fn new(decks: Decks, mut seed: Seed, stack: &[PlayingCard]) -> Self {
        let rest = cards_besides(decks, stack).expect("a stack is checked when it is read");
        let rest = shuffled(&rest, &mut seed);
        Self::of(deck_of(stack).cards().chain(rest.cards()).collect(), Vec::new(), seed)
    }

    /// A shoe between rounds, if `cards` and `discards` together are exactly the decks.
    pub fn resume(
        decks: Decks,
        cards: &[PlayingCard],
        discards: &[PlayingCard],
        seed: Seed,
    ) -> Option<Self> {
        let missing = cards_besides(decks, &[cards, discards].concat())?;
        missing.is_empty().then(|| Self::of(deck_of(cards), discards.to_vec(), seed))
    }

    fn of(deck: Deck, discards: Vec<PlayingCard>, seed: Seed) -> Self {
        Self { deck, in_play: Vec::new(), discards, ran_out: false, seed }
    }

    pub fn next_seed(&self) -> Seed {
        self.seed
    }

    /// The cards still to be dealt, top first.
    pub fn cards(&self) -> impl Iterator<Item = PlayingCard> {
        self.deck.cards().map(PlayingCard::of)
    }

    /// The cards of the finished rounds since the last shuffle, in the order that they were dealt.
    pub fn discards(&self) -> impl Iterator<Item = PlayingCard> {
        self.discards.iter().copied()
    }

    pub(super) fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.deck.is_empty()
    }

    /// Ask `is_empty` first: an empty deck would refill itself with a new pack.
    pub(super) fn deal(&mut self) -> &'static dyn Card {
        assert!(!self.is_empty(), "within the rules' limit on seats, the discards always suffice");
        let card = self.deck.deal();
        self.in_play.push(PlayingCard::of(card));
        card
    }

    pub(super) fn discard_round(&mut self) {
        self.discards.append(&mut self.in_play);
    }

    /// Refills an empty shoe.
    pub(super) fn shuffle_discards(&mut self) {
        self.deck = shuffled(&self.discards, &mut self.seed);
        self.discards.clear();
        self.ran_out = true;
    }

    pub(super) fn needs_shuffle(&self, rules: &Rules) -> bool {
        self.ran_out || self.deck.len() <= rules.cards_behind_cut_card()
    }
}

fn deck_of(top_first: &[PlayingCard]) -> Deck {
    top_first.iter().map(|card| card.lab_card()).collect()
}

fn shuffled(cards: &[PlayingCard], seed: &mut Seed) -> Deck {
    let mut deck = deck_of(cards);
    deck.shuffle_with_seed(seed.take());
    deck
}

/// The decks without the `taken` cards, or `None` if they do not hold them all.
fn cards_besides(decks: Decks, taken: &[PlayingCard]) -> Option<Vec<PlayingCard>> {
    let mut rest = PlayingCard::all(decks);
    for one in taken {
        rest.remove(rest.iter().position(|card| card == one)?);
    }
    Some(rest)
}
