//! Classic terminal blackjack.
//!
//! ```text
//! key, line ─► Intent ─► Client ─► Request ─► Link ─► Host ─► Table
//! screen, plain, json ◄─ Report ◄─ Client ◄─ Update ◄─┘
//! ```
//!
//! `docs/architecture.md` has the map.

mod choice;
mod cli;
mod client;
mod coach;
mod display;
mod failure;
mod host;
mod input;
mod interrupt;
mod journal;
mod mailbox;
mod net;
mod notation;
mod simulation;
mod snapshot;
mod store;
mod table;
mod training;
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
