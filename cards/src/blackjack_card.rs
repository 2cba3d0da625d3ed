use std::fmt::{self, Display, Formatter};

use crate::{Canvas, Card, CardFace, CardSuit, plain};

/// A plain card that also knows its value in blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlackjackCard {
    card: plain::Card,
    value: u8,
}

impl BlackjackCard {
    /// The card with this face and suit, which works out its value from the face.
    pub const fn new(face: CardFace, suit: CardSuit) -> Self {
        let value = match face {
            CardFace::Ace => 1,
            CardFace::Two => 2,
            CardFace::Three => 3,
            CardFace::Four => 4,
            CardFace::Five => 5,
            CardFace::Six => 6,
            CardFace::Seven => 7,
            CardFace::Eight => 8,
            CardFace::Nine => 9,
            CardFace::Ten | CardFace::Jack | CardFace::Queen | CardFace::King => 10,
        };
        Self { card: plain::Card::new(face, suit), value }
    }

    /// The card's number, 10 for a picture, and 1 for an ace.
    ///
    /// Whether an ace counts 11 depends on the other cards, so [`Score`](crate::Score) decides.
    pub fn value(&self) -> u32 {
        u32::from(self.value)
    }
}

impl From<&dyn Card> for BlackjackCard {
    fn from(card: &dyn Card) -> Self {
        Self::new(card.face(), card.suit())
    }
}

impl Card for BlackjackCard {
    fn face(&self) -> CardFace {
        self.card.face()
    }

    fn suit(&self) -> CardSuit {
        self.card.suit()
    }

    fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        self.card.draw(canvas, x, y);
    }
}

/// The face and then the suit, as in `10♥`.
impl Display for BlackjackCard {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.card.fmt(formatter)
    }
}
