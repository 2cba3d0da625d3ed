//! The card that belongs to no game. It has a module because the trait has its name at the root.

use std::fmt::{self, Display, Formatter};

use crate::{Canvas, CardFace, CardSuit};

/// A face and a suit, which never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    face: CardFace,
    suit: CardSuit,
}

impl Card {
    /// The card with this face and suit.
    pub const fn new(face: CardFace, suit: CardSuit) -> Self {
        Self { face, suit }
    }
}

impl crate::Card for Card {
    fn face(&self) -> CardFace {
        self.face
    }

    fn suit(&self) -> CardSuit {
        self.suit
    }

    fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        canvas.draw_face(self.face, self.suit, x, y);
    }
}

/// The face and then the suit, as in `10♥`.
impl Display for Card {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        Display::fmt(self as &dyn crate::Card, formatter)
    }
}
