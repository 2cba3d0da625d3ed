//! Cards as they are printed and spoken.

use cards::{Card, CardFace, CardSuit};

use crate::table::PlayingCard;
use crate::table::notation::Named;

/// `king`, `7`.
pub fn face_name(face: CardFace) -> &'static str {
    match face {
        CardFace::Ace => "ace",
        CardFace::Jack => "jack",
        CardFace::Queen => "queen",
        CardFace::King => "king",
        number => face_symbol(number),
    }
}

/// `king of hearts`.
pub fn card_name(card: PlayingCard) -> String {
    let suit = match card.suit() {
        CardSuit::Spades => "spades",
        CardSuit::Hearts => "hearts",
        CardSuit::Clubs => "clubs",
        CardSuit::Diamonds => "diamonds",
    };
    format!("{} of {suit}", face_name(card.face()))
}

/// `king of hearts, 7 of clubs`.
pub fn card_names(cards: &[PlayingCard]) -> String {
    cards.iter().copied().map(card_name).collect::<Vec<_>>().join(", ")
}

/// `king, 7`.
pub fn face_names(cards: &[PlayingCard]) -> String {
    cards.iter().map(|card| face_name(card.face())).collect::<Vec<_>>().join(", ")
}

/// A face as it is printed on the card.
pub fn face_symbol(face: CardFace) -> &'static str {
    if face == CardFace::Ten { "10" } else { face.name() }
}

pub fn suit_symbol(suit: CardSuit) -> char {
    match suit {
        CardSuit::Spades => '♠',
        CardSuit::Hearts => '♥',
        CardSuit::Clubs => '♣',
        CardSuit::Diamonds => '♦',
    }
}
