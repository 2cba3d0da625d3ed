use crate::{Canvas, Card, CardFace, CardSuit, plain};

/// A plain card that also knows its value in blackjack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlackjackCard {
    card: plain::Card,
}

impl BlackjackCard {
    /// The card with this face and suit.
    pub const fn new(face: CardFace, suit: CardSuit) -> Self {
        Self { card: plain::Card::new(face, suit) }
    }

    /// The card's number, 10 for a picture, and 1 for an ace.
    ///
    /// Whether an ace counts 11 depends on the other cards, so [`Score`](crate::Score) decides.
    pub fn value(&self) -> u32 {
        match self.face() {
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
        }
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
