//! The screen at a shared table, over a link that is fed by hand.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::*;
use crate::host::protocol::{Audience, ClockSeconds, Name, Request, Sharing, Update, pace};
use crate::host::{JoinRequest, Members, SeatKey, SharedHost};
use crate::player::client::{Arrival, Link};
use crate::player::journal::Journal;
use crate::store::{Notice, SideFiles};
use crate::table::{Bet, Command, Move, SeatNumber};
use crate::testing::{FIRST, with_decks};

#[derive(Default)]
struct Traffic {
    sent: Vec<Request>,
    arriving: VecDeque<Update>,
}

struct HandFed(Rc<RefCell<Traffic>>);

impl Link for HandFed {
    fn send(&mut self, request: Request) {
        self.0.borrow_mut().sent.push(request);
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.0.borrow_mut().arriving.pop_front().map(Box::new).map(Arrival::Update)
    }

    fn notices(&self) -> Vec<Notice> {
        Vec::new()
    }
}

fn guest(first: Update, traffic: &Rc<RefCell<Traffic>>) -> Client {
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
    shared: SharedHost,
    traffic: Rc<RefCell<Traffic>>,
    bo_sees: Option<Update>,
}

impl Friends {
    fn new(stack: &str) -> (Self, Client) {
        let (setup, now) = (Setup::alone(with_decks(6)), Instant::now());
        let host = Host::new(setup, stacked(setup.rules, stack), Credits::whole(1000));
        let sharing =
            Sharing { clock: ClockSeconds::nearest(30), time_left: None, is_arranged: false };
        let mut shared = SharedHost::new(host, Members::default(), setup, sharing, now).unwrap();
        for name in ["Ana", "Bo"].map(Name::from_any) {
            let (key, audience) = (SeatKey::random(), Audience::Viewer);
            shared
                .join(&JoinRequest { name, has_default_name: false, key, audience }, now)
                .unwrap();
        }
        let mut friends = Self { shared, traffic: Rc::default(), bo_sees: None };
        friends.deliver();
        let first = friends.traffic.borrow_mut().arriving.pop_front().unwrap();
        let client = guest(first, &friends.traffic);
        (friends, client)
    }

    fn deliver(&mut self) {
        let (mut traffic, now) = (self.traffic.borrow_mut(), Instant::now());
        let mut reply = traffic.sent.pop().and_then(|it| self.shared.request(FIRST, it, now));
        for bulletin in self.shared.advance(now) {
            let update = self.shared.update_for(FIRST, &bulletin, now).unwrap();
            traffic.arriving.push_back(Update { reply: reply.take(), ..update });
            self.bo_sees = self.shared.update_for(SeatNumber::nearest(2), &bulletin, now);
        }
    }

    fn bo(&mut self, command: Command) {
        let ticket = self.bo_sees.as_ref().unwrap().snapshot.offer.ticket;
        self.shared.request(
            SeatNumber::nearest(2),
            Request::Command { ticket, command },
            Instant::now(),
        );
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
    assert_shows(&press(app, ""), &["You win 10.", "bets 10", "Bet    35"]);
    assert_shows(&press(app, "\t"), &["Standings, by net", "1. Ana", "1. Bo"]);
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
    let mut next_round = friends.traffic.borrow().arriving.back().unwrap().clone();
    next_round.steps = Friends::first_deal();
    friends.traffic.borrow_mut().arriving.push_back(next_round.clone());

    app.window.scene.advance(app.now);
    while !press(app, "").contains("You win 10.") {
        app.tick();
    }
    let shown_at = app.now;
    while press(app, "").contains("You win 10.") {
        app.tick();
    }
    assert!(app.now - shown_at >= pace::RESULT);

    friends.traffic.borrow_mut().arriving.extend(vec![next_round; 200]);
    app.window.scene.advance(app.now);
    assert!(app.settle() < 2 * pace::LONGEST_BACKLOG);
}

impl Friends {
    /// The cards of some round, as Ana sees them come.
    fn first_deal() -> Vec<crate::host::protocol::Step> {
        let (mut friends, _) = Self::new("T T 9 K 9 8");
        let ticket = friends.bo_sees.as_ref().unwrap().snapshot.offer.ticket;
        friends
            .traffic
            .borrow_mut()
            .sent
            .push(Request::Command { ticket, command: Command::Bet(Bet::OPENING) });
        friends.deliver();
        friends.bo(Command::Bet(Bet::OPENING));
        friends.traffic.borrow_mut().arriving.pop_back().unwrap().steps
    }
}
