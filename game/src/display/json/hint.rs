//! The coach's advice as JSON. These fields are a promise to programs: see `docs/protocol.md`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::coach::Advice;
use crate::words::Named;

#[derive(Serialize)]
pub struct Hint {
    best: &'static str,
    book: &'static str,
    ev: BTreeMap<&'static str, f64>,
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
