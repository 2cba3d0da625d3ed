//! The kernel against the real table.

use proptest::prelude::*;

use super::*;
use crate::strategy::simulation::Strategy;
use crate::strategy::{Book, HiLo, Indices};
use crate::table::{Command, SeatNumber, Seed, Shoe, Table};
use crate::testing::{FIRST, any_rules, seated, seeded, unseen};

fn play_at_the_table(batch: Batch, strategy: &Strategy, computers: Computers) -> Results {
    let book = strategy.book();
    let seats = 1 + computers.get();
    let shoe = Shoe::new(book.rules().decks, batch.seed, &[]);
    let mut table = seated(*book.rules(), shoe, 1_000_000, seats);
    let true_count = |table: &Table| match strategy {
        Strategy::Flat(_) => 0,
        _ => HiLo::with_unseen(unseen(table)).floored(),
    };

    let mut results = Results::default();
    for _ in 0..batch.rounds {
        let count_before = true_count(&table);
        for seat in SeatNumber::up_to(seats) {
            table.apply(seat, Command::Bet(Bet::MIN), &mut |_, _| {}).unwrap();
        }
        table.deal(&mut |_, _| {});
        while let Some((seat, decision)) = table.decision() {
            let choice = match strategy.indices() {
                Some(indices) if seat == FIRST => indices.choose(decision, true_count(&table)),
                _ => book.choose(decision),
            };
            table.apply(seat, Command::Play(choice), &mut |_, _| {}).unwrap();
        }
        let own = table.seat(FIRST);
        results.count_round(count_before, own.takings.unwrap().net);
        for hand in &own.hands {
            results.count_hand(hand.settlement.unwrap().outcome);
        }
    }
    results
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

    #[test]
    fn the_sums_are_the_real_tables_for_any_rules_company_strategy_and_seed(
        rules in any_rules(),
        others in 0..7usize,
        seed: u64,
    ) {
        let book = Book::new(rules);
        let batch = Batch { rounds: 3000, seed: Seed(seed) };
        let computers = Computers::of(others % rules.seat_count());
        for strategy in [
            Strategy::Flat(book.clone()),
            Strategy::Counting(book.clone()),
            Strategy::Indexed(Indices::new(&book)),
        ] {
            let quick = play(batch, &Lookup::new(&strategy), computers);
            prop_assert_eq!(quick, play_at_the_table(batch, &strategy, computers));
        }
    }
}
