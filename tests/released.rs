//! Games recorded from the first release. If one fails, mend the code and leave the sample alone.
//!
//! A transcript is a line of flags, the first answer, and then each command with its answer. One
//! that has a version 1 save of the same name beside it starts from that save.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::run_in;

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

fn assert_replays(name: &str) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples/released").join(name);
    let transcript = fs::read_to_string(sample.with_extension("txt")).unwrap();
    let lines = Vec::from_iter(transcript.lines());
    let home = TempDir::new().unwrap();
    if lines[0].contains("--save") {
        fs::copy(sample.with_extension("json"), home.path().join("save")).unwrap();
    }

    let commands = Vec::from_iter(lines.iter().copied().skip(2).step_by(2)).join("\n");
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
