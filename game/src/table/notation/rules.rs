//! The rules by the names of their flags, as files and the protocol have them.

use serde::{Deserialize, Serialize};

use super::Named;
use crate::table::{Bounded, DoubleOn, HoleCard, Payout, Rules, Soft17};

/// Each field holds what its flag takes, as `docs/rules.md` lists them, or else whether the flag is on.
///
/// The last four fields are missing from a version 1 save, and then are the classic table's.
#[derive(Serialize, Deserialize)]
pub struct NamedRules {
    decks: usize,
    h17: bool,
    blackjack_pays: String,
    das: bool,
    max_hands: usize,
    surrender: bool,
    penetration: usize,
    hole_card: Option<String>,
    double: Option<String>,
    #[serde(default)]
    resplit_aces: bool,
    #[serde(default)]
    hit_split_aces: bool,
}

impl NamedRules {
    pub fn of(rules: &Rules) -> Self {
        Self {
            decks: rules.decks.get(),
            h17: rules.soft_17 == Soft17::Hit,
            blackjack_pays: rules.natural_pays.name().to_owned(),
            das: rules.double_after_split,
            max_hands: rules.max_hands.get(),
            surrender: rules.surrender,
            penetration: rules.penetration.get(),
            hole_card: Some(rules.hole_card.name().to_owned()),
            double: Some(rules.double_on.name().to_owned()),
            resplit_aces: rules.resplit_aces,
            hit_split_aces: rules.hit_split_aces,
        }
    }

    pub fn read(&self) -> Option<Rules> {
        let hole_card = self.hole_card.as_deref().unwrap_or(HoleCard::Peek.name());
        let double_on = self.double.as_deref().unwrap_or(DoubleOn::Any.name());
        Some(Rules {
            decks: Bounded::new(self.decks)?,
            soft_17: if self.h17 { Soft17::Hit } else { Soft17::Stand },
            natural_pays: Payout::named(&self.blackjack_pays, Payout::ALL)?,
            hole_card: HoleCard::named(hole_card, HoleCard::ALL)?,
            double_on: DoubleOn::named(double_on, DoubleOn::ALL)?,
            double_after_split: self.das,
            max_hands: Bounded::new(self.max_hands)?,
            resplit_aces: self.resplit_aces,
            hit_split_aces: self.hit_split_aces,
            surrender: self.surrender,
            penetration: Bounded::new(self.penetration)?,
        })
    }
}
