//! After any interruption, F and Enter bring each person back. Each host listens on loopback and a free
//! port.

mod file_trouble;

use std::net::TcpListener;

use super::friends::{expect, rename};
use super::*;
use crate::host::protocol::Audience;
use crate::mailbox;
use crate::net::Entrance;
use crate::player::profile::Profile;
use crate::store::{Folder, Kind, SideFiles};
use crate::table::Computers;
use crate::testing::{Disk, at_home, with_decks};

type Game = Session<App<Box<Client>>>;

/// One person's data folder.
struct Machine(Disk);

impl Machine {
    fn new() -> Self {
        Self(Disk::default())
    }

    fn files(&self) -> SideFiles {
        SideFiles::at(self.0.folder())
    }

    fn start(&self) -> Game {
        let rules = Rules::default();
        let host = Host::for_one(Setup::alone(rules), stacked(rules, ""), Credits::whole(1000));
        let home = Box::new(at_home(host, self.files(), Audience::Reader));
        let now = Instant::now();
        let mut lobby = Lobby::on_local_network(self.files());
        lobby.entrance = Entrance::at("127.0.0.1:0".parse().unwrap());
        let app = App::new(home, lobby, Palette::Colour, Animation::Off, now);
        Session { window: Window::new(app, USUAL), now }
    }

    fn matches_played(&self) -> u64 {
        Profile::load(&mut self.files()).played
    }
}

fn invitation_on(game: &mut Game) -> String {
    let screen = expect(game, "game join");
    screen.split_once("game join ").unwrap().1.split_whitespace().next().unwrap().to_owned()
}

/// Guests who look for a table by themselves cannot find it at another port.
#[track_caller]
fn assert_has_its_port(host: &mut Game, invitation: &str) {
    assert_eq!(invitation_on(host), invitation, "the table's last port was not free");
}

#[track_caller]
fn reopen(machine: &Machine, invitation: &str) -> Game {
    let mut host = machine.start();
    press(&mut host, "f\n");
    assert_has_its_port(&mut host, invitation);
    host
}

fn join(game: &mut Game, name: &str, invitation: &str) {
    press(game, &format!("f3{}\n{invitation}\n", rename(name)));
}

/// Ana hosts by that entry of the Friends page, and Bo has joined her.
fn evening(entry: char) -> ([Machine; 2], Game, Game, String) {
    let machines = [Machine::new(), Machine::new()];
    let [mut ana, mut bo] = machines.each_ref().map(Machine::start);
    press(&mut ana, &format!("f{entry}{}\n", rename("Ana")));
    let invitation = invitation_on(&mut ana);
    join(&mut bo, "Bo", &invitation);
    expect(&mut bo, "Enter Bet");
    expect(&mut ana, "Bo");
    (machines, ana, bo, invitation)
}

fn deal_first_round(ana: &mut Game, bo: &mut Game) {
    press(bo, "\n");
    press(ana, "\n");
    expect(ana, "Enter Bet");
    press(ana, "\n");
    expect(ana, "Dealer ");
    expect(ana, "bet 10");
}

/// Ana stands on every hand until she sees the podium.
fn play_to_the_podium(ana: &mut Game) {
    for _ in 0..5000 {
        let screen = press(ana, "");
        if screen.contains("The match is over") {
            return;
        }
        let keys =
            [("Enter Bet", "\n"), ("See who won", "\n"), ("N Decline", "n"), ("S Stand", "s")];
        match keys.into_iter().find(|(tip, _)| screen.contains(tip)) {
            Some((_, key)) => _ = press(ana, key),
            None => mailbox::wait(Some(Instant::now() + Duration::from_millis(2))),
        }
    }
    panic!("the match did not end:\n{}", press(ana, ""));
}

