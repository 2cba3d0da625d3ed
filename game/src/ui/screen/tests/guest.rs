//! The screen at a shared table. What it sends gets there only when it is delivered.

use super::*;
use crate::host::protocol::{Audience, Request, Snapshot, Talk, ToGuest, Update, timing};
use crate::player::client::Visitor;
use crate::store::SideFiles;
use crate::table::{Bet, Command, Move};
use crate::testing::{CLOCK, FIRST, World, with_decks};
use crate::ui::words::standings;

/// Ana's client, and Bo in the seat beside her.
pub fn with_bo(stack: &str) -> (World, Client) {
    let mut world = World::new(6, stack, &[]);
    let mut ana = world.guest("Ana");
    world.join("Bo").unwrap();
    while ana.next_report(world.now()).is_some() {}
    (world, ana)
}

pub fn bo(world: &mut World, command: Command) {
    world.request(2, world.command(2, command)).unwrap();
}

/// Sends Ana something that the host has not.
fn send(world: &World, message: ToGuest) {
    let call = world.network().latest_call("Ana");
    world.network().send_to_guest(call, message);
}

fn guest(first: Update) -> Client {
    let mut world = World::new(1, "", &[]);
    let request = world.join_request("Ana");
    let mut joining = world.call("Ana", request, Visitor::new(SideFiles::none(), Audience::Viewer));
    send(&world, ToGuest::Update(Box::new(first)));
    joining.poll(world.now()).unwrap().unwrap()
}

/// Every frame of an update, and of a hint and the pages after it, at two sizes.
pub fn show_to_a_guest(update: Update) -> String {
    let mut client = guest(update);
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    app.window.app.advance(app.now);
    let mut shown = press(app, "");
    for _ in 0..10 {
        app.tick();
        shown += &press(app, "");
    }
    for size in [USUAL, SMALLEST] {
        app.window.size = size;
        shown.extend(" k?\t l ".chars().map(|key| press(app, &key.to_string())));
    }
    shown
}

#[test]
fn whoever_saw_no_match_is_not_left_with_a_bare_count_of_wins() {
    let mut world = World::at_match(1, "A A 9 K K 8", &["Ana", "Bo"]);
    world.bet(1).unwrap();
    world.bet(2).unwrap();
    world.request(1, Request::Rematch).unwrap();
    assert_eq!(standings::last_words(&world.guest("Cy")), [""; 0]);
}

#[test]
fn everyone_sees_who_has_bet_and_whose_turn_it_is_and_a_bet_can_be_typed_while_waiting() {
    let (mut world, mut client) = with_bo("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "\n");
    world.deliver();
    assert_shows(&press(app, ""), &["Waiting for Bo to bet.", "0:30"]);
    bo(&mut world, Command::Bet(Bet::OPENING));
    press(app, "s");
    world.deliver();
    assert_shows(&press(app, "35"), &["► Bo", "Waiting for Bo to play.", "Next bet    35"]);
    bo(&mut world, Command::Play(Move::Stand));
    bo(&mut world, Command::Bet(Bet::OPENING));
    assert_shows(&press(app, ""), &["Win +10", "bets 10", "Bet    35"]);
    assert_shows(&press(app, "\t"), &["Standings, by credits won", "1. Ana", "1. Bo"]);
}

#[test]
fn a_guest_whose_turn_it_was_is_offered_no_move_in_the_waiting_room() {
    let mut world = World::dealt("T T 8 K 9 A");
    world.restart_as("Bo");
    let mut client = world.guest("Ana");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "y"), &["Waiting for Bo to go on.", "Nothing is played until"]);
    assert_lacks(&press(app, ""), &["Insur"]);
    world.request(2, Request::Begin).unwrap();
    assert_shows(&press(app, ""), &["Insurance for 5?", "0:30"]);
}

#[test]
fn a_guest_who_is_broke_is_told_whom_the_table_waits_for_and_that_it_is_not_them() {
    let setup = Setup::alone(with_decks(6));
    let shoe = stacked(setup.rules, "T T T T 6 T T T");
    let mut world = World::at(Host::new(setup, shoe, Credits::whole(10)), &[]);
    let mut client = world.guest("Ana");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    assert_eq!([world.join("Bo"), world.join("Cy")], [Ok(2), Ok(3)]);
    press(app, "\n");
    [2, 3].into_iter().for_each(|seat| world.bet(seat).unwrap());
    press(app, "s");
    world.deliver();
    [2, 3].into_iter().for_each(|seat| world.play(seat, Move::Stand).unwrap());
    assert_shows(&press(app, ""), &["out of credits", "Waiting for Bo and Cy to bet."]);
    world.bet(2).unwrap();
    assert_shows(&press(app, ""), &["Waiting for Cy to bet."]);
    assert_lacks(&press(app, "\t"), &["waits for you"]);
}

#[test]
fn a_press_repeated_under_lag_is_sent_once() {
    let (world, mut client) = with_bo("");
    let screen = press(&mut at_menu(&mut client, USUAL, Animation::Off), "\n\n\n");
    assert_shows(&screen, &["not yet answered"]);
    assert_eq!(world.network().requests().len(), 1);
}

