//! Times the odds as a whole process: `game odds` for every two-card hand against every upcard, and
//! `hint` for every split that is short of credits.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

const FACES: [&str; 10] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"];

/// The rules that take longest: the most cards, and the most ways for the dealer to draw.
const RULES: [&str; 3] = ["--decks", "8", "--h17"];

/// In bets. A split that goes as far as it can takes eight.
const FEW_CREDITS: [&str; 3] = ["3", "5", "7"];

/// Each position counts with the median of this many runs.
const RUNS: usize = 5;

struct Question {
    name: String,
    flags: Vec<String>,
    commands: &'static str,
}

fn main() {
    println!("With {}", RULES.join(" "));
    report("With plenty of credits", described_hands());
    report("Short of credits", splits_short_of_credits());
}

fn described_hands() -> Vec<Question> {
    let hands = FACES.iter().enumerate().flat_map(|(place, first)| {
        FACES[place..].iter().map(move |second| format!("{first} {second}"))
    });
    let mut questions = Vec::new();
    for hand in hands.filter(|hand| hand != "A T") {
        for upcard in FACES {
            let flags = ["odds", "--hand", &hand, "--dealer", upcard].map(String::from).into();
            questions.push(Question {
                name: format!("{hand} against {upcard}"),
                flags,
                commands: "",
            });
        }
    }
    questions
}

/// Each pair before it is split, and then with each second card that leaves a choice.
fn splits_short_of_credits() -> Vec<Question> {
    let mut questions = Vec::new();
    for (pair, upcard) in FACES.into_iter().flat_map(|pair| FACES.map(|upcard| (pair, upcard))) {
        for credits in FEW_CREDITS {
            let question = |next_card: &str, commands| {
                let stack = format!("{pair} 7 {pair} {upcard} {next_card}");
                let flags =
                    ["--seed", "1", "--credits", credits, "--stack", &stack].map(String::from);
                let name =
                    format!("{pair} {pair} {next_card} against {upcard}, with {credits} bets");
                Question { name, flags: flags.into(), commands }
            };
            questions.push(question("", "bet 1\ndecline\nhint\n"));
            for second in
                FACES.into_iter().filter(|&second| pair != "A" && [pair, second] != ["T", "A"])
            {
                questions.push(question(second, "bet 1\ndecline\nsplit\nhint\n"));
            }
        }
    }
    questions
}

fn report(title: &str, questions: Vec<Question>) {
    let mut timings = Vec::new();
    for question in questions {
        let mut runs = [(); RUNS].map(|()| time(&question));
        runs.sort();
        timings.push((runs[RUNS / 2], question.name));
    }

    timings.sort();
    println!("{title}: {} positions", timings.len());
    for (label, place) in [("median", timings.len() / 2), ("slowest", timings.len() - 1)] {
        let (duration, position) = &timings[place];
        println!("{label:8}{duration:>8.1?}  {position}");
    }
}

fn time(question: &Question) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game"));
    command.args(&question.flags).arg("--json").args(RULES);
    let start = Instant::now();
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
    let input = game.stdin.as_mut().expect("its input is piped");
    input.write_all(question.commands.as_bytes()).expect("it reads");
    let output = game.wait_with_output().expect("it ends");
    let duration = start.elapsed();

    let last_line = output.stdout.trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
    let answer: Value = serde_json::from_slice(last_line.unwrap_or_default()).expect("it answers");
    let hint = answer.get("hint").unwrap_or(&answer);
    assert!(hint["ev"]["stand"].as_f64().is_some_and(|gain| gain.abs() < 1.0), "{answer}");
    duration
}