#[test]
fn a_guest_who_missed_a_result_hears_it_at_the_next_table_whether_the_last_was_closed_or_kept() {
    for (parting, next_table) in [("y", "f1\n"), ("y", "f2\n"), ("k", "f2\n")] {
        let ([_, at_bos], mut ana, mut bo, invitation) = evening('1');
        deal_first_round(&mut ana, &mut bo);
        press(&mut bo, "⎋y");
        drop(bo);
        play_to_the_podium(&mut ana);
        let question = press(&mut ana, "⎋").split_whitespace().collect::<Vec<_>>().join(" ");
        assert_shows(&question, &["Close the table? Bo has yet to hear", "keeps it for them."]);
        press(&mut ana, &format!("{parting}{next_table}"));
        assert_has_its_port(&mut ana, &invitation);
        expect(&mut ana, "They choose Rejoin");

        for _ in 0..2 {
            let mut bo = at_bos.start();
            let is_first_time = at_bos.matches_played() == 0;
            press(&mut bo, "f\n");
            let screen = expect(&mut bo, "T Talk");
            assert_eq!(screen.contains("The match is over; this table is new"), is_first_time);
            assert_eq!(at_bos.matches_played(), 1);
        }
    }
}

/// Elsewhere, loopback has only the one short address.
#[cfg(target_os = "linux")]
#[test]
fn the_longest_invitation_is_whole_in_the_smallest_window() {
    for entry in ['1', '2'] {
        let mut ana = Machine::new().start();
        ana.window.app.friends.lobby.entrance = Entrance::at("127.100.100.100:0".parse().unwrap());
        press(&mut ana, &format!("f{entry}\n"));
        let invitation = invitation_on(&mut ana);
        assert_eq!(invitation.len(), "255.255.255.255:65535/AAAAA.AAAAA.AAAAA".len());
        ana.window.size = SMALLEST;
        assert_shows(&press(&mut ana, ""), &[&invitation]);
    }
}

#[test]
fn f_and_enter_lead_from_a_closed_table_to_the_next_which_says_that_it_is_new() {
    let (_machines, mut ana, mut bo, invitation) = evening('2');
    press(&mut ana, "⎋yf2\n");
    assert_has_its_port(&mut ana, &invitation);
    assert_shows(&expect(&mut bo, "The host has closed the table."), &["F Friends"]);
    press(&mut bo, "f\n");
    expect(&mut bo, "This is a new table.");
}

#[test]
fn a_second_ctrl_c_leaves_a_match_to_be_reopened() {
    let ([at_anas, _], mut ana, mut bo, invitation) = evening('1');
    deal_first_round(&mut ana, &mut bo);
    assert!(ana.window.app.asks_before_quitting());
    assert_shows(&press(&mut ana, ""), &["Close the table on 1 guest?"]);
    assert!(!ana.window.app.asks_before_quitting());
    drop(ana);
    let mut ana = reopen(&at_anas, &invitation);
    expect(&mut bo, "You are back");
    expect(&mut ana, "Here: Ana and Bo.");
    assert_eq!(at_anas.matches_played(), 0);
}

#[test]
fn the_menu_stops_speaking_of_friends_once_a_rejoin_has_failed() {
    let ([_, at_bos], ana, bo, _) = evening('2');
    drop((bo, ana));
    let mut bo = at_bos.start();
    assert_shows(&press(&mut bo, ""), &["You were with friends."]);
    press(&mut bo, "f\n");
    expect(&mut bo, "Nobody answers");
    assert_lacks(&press(&mut bo, "⎋"), &["You were with friends."]);
    assert_shows(&press(&mut at_bos.start(), "f"), &["Rejoin Ana's table"]);
}

#[test]
fn an_invitation_that_nobody_has_used_is_not_one_to_rejoin_with() {
    let mut ana = Machine::new().start();
    for keys in ["f2\n", "⎋kf\n", "⎋yf2\n"] {
        press(&mut ana, keys);
        expect(&mut ana, "They paste it under Friends");
    }
}

#[test]
fn friends_go_from_an_open_table_to_a_match_under_one_invitation_until_the_game_ends() {
    let ([at_anas, _], mut ana, mut bo, invitation) = evening('2');
    press(&mut ana, "⎋y");
    expect(&mut bo, "The host has closed the table.");
    assert_lacks(&press(&mut bo, "⎋"), &["rejoin"]);
    press(&mut bo, "f\n");
    assert_shows(&expect(&mut bo, "Nobody answers"), &["Enter Try again"]);
    assert_lacks(&press(&mut bo, ""), &["os error", "refused"]);

    press(&mut ana, "f1\n");
    assert_has_its_port(&mut ana, &invitation);
    press(&mut bo, "\n");
    expect(&mut ana, "Here: Ana and Bo.");

    press(&mut ana, "⎋y");
    drop(ana);
    let mut ana = at_anas.start();
    press(&mut ana, "f1\n");
    assert_ne!(invitation_on(&mut ana).split('/').nth(1), invitation.split('/').nth(1));
}

