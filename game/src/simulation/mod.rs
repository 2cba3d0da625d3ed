//! Many rounds at the real table, with a computer player in the seat.
//!
//! The rounds are cut into batches, each with a table and a seed of its own. Results are sums of
//! whole numbers, so it makes no difference which thread plays which batch.

mod batch;
mod results;

#[cfg(test)]
mod tests;

pub use results::Results;

use std::io;
use std::iter;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::thread;

use crate::coach::Player;
use crate::table::{Rules, Seed, Within};
use batch::Batches;

pub type Threads = Within<1, 1024>;

#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub rules: Rules,
    pub rounds: u64,
    pub seed: Seed,
    pub threads: Threads,
}

impl Simulation {
    /// Plays the rounds. After each batch, `watcher` sees the results so far and may call a halt.
    pub fn run(
        self,
        player: &(impl Player + Sync),
        mut watcher: impl FnMut(&Results) -> ControlFlow<()>,
    ) -> io::Result<Results> {
        let batches = &Batches::new(self.rounds, self.seed);
        thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(self.threads.get());
            for sender in vec![sender; self.threads.get()] {
                let work = move || {
                    iter::from_fn(|| batches.next())
                        .try_for_each(|batch| sender.send(batch.play(self.rules, player)))
                };
                thread::Builder::new().spawn_scoped(scope, work)?;
            }

            let mut total = Results::default();
            for results in finished {
                total += results;
                if watcher(&total).is_break() {
                    batches.cancel();
                }
            }
            Ok(total)
        })
    }
}
