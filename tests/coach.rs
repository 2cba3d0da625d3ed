//! Odds, the chart, hints, grading and the computer player, through the binary.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{assert_says, play, run, run_in, script};

const REFERENCE_ODDS: &str = include_str!("samples/odds.csv");

fn odds(flags: &str) -> Value {
    run(&format!("odds --json {flags}"), "").last_answer()
}

fn plain(stack: &str, commands: &str) -> String {
    run(&format!("--seed 1 --stack '{stack}'"), script(&format!("play, {commands}"))).output
}

#[test]
fn the_odds_agree_with_eric_farmers_analyzer() {
    for row in REFERENCE_ODDS.lines().skip(2) {
        let fields: Vec<_> = row.split(',').collect();
        let [decks, h17, hand, dealer, seen, figures @ ..] = &fields[..] else { panic!("{row}") };
        let h17 = if *h17 == "1" { "--h17" } else { "" };
        let columns = [("stand", 4), ("hit", 4), ("double", 4), ("split", 2), ("split", 4)];
        for ((choice, hands), figure) in columns.into_iter().zip(figures) {
            let Ok(expected) = figure.parse::<f64>() else { continue };
            let position = format!("--hand '{hand}' --dealer {dealer} --seen '{seen}'");
            let answer = odds(&format!("{position} --decks {decks} --max-hands {hands} {h17}"));
            let gain = answer["ev"][choice].as_f64().unwrap();
            assert!((gain - expected).abs() < 1e-9, "{choice} is {gain} in {row}");
        }
    }
}

