//! The colours, named for what they mean.

use crate::player::training::Mastery;
use crate::table::{Move, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Felt,
    FeltFaint,
    FeltMarking,
    FeltStrong,
    Gold,
    /// The heads of columns, which stay in sight as their page scrolls.
    Heading,
    Gain,
    Loss,
    Selected,
    /// Selected, and where the terminal's own cursor goes.
    Cursor,
    Warning,
    /// Only for what people say, so that it cannot pass for the table's words.
    Talk,
    Rail,
    RailFaint,
    RailGold,
    CardBlack,
    CardRed,
    CardEdge,
    CardGold,
    CardBack,
    CardBackPattern,
    Badge(Outcome),
    Chip(Chip),
    /// A step of the podium, by its place.
    Medal(usize),
    /// A cell of the strategy chart.
    Chart(Move),
    /// The cell of the hand in play.
    Marked,
    /// A cell of the trainer's map.
    Learnt(Mastery),
}

/// A casino's chips, by their usual colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    White,
    Red,
    Green,
    Black,
    Purple,
    Orange,
    Brown,
    Blue,
    Grey,
}

// Numbers from the fixed part of the 256-colour table. The named colours would follow the theme.
const WHITE: u8 = 231;
const BLACK: u8 = 16;
const RED: u8 = 160;
const DARK_RED: u8 = 88;
const PINK: u8 = 217;
const FELT: u8 = 22;
const MOSS: u8 = 71;
const SAGE: u8 = 151;
const LIME: u8 = 156;
const GOLD: u8 = 220;
const BRASS: u8 = 178;
const NAVY: u8 = 18;
const BLUE: u8 = 69;
const CHARCOAL: u8 = 234;
const GREY: u8 = 247;
const SILVER: u8 = 252;
const SLATE: u8 = 238;
const GREEN: u8 = 34;
const MINT: u8 = 120;
const SKY: u8 = 117;
const YELLOW: u8 = 228;
const PURPLE: u8 = 91;
const ORANGE: u8 = 208;
const BROWN: u8 = 94;

impl Ink {
    /// The colours of the text and of its ground.
    pub fn colours(self) -> (u8, u8) {
        match self {
            Self::Felt | Self::FeltStrong => (WHITE, FELT),
            Self::FeltFaint => (SAGE, FELT),
            Self::FeltMarking => (MOSS, FELT),
            Self::Gold | Self::Heading => (GOLD, FELT),
            Self::Gain => (LIME, FELT),
            Self::Loss => (PINK, FELT),
            Self::Selected | Self::Cursor => (BLACK, GOLD),
            Self::Warning => (WHITE, DARK_RED),
            Self::Talk => (SKY, FELT),
            Self::Rail => (WHITE, CHARCOAL),
            Self::RailFaint => (GREY, CHARCOAL),
            Self::RailGold => (GOLD, CHARCOAL),
            Self::CardBlack => (BLACK, WHITE),
            Self::CardRed => (RED, WHITE),
            Self::CardEdge => (GREY, WHITE),
            Self::CardGold => (BRASS, WHITE),
            Self::CardBack => (WHITE, NAVY),
            Self::CardBackPattern => (BLUE, NAVY),
            Self::Badge(Outcome::Blackjack) => (BLACK, GOLD),
            Self::Badge(Outcome::Win) => (BLACK, LIME),
            Self::Badge(Outcome::Push) => (BLACK, SILVER),
            Self::Badge(Outcome::Lose | Outcome::Surrender) => (PINK, SLATE),
            Self::Badge(Outcome::Bust) => (WHITE, RED),
            Self::Medal(1) => (BLACK, GOLD),
            Self::Medal(2) => (BLACK, SILVER),
            Self::Medal(_) => (WHITE, BROWN),
            Self::Chip(chip) => chip.colours(),
            Self::Chart(Move::Hit) => (BLACK, PINK),
            Self::Chart(Move::Stand) => (BLACK, YELLOW),
            Self::Chart(Move::Double) => (BLACK, MINT),
            Self::Chart(Move::Split) => (BLACK, SKY),
            Self::Chart(_) => (BLACK, SILVER),
            Self::Marked => (WHITE, BLACK),
            Self::Learnt(Mastery::Known) => (BLACK, MINT),
            Self::Learnt(Mastery::Shaky) => (BLACK, ORANGE),
            Self::Learnt(Mastery::Unseen) => (GREY, SLATE),
        }
    }

    pub fn is_bold(self) -> bool {
        use Ink::*;
        matches!(
            self,
            FeltStrong | Gold | Gain | Loss | Selected | Warning | RailGold | CardBlack | CardRed
        ) || matches!(self, Heading | Badge(_) | Chip(_) | Medal(_) | Marked | Cursor)
    }

    /// A line parts each chip from the one under it.
    pub fn is_underlined(self) -> bool {
        matches!(self, Self::Chip(_))
    }
}

impl Chip {
    pub const LARGEST_FIRST: [Self; 9] = {
        use Chip::*;
        [Grey, Blue, Brown, Orange, Purple, Black, Green, Red, White]
    };

    pub fn value(self) -> u64 {
        match self {
            Self::White => 1,
            Self::Red => 5,
            Self::Green => 25,
            Self::Black => 100,
            Self::Purple => 500,
            Self::Orange => 1000,
            Self::Brown => 5000,
            Self::Blue => 25_000,
            Self::Grey => 100_000,
        }
    }

    fn colours(self) -> (u8, u8) {
        match self {
            Self::White => (NAVY, SILVER),
            Self::Red => (WHITE, RED),
            Self::Green => (WHITE, GREEN),
            Self::Black => (WHITE, BLACK),
            Self::Purple => (WHITE, PURPLE),
            Self::Orange => (BLACK, ORANGE),
            Self::Brown => (WHITE, BROWN),
            Self::Blue => (WHITE, BLUE),
            Self::Grey => (BLACK, GREY),
        }
    }
}
