//! Under the cards, each row says one thing, and nothing is said twice.

use super::guest::with_bo;
use super::*;
use crate::host::protocol::Request;
use crate::table::{Bounded, Computers, Move};
use crate::testing::{CLOCK, World, with_decks};

#[track_caller]
fn assert_has_own_row(screen: &str, saying: &str) {
    assert!(screen.lines().any(|row| row.trim() == saying), "{saying:?} is not alone:\n{screen}");
}

#[test]
fn only_the_latest_news_shows_and_the_rules_give_way_to_it() {
    let mut world = World::new(6, "", &[]);
    let mut ana = world.guest("Ana");
    let app = &mut at_menu(&mut ana, USUAL, Animation::Off);
    assert_shows(&press(app, ""), &["6 decks. Blackjack pays"]);
    world.join("Bo").unwrap();
    world.join("Cy").unwrap();
    let screen = press(app, "");
    assert_has_own_row(&screen, "Cy sits down.");
    assert_lacks(&screen, &["Bo sits down.", "Blackjack pays"]);
}

#[test]
fn a_complaint_shares_no_row_with_the_headline_or_the_rules() {
    for size in [USUAL, Size { width: 120, height: 16 }] {
        let (_world, mut client) = with_bo("");
        let screen = press(&mut at_menu(&mut client, size, Animation::Off), "h");
        assert_has_own_row(&screen, "Press Enter to deal. Then H takes a card, and S stands.");
        assert_has_own_row(&screen, "There is no hand to play. Place a bet first.");
    }
}

#[test]
fn word_that_time_ran_out_does_not_outlast_a_lost_connection() {
    let (mut world, mut client) = with_bo("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    world.bet(2).unwrap();
    world.wait(CLOCK + 1);
    assert_shows(&press(app, ""), &["Your time ran out."]);
    world.restart();
    for _ in 0..3 {
        world.skip(1);
        press(app, "");
    }
    let screen = press(app, "");
    assert_shows(&screen, &["You are back at the table."]);
    assert_lacks(&screen, &["Your time ran out."]);
}

#[test]
fn a_change_of_rules_is_said_once() {
    let mut client = client("");
    let screen = press(&mut at_menu(&mut client, USUAL, Animation::Off), "r→\n1");
    assert_has_own_row(&screen, "The table has changed: 6 decks. Dealer hits soft 17.");
    assert_eq!(screen.matches("6 decks").count(), 1, "{screen}");
}

#[test]
fn the_cards_hold_still_when_a_complaint_comes_on_top_of_news() {
    for size in [USUAL, Size { width: 80, height: 19 }] {
        let setup = Setup { rules: with_decks(6), computers: Computers::of(1) };
        let mut client = client_at(setup, "T 5 9 2 6 T");
        let app = &mut at_table(&mut client, size, Animation::Off);
        let own_row = |screen: &str| screen.lines().position(|row| row.contains("You ·"));
        let with_news = press(app, "\n");
        assert_shows(&with_news, &["Your turn.", "Dealer peeks"]);
        assert_eq!(own_row(&press(app, "p")), own_row(&with_news));
        assert_eq!(own_row(&press(app, "h")), own_row(&with_news));
    }
}

#[test]
fn a_shuffle_and_other_news_do_not_hide_each_other() {
    let rules = Rules { penetration: Bounded::of(0), ..with_decks(6) };
    let host = Host::new(Setup::alone(rules), stacked(rules, "A 9 K 8"), Credits::whole(1000));
    let mut world = World::at(host, &[]);
    let mut ana = world.guest("Ana");
    let app = &mut at_menu(&mut ana, USUAL, Animation::Off);
    press(app, "\n");
    world.deliver();
    world.join("Bo").unwrap();
    assert_has_own_row(&press(app, ""), "The shoe is shuffled.");
    assert_has_own_row(&press(app, ""), "Bo sits down.");
}

/// Bo and Cy have played one round of three, and Ana has come too late to do more than watch.
fn watched_match() -> (World, Client) {
    let mut world = World::at_match(3, "T T T 9 9 8", &["Bo", "Cy"]);
    world.bet(1).unwrap();
    world.bet(2).unwrap();
    let ana = world.guest("Ana");
    world.play(1, Move::Stand).unwrap();
    world.play(2, Move::Stand).unwrap();
    (world, ana)
}

#[test]
fn whoever_quits_a_match_is_said_to_have_left_though_their_seat_plays_on() {
    let (mut world, mut ana) = watched_match();
    let app = &mut at_menu(&mut ana, USUAL, Animation::Off);
    world.lose(1);
    world.join("Bo").unwrap();
    assert_has_own_row(&press(app, ""), "Bo is back.");
    world.request(1, Request::Leave).unwrap();
    assert_has_own_row(&press(app, ""), "Bo has left.");
}

#[test]
fn a_hand_is_not_called_the_last_when_more_rounds_were_played_at_once() {
    let (mut world, mut ana) = watched_match();
    let app = &mut at_menu(&mut ana, USUAL, Animation::Off);
    world.request(1, Request::Leave).unwrap();
    world.request(2, Request::Leave).unwrap();
    let screen = press(app, "");
    assert_shows(&screen, &["Round 1 of 3", "The match went on to round 3."]);
    assert_lacks(&screen, &["That was the last hand."]);
}

#[test]
fn news_that_sets_off_the_deal_in_a_match_outlasts_the_deal() {
    let mut world = World::at_match(3, "T T T 9 9 8 T T T 9 9 8", &[]);
    let mut ana = world.guest("Ana");
    let app = &mut at_menu(&mut ana, USUAL, Animation::Off);
    world.join("Bo").unwrap();
    world.bet(2).unwrap();
    press(app, "\n");
    world.deliver();
    press(app, "s");
    world.deliver();
    world.play(2, Move::Stand).unwrap();
    press(app, "\n");
    world.deliver();
    assert_shows(&press(app, ""), &["Waiting for Bo to bet."]);
    world.request(2, Request::Leave).unwrap();
    assert_shows(&press(app, ""), &["Your turn.", "Bo has left."]);
}
