//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::input::{Request, TypedCards, request};
use crate::table::{Credits, Rules, Seed, Shoe, Table};

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() }
}

/// A table that deals `stack` first: player, hole card, player, upcard, and so on.
pub fn stacked(rules: Rules, credits: i64, stack: &str) -> Table {
    let stack = stack.parse::<TypedCards>().unwrap().pick(rules.decks).unwrap();
    Table::new(rules, Shoe::new(rules.decks, Seed(1), &stack), Credits::whole(credits))
}

/// Plays commands such as `bet 10, hit, stand`. Each must be accepted.
pub fn play(table: &mut Table, script: &str) {
    for line in script.split(", ") {
        let Ok(Request::Table(command)) = request(line, table.view()) else {
            panic!("bad command: {line}")
        };
        table.apply(command, &mut |_, _| {}).unwrap();
    }
}
