//! The coach's advice as JSON. These fields are a promise to programs: see `docs/protocol.md`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::strategy::Advice;
use crate::table::notation::Named;

#[derive(Serialize)]
pub struct Hint {
    best: &'static str,
    book: &'static str,
    ev: BTreeMap<&'static str, f64>,
    /// The cards that `odds` chose for a total.
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<Vec<&'static str>>,
}

impl Hint {
    pub fn of(advice: &Advice) -> Self {
        Self {
            best: advice.best.name(),
            book: advice.book.name(),
            ev: advice.gains.iter().map(|&(choice, gain)| (choice.name(), gain)).collect(),
            hand: None,
        }
    }

    pub fn naming(self, hand: Option<Vec<&'static str>>) -> Self {
        Self { hand, ..self }
    }
}
