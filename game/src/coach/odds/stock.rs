//! Where the next cards come from.

use crate::coach::pile::Pile;
use crate::table::Rank;

/// The cards that are not face up on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock {
    /// The shoe and the hole card. Nothing tells them apart, so the hole card may as well be
    /// drawn when the dealer's turn comes.
    pub unseen: Pile,
    /// Dealt from when the shoe runs out.
    pub discards: Pile,
}

impl Stock {
    pub fn chance_of_natural(self, upcard: Rank) -> f64 {
        upcard.partner_in_natural().map_or(0.0, |hole| self.unseen.chance_of(hole))
    }

    /// The pile that the player's next card comes from.
    pub(super) fn source(self) -> Pile {
        if self.only_hole_is_unseen() { self.discards } else { self.unseen }
    }

    /// What is left when the player has drawn this rank.
    pub fn after(self, rank: Rank) -> Self {
        if self.only_hole_is_unseen() {
            Self { discards: self.discards.without(rank), ..self }
        } else {
            Self { unseen: self.unseen.without(rank), ..self }
        }
    }

    /// The average of `value` over the player's next card. It is given that card and what is left.
    pub(super) fn average(self, mut value: impl FnMut(Rank, Self) -> f64) -> f64 {
        self.source().draws().map(|(rank, chance)| chance * value(rank, self.after(rank))).sum()
    }

    fn only_hole_is_unseen(self) -> bool {
        self.unseen.len() == 1
    }
}