#[test]
fn a_result_stays_long_enough_to_read_and_a_screen_that_falls_behind_catches_up() {
    let (mut world, mut client) = with_bo("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    press(app, "\n");
    world.deliver();
    bo(&mut world, Command::Bet(Bet::OPENING));
    press(app, " s");
    world.deliver();
    bo(&mut world, Command::Play(Move::Stand));
    // New cards follow at once, and no bet of Ana's brought them.
    let mut next_round = World::dealt("T T 9 K 9 8").script.updates[&FIRST].clone();
    next_round.time_left = None;
    next_round.snapshot = Snapshot { own_seat: FIRST, ..world.sees(2).clone() };
    send(&world, ToGuest::Update(Box::new(next_round.clone())));

    app.window.app.advance(app.now);
    while !press(app, "").contains("Win +10") {
        app.tick();
    }
    let shown_at = app.now;
    while press(app, "").contains("Win +10") {
        app.tick();
    }
    assert!(app.now - shown_at >= timing::RESULT);

    for _ in 0..200 {
        send(&world, ToGuest::Update(Box::new(next_round.clone())));
    }
    app.window.app.advance(app.now);
    assert!(app.settle() < 2 * timing::LONGEST_BACKLOG);
}

#[test]
fn a_key_pressed_before_an_offer_was_on_show_is_not_played_on_it() {
    for (stack, first_moves, repeated) in
        [("T 9 9 2 9 7 8", "", 'h'), ("8 9 9 8 9 7 2 3", "p", 's')]
    {
        let (mut world, mut client) = with_bo(stack);
        let app = &mut at_menu(&mut client, USUAL, Animation::On);
        bo(&mut world, Command::Bet(Bet::OPENING));
        for key in format!("\n{first_moves}").chars() {
            press(app, &key.to_string());
            world.deliver();
            press(app, " ");
        }
        press(app, &repeated.to_string());
        let second_press = app.now + Duration::from_millis(150);
        app.now += Duration::from_millis(200);
        world.deliver();
        press(app, " ");
        app.window.press(&key(repeated), second_press);
        assert_shows(&press(app, ""), &["was not played", "H Hit"]);
        assert_eq!(world.network().requests(), []);
    }
}

#[test]
fn a_guest_who_was_cut_off_is_told_that_a_move_came_too_late_and_how_the_round_ended() {
    let (mut world, mut client) = with_bo("T T 9 K 9 8  2 3 4 5");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "c\n");
    world.deliver();
    bo(&mut world, Command::Bet(Bet::OPENING));
    press(app, "");
    world.network().cut("Ana", Duration::from_secs(CLOCK), Duration::ZERO);
    press(app, "hh");
    world.wait(CLOCK);
    world.play(2, Move::Stand).unwrap();
    world.bet(2).unwrap();
    press(app, "");
    world.wait(1);
    let screen = press(app, "");
    assert_shows(&screen, &["came too late", "Your last round: You win 10."]);
    assert_lacks(&screen, &["Your move cost"]);
    assert_eq!((client.tally().rounds(), client.journal().statistics.grades.moves), (1, 0));
}

