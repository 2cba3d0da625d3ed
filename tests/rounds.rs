//! Whole rounds through the binary, with the faults that blackjack games tend to ship.
//!
//! A stack goes: player, hole card, player, upcard, and then each card drawn.

use serde_json::{Value, json};

use crate::support::{assert_says, play, run, script};

fn column(state: &Value, field: &str) -> Value {
    state["hands"].as_array().unwrap().iter().map(|hand| hand[field].clone()).collect()
}

#[track_caller]
fn assert_ends(state: &Value, outcomes: &[&str], net: f64) {
    assert_eq!(state.get("error"), None);
    assert_eq!(
        (column(state, "outcome"), state["net"].as_f64()),
        (json!(outcomes), Some(net)),
        "{state}"
    );
}

#[track_caller]
fn assert_refused(state: &Value, cause: &str) {
    assert_says(state["error"].as_str().unwrap_or_default(), &[cause]);
}

#[test]
fn of_several_aces_at_most_one_counts_eleven() {
    let after = |commands| {
        let hand = &play("", "A 9 A 8 A T A", commands)["hands"][0];
        (hand["score"].as_u64().unwrap(), hand["soft"] == true)
    };
    assert_eq!(after("bet 1"), (12, true));
    assert_eq!(after("bet 1, hit"), (13, true));
    assert_eq!(after("bet 1, hit, hit"), (13, false));
    assert_eq!(after("bet 1, hit, hit, hit"), (14, false));
}

#[test]
fn a_natural_is_paid_before_the_dealer_can_draw_to_21() {
    let state = play("", "AS 5H KS 6H TH", "bet 10");
    assert_ends(&state, &["blackjack"], 15.0);
    assert_eq!(state["dealer"]["cards"], json!(["5H", "6H"]));
}

#[test]
fn a_dealers_natural_wins_before_the_player_can_draw_to_21() {
    assert_ends(&play("", "5 A 6 K T", "bet 10"), &["lose"], -10.0);
}

#[test]
fn two_naturals_push_and_so_do_two_drawn_21s() {
    assert_ends(&play("", "A A K K", "bet 10"), &["push"], 0.0);
    assert_ends(&play("", "5 5 6 6 T T", "bet 10, hit"), &["push"], 0.0);
}

#[test]
fn twenty_one_after_a_split_is_no_natural() {
    assert_ends(&play("", "A 9 A 9 K Q", "bet 10, split"), &["win", "win"], 20.0);
    assert_ends(&play("", "K 5 Q 6 A A T", "bet 10, split"), &["push", "push"], 0.0);
}

#[test]
fn split_aces_get_one_card_each_even_another_ace() {
    let state = play("", "A 9 A 9 A 2", "bet 10, split");
    assert_ends(&state, &["lose", "lose"], -20.0);
    assert_eq!(column(&state, "score"), json!([12, 13]));
}

#[test]
fn a_resplit_starts_its_hand_just_to_the_right_up_to_the_limit() {
    let stack = "8S 9S 8H 9H 8C 8D";
    let state = play("--max-hands 3", stack, "bet 10, split, split, split");
    assert_eq!(column(&state, "cards"), json!([["8S", "8D"], ["8C"], ["8H"]]));
    assert_refused(&state, "at most 3 hands");
    assert_eq!(play("", stack, "bet 10, split, split, split")["credits"], 960);
}

#[test]
fn there_is_no_split_double_or_surrender_after_a_hit() {
    for choice in ["split", "double", "surrender"] {
        let state = play("", "4 9 4 9 4", &format!("bet 10, hit, {choice}"));
        assert_refused(&state, "first two cards");
        assert_eq!((&state["actions"], &state["credits"]), (&json!(["hit", "stand"]), &json!(990)));
    }
}

#[test]
fn split_and_double_need_the_credits_and_exactly_enough_will_do() {
    for choice in ["split", "double"] {
        let commands = format!("bet 10, {choice}");
        assert_refused(&play("--credits 19", "5 9 5 9 T T", &commands), "Not enough credits");
    }
    assert_ends(&play("--credits 20", "5 9 5 9 T", "bet 10, double"), &["win"], 20.0);
    assert_eq!(play("--credits 20", "5 9 5 9 T", "bet 10, split")["credits"], 0);
}

#[test]
fn rule_flags_take_moves_away() {
    let stack = "5 9 5 9 6";
    assert_eq!(play("", stack, "bet 10, split")["actions"], json!(["hit", "stand", "double"]));
    assert_refused(&play("--no-das", stack, "bet 10, split, double"), "after a split");
    assert_refused(&play("--no-surrender", stack, "bet 10, pass"), "does not allow surrender");
}

