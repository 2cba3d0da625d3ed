//! Classic terminal blackjack.
//!
//! ```text
//! key, line ─► Intent ─► Client ─► Request ─► Link ─► Host ─► Table
//! screen, plain, json ◄─ Report ◄─ Client ◄─ Update ◄─┘
//! ```
//!
//! `docs/architecture.md` has the map.

mod cli;
mod host;
mod mailbox;
mod net;
mod player;
mod store;
mod strategy;
mod table;
mod ui;

#[cfg(test)]
mod testing;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
