//! The game as lines, which is also what a pipe gets.

use std::collections::HashSet;

use crate::support::{assert_says, run, script};

fn plain(flags: &str, commands: &str) -> String {
    let ended = run(flags, script(commands));
    assert_eq!((ended.status, ended.errors.as_str()), (Some(0), ""));
    assert!(ended.output.is_ascii() && !ended.output.contains('\x1b'));
    ended.output
}

#[test]
fn the_menu_loops_until_exit() {
    let output = plain("", "4, play, quit, Shuffle & Show Deck, 3, 1");
    assert_eq!(output.matches("1. Play Blackjack\n2. Shuffle & Show Deck\n3. Exit\n").count(), 4);
    assert_eq!(output.matches("cards in the shoe").count(), 1);
    assert_says(&output, &["\"4\" is not on the menu", "A shuffled deck"]);
}

#[test]
fn showing_the_deck_names_all_52_cards_and_leaves_the_shoe_alone() {
    let output = plain("--seed 5", "2, 1, 10");
    let deck =
        output.lines().skip_while(|line| !line.starts_with("A shuffled deck")).skip(1).take(4);
    let cards: HashSet<_> = deck.flat_map(|line| line.trim_end_matches('.').split(", ")).collect();
    assert_eq!(cards.len(), 52);
    let table = |output: &str| output.split_once("Type help").unwrap().1.to_owned();
    assert_eq!(table(&output), table(&plain("--seed 5", "1, 10")));
}

#[test]
fn a_round_is_told_in_sentences() {
    let output = plain("--stack 'AS 9C 2H 6D 5C KD'", "1, 25, h, S");
    let expected = "\
        Dealer shows 6 of diamonds.\n\
        Your hand: ace of spades, 2 of hearts. Total soft 13. Bet 25.\n\
        Your hand, soft 13: hit (h), stand (s), double (d), surrender (r)?\n\
        Your hand: ace of spades, 2 of hearts, 5 of clubs. Total soft 18. Bet 25.\n\
        Your hand, soft 18: hit (h), stand (s)?\n\
        Dealer turns over 9 of clubs.\n\
        Dealer draws king of diamonds.\n\
        Dealer busts with 25.\n\
        Your hand, 18: win +25.\n\
        You win 25.\n";
    assert_says(&output, &[expected, "Credits 1,025", "1 deck. Blackjack pays 3:2."]);
}

#[test]
fn an_empty_line_repeats_the_bet_or_as_much_of_it_as_is_left() {
    let output = plain("--credits 25 --stack 'T 9 6 K  T 9 6 K  T 9 6 K'", "1, , s, , s, , s");
    assert_eq!(output.matches("You lose 10.").count(), 2);
    assert_says(&output, &["press Enter for 5.", "You lose 5.", "Reset to play on"]);
}

#[test]
fn quit_keeps_an_unfinished_hand() {
    let output = plain("--stack 'TS 9C KH 8D'", "1, 10, quit, 1, stand");
    assert_eq!(output.matches("Your hand: 10 of spades, king of hearts").count(), 2);
    assert_says(&output, &["You win 10."]);
}

#[test]
fn reset_asks_once_more() {
    let after = |answer| plain("--stack 'T 9 6 K'", &format!("1, 10, s, reset, {answer}"));
    assert_says(&after("no"), &["from 990 to 1,000?", "Nothing was reset.\n\nCredits 990"]);
    assert_says(&after("yes"), &["The shoe is shuffled.\n\nCredits 1,000"]);
}

#[test]
fn mistakes_in_typing_are_explained() {
    let output = plain("", "1, 7.5, dance, help");
    assert_says(
        &output,
        &["not a whole number. Bet 1 to 1,000.", "Type help for a list", "Moves: hit (h)"],
    );
}

#[test]
fn stats_and_the_closing_summary_count_the_rounds() {
    let output = plain("--stack 'A 9 K 9  T T 6 T'", "1, 10, , s, stats");
    assert_says(
        &output,
        &["Rounds: 2.", "Naturals: 1 (50%).", "Peak: 1,015.", "1,000; 1,015; 1,005."],
    );
    assert!(output.ends_with("\n2 rounds: 1 won, 0 pushed, 1 lost. Net +5. Credits 1,005.\n"));
}
