//! `game simulate`.

use std::ops::ControlFlow;
use std::thread;
use std::time::Instant;

use clap::Args;

use super::rules::RuleFlags;
use super::{print, print_json, values};
use crate::coach::Book;
use crate::display::ProgressLine;
use crate::display::json::Report;
use crate::failure::Failure;
use crate::interrupt::Interrupts;
use crate::simulation::{Simulation, Threads};
use crate::table::Seed;
use crate::words::simulation;

#[derive(Args)]
pub struct Simulate {
    /// How many rounds, as in 10M or 1,000,000
    #[arg(long, value_name = "N", value_parser = values::rounds, default_value = "50M")]
    rounds: u64,

    /// At most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::within::<1, { Threads::MOST }>)]
    threads: Option<Threads>,

    /// The same N gives the same result, on any number of threads
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,

    /// Answer with one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Simulate {
    pub fn run(self) -> Result<(), Failure> {
        let (interrupts, mut interrupt) = (Interrupts::listen()?, None);
        let simulation = Simulation {
            rules: self.rules.rules(),
            rounds: self.rounds,
            seed: self.seed.unwrap_or_else(Seed::random),
            threads: threads_to_use(self.threads),
        };
        let book = Book::new(simulation.rules);

        let start = Instant::now();
        let mut progress = ProgressLine::new();
        let results = simulation.run(&book, |so_far| {
            progress.show(|| simulation::progress(&simulation, so_far));
            interrupt = interrupt.or_else(|| interrupts.take());
            if interrupt.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        progress.erase();

        let rounds_a_second = (results.rounds() as f64 / start.elapsed().as_secs_f64()) as u64;
        if self.json {
            print_json(&Report::of(&results, rounds_a_second))?;
        } else {
            print(&[simulation::report(&simulation, &results, rounds_a_second)])?;
        }
        interrupt.map_or(Ok(()), |interrupt| Err(Failure::Interrupted(interrupt)))
    }
}

/// More threads than cores would finish no sooner, and would all have to finish after a Ctrl-C.
fn threads_to_use(most: Option<Threads>) -> Threads {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Threads::nearest(most.map_or(cores, |most| most.get().min(cores)))
}
