use std::fmt::{self, Display, Formatter};

/// One of the four suits. They sort in the order of a new deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CardSuit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
}

impl CardSuit {
    /// Every suit, in the order of a new deck.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];
}

/// `♠`, `♥`, `♣` or `♦`.
impl Display for CardSuit {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let symbol = match self {
            Self::Spades => "♠",
            Self::Hearts => "♥",
            Self::Clubs => "♣",
            Self::Diamonds => "♦",
        };
        formatter.pad(symbol)
    }
}