#[test]
fn a_guest_whose_window_closed_is_reminded_and_rejoins_under_the_same_name() {
    let ([_, at_bos], mut ana, bo, _) = evening('2');
    drop(bo);
    expect(&mut ana, "dropped");
    let mut bo = at_bos.start();
    assert_shows(&press(&mut bo, ""), &["F to rejoin"]);
    assert_shows(&press(&mut bo, "f"), &["►    Rejoin Ana's table", "1  Host a match", "3  Join"]);
    press(&mut bo, "\n");
    expect(&mut ana, "Bo is back.");
}

#[test]
fn a_match_is_kept_and_reopens_in_a_waiting_room_that_shows_who_is_back() {
    let ([at_anas, at_bos], mut ana, mut bo, invitation) = evening('1');
    deal_first_round(&mut ana, &mut bo);
    assert_shows(&press(&mut ana, "⎋"), &["K Keep it for later", "Y Yes, close it", "N No"]);
    assert_shows(&press(&mut ana, "k"), &["Your table is kept."]);
    expect(&mut bo, "The host has kept the table");
    drop((ana, bo));

    let [mut ana, mut bo] = [reopen(&at_anas, &invitation), at_bos.start()];
    assert_shows(&expect(&mut ana, "Here: Ana. Not back yet: Bo."), &[&invitation, "Enter Go on"]);
    assert_shows(&press(&mut bo, ""), &["F to rejoin"]);
    press(&mut bo, "f\n");
    assert_lacks(&expect(&mut bo, "Waiting for Ana to go on."), &["0:30"]);
    expect(&mut ana, "Here: Ana and Bo.");
    press(&mut ana, "\n");
    expect(&mut bo, " of 15");
    assert_eq!([at_anas.matches_played(), at_bos.matches_played()], [0, 0]);
}

#[test]
fn an_open_table_can_be_kept_after_its_guests_have_gone_home() {
    let (_machines, mut ana, mut bo, _) = evening('2');
    press(&mut bo, "⎋y");
    expect(&mut ana, "Bo has left.");
    assert_shows(&press(&mut ana, "⎋k"), &["Your table is kept."]);
}

#[test]
fn news_from_before_a_lost_connection_is_not_told_after_it() {
    let ([at_anas, _], ana, mut bo, invitation) = evening('2');
    let mut cy = Machine::new().start();
    join(&mut cy, "Cy", &invitation);
    expect(&mut bo, "Cy sits down.");
    drop((ana, cy));
    let _ana = reopen(&at_anas, &invitation);
    assert_lacks(&expect(&mut bo, "You are back"), &["Cy sits down."]);
}

#[test]
fn a_hosted_table_outlasts_a_closed_window_until_its_host_closes_it() {
    let ([at_anas, _], ana, mut bo, invitation) = evening('1');
    drop(ana);
    expect(&mut bo, "connection is lost");

    let mut ana = at_anas.start();
    assert_shows(&press(&mut ana, "f"), &["►    Reopen your last table", "1  Host a match"]);
    press(&mut ana, "\n");
    assert_has_its_port(&mut ana, &invitation);
    expect(&mut bo, "You are back");
    expect(&mut ana, "Here: Ana and Bo.");

    press(&mut ana, "⎋y");
    expect(&mut bo, "The host has closed the table.");
    assert_lacks(&press(&mut ana, "f"), &["Reopen"]);
}

#[test]
fn a_kept_match_that_is_replaced_counts_for_its_host_alone_and_no_link_wanders_into_the_next() {
    let ([at_anas, at_bos], mut ana, mut bo, invitation) = evening('1');
    deal_first_round(&mut ana, &mut bo);
    drop(ana);
    let mut ana = at_anas.start();
    assert_shows(&press(&mut ana, "f2"), &["takes the place of the one that is kept"]);
    press(&mut ana, "\n");
    assert_has_its_port(&mut ana, &invitation);
    expect(&mut bo, "The host has closed the table.");
    assert_eq!([at_anas.matches_played(), at_bos.matches_played()], [1, 0]);
}

