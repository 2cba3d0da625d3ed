//! The coach and each refusal give the true reason.

use crate::support::{assert_says, run, script};

/// Ten is bet on a first round, which leaves the shoe rich in tens. Then 6 and 5 face an ace.
const INSURANCE_ON_ELEVEN: &str = "--stack '2 4 3 T 5 6 9 5 A T T T'";

const FOURS: &str = "--decks 6 --stack '4 T 4 6'";

fn plain(flags: &str, commands: &str) -> String {
    run(&format!("--seed 1 {flags}"), script(&format!("play, coach, {commands}"))).output
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} in:\n{text}");
    }
}

#[test]
fn a_hint_and_a_grade_name_what_the_best_move_with_plenty_would_leave_unpaid() {
    let cases = [
        (FOURS, "500", "A split may leave too few credits to double or split again."),
        ("--decks 8 --credits 350 --stack '3 7 3 3 3'", "100, split", "A split may leave too few"),
        ("--stack '6 T 5 6'", "600", "You cannot afford to double."),
        ("--stack '8 T 8 6'", "600", "You cannot afford to split."),
    ];
    for (flags, start, reason) in cases {
        for last in ["hint", "hit", "stand"] {
            assert_eq!(plain(flags, &format!("{start}, {last}")).matches(reason).count(), 1);
        }
    }
}

#[test]
fn credits_go_unmentioned_where_more_of_them_would_change_nothing() {
    for (flags, bet) in [(FOURS, 10), ("--stack '8 T 8 6'", 500), ("--stack 'T T 6 6'", 600)] {
        for last in ["hint", "hit", "stand"] {
            assert_lacks(&plain(flags, &format!("{bet}, {last}")), &["too few", "afford"]);
        }
    }
}

#[test]
fn a_books_move_that_credits_make_worse_is_neither_right_nor_a_mistake() {
    let said = plain(FOURS, "500, split, stats");
    assert_says(&said, &["the book says split; here, hit is best. A split", "Accuracy: 100"]);
    assert_lacks(&said, &["Right"]);
}

#[test]
fn an_index_play_that_credits_make_worse_is_not_urged() {
    let after = |credits: u32, last: &str| {
        let flags = format!("--credits {credits} {INSURANCE_ON_ELEVEN}");
        let said = plain(&flags, &format!("10, stand, 500, {last}, stats"));
        said.split_once("Insurance costs").unwrap().1.to_owned()
    };
    let reason = "Insurance leaves too few credits to double.";
    for last in ["hint", "decline"] {
        assert_says(&after(1010, last), &[reason]);
        assert_lacks(&after(1010, last), &["insure from"]);
        assert_says(&after(9000, last), &["insure from +1"]);
    }
    assert_says(&after(1010, "chart"), &[reason]);
    assert_says(&after(1010, "insure"), &["insure from +1; here, decline is best.", reason]);
    assert_lacks(&after(1010, "insure"), &["Right", "Your move cost"]);
}

#[test]
fn a_grade_names_the_charts_move_even_if_it_cannot_be_paid_for() {
    for (stack, said) in [
        ("6 T 5 6", "on hard 11 against 6, the book says double; here, hit is best. You cannot"),
        (
            "8 T 8 7",
            "on a pair of 8s against 7, the book says split; here, hit is best. You cannot",
        ),
    ] {
        assert_says(&plain(&format!("--stack '{stack}'"), "600, stand"), &[said]);
    }
}

#[test]
fn the_history_names_the_move_that_a_mistake_was_priced_against() {
    assert_says(&plain(FOURS, "500, stand, history"), &["stand (mistake: hit was better)"]);
}

#[test]
fn the_chart_leads_with_a_move_that_is_no_mistake_and_leaves_out_an_index_that_cannot_apply() {
    let chart = |stack: &str| {
        let flags = format!("--decks 6 --h17 --stack '2 4 3 T 5 {stack}'");
        let said = plain(&flags, "10, stand, 10, chart");
        said.split_once("surrender?\n").unwrap().1.split_once("surrender?\n").unwrap().1.to_owned()
    };
    for (stack, first) in [
        ("T 9 6 T", "Hard 16: surrender against 9 to ace"),
        ("8 9 8 T", "A pair of 8s:"),
        ("T 9 2 4", "Without the count, the book says stand here.\nHard 12 against 4: stand at"),
    ] {
        assert!(chart(stack).starts_with(first), "{}", chart(stack));
    }
}

#[test]
fn an_index_in_the_chart_names_the_move_that_this_hand_falls_back_on() {
    assert_says(&plain("--stack '7 9 7 T'", "10, chart"), &["+4 or more, otherwise stand."]);
}

#[test]
fn insurance_that_was_not_offered_for_lack_of_credits_is_refused_for_that() {
    let reason = "too few credits for insurance: it costs 5, and you had 4 left.";
    for (stack, commands) in [
        ("9S 7D 8H AC", "insure"),
        ("9S 7D 8H AC", "decline"),
        ("2S 7D 3H AC 4D", "hit, insure"),
        ("AS 7D KH AC", "even money"),
    ] {
        let said = plain(&format!("--credits 14 --stack '{stack}'"), &format!("10, {commands}"));
        assert_says(&said, &[reason]);
    }
    for (flags, commands) in [
        ("--credits 15 --stack '9 7 8 A'", "insure, insure"),
        ("--credits 20 --stack '8 7 8 A 2'", "decline, split, insure"),
        ("--credits 14 --stack '9 7 8 5'", "insure"),
    ] {
        assert_says(&plain(flags, &format!("10, {commands}")), &["No insurance is on offer."]);
    }
}

#[test]
fn a_move_that_cannot_be_paid_for_is_refused_with_what_is_left_to_spend() {
    let flags = "--match 3 --computers 1 --seed 1 --stack 'T T T 6 T 9  6 T T 5 T 6'";
    let said = run(flags, script("250, stand, 500, double")).output;
    assert_says(
        &said,
        &["Not enough credits to double: it takes 500, and you have 250 left to spend."],
    );
}
