use super::batch::BATCH_ROUNDS;
use super::*;
use crate::table::{Move, Outcome, View};

/// Takes no card, and so is quick and never busts.
struct Timid;

impl Player for Timid {
    fn choose(&self, view: View) -> Move {
        if view.allows(Move::Decline) { Move::Decline } else { Move::Stand }
    }
}

fn simulation(rounds: u64, seed: u64, threads: usize) -> Simulation {
    Simulation {
        rules: Rules::default(),
        rounds,
        seed: Seed(seed),
        threads: Threads::nearest(threads),
    }
}

fn results(simulation: Simulation) -> Results {
    simulation.run(&Timid, |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let rounds = 4 * BATCH_ROUNDS + 7;
    let on_one_thread = results(simulation(rounds, 1, 1));
    assert_eq!(on_one_thread.rounds(), rounds);
    assert_eq!(results(simulation(rounds, 1, 3)), on_one_thread);
    assert_eq!(results(simulation(rounds, 1, 16)), on_one_thread);
    assert_ne!(results(simulation(rounds, 2, 1)), on_one_thread);
}

#[test]
fn a_halted_run_gives_what_a_shorter_run_would() {
    let halted = simulation(u64::MAX, 1, 2).run(&Timid, |_| ControlFlow::Break(())).unwrap();
    assert_eq!(halted, results(simulation(halted.rounds(), 1, 1)));
}

#[test]
fn the_edge_and_the_spread_follow_from_the_outcomes() {
    let results = results(simulation(10_000, 1, 1));
    let [naturals, wins, pushes, losses, busts, surrenders] =
        Outcome::ALL.map(|outcome| results.share(outcome));
    assert_eq!((busts, surrenders), (0.0, 0.0));
    assert!((naturals + wins + pushes + losses - 1.0).abs() < 1e-12);

    let edge = losses - wins - 1.5 * naturals;
    let spread = (losses + wins + 2.25 * naturals - edge * edge).sqrt();
    assert!((results.house_edge() - edge).abs() < 1e-12);
    assert!((results.standard_deviation() - spread).abs() < 1e-12);
    assert!((results.standard_error().unwrap() - spread / 100.0).abs() < 1e-12);
}
