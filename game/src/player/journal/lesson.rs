//! What is explained to a newcomer, the first time that it comes up.

use crate::table::notation::Named;
use crate::table::{Decision, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Insurance,
    Split,
    SoftHand,
    Double,
}

impl Lesson {
    /// The most pressing first.
    pub const ALL: [Self; 4] = [Self::Insurance, Self::Split, Self::SoftHand, Self::Double];

    pub(super) fn bears_on(self, decision: Decision) -> bool {
        let score = decision.hand.score;
        match self {
            Self::Insurance => decision.is_about_insurance(),
            Self::Split => decision.allows(Move::Split),
            Self::SoftHand => score.is_soft() && !decision.is_about_insurance(),
            // Nearly every hand may double, but only on these is it worth a thought.
            Self::Double => decision.allows(Move::Double) && (9..=11).contains(&score.total()),
        }
    }
}

impl Named for Lesson {
    fn name(self) -> &'static str {
        match self {
            Self::Insurance => "insurance",
            Self::Split => "split",
            Self::SoftHand => "soft",
            Self::Double => "double",
        }
    }
}
