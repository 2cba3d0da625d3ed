//! The rules of other casinos, and choosing a table in the game.
//!
//! With no hole card a stack goes: player, upcard, player, and then each card drawn.

use serde_json::json;

use crate::support::{Home, Server, assert_says, play, run, run_in, script};

#[test]
fn with_no_hole_card_a_natural_takes_every_stake_or_only_the_original_bet() {
    let ended = |rule| {
        play(&format!("--hole-card {rule}"), "8 T 8 3 T 6 K A", "bet 10, split, double, hit")
    };
    for (rule, net) in [("none", -30), ("obo", -10)] {
        let state = ended(rule);
        let outcomes = [&state["hands"][0]["outcome"], &state["hands"][1]["outcome"]];
        assert_eq!(json!([outcomes, state["net"]]), json!([["lose", "bust"], net]));
    }
}

#[test]
fn with_no_hole_card_surrender_is_early_but_never_against_an_ace() {
    assert_eq!(play("--hole-card none", "T K 6 A", "bet 10, surrender")["net"], -5);
    let state = play("--hole-card none", "TS AS 6S", "bet 10, insure, surrender");
    assert_eq!(state["dealer"]["cards"], json!(["AS"]));
    assert_says(state["error"].as_str().unwrap(), &["against an ace"]);
}

#[test]
fn doubling_may_be_limited_to_hard_totals() {
    let doubles = |rule, stack| {
        play(&format!("--double {rule}"), stack, "bet 1, double").get("error").is_none()
    };
    assert_eq!(
        ["4 9 5 9", "4 9 4 9", "A 9 8 9"].map(|stack| doubles("9-11", stack)),
        [true, false, false]
    );
    assert_eq!(["4 9 5 9", "5 9 6 9"].map(|stack| doubles("10-11", stack)), [false, true]);
}

#[test]
fn split_aces_may_resplit_or_hit_but_never_double() {
    let actions = |flags| play(flags, "A 9 A 9 A", "bet 10, split")["actions"].clone();
    assert_eq!(actions("--resplit-aces"), json!(["stand", "split"]));
    assert_eq!(actions("--hit-split-aces"), json!(["hit", "stand"]));
}

#[test]
fn a_natural_may_pay_even_money() {
    assert_eq!(play("--blackjack-pays 1:1", "A 9 K 9", "bet 5")["net"], 5);
}

#[test]
fn the_chart_names_its_rules_and_fits_one_window_under_the_wordiest() {
    let flags = "--decks 8 --no-das --hole-card obo --double 10-11";
    let chart = run(&format!("chart {flags}"), "").output;
    assert!(chart.lines().count() < 24 && chart.lines().all(|line| line.len() <= 80), "{chart}");
    let heading = chart.split_whitespace().collect::<Vec<_>>().join(" ");
    let rules = [
        "8 decks",
        "soft 17",
        "No double after",
        "original bets",
        "10-11",
        "resplit",
        "split aces",
        "Early surrender",
    ];
    assert_says(&heading, &rules);
}

#[test]
fn the_chart_as_json_has_a_code_for_each_row_and_upcard() {
    let chart = run("chart --json --decks 6 --indices", "").last_answer();
    let cells = [&chart["hard"]["16"]["T"], &chart["soft"]["18"]["3"], &chart["pairs"]["A"]["A"]];
    assert_eq!(json!(cells), json!(["Rh", "Ds", "P"]));
    assert_eq!(
        chart["indices"][0],
        json!({"hand": "any", "dealer": "A", "play": "insure", "index": 3})
    );
    assert_eq!(chart["indices"][3]["hand"], "T T");
}

#[test]
fn the_choice_is_remembered_unless_a_flag_sets_it_aside() {
    let home = Home::new();
    let sit = |flags, commands| run_in(home.folder(), flags, script(commands)).output;
    let page = sit("", "rules, european, decks 8, 4, computers 2, decks 9, ");
    assert_says(&page, &["1. Table: classic", "about even", "about 0.6", "Decks can be: 1, 2"]);

    let later = sit("", "1");
    assert_says(&later, &["8 decks", "hits soft 17", "No hole card", "Bolt (computer)"]);
    assert!(!later.contains("changed"));
    for flags in ["--seed 1", "--credits 5", "--no-save", "--s17"] {
        assert_says(&sit(flags, "1"), &["1 deck. Blackjack pays 3:2. Dealer stands"]);
    }
    assert_eq!(run_in(home.folder(), "--json", "").last_answer()["unseen"], 52);
}

