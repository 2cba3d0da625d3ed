//! Computer players, through the binary.

use serde_json::json;

use crate::support::{Home, assert_says, play, run};

#[test]
fn computer_players_take_the_highest_seats_and_are_dealt_to_in_order() {
    let state = play("--computers 2", "TS TH TD 9C KS KH KD 8C", "bet 25, stand");
    let seats = state["seats"].as_array().unwrap().iter();
    let seats: Vec<_> =
        seats.map(|it| json!([it["seat"], it["hands"][0]["cards"], it["net"]])).collect();
    assert_eq!(
        json!(seats),
        json!([[1, ["TS", "KS"], 25], [6, ["TH", "KH"], 10], [7, ["TD", "KD"], 10]])
    );
    assert_eq!(json!([state["seat"], state["unseen"]]), json!([1, 312 - 8]));
}

#[test]
fn a_natural_or_a_surrender_ends_only_its_own_hand() {
    for (stack, commands, outcome) in [
        ("A T 6 K 9 T 5", "bet 10", "blackjack"),
        ("T T 6 6 9 T 5", "bet 10, surrender", "surrender"),
    ] {
        let state = play("--computers 1", stack, commands);
        assert_eq!(
            json!([state["hands"][0]["outcome"], state["dealer"]["score"]]),
            json!([outcome, 21])
        );
    }
}

#[test]
fn computer_players_never_run_out() {
    let state = play("--computers 1 --credits 5", "", "bet 1");
    assert_eq!(state["seats"][1]["hands"][0]["bet"], 10);
}

#[test]
fn more_players_than_the_decks_can_seat_is_a_usage_error() {
    for (flags, status) in [
        ("--decks 1 --computers 2", 2),
        ("--decks 2 --computers 5", 2),
        ("--decks 2 --computers 4", 0),
    ] {
        assert_eq!(run(flags, "").status, Some(status), "{flags}");
    }
}

#[test]
fn company_resumes_in_mid_round_and_changes_only_after_it() {
    let home = Home::new();
    let left = home.run("--json --computers 1 --stack 'T T 9 K K 8'", "bet 10").last_answer();
    let resumed = home.run("--json --computers 3", "stand");
    let [first, ended] = &resumed.answers()[..] else { panic!("two answers") };
    assert_eq!(first["seats"], left["seats"]);
    assert_eq!(json!([ended["net"], ended["seats"].as_array().unwrap().len()]), json!([10, 4]));
    assert_says(&resumed.errors, &["3 computer players"]);
}

#[test]
fn the_version_2_sample_opens_whole() {
    let home = Home::holding(include_str!("samples/save-v2.json"));
    let flags = "--plain --decks 2 --computers 1 --hole-card obo --resplit-aces";
    let opened = home.run(flags, "1, stats, history, stand, stand");
    let parts = [
        "Hand 2 of 2",
        "Bolt (computer)",
        "Rounds: 2.",
        "Biggest win: 20.",
        " was better)",
        "You win 40.",
    ];
    assert_says(&opened.output, &parts);
    assert!(!opened.output.contains("changed") && opened.errors.is_empty());
}
