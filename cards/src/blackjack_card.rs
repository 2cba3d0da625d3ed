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
            CardFace::Jack | CardFace::Queen | CardFace::King => 10,
            // The faces are declared in order, from the ace at 0.
            numbered => numbered as u32 + 1,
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
