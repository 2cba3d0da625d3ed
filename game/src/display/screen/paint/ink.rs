//! The colours, named for what they mean.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Felt,
    FeltFaint,
    FeltMarking,
    FeltStrong,
    Gold,
    Gain,
    Loss,
    Selected,
    Warning,
    Rail,
    RailFaint,
    RailGold,
    CardBlack,
    CardRed,
    CardEdge,
    CardFrame,
    CardBack,
    CardBackPattern,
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

impl Ink {
    /// The colours of the text and of its ground.
    pub fn colours(self) -> (u8, u8) {
        match self {
            Self::Felt | Self::FeltStrong => (WHITE, FELT),
            Self::FeltFaint => (SAGE, FELT),
            Self::FeltMarking => (MOSS, FELT),
            Self::Gold => (GOLD, FELT),
            Self::Gain => (LIME, FELT),
            Self::Loss => (PINK, FELT),
            Self::Selected => (BLACK, GOLD),
            Self::Warning => (WHITE, DARK_RED),
            Self::Rail => (WHITE, CHARCOAL),
            Self::RailFaint => (GREY, CHARCOAL),
            Self::RailGold => (GOLD, CHARCOAL),
            Self::CardBlack => (BLACK, WHITE),
            Self::CardRed => (RED, WHITE),
            Self::CardEdge => (GREY, WHITE),
            Self::CardFrame => (BRASS, WHITE),
            Self::CardBack => (WHITE, NAVY),
            Self::CardBackPattern => (BLUE, NAVY),
        }
    }

    pub fn is_bold(self) -> bool {
        use Ink::*;
        matches!(
            self,
            FeltStrong | Gold | Gain | Loss | Selected | Warning | RailGold | CardBlack | CardRed
        )
    }
}