#[test]
fn the_version_1_sample_of_a_choice_opens_whole() {
    let home = Home::new();
    home.write_data("rules.json", include_str!("samples/rules-v1.json"));
    assert_says(
        &run_in(home.folder(), "", "1").output,
        &["6 decks", "Double on 9-11", "Chip (computer)"],
    );
}

#[test]
fn flags_hold_for_one_run_at_the_usual_table_which_says_how_to_keep_them() {
    let home = Home::new();
    run_in(home.folder(), "--decks 6 --h17", "");
    let next = run_in(home.folder(), "", "").output;
    assert_says(
        &next,
        &["changed: 1 deck. Dealer stands on soft 17.", "start with --decks 6 --h17."],
    );
}

#[test]
fn a_named_file_opens_under_its_own_rules_and_company() {
    let home = Home::new();
    home.run("--json --decks 6 --h17 --computers 2 --seed 1", "bet 10, stand");
    let saved = home.read("save");
    run_in(home.folder(), "", script("rules, european, "));
    for display in ["--json", "--plain"] {
        let opened = home.run(display, "");
        assert!(!(opened.output + &opened.errors).contains("changed"));
        assert_eq!(home.read("save"), saved);
    }
}

#[test]
fn a_flag_changes_only_what_it_names_of_a_named_file_and_my_table_all_its_rules() {
    let home = Home::new();
    home.run("--json --decks 8 --h17 --computers 2 --stack 'T 9 9 9 K 9 9 8'", "bet 10, stand");
    let table = |flags| {
        let state = home.run(&format!("--json {flags}"), "").last_answer();
        let seats = state["seats"].as_array().unwrap().len();
        json!([state["rules"]["decks"], state["rules"]["h17"], state["rules"]["das"], seats])
    };
    let changed = home.run("--no-das", "1, look").output;
    assert_says(&changed, &["The table has changed: No double after split."]);
    assert!(!changed.contains("To keep a table") && !changed.contains("king of"));
    assert_eq!(table("--computers 3"), json!([8, true, false, 4]));
    assert_eq!(table("--my-table"), json!([6, false, true, 4]));
}

#[test]
fn my_table_starts_from_the_chosen_rules_and_other_flags_change_them() {
    let home = Home::new();
    let ask = |flags: &str| run_in(home.folder(), flags, "");
    let odds = |flags: &str| ask(&format!("odds --hand 16 --dealer A --json {flags}")).output;
    assert_eq!(odds("--my-table"), odds(""));

    run_in(home.folder(), "", script("rules, american, "));
    assert_eq!(odds("--my-table"), odds("--decks 6 --h17"));
    assert_eq!(odds("--my-table --s17 --no-surrender"), odds("--decks 6 --no-surrender"));
    assert_eq!(ask("--my-table --json --seed 1").last_answer()["unseen"], 312);
}

#[test]
fn odds_for_a_program_name_their_rules_as_a_table_does() {
    let flags = "--json --decks 4 --h17 --double 9-11";
    let odds = run(&format!("odds --hand 16 --dealer T {flags}"), "").last_answer();
    assert_eq!(odds["rules"], run(flags, "").last_answer()["rules"]);
    assert_eq!(odds["rules"]["decks"], 4);
}

#[test]
fn a_study_warns_of_any_chosen_rule_that_it_lacks_and_that_no_flag_named() {
    let home = Home::new();
    let ask = |flags: &str| run_in(home.folder(), flags, "");
    assert_eq!(ask("chart").errors, "");
    run_in(home.folder(), "", script("rules, american, "));
    for task in ["chart", "odds --hand 16 --dealer T", "simulate --rounds 10"] {
        let answer = ask(task);
        assert_says(&answer.errors, &["--my-table"]);
        assert_says(&answer.output, &["1 deck"]);
        for flag in ["--json", "--h17", "--decks 6", "--no-das"] {
            assert_says(&ask(&format!("{task} {flag}")).errors, &["--my-table"]);
        }
        for flag in ["--decks 1 --s17", "--decks 6 --h17", "--my-table", "--my-table --decks 2"] {
            assert_eq!(ask(&format!("{task} {flag}")).errors, "");
        }
    }
}

#[test]
fn the_classic_table_is_hosted_with_six_decks_even_if_it_was_chosen() {
    let home = Home::new();
    run_in(home.folder(), "", script("rules, european, , rules, classic, "));
    assert!(home.data("rules.json").exists());
    for (flags, decks) in [("", 6), ("--my-table", 6), ("--my-table --decks 1", 1)] {
        let server = Server::start(&home, flags);
        assert_eq!(server.join(&home, "Ana").state["rules"]["decks"], decks, "{flags}");
    }
}
