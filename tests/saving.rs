//! The saved table: never lost, never overwritten by mistake.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Aim, Bot, Home, assert_says, next_command, run, run_in, script};

/// Every later release must open this file. Add a sample for each new version, and change none.
const SAMPLE_V1: &str = include_str!("samples/save-v1.json");

fn sample_with(pointer: &str, value: Value) -> Vec<u8> {
    let mut save: Value = serde_json::from_str(SAMPLE_V1).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string().into_bytes()
}

/// A state less the fields that tell of the last command, or come only at the start.
fn table(state: &Value) -> Value {
    let mut state = state.clone();
    ["shuffled", "rules", "max_bet"].into_iter().for_each(|field| state[field] = Value::Null);
    state
}

#[test]
fn the_version_1_sample_opens_whole_even_with_a_byte_order_mark_and_crlf() {
    for text in [SAMPLE_V1.to_owned(), format!("\u{feff}{}", SAMPLE_V1.replace('\n', "\r\n"))] {
        let opened = Home::holding(&text).run("--json", "stand, stand, bet 1");
        let answers = opened.answers();
        assert_eq!(opened.errors, "");
        assert_eq!(
            json!([answers[0]["credits"], answers[0]["active"], answers[0]["unseen"]]),
            json!([465.5, 0, 40])
        );
        assert_eq!(answers[0]["hands"][0]["cards"], json!(["8S", "TD"]));
        assert_eq!(answers[2]["net"], 40);

        let output = Home::holding(&text).run("--plain", "1, stats, s, s, x").output;
        assert_says(
            &output,
            &["Rounds: 2.", "Net: +5.5.", "Peak: 507.5.", "Enter for 20.", "to 500?"],
        );
        assert_says(&output, &["Running count", "50% of 2 moves", "Cost of mistakes: 1.25."]);
    }
}

#[test]
fn play_is_kept_in_the_data_folder_and_practice_is_not() {
    let home = TempDir::new().unwrap();
    let run = |flags, commands| run_in(home.path(), flags, script(commands)).output;
    for practice in ["--seed 1", "--stack A", "--credits 5", "--no-save", "--json"] {
        run(practice, "1, bet 2, n, s");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "{practice}");
    }
    run("", "1, 7, n, s");
    assert_says(&run("", "1, stats"), &["Rounds: 1.", "press Enter for 7."]);
    assert_says(&run("--no-save", "1, stats"), &["Rounds: 0."]);
}

#[test]
fn a_killed_game_restarts_at_the_state_last_shown_or_the_one_after() {
    let mut witness = Bot::start(Home::new().folder(), "--seed 9 --penetration 100");
    let home = Home::new();
    let mut game = home.bot("--seed 9 --penetration 100");
    let mut aim = Aim::default();
    for kill in 0..200 {
        let shown = table(&witness.state);
        let command = next_command(&shown);
        let after = table(witness.send(command));

        game.write(command);
        aim.wait();
        game.child.kill().unwrap();
        game.end();
        let was_answered = game.read();

        game = home.bot("--penetration 100");
        aim.correct(table(&game.state) != shown);
        if !was_answered && table(&game.state) == shown {
            game.send(command);
        }
        assert_eq!(table(&game.state), after, "kill {kill}");
    }
    assert!(aim.kills_after_the_save >= 40);
}

#[test]
fn an_unfinished_round_keeps_its_rules_and_then_the_new_ones_bring_a_fresh_shoe() {
    let home = Home::new();
    home.run("--json --stack 'T A 8 6 4'", "bet 10");
    let answers = home.run("--json --decks 6 --h17 --no-surrender", "stand").answers();
    assert_eq!(answers[0]["actions"], json!(["hit", "stand", "double", "surrender"]));
    assert_eq!(
        json!([answers[1]["net"], answers[1]["unseen"], answers[1]["shuffled"]]),
        json!([10, 312, true])
    );
    let state = home.run("--json --decks 2", "").last_answer();
    assert_eq!(json!([state["credits"], state["unseen"]]), json!([1010, 104]));
}

#[test]
fn a_finished_round_is_shown_again_only_under_the_rules_that_dealt_it() {
    let home = Home::new();
    home.run("--json --stack 'T 9 8 8'", "bet 10\nstand");
    assert_eq!(home.run("--json", "").last_answer()["net"], 10);
    let state = home.run("--json --decks 2", "").last_answer();
    assert_eq!(json!([state["hands"], state["net"]]), json!([[], null]));
}