#[test]
fn whoever_has_played_stays_in_the_standings_marked_as_gone() {
    let (mut world, mut client) = with_bo("T T 9 6 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    bo(&mut world, Command::Bet(Bet::new(500).unwrap()));
    for key in ["\n", "s"] {
        press(app, key);
        world.deliver();
    }
    bo(&mut world, Command::Play(Move::Stand));
    world.join("Cy").unwrap();
    [2, 3].into_iter().for_each(|seat| world.request(seat, Request::Leave).unwrap());
    world.deliver();
    let screen = press(app, "\t");
    assert_shows(&screen, &["1. Bo (gone)", "+500", "2. Ana"]);
    assert_lacks(&screen, &["Cy"]);
}

#[test]
fn whoever_lets_the_clock_run_out_is_told_so() {
    let (mut world, mut client) = with_bo("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "\n");
    world.deliver();
    bo(&mut world, Command::Bet(Bet::OPENING));
    world.wait(CLOCK);
    bo(&mut world, Command::Play(Move::Stand));
    assert_shows(&press(app, ""), &["Your time ran out."]);
}

#[test]
fn a_message_goes_with_its_cause() {
    let (mut world, mut client) = with_bo("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    for key in ["\n", "h"] {
        press(app, key);
        world.deliver();
    }
    assert_shows(&press(app, ""), &["no hand to play"]);
    bo(&mut world, Command::Bet(Bet::OPENING));
    assert_lacks(&press(app, ""), &["no hand to play"]);

    assert_shows(&press(app, "/"), &["/ does nothing here."]);
    app.window.advance(app.now + Duration::from_secs(3));
    assert_lacks(&text(&app.window.draw()), &["does nothing"]);
}

#[test]
fn names_keep_their_marks_are_cut_whole_and_cannot_pass_for_the_dealer() {
    let names = ["Ana", "अनुष्का", "Zoe\u{308}", "dealer", "王王王王王王王王王王王王王王王王"];
    let first = World::new(6, "", &names).script.updates[&FIRST].clone();
    let mut client = guest(first);
    for width in 78..82 {
        let app = &mut at_menu(&mut client, Size { width, height: 24 }, Animation::Off);
        assert_shows(&press(app, ""), &["अनुष्का", "Zoe\u{308}", "#4 dealer", "王王王"]);
        let frame = app.window.draw();
        for pair in frame.rows().iter().flat_map(|row| row.windows(2)) {
            assert!(pair[0].text() != "王" || pair[1].text().is_empty());
        }
    }
}

#[test]
fn while_a_line_is_typed_no_key_is_a_move_and_the_clock_and_the_turn_stay_in_sight() {
    for size in [USUAL, SMALLEST] {
        let (mut world, mut client) = with_bo("T T 9 K 9 8");
        let app = &mut at_menu(&mut client, size, Animation::Off);
        press(app, "\n");
        world.deliver();
        bo(&mut world, Command::Bet(Bet::OPENING));
        assert_shows(&press(app, "thush"), &["hush", "0:30", "Your turn."]);
        assert_shows(&press(app, &format!("{}\n", "x".repeat(117))), &["not sent"]);
        press(app, "⎋tso  q\n");
        assert_eq!(world.network().requests(), [Request::Say("so q".parse().unwrap())]);
    }
}

#[test]
fn the_text_after_the_cursor_stays_in_view_in_a_line_longer_than_its_field() {
    let (_world, mut client) = with_bo("");
    let app = &mut at_menu(&mut client, SMALLEST, Animation::Off);
    let line = format!("t{} the very end", "x".repeat(60));
    assert_shows(&press(app, &(line + &"←".repeat(12))), &["<xxx", "the very end"]);
    assert_shows(&press(app, &"←".repeat(20)), &["<xxx", "xxx>"]);
}

#[test]
fn the_last_lines_show_beside_the_felt_and_tab_has_the_rest() {
    for (size, shown) in [(USUAL, 4), (SMALLEST, 1)] {
        let (world, mut client) = with_bo("");
        let app = &mut at_menu(&mut client, size, Animation::Off);
        for number in 1..=6 {
            let speech = format!("line {number}").parse().unwrap();
            let talk = Talk { number: 1, seat: FIRST, name: "Bo".parse().unwrap(), speech };
            send(&world, ToGuest::Talk(talk));
        }
        let screen = press(app, "");
        assert_shows(&screen, &["Bo: “line 6”"]);
        assert_eq!(screen.matches("line").count(), shown, "{screen}");
        assert_shows(&press(app, "\t↓"), &["Bo: “line 1”"]);
    }
}

#[test]
fn t_talks_while_a_bet_is_being_typed_and_leaves_the_bet_alone() {
    let (_world, mut client) = with_bo("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "2t"), &["Enter Send"]);
    assert_shows(&press(app, "⎋"), &["Bet     2 "]);
}

#[test]
fn a_sixth_line_in_ten_seconds_stays_in_its_field_until_it_can_be_sent() {
    let (world, mut client) = with_bo("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    let screen = press(app, &("thi\n".repeat(5) + "tthe sixth\n"));
    assert_shows(&screen, &["not sent", "Say  the sixth"]);
    app.now += Duration::from_secs(10);
    press(app, "\n");
    assert_eq!(world.network().requests().len(), 6);
}

#[test]
fn a_guest_whose_link_dropped_gets_the_talk_that_they_missed_once() {
    let (mut world, mut client) = with_bo("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    let say = |world: &mut World, line: &str| {
        world.request(2, Request::Say(line.parse().unwrap())).unwrap();
    };
    say(&mut world, "before");
    press(app, "");
    world.network().cut("Ana", Duration::from_secs(1), Duration::ZERO);
    say(&mut world, "meanwhile");
    assert_lacks(&press(app, ""), &["meanwhile"]);
    for _ in 0..4 {
        world.wait(1);
        press(app, "");
        world.deliver();
    }
    let page = press(app, "\t");
    assert_eq!(["before", "meanwhile"].map(|line| page.matches(line).count()), [1, 1], "{page}");
}

#[test]
fn a_crowded_podium_keeps_everyone_and_its_question_in_the_smallest_window() {
    let mut world = World::at_match(1, "K K K K K K K T  Q Q Q Q Q Q Q 9", &[]);
    let mut client = world.guest("Ana");
    for name in [
        "Bartholomew-Long",
        "Cornelia-Longest",
        "Dionysius-Longer",
        "Evangelina-Large",
        "Fitzwilliam-Wide",
        "Gwendolyn-Widest",
    ] {
        world.join(name).unwrap();
    }
    let app = &mut at_menu(&mut client, SMALLEST, Animation::Off);
    press(app, "\n");
    world.deliver();
    (2..=7).for_each(|seat| world.bet(seat).unwrap());
    press(app, "s");
    world.deliver();
    (2..=7).for_each(|seat| world.play(seat, Move::Stand).unwrap());
    let screen = press(app, "\n⎋");
    assert_shows(&screen, &["7 players share the match!", "Gw", "Leave the table?"]);
    assert_eq!(screen.matches("1,010").count(), 7, "{screen}");
}
