//! `game train` in plain mode, and the file of what is learnt.

use std::fs;
use std::io::Write;

use serde_json::Value;

use crate::support::{Home, Output, assert_says, command, exit_of, run, run_in, script};

const SAMPLE: &str = include_str!("samples/training-v1.json");

fn having_learnt(text: &str) -> Home {
    let home = Home::new();
    home.write_data("training.json", text);
    home
}

/// Answers so many questions as `pupil` says, and returns each with the verdict on it.
fn lesson(flags: &str, count: usize, pupil: impl Fn(&str) -> String) -> Vec<(String, String)> {
    let home = Home::new();
    let mut child = command(home.folder(), &format!("train {flags}")).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = Output::of(child.stdout.take().unwrap());
    let mut exchange = || {
        let question = std::iter::from_fn(|| output.line()).find(|it| it.ends_with('?')).unwrap();
        writeln!(input, "{}", pupil(&question)).unwrap();
        (question, output.line().unwrap())
    };
    let exchanges = (0..count).map(|_| exchange()).collect();
    drop(input);
    assert!(exit_of(&mut child).success());
    exchanges
}

/// Reads the hand from the cards of the question, and looks it up.
fn by_the_chart(chart: &Value, question: &str) -> String {
    let value = |card: &str| match card.split([' ', '.', ',']).find(|it| *it != "an").unwrap() {
        "ace" => 1,
        face => face.parse().unwrap_or(10),
    };
    let name = |value: usize| "A23456789T"[value - 1..value].to_owned();
    let question = question.to_lowercase();
    let cards: Vec<_> = question.split_once('.').unwrap().0.split(", ").map(value).collect();
    let upcard = name(value(question.split_once("against ").unwrap().1));
    let (section, row) = match cards.iter().sum::<usize>() {
        _ if cards.len() == 2 && cards[0] == cards[1] => ("pairs", name(cards[0])),
        total @ ..=11 if cards.contains(&1) => ("soft", (total + 10).to_string()),
        total => ("hard", total.to_string()),
    };
    let code = chart[section][row][upcard].as_str().unwrap();
    if cards.len() == 2 { code[..1].to_owned() } else { code[code.len() - 1..].to_owned() }
}

#[test]
fn every_questions_answer_agrees_with_the_chart() {
    for rules in ["", "--decks 6 --h17", "--decks 8 --hole-card none --double 9-11 --no-das"] {
        let chart = run(&format!("chart --json {rules}"), "").last_answer();
        let flags = format!("strategy --seed 1 {rules}");
        for (question, verdict) in lesson(&flags, 900, |it| by_the_chart(&chart, it)) {
            assert_eq!(verdict, "Right.", "{question}");
        }
    }
}

#[test]
fn a_seed_asks_the_same_questions_and_keeps_nothing() {
    let home = Home::new();
    let train = |flags| run_in(home.folder(), flags, "s\nh\ns\n").output;
    assert_eq!(train("train strategy --seed 4"), train("train strategy --seed 4"));
    assert_ne!(train("train strategy --seed 4"), train("train strategy --seed 5"));
    train("train strategy --no-save");
    assert!(!home.data("").exists());
}

#[test]
fn a_mistake_at_the_table_is_the_trainers_first_question_and_a_miss_is_explained() {
    let home = Home::new();
    run_in(home.folder(), "--json --save hand --stack 'T 9 2 5 K'", "bet 10");
    run_in(home.folder(), "--save hand", script("1, hit"));
    let saved_table = home.read("hand");

    let trained = run_in(home.folder(), "train strategy", script("h, map")).output;
    assert_says(
        &trained,
        &[
            "Hard 12 against 5. Hit",
            "Stand, not hit. That miss costs ",
            "Hard 12: stand against 4 to 6, otherwise hit.",
            "Hard 12: shaky against 5.",
        ],
    );
    assert_eq!(home.read("hand"), saved_table);
}

#[test]
fn the_menu_leads_to_the_trainer_and_back_with_the_mistakes_of_an_unsaved_table() {
    let commands = "1, 10, hit, quit, train, strategy, misses, quit, quit, 3";
    let output = run("--stack 'T 9 K 6 K'", script(commands)).output;
    assert_says(&output, &["0 known, 1 shaky, 339 unseen", "A pair of 10s against 6."]);
    assert_eq!(output.matches("Menu:").count(), 3);
}

#[test]
fn the_count_drill_explains_first_and_shows_the_tags_after_a_wrong_answer() {
    let output = run("train count --seed 1 --decks 6", script("99, tray, 99, pace 99")).output;
    assert!(output.find("2 to 6: +1.") < output.find("Count on from 0."));
    assert_says(
        &output,
        &["not +99.", " is -1", "The discard tray holds", "Decks left", "A pace is from 0 to 10 s"],
    );
    assert!(output.ends_with("Count: 0 of 2 right.\n"));
}

#[test]
fn the_version_1_sample_opens_whole() {
    let home = having_learnt(SAMPLE);
    let output = run_in(home.folder(), "train --decks 6", script("count, pace 0.75")).output;
    assert_says(
        &output,
        &["2 known, 2 shaky", "1 of 10 right, best deck 31.2 s", "1 known, 2 shaky"],
    );
    assert_eq!(
        fs::read_to_string(home.data("training.json")).unwrap(),
        SAMPLE.replace("\r\n", "\n")
    );
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_left_alone() {
    let damaged = SAMPLE.replace("\"level\": 0", "\"level\": 99");
    let home = having_learnt(&damaged);
    let output = run_in(home.folder(), "train strategy", "s\n").output;
    assert_says(&output, &["The training record is damaged", "set aside"]);
    let files =
        fs::read_dir(home.data("")).unwrap().map(|it| fs::read(it.unwrap().path()).unwrap());
    assert_eq!(files.filter(|bytes| bytes == damaged.as_bytes()).count(), 1);

    let newer = SAMPLE.replace("\"version\": 1", "\"version\": 2");
    let home = having_learnt(&newer);
    let refused = run_in(home.folder(), "train strategy", "s\n");
    assert_eq!(refused.status, Some(1));
    assert_says(&refused.errors, &["newer version"]);
    assert_says(&run_in(home.folder(), "", script("train, 1, s")).output, &["left alone"]);
    assert_eq!(fs::read_to_string(home.data("training.json")).unwrap(), newer);
}

#[test]
fn two_trainers_at_once_lose_no_answer() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| run_in(home.folder(), "train strategy", "s\n".repeat(25)));
        }
    });
    let saved: Value =
        serde_json::from_slice(&fs::read(home.data("training.json")).unwrap()).unwrap();
    assert_eq!(saved["answered"], 50);
}
