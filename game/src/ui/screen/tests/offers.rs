//! A key plays, or changes the bet, only while the screen offers that.

use super::guest::{bo, with_bo};
use super::*;
use crate::host::protocol::Request;
use crate::table::{Bet, Command};

#[test]
fn t_on_any_page_or_question_opens_the_talk_and_what_is_typed_plays_nothing() {
    for way_in in ["\t", "i", "l", "b", "⎋"] {
        let (mut world, mut client) = with_bo("T T 9 8 9 8");
        let app = &mut at_menu(&mut client, USUAL, Animation::Off);
        press(app, "\n");
        world.deliver();
        bo(&mut world, Command::Bet(Bet::OPENING));
        let page = press(app, way_in);
        assert!(page.contains("T Talk") || page.contains("Leave the table?"), "{page}");
        press(app, "thello\n");
        assert_eq!(world.network().requests(), [Request::Say("hello".parse().unwrap())]);
    }
}

#[test]
fn while_the_coach_asks_for_the_count_no_key_changes_the_bet() {
    let mut client = client(&format!("{} 7 6 7 6 5", "T 9 T 8 ".repeat(4)));
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    press(app, "ck");
    assert_shows(&press(app, &"\ns".repeat(5)), &["running count after"]);
    for key in ["m", "↑", "→", "x", "w", "h"] {
        assert_shows(&press(app, key), &["does nothing here", "Enter Skip"]);
    }
    app.press_key(Key::Paste("500".into()));
    assert_shows(&press(app, "\n"), &["Bet    10 "]);
}

#[test]
fn enter_on_everything_asks_first_only_if_m_set_it() {
    let mut client = client("2 9 3 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "m\n"), &["Bet 1,000? That is everything", "Y Yes, bet it all"]);
    assert_shows(&press(app, "\n"), &["Credits 1,000", "Enter Deal"]);
    assert_shows(&press(app, "↑→\n"), &["That is everything"]);
    assert_shows(&press(app, "y"), &["5 · bet 1,000"]);

    for keys in ["1000\n", "m↓↑\n"] {
        let screen =
            press(&mut at_table(&mut super::client("2 9 3 8"), USUAL, Animation::Off), keys);
        assert_shows(&screen, &["5 · bet 1,000"]);
    }
}

#[test]
fn while_cards_move_a_key_changes_the_bet_only_once_that_is_on_show() {
    let mut client = client("A 9 K 8  T 2 K 3 4 2 6");
    let app = &mut at_table(&mut client, USUAL, Animation::On);
    assert_lacks(&press(app, "\n"), &["Bet ", "Next bet"]);
    assert_shows(&press(app, "m"), &["Bet    10 "]);
    assert_shows(&press(app, "\n s"), &["Next bet    10 "]);
    assert_shows(&press(app, "35"), &["Win +10", "Bet    35 "]);
}

#[test]
fn the_next_bet_shows_alike_whether_or_not_the_round_is_lost_and_loses_no_digit() {
    for stack in ["T 9 K 8", "T 9 6 8"] {
        let mut client = client(stack);
        let app = &mut at_table(&mut client, USUAL, Animation::On);
        assert_shows(&press(app, "750\n s"), &["Next bet   750 "]);
        assert_shows(&press(app, "125"), &["Bet   125 "]);
    }
}

#[test]
fn a_question_is_shown_and_answered_even_while_the_computer_plays() {
    let mut client = super::contest::at_match(50, 3);
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    press(app, "wy");
    assert!(app.window.app.asks_before_quitting());
    app.settle();
    assert_shows(&press(app, "h"), &["Give up the match?", "Y Yes, leave", "Round 1 of 50"]);
    assert_shows(&press(app, "n"), &["The computer is playing"]);
    assert!(app.window.app.asks_before_quitting());
    press(app, "y");
    assert!(!app.window.app.is_running());
}
