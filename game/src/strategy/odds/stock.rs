//! Where the next cards come from.

use std::hash::{Hash, Hasher};

use crate::table::{Pile, Rank, Rules};

/// A hand may draw up to 20, and then a ten.
const MOST_POINTS_TO_DRAW: u32 = 30;

/// The cards that are not face up on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    /// The shoe and any hole card. Nothing tells them apart, so the hole card may as well be
    /// drawn when the dealer's turn comes.
    pub unseen: Pile,
    /// Dealt from when the shoe runs out.
    pub discards: Pile,
    has_hole_card: bool,
}

impl Stock {
    pub fn new(rules: &Rules, unseen: Pile, discards: Pile) -> Self {
        Self { unseen, discards, has_hole_card: rules.dealer_peeks() }.refilled()
    }

    pub fn chance_of_natural(self, upcard: Rank) -> f64 {
        upcard.partner_in_natural().map_or(0.0, |hole| self.unseen.chance_of(hole))
    }

    /// The pile that the player's next card comes from.
    pub(super) fn source(self) -> Pile {
        if self.only_hole_is_unseen() { self.discards } else { self.unseen }
    }

    /// What is left when the player has drawn this rank.
    pub(super) fn after(self, rank: Rank) -> Self {
        if self.only_hole_is_unseen() {
            Self { discards: self.discards.without(rank), ..self }
        } else {
            Self { unseen: self.unseen.without(rank), ..self }.refilled()
        }
    }

    /// What is left when so many cards have been drawn but not looked at. They change no odds,
    /// unless they surely empty the shoe.
    pub(super) fn after_unseen_draws(self, cards: usize) -> Self {
        if self.has_hole_card || self.unseen.len() as usize > cards {
            return self;
        }
        Self { unseen: Pile::default(), ..self }.refilled()
    }

    /// Whether one hand's draws could empty the shoe before the dealer has a second card.
    pub(super) fn may_be_emptied(self) -> bool {
        !self.has_hole_card && self.unseen.points() <= MOST_POINTS_TO_DRAW
    }

    /// The average of `value` over the player's next card. It is given that card and what is left.
    pub(super) fn average(self, mut value: impl FnMut(Rank, Self) -> f64) -> f64 {
        self.source().draws().map(|(rank, chance)| chance * value(rank, self.after(rank))).sum()
    }

    fn only_hole_is_unseen(self) -> bool {
        self.has_hole_card && self.unseen.len() == 1
    }

    /// With no hole card, the last unseen card can go, and then the discards take over for all.
    fn refilled(self) -> Self {
        let Self { unseen, discards, .. } = self;
        if unseen.len() == 0 { Self { unseen: discards, discards: unseen, ..self } } else { self }
    }
}

/// The stocks of one question nearly always differ in their unseen cards.
impl Hash for Stock {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.unseen.hash(hasher);
    }
}