#[test]
fn a_guest_whose_link_has_given_up_tries_again_with_enter() {
    let ([at_anas, _], ana, mut bo, invitation) = evening('2');
    drop(ana);
    expect(&mut bo, "connection is lost");
    bo.now += Duration::from_secs(61);
    assert_shows(&expect(&mut bo, "Nobody answers"), &["Enter Try again"]);
    let _ana = reopen(&at_anas, &invitation);
    press(&mut bo, "\n");
    expect(&mut bo, "You are back");
}

#[test]
fn the_hosts_own_invitation_in_a_second_window_gets_a_seat_of_its_own() {
    let ([at_anas, _], mut ana, _bo, invitation) = evening('1');
    let mut again = at_anas.start();
    join(&mut again, "Ana", &invitation);
    expect(&mut again, "Waiting for Ana to start");
    expect(&mut ana, "Here: Ana, Bo and Ana2.");
}

#[test]
fn the_more_recent_way_back_is_marked() {
    let ([at_anas, _], mut ana, _bo, _) = evening('2');
    press(&mut ana, "⎋k");
    let mut cy = Machine::new().start();
    press(&mut cy, &format!("f2{}\n", rename("Cy")));
    join(&mut ana, "Ana", &invitation_on(&mut cy));
    expect(&mut ana, "Enter Bet");
    drop(ana);

    let mut ana = at_anas.start();
    assert_shows(&press(&mut ana, "f"), &["►    Rejoin Cy's table", "Reopen your last table"]);
    press(&mut ana, "↓\n");
    expect(&mut ana, "Waiting room");
    assert_shows(&press(&mut ana, "⎋kf"), &["►    Reopen your last table", "Rejoin Cy's table"]);
}

#[test]
fn a_table_with_an_old_code_gets_a_new_one_whether_it_is_reopened_or_replaced() {
    let sample = include_str!("../../../../../../tests/samples/shared-table-v5.json");
    for keys in ["f\n", "f2\n"] {
        let machine = Machine::new();
        let file = machine.0.file(Kind::SharedTable).unwrap();
        file.replace(sample.replace("\"port\": 7021", "\"port\": 0").as_bytes()).unwrap();
        let mut ana = machine.start();
        press(&mut ana, keys);
        let invitation = invitation_on(&mut ana);
        assert_lacks(&invitation, &["2Y9FT"]);
        ana.window.size = SMALLEST;
        assert_shows(&press(&mut ana, ""), &[&invitation, "need this new invitation"]);

        let mut bo = Machine::new().start();
        join(&mut bo, "Bo", &invitation);
        expect(&mut bo, "The match is over; this table is new");
    }
}

#[test]
fn no_computer_player_of_the_next_table_takes_a_name_that_is_owed_a_result() {
    let sample = include_str!("../../../../../../tests/samples/shared-table-v6.json");
    let sample = sample.replace("\"Bo\"", "\"Chip\"").replace("\"port\": 7021", "\"port\": 0");
    for next_table in ["f1\n", "f2\n"] {
        let machine = Machine::new();
        machine.0.file(Kind::SharedTable).unwrap().replace(sample.as_bytes()).unwrap();
        let mut ana = machine.start();
        let setup = Setup { computers: Computers::of(2), rules: with_decks(6) };
        ana.window.app.home.note_chosen(setup);
        press(&mut ana, next_table);
        let mut chip = Machine::new().start();
        join(&mut chip, "Chip", &invitation_on(&mut ana));
        expect(&mut chip, "The match is over; this table is new");
        expect(&mut ana, "Chip2");
    }
}

#[test]
fn a_host_whose_port_was_taken_meanwhile_is_told_that_the_invitation_is_new() {
    let (_machines, mut ana, _bo, invitation) = evening('2');
    press(&mut ana, "⎋k");
    let _taken = TcpListener::bind(invitation.split_once('/').unwrap().0).unwrap();
    press(&mut ana, "f\n");
    expect(&mut ana, "Friends need this new invitation");
}
