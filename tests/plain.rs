//! The game as lines, which is also what a pipe gets.

use std::collections::HashSet;

use crate::support::{assert_says, run, script};

fn plain(flags: &str, commands: &str) -> String {
    let seed = if flags.contains("--stack") && !flags.contains("--seed") { "--seed 1" } else { "" };
    let ended = run(&format!("{flags} {seed}"), script(commands));
    assert_eq!((ended.status, ended.errors.as_str()), (Some(0), ""));
    assert!(ended.output.is_ascii() && !ended.output.contains('\x1b'));
    ended.output
}

#[test]
fn the_menu_loops_until_exit() {
    let output = plain("", "4, play, quit, Shuffle & Show Deck, 3, 1");
    assert_eq!(output.matches("1. Play Blackjack\n2. Shuffle & Show Deck\n3. Exit\n").count(), 4);
    assert_eq!(output.matches("press Enter for").count(), 1);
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
        Soft 13 against dealer's 6: hit, stand, double, surrender?\n\
        5 of clubs: soft 18.\n\
        Soft 18 against dealer's 6: hit, stand?\n\
        Dealer has 9, 6, king: 25, bust.\n\
        You win 25.\n";
    assert_says(&output, &["You have ace of spades, 2 of hearts.", expected, "Credits 1,025"]);
}

#[test]
fn an_ordinary_round_takes_at_most_55_words() {
    let output = plain("--stack '9 4 3 K 6 2 5'", "1, 25, hit, stand");
    let round =
        output.split_once("leave the table.").unwrap().1.split_once("Credits 975").unwrap().0;
    assert!(round.split_whitespace().count() <= 55, "{round}");
}

#[test]
fn look_repeats_the_whole_table_with_the_credits() {
    for word in ["look", "status", "hand"] {
        let output = plain("--stack '8S 9C 8H 6D 3C'", &format!("1, 25, split, {word}"));
        let parts = [
            "shows 6: 6 of diamonds",
            "Hand 2 of 2: 8 of hearts. Total 8. Bet 25.",
            "Credits 950.",
        ];
        assert_says(&output, &parts);
    }
}

#[test]
fn chart_reads_a_row_as_a_sentence() {
    let output =
        plain("--decks 6 --stack 'T 9 2 8'", "1, chart soft 18, chart 8 8, 10, chart, chart 1");
    let rows = [
        "Soft 18: double (or else stand) against 3 to 6, stand against 2, 7 and 8, otherwise hit.",
        "A pair of 8s: always split.",
        "Hard 12: stand against 4 to 6, otherwise hit.",
        "is no row of the chart",
    ];
    assert_says(&output, &rows);
}

#[test]
fn stay_stands_and_even_money_insures_only_a_natural() {
    let output = plain("--stack 'A 9 K A  T 6 9 A'", "1, 10, Even  Money, , even money, no, stay");
    assert_says(
        &output,
        &["You win 10 in all: hand +15, insurance -5.", "you have none", "Dealer has 6, ace: 17."],
    );
}

#[test]
fn each_other_seat_gets_one_line_a_round() {
    let output = plain("--computers 2 --stack 'T 8 T 9  K 8 9 7  2 T T T'", "1, 10, stand");
    let round = output.split_once("You have").unwrap().1;
    assert_eq!((round.matches("Chip").count(), round.matches("Bolt").count()), (1, 1));
    assert!(round.find("You win").unwrap() < round.find("Chip").unwrap());
    assert_says(round, &["Chip (computer): 8, 2, 10 makes 20; 8, 10 makes 18. Net +30."]);
}

#[test]
fn history_lists_the_rounds_with_their_mistakes() {
    let output = plain("--stack '6 9 5 8'", "1, coach, 10, stand, history");
    assert_says(
        &output,
        &["Bet 10: 6, 5 against 9, 8; stand (mistake: double was better), net -10."],
    );
}

#[test]
fn an_empty_line_repeats_the_bet_or_as_much_of_it_as_is_left() {
    let output = plain("--credits 25 --stack 'T 9 6 K  T 9 6 K  T 9 6 K'", "1, , s, , s, , s");
    assert_eq!(output.matches("You lose 10.").count(), 2);
    assert_says(&output, &["press Enter for 5.", "You lose 5.", "out of credits"]);
}

#[test]
fn quit_keeps_an_unfinished_hand() {
    let output = plain("--stack 'TS 9C KH 8D'", "1, 10, quit, 1, stand");
    assert_eq!(output.matches("10 of spades, king of hearts").count(), 2);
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
    assert!(output.ends_with(
        "\nAt your own table, 2 rounds: 1 won, 0 pushed, 1 lost. Net +5. Credits 1,005.\n"
    ));
}

#[test]
fn rules_in_mid_hand_only_names_them() {
    let output = plain("--stack 'T 9 K 8'", "1, 10, rules, stand");
    assert_eq!(output.matches("Blackjack pays 3:2").count(), 2);
    assert_says(&output, &["You win 10."]);
}

#[test]
fn even_money_is_refused_where_it_would_not_be_even() {
    let output = plain("--blackjack-pays 6:5 --stack 'A 9 K A'", "1, 25, even money, decline");
    assert_says(&output, &["pays 6:5 here, so insuring one is not even money", "You win 30."]);
}

#[test]
fn a_bare_m_stakes_nothing_and_names_the_word_that_would() {
    let output = run("--seed 1", script("play, m")).output;
    assert_says(&output, &["type all", "Credits 1,000"]);
    assert!(!output.contains("You have"));
}

#[test]
fn the_summary_counts_a_stake_that_is_still_on_the_table() {
    let output = run("--stack 'T 9 T 8  T 9 6 8'", script("play, 10, stand, 1010")).output;
    assert_says(&output, &["Net +10. Credits 1,010, with 1,010 of them staked."]);
}
