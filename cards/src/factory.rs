//! Hands out cards as the [`Card`] interface, so that callers never name a concrete type.
//!
//! Cards never change, so each is made once and then shared.

use std::sync::LazyLock;

use crate::{BlackjackCard, Card, CardFace, CardSuit, plain};

type BySuitAndFace<C> = [[C; CardFace::ALL.len()]; CardSuit::ALL.len()];

/// The plain card with this face and suit.
pub fn create_card(face: CardFace, suit: CardSuit) -> &'static dyn Card {
    static CARDS: LazyLock<BySuitAndFace<plain::Card>> =
        LazyLock::new(|| one_of_each(plain::Card::new));
    &CARDS[suit as usize][face as usize]
}

/// The blackjack card with this face and suit.
pub fn create_blackjack_card(face: CardFace, suit: CardSuit) -> &'static dyn Card {
    static CARDS: LazyLock<BySuitAndFace<BlackjackCard>> =
        LazyLock::new(|| one_of_each(BlackjackCard::new));
    &CARDS[suit as usize][face as usize]
}

fn one_of_each<C>(new: fn(CardFace, CardSuit) -> C) -> BySuitAndFace<C> {
    CardSuit::ALL.map(|suit| CardFace::ALL.map(|face| new(face, suit)))
}
