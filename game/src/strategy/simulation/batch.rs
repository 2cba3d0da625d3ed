//! One thread's share of the work at a time.

use std::sync::{Mutex, MutexGuard};

use crate::table::Seed;

/// Long enough that leaving its last shoe unfinished biases nothing, and short enough to wait for.
/// Seeded results depend on it.
pub(super) const BATCH_ROUNDS: u64 = 100_000;

#[derive(Clone, Copy)]
pub struct Batch {
    pub rounds: u64,
    pub seed: Seed,
}

/// The rounds not yet handed out, shared by all threads.
pub struct Batches(Mutex<Batch>);

impl Batches {
    pub fn new(rounds: u64, seed: Seed) -> Self {
        Self(Mutex::new(Batch { rounds, seed }))
    }

    pub fn next(&self) -> Option<Batch> {
        let mut rest = self.rest();
        let rounds = rest.rounds.min(BATCH_ROUNDS);
        rest.rounds -= rounds;
        (rounds > 0).then(|| Batch { rounds, seed: rest.seed.branch() })
    }

    pub fn cancel(&self) {
        self.rest().rounds = 0;
    }

    fn rest(&self) -> MutexGuard<'_, Batch> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}