#[test]
fn odds_cover_just_the_moves_that_the_rules_allow() {
    let moves = |flags| odds(flags)["ev"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(moves("--hand 'K Q' --dealer A"), ["double", "hit", "split", "stand", "surrender"]);
    assert_eq!(moves("--hand '9,7' --dealer 10 --no-surrender"), ["double", "hit", "stand"]);
    assert_eq!(moves("--hand '2 3 4' --dealer t"), ["hit", "stand"]);
}

#[test]
fn a_hit_that_takes_the_last_card_is_worth_the_hand_that_it_makes() {
    let seen = "A A A 2 2 2 2 3 3 3 4 4 4 4 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9 9 9".to_owned()
        + &" T".repeat(15);
    for hole_card in ["none", "obo"] {
        let of = |hand| {
            odds(&format!("--hole-card {hole_card} --hand '{hand}' --dealer T --seen '{seen}'"))
        };
        assert_eq!(of("5 3")["ev"]["hit"], of("5 3 A")["ev"]["stand"]);
        assert_ne!(of("5 3")["best"], "surrender");
    }
}

#[test]
fn odds_for_people_give_each_move_and_the_verdict() {
    let output = run("odds --hand 'T 6' --dealer T", "").output;
    assert_says(
        &output,
        &["Hit: -50.7%.", "Stand: -54.3%.", "Best: surrender.", "Bust on a hit: 59%"],
    );
}

#[test]
fn an_impossible_or_finished_hand_is_a_usage_error() {
    let cases = [
        ("--hand 'A K' --dealer 5", "it has 21"),
        ("--hand 'K Q 5' --dealer 5", "bust, with 25"),
        ("--hand 8 --dealer 5", "at least two cards"),
        ("--hand '8 8' --dealer '5 6'", "exactly one card"),
        ("--hand '8 8' --dealer 8 --seen '8 8'", "impossible"),
        ("--hand '8S 2' --dealer 8S", "8S"),
        ("--hand '8 Z' --dealer 5", "not a card"),
    ];
    for (flags, cause) in cases {
        let ended = run(&format!("odds {flags}"), "");
        assert_eq!((ended.status, ended.output.as_str()), (Some(2), ""), "{flags}");
        assert_says(&ended.errors, &[cause]);
    }
}

#[test]
fn the_chart_is_the_one_that_players_know() {
    let output = run("chart --decks 6", "").output;
    let rows: Vec<_> =
        output.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for row in [
        "Hard 2 3 4 5 6 7 8 9 10 A",
        "9 H Dh Dh Dh Dh H H H H H",
        "12 H H S S S H H H H H",
        "16 S S S S S H H Rh Rh Rh",
        "18 S Ds Ds Ds Ds S S H H H",
        "9,9 P P P P P S P P S S",
        "H hit S stand P split",
    ] {
        assert!(
            rows.iter().any(|one| one.starts_with(row) || one.ends_with(row)),
            "no {row:?} in:\n{output}"
        );
    }
    assert!(!output.contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn the_chart_is_in_colour_on_a_terminal_unless_that_is_refused() {
    use crate::support::{GAME, pty::Window};

    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut window = Window::open(GAME, "chart", &[("NO_COLOR", no_color)]);
        window.expect("Never take insurance");
        assert_eq!(window.bytes.contains(&0x1b), is_coloured);
    }
}

#[test]
fn a_hint_at_the_table_counts_the_discards_and_changes_nothing() {
    let stack = "5 9 5 9  8 2 8 T";
    let commands = "bet 10, stand, bet 10";
    let mut hinted = play("", stack, &format!("{commands}, hint"));
    let hint = hinted.as_object_mut().unwrap().remove("hint").unwrap();
    let mut odds = odds("--hand '8 8' --dealer T --seen '5 9 5 9'");
    odds.as_object_mut().unwrap().remove("rules");
    assert_eq!(hint, odds);
    assert_eq!(hinted, play("", stack, commands));
}

#[test]
fn a_hint_leaves_out_what_the_player_cannot_afford() {
    let hint = &play("--credits 10", "6 9 5 6", "bet 10, hint")["hint"];
    assert_eq!(
        json!([hint["best"], hint["book"], hint["ev"]["double"]]),
        json!(["hit", "hit", null])
    );
}

#[test]
fn a_hint_between_rounds_is_refused() {
    assert_says(play("", "", "hint")["error"].as_str().unwrap(), &["Place a bet first"]);
}

#[test]
fn the_coach_is_quiet_until_asked_for() {
    let output = plain("6 9 5 6", "10, stand, stats");
    assert!(!output.contains("Coach") && !output.contains("count"));
    assert_says(&output, &["Rounds: 1."]);
    assert!(!output.contains("Accuracy") && !output.contains("Cost of mistakes"));
}

#[test]
fn the_coach_prices_a_mistake_counts_cards_and_keeps_score() {
    let output = plain("6 T 5 6 2  T 9 T 8", "coach, 100, stand, 100, stand, stats");
    assert_eq!(output.matches("Coach:").count(), 1);
    assert_says(
        &output,
        &[
            "Running count +3, true count +3.2.",
            "on hard 11 against 6, the book says double. Your move cost 90.04",
            "Accuracy: 50% of 2 moves.",
            "Cost of mistakes: 90.04.",
        ],
    );
}

#[test]
fn the_coach_is_remembered_but_never_grades_a_program() {
    let home = TempDir::new().unwrap();
    let sit = |flags, commands| {
        run_in(home.path(), &format!("--save save {flags}"), script(commands)).output
    };
    sit("--stack '6 T 5 6'", "play, coach");
    sit("--json", "bet 10, stand");
    let output = sit("", "play, stats");
    assert_says(&output, &["Running count", "Rounds: 1."]);
    assert!(!output.contains("Accuracy"));
}

#[test]
fn the_computer_plays_the_book_at_the_current_bet_and_is_not_graded() {
    let output = plain("6 J 5 6 J 2  Q 9 Q 8  K 9 6 K", "coach, 25, watch 3, stats");
    assert_says(
        &output,
        &[
            "The computer doubles.",
            "The computer bets 25.",
            "The computer stands.",
            "The computer surrenders.",
            "Rounds: 3.",
        ],
    );
    assert!(!output.contains("Accuracy"));
}

#[test]
fn the_computer_stops_when_the_credits_run_out() {
    let output = run("--credits 10 --stack 'T T 7 8'", script("play, watch 5, watch 0")).output;
    assert_says(&output, &["out of credits", "\"0\" is not a number of rounds", "1 round: 0 won"]);
}

#[test]
fn the_indices_are_a_table_in_hand_order_that_nothing_contradicts() {
    let output = run("chart --decks 6 --indices", "").output;
    let rows: Vec<String> =
        output.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let place = |row: &str| rows.iter().position(|it| it == row).expect(row);
    assert!(
        [
            "any A +3 insure decline",
            "9 2 +1 double hit",
            "16 10 0 stand hit",
            "10,10 5 +5 split stand"
        ]
        .map(place)
        .is_sorted()
    );
    assert!(!output.contains("Never"));
}

#[test]
fn a_split_that_takes_the_last_bet_is_two_hands_that_hit_or_stand() {
    let hint = &play("", "4S 9D 4H 5C", "bet 500, hint")["hint"];
    let unpaid = odds("--hand '4 4' --dealer 5 --no-das --max-hands 2");
    assert_eq!(hint["ev"], unpaid["ev"]);
    assert_eq!(json!([hint["best"], hint["book"]]), json!(["double", "split"]));
}

#[test]
fn the_hint_and_the_grade_go_by_the_credits_that_are_left() {
    let stack = "4S 9D 4H 5C";
    assert_says(&plain(stack, "500, hint"), &["Best: double.", "double +81.16, split +47.36"]);
    for right in ["double", "split"] {
        assert_says(&plain(stack, &format!("coach, 500, {right}, stats")), &["Accuracy: 100"]);
    }
}

#[test]
fn splitting_again_is_not_advised_with_a_bet_that_the_next_hand_needs() {
    let best = |credits| {
        let flags = format!("--decks 8 --credits {credits}");
        play(&flags, "3 7 3 3 3", "bet 100, split, hint")["hint"]["best"].clone()
    };
    assert_eq!([best(350), best(1000)], ["hit", "split"]);
}

#[test]
fn insurance_is_not_advised_with_the_credits_that_a_split_needs() {
    // The first round leaves over a third of the cards tens.
    let best = |bet| {
        let commands = format!("bet 10, stand, bet {bet}, hint");
        play("", "2 8 3 9  A 9 A A", &commands)["hint"]["best"].clone()
    };
    assert_eq!([best(300), best(450)], ["insure", "decline"]);
}
