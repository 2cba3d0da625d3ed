use std::fmt::Debug;

use crate::{Canvas, CardFace, CardSuit};

/// What every kind of card can do.
pub trait Card: Debug + Sync {
    /// The card's face.
    fn face(&self) -> CardFace;

    /// The card's suit.
    fn suit(&self) -> CardSuit;

    /// The face and the suit together.
    fn face_and_suit(&self) -> (CardFace, CardSuit) {
        (self.face(), self.suit())
    }

    /// Draws the card face up at `x`, `y`.
    fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16);
}
