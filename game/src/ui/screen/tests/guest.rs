//! The screen at a shared table, over a link that is fed by hand.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::*;
use crate::host::protocol::{Audience, Request, Talk, ToGuest, Update, pace};
use crate::player::client::{Arrival, Link};
use crate::player::journal::Journal;
use crate::store::{Notice, SideFiles};
use crate::table::{Bet, Command, Move};
use crate::testing::{CLOCK, FIRST, Party};

#[derive(Default)]
pub struct Traffic {
    pub sent: Vec<Request>,
    pub arriving: VecDeque<Arrival>,
}

struct HandFed(Rc<RefCell<Traffic>>);

impl Link for HandFed {
    fn send(&mut self, request: Request) {
        self.0.borrow_mut().sent.push(request);
    }

    fn receive(&mut self, _now: Instant) -> Option<Arrival> {
        self.0.borrow_mut().arriving.pop_front()
    }

    fn notices(&self) -> Vec<Notice> {
        Vec::new()
    }
}

pub fn guest(first: Update, traffic: &Rc<RefCell<Traffic>>) -> Client {
    let (link, journal) = (HandFed(Rc::clone(traffic)), Journal::new(Credits::whole(1000)));
    Client::new(Box::new(link), first, journal, SideFiles::none(), Audience::Viewer)
}

