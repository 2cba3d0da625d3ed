//! Cards as the rules see them: suits make no difference, and all ten-value cards are alike.

use cards::{BlackjackCard, Card, CardFace, CardSuit, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
}

impl Rank {
    pub const COUNT: usize = 10;
    pub const ALL: [Self; Self::COUNT] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten]
    };

    pub fn of(card: &dyn Card) -> Self {
        // The faces are in the same order, with the pictures after the ten.
        Self::ALL[(card.face() as usize).min(Self::Ten as usize)]
    }

    /// One card that stands for all of this rank.
    pub fn card(self) -> BlackjackCard {
        BlackjackCard::new(CardFace::ALL[self as usize], CardSuit::Spades)
    }

    /// The score of this card alone.
    pub fn score(self) -> Score {
        Score::default().plus(self.card())
    }

    /// The rank that makes a natural with this one.
    pub fn partner_in_natural(self) -> Option<Self> {
        match self {
            Self::Ace => Some(Self::Ten),
            Self::Ten => Some(Self::Ace),
            _ => None,
        }
    }
}
