//! The coach's advice as JSON. These fields are a promise to programs: see `docs/protocol.md`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::strategy::Advice;
use crate::table::Rules;
use crate::table::notation::{Named, NamedRules};

#[derive(Serialize)]
pub struct Hint {
    best: &'static str,
    book: &'static str,
    ev: BTreeMap<&'static str, f64>,
}

#[derive(Serialize)]
pub struct OddsReport {
    #[serde(flatten)]
    hint: Hint,
    /// The cards that were chosen for a total.
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<Vec<&'static str>>,
    rules: NamedRules,
}

impl Hint {
    pub fn of(advice: &Advice) -> Self {
        Self {
            best: advice.best.name(),
            book: advice.book.name(),
            ev: advice.gains.iter().map(|&(choice, gain)| (choice.name(), gain)).collect(),
        }
    }
}

impl OddsReport {
    pub fn of(advice: &Advice, hand: Option<Vec<&'static str>>, rules: &Rules) -> Self {
        Self { hint: Hint::of(advice), hand, rules: NamedRules::of(rules) }
    }
}
