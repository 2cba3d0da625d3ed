//! `game simulate`.

use std::ops::ControlFlow;
use std::thread;
use std::time::Instant;

use clap::Args;

use super::rules::RuleFlags;
use super::{print, print_json, values};
use crate::strategy::simulation::{
    Betting, Earnings, Ramp, Results, Simulation, Strategy, Threads, Trip,
};
use crate::strategy::{Book, Indices};
use crate::table::{Computers, Seed};
use crate::ui::ProgressLine;
use crate::ui::json::SimulationReport;
use crate::ui::process::failure::Failure;
use crate::ui::process::signals::Interrupts;
use crate::ui::words::{counting, simulation};

#[derive(Args)]
pub struct Simulate {
    /// How many rounds, as in 10M or 1,000,000
    #[arg(long, value_name = "N", value_parser = values::large_count, default_value = "50M")]
    rounds: u64,

    /// At most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::bounded::<1, { Threads::MOST.get() }>)]
    threads: Option<Threads>,

    /// The same N gives the same result, on any number of threads
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,

    /// Play beside N computer players, 0 to 6
    #[arg(long, value_name = "N", value_parser = values::bounded::<0, 6>, default_value = "0")]
    computers: Computers,

    /// Units to bet at a true count of 0, +1 and so on, as in 1,2,4,8,12 (0 sits out); or 1-12 for the best ramp
    #[arg(long, value_name = "RAMP", value_parser = values::betting, allow_hyphen_values = true)]
    #[arg(help_heading = "Counting")]
    bets: Option<Betting>,

    /// Make the index plays, insurance among them
    #[arg(long, help_heading = "Counting")]
    indices: bool,

    /// Report the risk of losing N units
    #[arg(long, value_name = "N", value_parser = values::large_count, help_heading = "Counting")]
    bankroll: Option<u64>,

    /// Report what a visit of N rounds may bring
    #[arg(long, value_name = "N", value_parser = values::large_count, help_heading = "Counting")]
    trip: Option<u64>,

    /// Answer with one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Simulate {
    pub fn run(self) -> Result<(), Failure> {
        let interrupts = Interrupts::listen()?;
        let mut interrupt = None;
        let rules = self.rules.for_study(self.computers)?;
        let simulation = Simulation {
            computers: self.computers,
            rounds: self.rounds,
            seed: self.seed.unwrap_or_else(Seed::random),
            threads: threads_to_use(self.threads),
        };
        let counts = self.indices || self.bankroll.is_some() || self.trip.is_some();
        let betting = self.bets.clone().or(counts.then(|| Betting::Ramp(Ramp::flat())));
        let book = Book::new(rules);
        let strategy = match betting {
            Some(_) if self.indices => Strategy::Indexed(Indices::new(&book)),
            Some(_) => Strategy::Counting(book),
            None => Strategy::Flat(book),
        };

        let start = Instant::now();
        let mut progress = ProgressLine::new();
        let results = simulation.run(&strategy, |so_far| {
            progress.show(|| simulation::progress(&simulation, so_far.total()));
            interrupt = interrupt.or_else(|| interrupts.take());
            if interrupt.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        progress.erase();

        let speed = (results.total().rounds as f64 / start.elapsed().as_secs_f64()) as u64;
        let earnings = betting.map(|betting| betting.price(&results));
        if self.json {
            self.print_for_program(&results, earnings, speed)?;
        } else {
            let figures = simulation::flat_report(&simulation, &rules, &results, speed);
            self.print_for_person(figures, &results, earnings)?;
        }
        interrupt.map_or(Ok(()), |interrupt| Err(Failure::Interrupted(interrupt)))
    }

    fn print_for_program(
        &self,
        results: &Results,
        earnings: Option<Earnings>,
        speed: u64,
    ) -> Result<(), Failure> {
        let mut report = SimulationReport::of(results, speed);
        if let Some(earnings) = &earnings {
            report = report.with(earnings, self.bankroll, self.trip(earnings));
        }
        print_json(&report)
    }

    fn print_for_person(
        &self,
        figures: String,
        results: &Results,
        earnings: Option<Earnings>,
    ) -> Result<(), Failure> {
        let sections = match &earnings {
            Some(earnings) => {
                let answer = counting::answer(earnings, self.bankroll, self.trip(earnings));
                vec![answer, figures, counting::chart(earnings)]
            }
            None => vec![figures, simulation::flat_meaning(results.total())],
        };
        print(&[sections.join("\n\n")])
    }

    fn trip(&self, earnings: &Earnings) -> Option<Trip> {
        self.trip.map(|rounds| Trip::new(earnings, rounds))
    }
}

/// More threads than cores would finish no sooner, and would all have to finish after a Ctrl-C.
fn threads_to_use(most: Option<Threads>) -> Threads {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Threads::clamped(most.map_or(cores, |most| most.get().min(cores)))
}
