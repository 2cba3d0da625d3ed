//! Each match enters the record once, whatever goes wrong with the files.

use std::fs;
use std::io::Write;

use crate::support::{Home, Output, assert_says, command, exit_of, run_in, script};

/// One round against one rival, whatever the cards.
const WHOLE_MATCH: &str = "10, decline, stand";

fn with_a_record() -> Home {
    let home = Home::new();
    home.write_data("player.json", include_str!("samples/player-v1.json"));
    home
}

/// Beyond those of the sample.
fn matches_played(home: &Home) -> u64 {
    let text = fs::read(home.data("player.json")).unwrap();
    serde_json::from_slice::<serde_json::Value>(&text).unwrap()["matches_played"].as_u64().unwrap()
        - 7
}

fn set_read_only(home: &Home, name: &str, is_read_only: bool) {
    let mut permissions = fs::metadata(home.data(name)).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(home.data(name), permissions).unwrap();
}

#[test]
fn a_result_that_cannot_be_recorded_stays_owed_and_is_shown_once_in_a_sitting() {
    let home = with_a_record();
    set_read_only(&home, "player.json", true);
    let first = run_in(home.folder(), "--match 1", script(&format!("{WHOLE_MATCH}, look, quit")));
    assert_eq!(first.output.matches(" the match!").count(), 1);
    assert!(!first.output.contains("play is not saved") && !first.errors.contains("last state"));
    assert_eq!([first.output, first.errors].map(|said| said.matches("read-only").count()), [1, 1]);

    set_read_only(&home, "player.json", false);
    for _ in 0..2 {
        run_in(home.folder(), "--match 1", "");
        assert_eq!(matches_played(&home), 1);
    }
}

#[test]
fn the_record_is_tried_again_on_leaving() {
    let home = with_a_record();
    set_read_only(&home, "player.json", true);
    let mut game = command(home.folder(), "--match 1").spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    let output = Output::of(game.stdout.take().unwrap());
    writeln!(input, "{}", script(WHOLE_MATCH)).unwrap();
    assert!(std::iter::from_fn(|| output.line()).any(|line| line.contains("read-only")));
    set_read_only(&home, "player.json", false);
    drop(input);
    exit_of(&mut game);
    assert_eq!(matches_played(&home), 1);
}

#[test]
fn giving_up_a_rematch_loses_no_result_that_is_still_owed() {
    let home = with_a_record();
    set_read_only(&home, "player.json", true);
    run_in(home.folder(), "--match 1", script(WHOLE_MATCH));
    let given_up = run_in(home.folder(), "--match 9", script("bet 10, reset, yes")).output;
    assert_says(&given_up, &["That match is given up."]);
    set_read_only(&home, "player.json", false);
    run_in(home.folder(), "--match 9", "");
    assert_eq!(matches_played(&home), 1);
}

#[test]
fn a_match_that_comes_back_because_its_file_is_read_only_counts_once_and_still_has_a_result() {
    let home = with_a_record();
    run_in(home.folder(), "--match 3", "10");
    set_read_only(&home, "match.json", true);
    for _ in 0..3 {
        assert_says(
            &run_in(home.folder(), "--match 3", script("coach, quit, yes")).output,
            &["Give up"],
        );
    }
    set_read_only(&home, "match.json", false);
    let to_the_end = run_in(home.folder(), "--match 3", "decline\nstand\n10\n".repeat(3));
    assert_says(&to_the_end.output, &[" the match!"]);
    assert_says(&fs::read_to_string(home.data("player.json")).unwrap(), &["\"given_up\": false"]);
    assert_eq!(matches_played(&home), 1);
}

#[test]
fn a_folder_that_cannot_be_used_is_one_warning_in_play_and_one_at_exit() {
    let home = Home::new();
    fs::create_dir_all(home.data("").parent().unwrap()).unwrap();
    fs::write(home.data("").components().as_path(), "not a folder").unwrap();
    let commands =
        "rules, decks 2, , 1, 10, hit, hit, hit, hit, stand, quit, match, 10, quit, yes, 3";
    let played = run_in(home.folder(), "", script(commands));
    assert_eq!(
        [played.output, played.errors].map(|said| said.matches("Cannot save").count()),
        [1, 1]
    );
}

#[test]
fn only_a_table_that_is_not_saved_says_so_and_only_once() {
    let unsaved =
        ["--credits 5000", "--no-save", "--seed 1 --match 3", "host --listen 127.0.0.1:0"];
    let saved =
        ["", "--match 3", "--credits 5000 --save save", "host --listen 127.0.0.1:0 --save save"];
    for (all_flags, times) in [(unsaved, 1), (saved, 0)] {
        for flags in all_flags {
            let output = run_in(Home::new().folder(), flags, script("1, 10, quit, 1")).output;
            assert_eq!(output.matches("This table is not saved.").count(), times, "{flags}");
        }
    }
}

#[test]
fn a_visit_that_was_all_a_match_is_not_summed_up_as_no_rounds() {
    let output = run_in(Home::new().folder(), "", script("match, watch 15, quit, 3")).output;
    assert_says(&output, &[" the match!"]);
    assert!(!output.contains("0 rounds"), "{output}");
}

#[test]
fn trouble_with_one_small_file_is_told_once() {
    let home = with_a_record();
    fs::write(home.data("rules.json"), "{").unwrap();
    assert_eq!(run_in(home.folder(), "", "").output.matches("set aside").count(), 1);
}
