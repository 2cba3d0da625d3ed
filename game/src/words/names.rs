//! Names for cards, moves and outcomes. Programs rely on the ones in [`Named`].

use cards::{Card, CardFace, CardSuit};

use crate::table::{Move, Outcome, Payout};

/// Something with one fixed name, in commands, JSON and saved games alike.
pub trait Named: Copy {
    fn name(self) -> &'static str;

    /// The one of `all` that has this name, in any letter case.
    fn named(name: &str, all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().find(|one| one.name().eq_ignore_ascii_case(name))
    }
}

impl Named for Move {
    fn name(self) -> &'static str {
        match self {
            Self::Insure => "insure",
            Self::Decline => "decline",
            Self::Hit => "hit",
            Self::Stand => "stand",
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
        }
    }
}

impl Named for Outcome {
    fn name(self) -> &'static str {
        match self {
            Self::Blackjack => "blackjack",
            Self::Win => "win",
            Self::Push => "push",
            Self::Lose => "lose",
            Self::Bust => "bust",
            Self::Surrender => "surrender",
        }
    }
}

impl Named for Payout {
    fn name(self) -> &'static str {
        match self {
            Self::ThreeToTwo => "3:2",
            Self::SixToFive => "6:5",
        }
    }
}

impl Named for CardFace {
    fn name(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"][self as usize]
    }
}

impl Named for CardSuit {
    fn name(self) -> &'static str {
        match self {
            Self::Spades => "S",
            Self::Hearts => "H",
            Self::Clubs => "C",
            Self::Diamonds => "D",
        }
    }
}

/// A card for programs: `TS`.
pub fn card_code(card: &dyn Card) -> String {
    [card.face().name(), card.suit().name()].concat()
}

/// A card as it is spoken: `king of hearts`.
pub fn card_name(card: &dyn Card) -> String {
    let face = match card.face() {
        CardFace::Ace => "ace",
        CardFace::Jack => "jack",
        CardFace::Queen => "queen",
        CardFace::King => "king",
        number => face_symbol(number),
    };
    let suit = match card.suit() {
        CardSuit::Spades => "spades",
        CardSuit::Hearts => "hearts",
        CardSuit::Clubs => "clubs",
        CardSuit::Diamonds => "diamonds",
    };
    format!("{face} of {suit}")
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
