use std::ops::ControlFlow;

use super::simulation::{Simulation, Strategy, Threads};
use super::*;
use crate::testing::with_decks;

/// The figures are from Hugues Hoppe's blackjack notebook (github.com/hhoppe/blackjack).
#[test]
fn the_house_edge_is_within_a_twentieth_of_a_point_of_the_published_one() {
    let h17 = |rules| Rules { soft_17: Soft17::Hit, ..rules };
    let no_surrender = |decks| Rules { surrender: false, ..with_decks(decks) };
    for (rules, published) in [
        (with_decks(1), -0.161),
        (no_surrender(6), 0.406),
        (h17(Rules { hole_card: HoleCard::None, ..no_surrender(8) }), 0.758),
        (Rules { hole_card: HoleCard::OriginalBetsOnly, ..no_surrender(6) }, 0.406),
        (h17(Rules { resplit_aces: true, ..with_decks(1) }), -0.019),
        (h17(Rules { natural_pays: Payout::EvenMoney, ..with_decks(6) }), 2.796),
    ] {
        let uncut = Rules { penetration: Penetration::LEAST, ..rules };
        let edge = 100.0 * house_edge(Setup::alone(uncut));
        assert!((edge - published).abs() < 0.05, "{edge} under {rules:?}");
    }
}

fn cut_at(percent: usize, rules: Rules, computers: usize) -> Setup {
    let rules = Rules { penetration: Penetration::of(percent), ..rules };
    Setup { rules, computers: Computers::of(computers) }
}

/// The figures are from simulations of 300 million rounds. A shallow cut card costs much or little,
/// by whether it lies where a round tends to end.
#[test]
fn the_house_edge_moves_with_the_cut_card_and_the_company() {
    for (percent, computers, simulated) in [(75, 0, -0.044), (15, 0, -0.139), (15, 1, 0.069)] {
        let edge = 100.0 * house_edge(cut_at(percent, with_decks(1), computers));
        assert!((edge - simulated).abs() < 0.05, "{edge} at {percent}% beside {computers}");
    }
}

#[test]
#[ignore = "plays 6 billion rounds"]
fn the_house_edge_is_within_a_twentieth_of_a_point_of_a_long_simulation() {
    let mut setups = Vec::new();
    for decks in [1, 2, 4, 6, 8] {
        setups.extend([0, 25, 75, 100].map(|percent| cut_at(percent, with_decks(decks), 0)));
    }
    setups.extend(
        [(1, 1), (2, 4), (6, 3)].map(|(decks, others)| cut_at(75, with_decks(decks), others)),
    );
    let one = with_decks(1);
    setups.extend([10, 50].map(|percent| cut_at(percent, one, 0)));
    for rules in [
        Rules { natural_pays: Payout::EvenMoney, ..one },
        Rules { hole_card: HoleCard::None, surrender: false, ..one },
        Rules { soft_17: Soft17::Hit, double_on: DoubleOn::TenToEleven, ..one },
        Rules { resplit_aces: true, hit_split_aces: true, ..one },
        Rules { max_hands: MaxHands::LEAST, double_after_split: false, ..one },
    ] {
        setups.push(cut_at(75, rules, 0));
    }

    for (seed, setup) in (0..).map(Seed).zip(setups) {
        let Setup { rules, computers } = setup;
        let simulation =
            Simulation { computers, rounds: 200_000_000, seed, threads: Threads::of(8) };
        let results =
            simulation.run(&Strategy::Flat(Book::new(rules)), |_| ControlFlow::Continue(()));
        let miss = 100.0 * (house_edge(setup) - results.unwrap().total().house_edge());
        println!("{miss:+.3} at {setup:?}");
        assert!(miss.abs() < 0.05);
    }
}
