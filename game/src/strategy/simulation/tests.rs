use std::sync::LazyLock;

use proptest::prelude::{Just, prop_assert, prop_oneof, proptest};

use super::batch::BATCH_ROUNDS;
use super::*;
use crate::table::{Outcome, Rules};
use crate::testing::{seeded, with_decks};

static FLAT: LazyLock<Strategy> = LazyLock::new(|| Strategy::Flat(Book::new(Rules::default())));

fn simulation(rounds: u64, seed: u64, threads: usize) -> Simulation {
    let threads = Threads::of(threads);
    let computers = Computers::LEAST;
    Simulation { computers, rounds, seed: Seed(seed), threads }
}

fn run(simulation: Simulation, strategy: &Strategy) -> Results {
    simulation.run(strategy, |_| ControlFlow::Continue(())).unwrap()
}

fn counting(rules: Rules) -> Strategy {
    Strategy::Counting(Book::new(rules))
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let rounds = 4 * BATCH_ROUNDS + 7;
    let strategy = counting(Rules::default());
    let on_one_thread = run(simulation(rounds, 1, 1), &strategy);
    assert_eq!(on_one_thread.total().rounds, rounds);
    assert_eq!(run(simulation(rounds, 1, 3), &strategy), on_one_thread);
    assert_eq!(run(simulation(rounds, 1, 16), &strategy), on_one_thread);
    assert_ne!(run(simulation(rounds, 2, 1), &strategy), on_one_thread);
}

#[test]
fn a_halted_run_gives_what_a_shorter_run_would() {
    let halted = simulation(u64::MAX, 1, 2).run(&FLAT, |_| ControlFlow::Break(())).unwrap();
    assert_eq!(halted, run(simulation(halted.total().rounds, 1, 1), &FLAT));
}

#[test]
fn keeping_a_count_changes_no_card_and_no_result() {
    let [flat, counted] =
        [&FLAT, &counting(Rules::default())].map(|it| run(simulation(50_000, 1, 1), it));
    assert_eq!(flat.total(), counted.total());
    assert_eq!(flat.share(Outcome::Win), counted.share(Outcome::Win));
}

#[test]
fn the_count_stays_true_when_the_shoe_runs_dry_in_company() {
    let rules = Rules { penetration: crate::table::Penetration::MOST, ..Rules::default() };
    let book = Book::new(rules);
    let strategy = Strategy::Indexed(Indices::new(&book));
    let company = Simulation { computers: Computers::of(1), ..simulation(200_000, 1, 1) };
    let by_count = run(company, &strategy).by_count(-1, 1);
    assert!(by_count[0].1.advantage() < 0.0 && by_count[2].1.advantage() > 0.02, "{by_count:?}");
}

#[test]
fn a_flat_ramp_scales_the_flat_results() {
    let results = run(simulation(50_000, 1, 1), &counting(Rules::default()));
    let earnings = Betting::Ramp(Ramp::new(vec![Units::of(3)]).unwrap()).price(&results);
    let total = results.total();
    assert!((earnings.average_bet - 3.0).abs() < 1e-12);
    assert!((earnings.mean - 3.0 * total.advantage()).abs() < 1e-12);
    assert!((earnings.standard_deviation - 3.0 * total.standard_deviation()).abs() < 1e-12);
}

#[test]
fn no_rising_ramp_within_a_spread_scores_more_than_the_one_found() {
    let results = run(simulation(500_000, 1, 2), &counting(with_decks(2)));
    let least = Units::LEAST;
    let most = Units::of(4);
    let found = Betting::Spread { least, most }.price(&results).score().unwrap();
    for [two, three, four] in (0..1000).map(|steps| [steps / 100, steps / 10 % 10, steps % 10]) {
        let bet = |count| 1 + [two, three, four].iter().filter(|&&step| count >= step).count();
        let ramp = Ramp::new((0..=8).map(|count| Units::of(bet(count))).collect()).unwrap();
        assert!(Betting::Ramp(ramp).price(&results).score() <= Some(found + 1e-9));
    }
}

#[test]
fn a_trip_follows_the_normal_distribution() {
    let trip = Trip { rounds: 100, expected: 10.0, deviation: 10.0 };
    assert!((trip.chance_behind() - 0.158_655_254).abs() < 1e-9);
    // Φ(-2) + Φ(0) / e².
    assert!((trip.risk_of_ruin(10) - 0.090_417_774).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_trips_risk_is_a_chance_that_falls_as_the_bankroll_grows(
        expected in -1e5..1e5,
        deviation in prop_oneof![Just(0.0), 0.0..1e4],
        bankroll in 1..200_000u64,
    ) {
        let risk = |bankroll| Trip { rounds: 1, expected, deviation }.risk_of_ruin(bankroll);
        prop_assert!(0.0 <= risk(2 * bankroll) && risk(2 * bankroll) <= risk(bankroll) && risk(bankroll) <= 1.0);
    }
}
