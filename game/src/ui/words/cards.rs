//! Cards as they are spoken.

use cards::{Card, CardFace, CardSuit};

use crate::table::PlayingCard;

/// `king`, `7`.
pub fn face_name(face: CardFace) -> String {
    match face {
        CardFace::Ace => "ace".to_owned(),
        CardFace::Jack => "jack".to_owned(),
        CardFace::Queen => "queen".to_owned(),
        CardFace::King => "king".to_owned(),
        number => number.to_string(),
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