/// Every frame of an update, and of a hint and the pages after it, at two sizes.
pub fn show_to_a_guest(update: Update) -> String {
    let mut client = guest(update, &Rc::default());
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    app.window.scene.advance(app.now);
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

/// Ana's screen, and Bo beside her. What Ana sends gets there only when it is delivered.
struct Friends {
    party: Party,
    traffic: Rc<RefCell<Traffic>>,
}

impl Friends {
    fn new(stack: &str) -> (Self, Client) {
        let mut party = Party::new(6, stack, &["Ana", "Bo"]);
        let (first, traffic) = (party.updates[&FIRST].clone(), Rc::default());
        party.told.clear();
        let client = guest(first, &traffic);
        (Self { party, traffic }, client)
    }

    fn deliver(&mut self) {
        let mut traffic = self.traffic.borrow_mut();
        for request in traffic.sent.drain(..) {
            let _ = self.party.request(1, request);
        }
        let told = self.party.told.drain(..);
        traffic.arriving.extend(
            told.filter(|update| update.snapshot.own_seat == FIRST)
                .map(Box::new)
                .map(ToGuest::Update)
                .map(Arrival::Message),
        );
    }

    fn cut_off(&mut self) {
        self.party.lose(1);
        self.traffic.borrow_mut().arriving.push_back(Arrival::Lost);
    }

    fn come_back(&mut self) {
        let mut request = self.party.join_request("Ana");
        request.follow(&self.party.updates[&FIRST]);
        self.party.arrive(request).unwrap();
        self.traffic.borrow_mut().sent.clear();
        self.deliver();
    }

    fn bo(&mut self, command: Command) {
        self.party.request(2, self.party.command(2, command)).unwrap();
        self.deliver();
    }
}

#[test]
fn everyone_sees_who_has_bet_and_whose_turn_it_is_and_a_bet_can_be_typed_while_waiting() {
    let (mut friends, mut client) = Friends::new("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "\n");
    friends.deliver();
    assert_shows(&press(app, ""), &["Waiting for Bo to bet.", "0:30"]);
    friends.bo(Command::Bet(Bet::OPENING));
    press(app, "s");
    friends.deliver();
    assert_shows(&press(app, "35"), &["► Bo", "Waiting for Bo to play.", "Next bet    35"]);
    friends.bo(Command::Play(Move::Stand));
    friends.bo(Command::Bet(Bet::OPENING));
    assert_shows(&press(app, ""), &["Win +10", "bets 10", "Bet    35"]);
    assert_shows(&press(app, "\t"), &["Standings, by credits won", "1. Ana", "1. Bo"]);
}

#[test]
fn a_press_repeated_under_lag_is_sent_once() {
    let (friends, mut client) = Friends::new("");
    let screen = press(&mut at_menu(&mut client, USUAL, Animation::Off), "\n\n\n");
    assert_shows(&screen, &["not yet answered"]);
    assert_eq!(friends.traffic.borrow().sent.len(), 1);
}

#[test]
fn a_result_stays_long_enough_to_read_and_a_screen_that_falls_behind_catches_up() {
    let (mut friends, mut client) = Friends::new("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    press(app, "\n");
    friends.deliver();
    friends.bo(Command::Bet(Bet::OPENING));
    press(app, " s");
    friends.deliver();
    friends.bo(Command::Play(Move::Stand));
    // New cards follow at once, and no bet of Ana's brought them.
    let mut next_round = friends.party.updates[&FIRST].clone();
    next_round.steps = Party::dealt("T T 9 K 9 8").updates[&FIRST].steps.clone();
    friends
        .traffic
        .borrow_mut()
        .arriving
        .push_back(Arrival::Message(ToGuest::Update(Box::new(next_round.clone()))));

    app.window.scene.advance(app.now);
    while !press(app, "").contains("Win +10") {
        app.tick();
    }
    let shown_at = app.now;
    while press(app, "").contains("Win +10") {
        app.tick();
    }
    assert!(app.now - shown_at >= pace::RESULT);

    friends.traffic.borrow_mut().arriving.extend(
        vec![Box::new(next_round); 200].into_iter().map(ToGuest::Update).map(Arrival::Message),
    );
    app.window.scene.advance(app.now);
    assert!(app.settle() < 2 * pace::LONGEST_BACKLOG);
}

#[test]
fn a_key_pressed_before_a_position_was_on_show_is_not_played_on_it() {
    for (stack, first_moves, repeated) in
        [("T 9 9 2 9 7 8", "", 'h'), ("8 9 9 8 9 7 2 3", "p", 's')]
    {
        let (mut friends, mut client) = Friends::new(stack);
        let app = &mut at_menu(&mut client, USUAL, Animation::On);
        friends.bo(Command::Bet(Bet::OPENING));
        for key in format!("\n{first_moves}").chars() {
            press(app, &key.to_string());
            friends.deliver();
            press(app, " ");
        }
        press(app, &repeated.to_string());
        let second_press = app.now + Duration::from_millis(150);
        app.now += Duration::from_millis(200);
        friends.deliver();
        press(app, " ");
        app.window.press(&key(repeated), second_press);
        assert_shows(&press(app, ""), &["was not played", "H Hit"]);
        assert_eq!(friends.traffic.borrow().sent, []);
    }
}

#[test]
fn a_guest_who_was_cut_off_is_told_that_a_move_came_too_late_and_how_the_round_ended() {
    let (mut friends, mut client) = Friends::new("T T 9 K 9 8  2 3 4 5");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "c\n");
    friends.deliver();
    friends.bo(Command::Bet(Bet::OPENING));
    friends.cut_off();
    press(app, "hh");
    friends.party.wait(CLOCK);
    friends.party.play(2, Move::Stand).unwrap();
    friends.party.bet(2).unwrap();
    friends.come_back();
    let screen = press(app, "");
    assert_shows(&screen, &["came too late", "Your last round: You win 10."]);
    assert_lacks(&screen, &["Your move cost"]);
    assert_eq!((client.tally().rounds(), client.journal().statistics.grades.moves), (1, 0));
}

#[test]
fn whoever_has_played_stays_in_the_standings_marked_as_gone() {
    let (mut friends, mut client) = Friends::new("T T 9 6 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    friends.bo(Command::Bet(Bet::new(500).unwrap()));
    for key in ["\n", "s"] {
        press(app, key);
        friends.deliver();
    }
    friends.bo(Command::Play(Move::Stand));
    friends.party.join("Cy").unwrap();
    [2, 3].into_iter().for_each(|seat| friends.party.request(seat, Request::Leave).unwrap());
    friends.deliver();
    let screen = press(app, "\t");
    assert_shows(&screen, &["1. Bo (gone)", "+500", "2. Ana"]);
    assert_lacks(&screen, &["Cy"]);
}

#[test]
fn whoever_lets_the_clock_run_out_is_told_so() {
    let (mut friends, mut client) = Friends::new("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "\n");
    friends.deliver();
    friends.bo(Command::Bet(Bet::OPENING));
    friends.party.wait(CLOCK);
    friends.bo(Command::Play(Move::Stand));
    assert_shows(&press(app, ""), &["Your time ran out."]);
}

#[test]
fn a_message_goes_with_its_cause() {
    let (mut friends, mut client) = Friends::new("T T 9 K 9 8");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    for key in ["\n", "h"] {
        press(app, key);
        friends.deliver();
    }
    assert_shows(&press(app, ""), &["no hand to play"]);
    friends.bo(Command::Bet(Bet::OPENING));
    assert_lacks(&press(app, ""), &["no hand to play"]);

    assert_shows(&press(app, "/"), &["/ does nothing here."]);
    assert!(app.window.advance(app.now + Duration::from_secs(3)));
    assert_lacks(&text(&app.window.draw()), &["does nothing"]);
}

#[test]
fn names_keep_their_marks_are_cut_whole_and_cannot_pass_for_the_dealer() {
    let names = ["Ana", "अनुष्का", "Zoe\u{308}", "dealer", "王王王王王王王王王王王王王王王王"];
    let first = Party::new(6, "", &names).updates[&FIRST].clone();
    let mut client = guest(first, &Rc::default());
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
        let (mut friends, mut client) = Friends::new("T T 9 K 9 8");
        let app = &mut at_menu(&mut client, size, Animation::Off);
        press(app, "\n");
        friends.deliver();
        friends.bo(Command::Bet(Bet::OPENING));
        assert_shows(&press(app, "thush"), &["hush_", "0:30", "Your turn."]);
        assert_shows(&press(app, &format!("{}\n", "x".repeat(117))), &["not sent"]);
        press(app, "⎋tso  q\n");
        assert_eq!(friends.traffic.borrow().sent, [Request::Say("so q".parse().unwrap())]);
    }
}

#[test]
fn the_last_lines_show_beside_the_felt_and_tab_has_the_rest() {
    for (size, shown) in [(USUAL, 4), (SMALLEST, 1)] {
        let (friends, mut client) = Friends::new("");
        let app = &mut at_menu(&mut client, size, Animation::Off);
        for number in 1..=6 {
            let speech = format!("line {number}").parse().unwrap();
            let talk = Talk { seat: FIRST, name: "Bo".parse().unwrap(), speech };
            friends.traffic.borrow_mut().arriving.push_back(Arrival::Message(ToGuest::Talk(talk)));
        }
        let screen = press(app, "");
        assert_shows(&screen, &["Bo: “line 6”"]);
        assert_eq!(screen.matches("line").count(), shown, "{screen}");
        assert_shows(&press(app, "\t↓"), &["Bo: “line 1”"]);
    }
}
