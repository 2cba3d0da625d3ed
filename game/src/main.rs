//! Classic terminal blackjack. Data flows one way:
//!
//! ```text
//! keys / lines ──► command ──► table ──► view + events ──► screen | plain | json
//!                     ▲                        │
//!                     └─── computer player ◄───┴──► coach, statistics
//! ```
//!
//! `docs/architecture.md` has the map.

mod cli;
mod coach;
mod display;
mod failure;
mod input;
mod interrupt;
mod mailbox;
mod simulation;
mod sitting;
mod store;
mod table;
mod words;

#[cfg(test)]
mod testing;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
