//! Many rounds, with a computer player in the seat.
//!
//! The rounds are cut into batches, each with a shoe and a seed of its own. Results are sums of
//! whole numbers, so it makes no difference which thread plays which batch.
//!
//! The size of a bet has no effect on the cards. So every round is played for one unit and summed by
//! its true count, and a ramp then multiplies each count's sums by its bet there.

mod batch;
mod kernel;
mod ramp;
mod results;
mod trip;

#[cfg(test)]
mod tests;

pub use ramp::{Betting, Earnings, Ramp, Units};
pub use results::{Results, Sums};
pub use trip::Trip;

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::{io, thread};

use crate::strategy::{Book, Indices};
use crate::table::{Bounded, Computers, Seed};
use batch::{Batch, Batches};
use kernel::Lookup;

pub type Threads = Bounded<1, 1024>;

#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub computers: Computers,
    pub rounds: u64,
    pub seed: Seed,
    pub threads: Threads,
}

/// How the first seat plays. Any others follow the book.
pub enum Strategy {
    Flat(Book),
    /// It keeps the count, and plays the book.
    Counting(Book),
    Indexed(Indices),
}

impl Strategy {
    fn book(&self) -> &Book {
        match self {
            Self::Flat(book) | Self::Counting(book) => book,
            Self::Indexed(indices) => indices.book(),
        }
    }

    fn indices(&self) -> Option<&Indices> {
        match self {
            Self::Flat(_) | Self::Counting(_) => None,
            Self::Indexed(indices) => Some(indices),
        }
    }
}

impl Simulation {
    /// Plays the rounds. After each batch, `watcher` sees the results so far and may call a halt.
    pub fn run(
        self,
        strategy: &Strategy,
        mut watcher: impl FnMut(&Results) -> ControlFlow<()>,
    ) -> io::Result<Results> {
        let batches = &Batches::new(self.rounds, self.seed);
        let lookup = &Lookup::new(strategy);
        thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(self.threads.get());
            for _ in 0..self.threads.get() {
                let sender = sender.clone();
                let work = move || {
                    while let Some(batch) = batches.next() {
                        if sender.send(kernel::play(batch, lookup, self.computers)).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new().spawn_scoped(scope, work)?;
            }

            // The loop below ends when the last sender is gone.
            drop(sender);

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

/// The true count that a round starts at, on average, when every seat plays the book.
pub fn average_true_count(book: Book, computers: Computers) -> f64 {
    const ENOUGH_ROUNDS: u64 = 400_000;
    // With a fixed seed, a table always gets the same figure.
    let batch = Batch { rounds: ENOUGH_ROUNDS, seed: Seed(0) };
    kernel::average_true_count(batch, &Lookup::new(&Strategy::Flat(book)), computers)
}
