//! One thread's share of the work at a time.

use std::sync::{Mutex, MutexGuard};

use super::Results;
use crate::coach::Player;
use crate::table::{Bet, Command, Credits, Phase, Rules, Seed, Shoe, Table};

/// Long enough that leaving its last shoe unfinished biases nothing, and short enough to wait for.
/// Seeded results depend on it.
pub(super) const BATCH_ROUNDS: u64 = 100_000;

/// More than a batch can lose, so that every double and split is affordable.
const BANKROLL: Credits = Credits::whole(1_000_000_000);

pub struct Batch {
    rounds: u64,
    seed: Seed,
}

/// The rounds not yet handed out, shared by all threads.
pub struct Batches(Mutex<Batch>);

impl Batch {
    pub fn play(self, rules: Rules, player: &impl Player) -> Results {
        let mut table = Table::new(rules, Shoe::new(rules.decks, self.seed, &[]), BANKROLL);
        let mut results = Results::default();
        while results.rounds() < self.rounds {
            let command = match table.view().phase() {
                Phase::Bet => Command::Bet(Bet::MIN),
                Phase::Insurance | Phase::Turn { .. } => Command::Play(player.choose(table.view())),
            };
            table.apply(command, &mut |_, _| {}).expect("a player makes only allowed moves");
            results.count(table.view());
        }
        results
    }
}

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
