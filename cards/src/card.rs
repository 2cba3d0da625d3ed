use std::fmt::{self, Debug, Display, Formatter};
use std::hash::{Hash, Hasher};

use crate::{Canvas, CardFace, CardSuit};

/// What every kind of card can do.
pub trait Card: Debug + Sync {
    /// The card's face.
    fn face(&self) -> CardFace;

    /// The card's suit.
    fn suit(&self) -> CardSuit;

    /// Draws the card face up at `x`, `y`.
    fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16);
}

/// The face and then the suit, as in `10♥`.
impl Display for dyn Card + '_ {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.pad(&format!("{}{}", self.face(), self.suit()))
    }
}

/// Cards of any kind are equal if they have the same face and suit.
impl PartialEq for dyn Card + '_ {
    fn eq(&self, other: &Self) -> bool {
        self.face() == other.face() && self.suit() == other.suit()
    }
}

impl Eq for dyn Card + '_ {}

impl Hash for dyn Card + '_ {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.face().hash(hasher);
        self.suit().hash(hasher);
    }
}
