//! Names for cards, moves, outcomes and rules.

use cards::{Card, CardFace, CardSuit};

use crate::table::{DoubleOn, HoleCard, Move, Outcome, Payout, PlayingCard, Rank};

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
            Self::EvenMoney => "1:1",
        }
    }
}

impl Named for HoleCard {
    fn name(self) -> &'static str {
        match self {
            Self::Peek => "peek",
            Self::None => "none",
            Self::OriginalBetsOnly => "obo",
        }
    }
}

impl Named for DoubleOn {
    fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::NineToEleven => "9-11",
            Self::TenToEleven => "10-11",
        }
    }
}

impl Named for Rank {
    fn name(self) -> &'static str {
        self.face().name()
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
pub fn card_code(card: PlayingCard) -> String {
    [card.face().name(), card.suit().name()].concat()
}

pub fn read_card(code: &str) -> Option<PlayingCard> {
    let (face, suit) = code.split_at_checked(1)?;
    let face = CardFace::named(face, CardFace::ALL)?;
    let suit = CardSuit::named(suit, CardSuit::ALL)?;
    Some(PlayingCard::new(face, suit))
}

/// The letter of a move, on the keyboard and in a chart.
pub fn key_of(choice: Move) -> char {
    match choice {
        Move::Insure => 'Y',
        Move::Decline => 'N',
        Move::Hit => 'H',
        Move::Stand => 'S',
        Move::Double => 'D',
        Move::Split => 'P',
        Move::Surrender => 'R',
    }
}

pub fn move_for_key(key: char) -> Option<Move> {
    Move::ALL.into_iter().find(|&choice| key_of(choice).eq_ignore_ascii_case(&key))
}

/// The letter of the best move, and in lower case that of a different fallback: `H`, `Ds`.
pub fn chart_code(best: Move, fallback: Move) -> String {
    let fallback = (fallback != best).then(|| key_of(fallback).to_ascii_lowercase());
    [key_of(best)].into_iter().chain(fallback).collect()
}