#[test]
fn insurance_is_right_with_and_without_naturals_on_either_side() {
    assert_ends(&play("", "T K 9 A", "bet 10, insure"), &["lose"], 0.0);
    assert_ends(&play("", "T K 9 A", "bet 10, decline"), &["lose"], -10.0);
    assert_ends(&play("", "A K K A", "bet 10, insure"), &["push"], 10.0);
    assert_ends(&play("", "A K K A", "bet 10, decline"), &["push"], 0.0);
    assert_ends(&play("", "A 7 K A", "bet 10, insure"), &["blackjack"], 10.0);
    assert_ends(&play("", "A 7 K A", "bet 10, decline"), &["blackjack"], 15.0);
    assert_ends(&play("", "T 7 9 A", "bet 10, insure, stand"), &["win"], 5.0);
    assert_ends(&play("", "T 5 9 A 5", "bet 10, insure, stand"), &["lose"], -15.0);
}

#[test]
fn insurance_is_offered_only_when_affordable() {
    assert_eq!(play("--credits 15", "T 7 9 A", "bet 10")["phase"], "insurance");
    assert_eq!(play("--credits 14", "T 7 9 A", "bet 10")["phase"], "turn");
}

#[test]
fn odd_bets_keep_their_fractions() {
    assert_ends(&play("", "A 9 K 9", "bet 5"), &["blackjack"], 7.5);
    assert_ends(&play("--blackjack-pays 6:5", "A 9 K 9", "bet 5"), &["blackjack"], 6.0);
    assert_ends(&play("--blackjack-pays 6:5", "A 9 K 9", "bet 3"), &["blackjack"], 3.6);
    let state = play("", "T 7 6 A", "bet 5, insure, surrender");
    assert_ends(&state, &["surrender"], -5.0);
    assert_eq!((&state["insurance"], &state["credits"]), (&json!(2.5), &json!(995)));
}

#[test]
fn the_dealer_plays_soft_17_by_the_rule_in_force() {
    assert_ends(&play("", "T A 8 6 4", "bet 10, stand"), &["win"], 10.0);
    assert_ends(&play("--h17", "T A 8 6 4", "bet 10, stand"), &["lose"], -10.0);
    assert_ends(&play("--h17", "T T 8 7 4", "bet 10, stand"), &["win"], 10.0);
    assert_ends(&play("--h17", "T A 8 6 T 4", "bet 10, stand"), &["win"], 10.0);
}

#[test]
fn the_dealer_draws_only_against_a_standing_hand_and_a_bust_always_loses() {
    assert_eq!(play("", "T 2 6 3 K", "bet 10, hit")["dealer"]["score"], 5);
    assert_ends(&play("", "8 T 8 6 T K 9 Q", "bet 10, split, hit, stand"), &["bust", "win"], 0.0);
}

#[test]
fn the_cut_card_brings_a_shuffle_after_its_round() {
    let shuffle_after_4_cards = |percent| {
        let state = play(&format!("--penetration {percent}"), "T 9 K 9", "bet 1, stand");
        json!([state["shuffled"], state["unseen"]])
    };
    assert_eq!(shuffle_after_4_cards(0), json!([true, 52]));
    assert_eq!(shuffle_after_4_cards(7), json!([true, 52]));
    assert_eq!(shuffle_after_4_cards(8), json!([false, 48]));
}

#[test]
fn a_shoe_that_empties_in_mid_round_goes_on_from_the_discards_alone() {
    let twelve_rounds =
        "A 3 4 5 6 7 8 9 T J Q K".split(' ').map(|face| format!("{face} ").repeat(4));
    let stack = twelve_rounds.collect::<String>() + "2 2 2 2";
    let commands = script("bet 1, decline, surrender, ").repeat(12) + &script("bet 1, hit, stand");
    let answers =
        run(&format!("--json --seed 1 --penetration 100 --stack '{stack}'"), commands).answers();
    let [.., dealt, hit, ended] = &answers[..] else { panic!("too few answers") };
    assert_eq!(json!([dealt["unseen"], dealt["shuffled"]]), json!([1, false]));
    assert_eq!(json!([hit["unseen"], hit["shuffled"]]), json!([48, true]));
    assert!(!hit["hands"][0]["cards"][2].as_str().unwrap().starts_with('2'));
    assert_eq!(json!([ended["unseen"], ended["shuffled"]]), json!([52, true]));
}

#[test]
fn amounts_past_32_bits_are_exact() {
    let state = play("--credits 1,000,000,000,000", "A 9 K 9", "bet 999999");
    assert_eq!(state["credits"].to_string(), "1000001499998.5");
    assert_eq!(
        play("--credits 4294967296", "T 9 K 9", "bet all, stand")["credits"],
        4_295_967_296_u64
    );
    assert_refused(&play("--credits 9999999999", "", "bet 4294967297"), "Bet 1 to 1,000,000");
}

#[test]
fn with_under_one_credit_only_reset_is_left() {
    let broke = play("--credits 1", "T 9 6 K", "bet 1, surrender");
    assert_eq!((&broke["credits"], &broke["actions"]), (&json!(0.5), &json!(["reset"])));
    let state = play("--credits 1", "T 9 6 K", "bet 1, surrender, reset");
    assert_eq!(
        json!([state["credits"], state["hands"], state["net"], state["shuffled"]]),
        json!([1, [], null, true])
    );
}
