//! Games and simulations recorded from each release. If one fails, mend the code and leave the sample alone.
//!
//! A transcript is a line of flags, the first answer, and then each command with its answer. One
//! that has a save of the same name beside it starts from that save.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{run, run_in};

/// In one hint with no hole card, the dealer was given cards that the waiting hands of a split take.
const MISPRICED: &str = r#"{"hit":-1.0,"stand":-0.5}"#;
const CORRECTED: &str = r#"{"hit":-1.0,"stand":0.038361103470}"#;

/// Whether `new` says all that `old` does. It may add fields, and reword an error.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let is_kept = |(name, value): (&String, _)| {
                new.get(name).is_some_and(|now| name == "error" || keeps(value, now))
            };
            old.iter().all(is_kept) && old.contains_key("error") == new.contains_key("error")
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        (Value::Number(old), Value::Number(new)) => {
            (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() < 1e-9
        }
        _ => old == new,
    }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples/released").join(name)
}

fn assert_replays(name: &str) {
    let sample = sample(name);
    let transcript = fs::read_to_string(sample.with_extension("txt")).unwrap();
    let transcript = transcript.replace(MISPRICED, CORRECTED);
    let lines: Vec<_> = transcript.lines().collect();
    let home = TempDir::new().unwrap();
    if lines[0].contains("--save") {
        fs::copy(sample.with_extension("json"), home.path().join("save")).unwrap();
    }

    let commands = lines.iter().copied().skip(2).step_by(2).collect::<Vec<_>>().join("\n");
    let played = run_in(home.path(), &format!("--json {}", lines[0]), commands);
    assert_eq!((played.errors.as_str(), played.answers().len()), ("", lines.len() / 2), "{name}");
    for (recorded, answer) in lines.iter().skip(1).step_by(2).zip(played.answers()) {
        let is_kept = keeps(&serde_json::from_str(recorded).unwrap(), &answer);
        assert!(is_kept, "{name}\nreleased: {recorded}\nnow: {answer}");
    }
}

#[test]
fn seeded_games_get_the_released_answers() {
    ["classic", "six-decks", "stingy", "last-card"].into_iter().for_each(assert_replays);
}

#[test]
fn released_saves_play_on_as_they_did() {
    let saves = ["in-insurance", "after-double", "after-surrender", "across-reshuffle"];
    saves.into_iter().for_each(assert_replays);
}

#[test]
fn games_with_company_and_the_rarer_rules_get_the_released_answers() {
    ["company", "european", "generous-aces"].into_iter().for_each(assert_replays);
}

#[test]
fn released_saves_with_company_play_on_as_they_did() {
    ["company-in-split", "no-hole-card-in-insurance"].into_iter().for_each(assert_replays);
}

/// The sample has a line of flags, and then a line with their report.
#[test]
fn seeded_simulations_give_the_released_reports() {
    let sample = fs::read_to_string(sample("simulations.txt")).unwrap();
    for (flags, recorded) in sample.lines().step_by(2).zip(sample.lines().skip(1).step_by(2)) {
        let report = run(&format!("simulate --json {flags}"), "").last_answer();
        let is_kept = keeps(&serde_json::from_str(recorded).unwrap(), &report);
        assert!(is_kept, "{flags}\nreleased: {recorded}\nnow: {report}");
    }
}
