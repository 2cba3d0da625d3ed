//! Cards as the rules see them: suits make no difference, and all ten-value cards are alike.

use cards::{BlackjackCard, CardFace, CardSuit, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The order of a strategy chart.
    pub const ACE_LAST: [Self; Self::COUNT] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Ace]
    };

    /// Every first card with every second.
    pub fn every_two() -> impl Iterator<Item = [Self; 2]> {
        Self::ALL.into_iter().flat_map(|first| Self::ALL.map(|second| [first, second]))
    }

    pub fn of(face: CardFace) -> Self {
        // The faces are in the same order, with the pictures after the ten.
        Self::ALL[(face as usize).min(Self::Ten as usize)]
    }

    pub fn face(self) -> CardFace {
        CardFace::ALL[self as usize]
    }

    /// One card that stands for all of this rank.
    pub fn card(self) -> BlackjackCard {
        BlackjackCard::new(self.face(), CardSuit::Spades)
    }

    pub fn added_to(self, score: Score) -> Score {
        score.plus(self.card())
    }

    /// The score of this card alone.
    pub fn score(self) -> Score {
        self.added_to(Score::default())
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