#[test]
fn a_damaged_or_impossible_file_is_set_aside_and_never_overwritten() {
    let utf16 = [0xfeff].into_iter().chain(SAMPLE_V1.encode_utf16()).flat_map(u16::to_le_bytes);
    let files = [
        (SAMPLE_V1.as_bytes()[..500].to_vec(), "bad JSON"),
        (utf16.collect(), "not UTF-8"),
        ((SAMPLE_V1.to_owned() + &" ".repeat(1_000_000)).into_bytes(), "over 1 MB"),
        (SAMPLE_V1.replace("\"cards\": [", "\"cards\": [\"AS\",").into_bytes(), "\"shoe\""),
        (SAMPLE_V1.replace("\"round\"", "\"ruond\"").into_bytes(), "missing field"),
        (sample_with("/shoe/discards", json!([])), "\"shoe\""),
        (sample_with("/shoe/cards/0", json!("AS")), "\"shoe\""),
        (sample_with("/credits", json!(-5)), "\"credits\""),
        (sample_with("/credits", json!(9999)), "\"credits\""),
        (sample_with("/starting_credits", json!(1e300)), "\"starting_credits\""),
        (sample_with("/round/credits_before", json!(505.55)), "\"round\""),
        (sample_with("/round/moves", json!(["split", "surrender"])), "\"round\""),
        (sample_with("/rules/decks", json!(0)), "\"rules\""),
        (sample_with("/last_bet", json!(0)), "\"last_bet\""),
        (sample_with("/statistics/wins", json!(u64::MAX)), "\"statistics\""),
        (sample_with("/version", json!(0)), "\"version\""),
    ];
    let home = Home::new();
    for (number, (bytes, cause)) in (1..).zip(&files) {
        fs::write(home.path("save"), bytes).unwrap();
        let opened = home.run("--json", "");
        assert_says(&opened.errors, &["damaged", cause, &format!("save.damaged-{number}")]);
        assert_eq!((opened.status, &opened.last_answer()["credits"]), (Some(0), &json!(1000)));
    }
    for (number, (bytes, _)) in (1..).zip(&files) {
        assert!(home.read(&format!("save.damaged-{number}")) == *bytes);
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 99, "seats": []}"#;
    let home = Home::holding(newer);
    let refused = home.run("", "1, 10");
    assert_says(&refused.errors, &["newer version"]);
    assert_eq!((refused.status, home.read("save")), (Some(1), newer.into()));
}

#[test]
fn setting_up_a_new_table_over_a_saved_one_is_a_usage_error() {
    let home = Home::holding(SAMPLE_V1);
    for flag in ["--seed 1", "--stack A", "--credits 5"] {
        let refused = home.run(flag, "");
        assert_says(&refused.errors, &["already holds one"]);
        assert_eq!((refused.status, home.read("save")), (Some(2), SAMPLE_V1.into()));
    }
}

#[test]
fn a_second_game_on_the_same_file_plays_unsaved() {
    let home = Home::new();
    let mut first = home.bot("--stack '2 9 3 9'");
    first.send("bet 10");
    let saved = home.read("save");
    let second = home.run("--json", "bet 500");
    assert_eq!(second.errors.matches("in use").count(), 2);
    assert_eq!((&second.last_answer()["hands"][0]["bet"], home.read("save")), (&json!(500), saved));
}

#[test]
#[cfg(unix)]
fn when_writing_fails_play_goes_on_and_the_last_good_save_stays() {
    use crate::support::pty::Window;

    let home = Home::holding(SAMPLE_V1);
    let save = home.path("save");
    let no_room = r#"-c 'ulimit -f 0; exec "$GAME" --no-animation --save "$SAVE"'"#;
    let mut window = Window::open("sh", no_room, &[("SAVE", save.to_str().unwrap())]);
    window.expect("Cannot save").press("1ss").expect("You win 40.").expect("Not saving");
    assert_eq!(home.read("save"), SAMPLE_V1.as_bytes());
}

#[test]
fn a_folder_that_cannot_be_written_gets_a_warning_at_the_start_and_on_exit() {
    let home = Home::holding("a file, where a folder is needed");
    let played =
        run_in(home.folder(), "--json --stack 'T 9 K 9' --save save/table", "bet 10\nstand");
    assert_eq!(played.errors.matches("Cannot save").count(), 2);
    assert_eq!(played.last_answer()["credits"], 1010);
}

#[test]
fn a_folder_is_no_save_file() {
    let refused = run("--save .", "");
    assert_says(&refused.errors, &["not an ordinary file"]);
    assert_eq!(refused.status, Some(1));
}

#[test]
fn the_file_does_not_grow_with_play() {
    let home = Home::new();
    home.run("--json --seed 1", &"bet 1, decline, stand, ".repeat(150));
    let saved: Value = serde_json::from_slice(&home.read("save")).unwrap();
    assert_eq!(saved["statistics"]["recent_credits"].as_array().unwrap().len(), 100);
}
