//! Times `game odds` as a whole process, for every two-card hand against every upcard.

use std::process::Command;
use std::time::{Duration, Instant};

const FACES: [&str; 10] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"];

/// The rules that take longest: the most cards, and the most ways for the dealer to draw.
const RULES: [&str; 3] = ["--decks", "8", "--h17"];

/// Each position counts with the median of this many runs.
const RUNS: usize = 5;

fn main() {
    let hands = FACES.iter().enumerate().flat_map(|(place, first)| {
        FACES[place..].iter().map(move |second| format!("{first} {second}"))
    });
    let mut timings = Vec::new();
    for hand in hands.filter(|hand| hand != "A T") {
        for upcard in FACES {
            let mut runs = [(); RUNS].map(|()| time(&hand, upcard));
            runs.sort();
            timings.push((runs[RUNS / 2], format!("{hand} against {upcard}")));
        }
    }

    timings.sort();
    println!("{} positions, with {}", timings.len(), RULES.join(" "));
    for (label, place) in [("median", timings.len() / 2), ("slowest", timings.len() - 1)] {
        let (duration, position) = &timings[place];
        println!("{label:8}{duration:>8.1?}  {position}");
    }
}

fn time(hand: &str, upcard: &str) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game"));
    command.args(["odds", "--json", "--hand", hand, "--dealer", upcard]).args(RULES);
    let start = Instant::now();
    let output = command.output().expect("the game starts");
    let duration = start.elapsed();

    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).expect("it answers");
    assert!(answer["ev"]["stand"].as_f64().is_some_and(|gain| gain.abs() < 1.0), "{answer}");
    duration
}
