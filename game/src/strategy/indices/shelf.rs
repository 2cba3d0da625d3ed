//! The index plays for whatever rules are in force, each worked out once, while the player thinks.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::thread;

use super::{Candidate, IndexPlay};
use crate::table::{Decision, Rules};

type Answer = Arc<OnceLock<Option<IndexPlay>>>;

#[derive(Default)]
pub struct IndexShelf {
    rules: Rules,
    answers: BTreeMap<Candidate, Answer>,
}

impl IndexShelf {
    /// Starts on the plays that bear on a decision, and does not wait for them.
    pub fn prepare(&mut self, rules: Rules, decision: Decision) {
        for candidate in Candidate::bearing_on(Some(decision)) {
            let answer = self.answer(rules, candidate);
            if answer.get().is_none() {
                // Without a thread, the work is merely left to `plays`.
                let _ = thread::Builder::new()
                    .spawn(move || *answer.get_or_init(|| candidate.work_out(rules)));
            }
        }
    }

    /// The plays that bear on a decision, or between decisions the one on insurance.
    pub fn plays(&mut self, rules: Rules, decision: Option<Decision>) -> Vec<IndexPlay> {
        let play = |it: Candidate| *self.answer(rules, it).get_or_init(|| it.work_out(rules));
        Candidate::bearing_on(decision).filter_map(play).collect()
    }

    fn answer(&mut self, rules: Rules, candidate: Candidate) -> Answer {
        if rules != self.rules {
            *self = Self { rules, answers: BTreeMap::new() };
        }
        Arc::clone(self.answers.entry(candidate).or_default())
    }
}
