//! Matches and friends from the menu. Each host here listens on loopback and a free port.

use std::net::TcpListener;

use super::*;
use crate::mailbox;
use crate::net::Entrance;

/// Waits for the network to bring something to the screen.
#[track_caller]
pub fn expect(session: &mut Session<impl Application>, text: &str) -> String {
    for _ in 0..2000 {
        let screen = press(session, "");
        if screen.contains(text) {
            return screen;
        }
        mailbox::wait(Some(Instant::now() + Duration::from_millis(10)));
    }
    panic!("no {text:?} on the screen:\n{}", press(session, ""));
}

pub fn rename(name: &str) -> String {
    "⌫".repeat(16) + name
}

#[test]
fn a_match_from_the_menu_leaves_ones_own_table_as_it_was() {
    let mut client = client("T 9 7 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let hand = press(app, "\n");
    assert_shows(&press(app, "⎋m"), &["Round 1 of 15", "Bolt is bold"]);
    assert_shows(&press(app, "\n⎋"), &["Give up the match?"]);
    assert_shows(&press(app, "y"), &["Play Blackjack", "a hand is waiting"]);
    assert_eq!(press(app, "1"), hand);
}

#[test]
fn friends_host_and_join_from_the_menu_and_a_refusal_loses_nothing_typed() {
    let mut at_anas = client("");
    let mut at_bos = client("");
    let ana = &mut at_menu(&mut at_anas, USUAL, Animation::Off);
    let bo = &mut at_menu(&mut at_bos, USUAL, Animation::Off);
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    ana.window.app.friends.lobby.entrance = Entrance::at(busy.local_addr().unwrap());
    assert_shows(&press(ana, "f1"), &["lets your local network in"]);
    assert_shows(&press(ana, &(rename("Ana") + "\n")), &["is in use", "Ana"]);
    press(ana, "\n");
    let screen = expect(ana, "They paste it under Friends");
    let line = screen.lines().find(|row| row.contains("game join")).unwrap();
    press(ana, "\n");
    assert_shows(
        &expect(ana, "needs two players"),
        &["Waiting room", "Waiting for someone to join"],
    );

    press(bo, &format!("f3{}\n", rename("ana")));
    bo.press_key(Key::Paste(line.to_owned()));
    press(bo, "\n");
    assert_shows(&expect(bo, "someone else's"), &["ana", "127.0.0.1:"]);
    press(bo, &format!("↑{}\n\n", rename("Bo")));
    expect(bo, "Waiting for Ana to start the match.");
    assert_shows(&expect(ana, "Here: Ana and Bo."), &["Enter Start the match"]);
    assert_lacks(&press(ana, ""), &["needs two players"]);
    press(ana, "\n");
    assert_shows(&expect(ana, "Round 1 of 15"), &["Enter Bet", "V Invite"]);

    press(bo, "tsee");
    assert_shows(&press(ana, "⎋y"), &["Play Blackjack"]);
    expect(bo, "The host has closed the table.");
    assert_shows(&press(bo, " you\n1q\n"), &["The host has closed the table.", "1. Ana"]);
    assert_shows(&press(bo, "⎋"), &["Play Blackjack"]);
}

#[test]
fn a_guest_who_is_hung_up_on_at_once_is_told_that_the_table_may_take_only_its_own_network() {
    let door = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = format!("{}/AAAAA.AAAAA.AAAAA", door.local_addr().unwrap());
    std::thread::spawn(move || drop(door.accept()));
    let mut client = client("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, &format!("f3\n{invitation}\n"));
    expect(app, "hung up at once");
}

#[test]
fn a_wait_can_be_cancelled() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = format!("{}/AAAAA.AAAAA.AAAAA", silent.local_addr().unwrap());
    let mut client = client("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, &format!("f3\n{invitation}\n")), &["Waiting", "Esc Cancel"]);
    assert_shows(&press(app, "⎋"), &[&invitation, "Enter Join"]);
}

#[test]
fn an_invitation_goes_to_its_field_wherever_it_is_pasted_or_typed() {
    let line = "game join 127.0.0.1:1/AAAAA.AAAAA.AAAAA";
    for (keys, is_typed) in [("f", false), ("f1", false), ("f3", false), ("f3", true)] {
        let mut client = client("");
        let app = &mut at_menu(&mut client, USUAL, Animation::Off);
        press(app, keys);
        if is_typed {
            press(app, &format!("{line}\n"));
        } else {
            app.press_key(Key::Paste(line.to_owned()));
        }
        let screen = press(app, "");
        assert_shows(&screen, &[&format!("Invitation  {line}"), "Enter Join"]);
        assert_eq!(screen.matches("game join").count(), 1);
    }
}

#[test]
fn a_paste_with_an_address_but_no_good_code_is_refused_and_never_becomes_a_name() {
    for (line, cause) in [("127.0.0.1:1/K7QMA\n2XWPD", "only 10 of"), ("127.0.0.1:1", "no code")] {
        for keys in ["f", "f1", "f3", "f3\n"] {
            let mut client = client("");
            let app = &mut at_menu(&mut client, SMALLEST, Animation::Off);
            press(app, keys);
            app.press_key(Key::Paste(line.to_owned()));
            for keys in ["", "\n"] {
                let screen = press(app, keys);
                assert_shows(&screen, &["Invitation  127.0.0.1:1", cause]);
                assert_eq!(screen.matches("127.0.0.1").count(), 1);
            }
        }
    }
}

#[test]
fn a_name_is_edited_as_in_a_shell_by_whole_characters_at_the_cursor() {
    let mut client = client("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "f3");
    app.press_key(Key::EraseToStart);
    assert_shows(&press(app, "Ze\u{301}👍🏽 Ana←←←←⌫⇱⌦B→!"), &["Your name   Be\u{301}! Ana"]);
    let (x, y) = app.window.draw().cursor().unwrap();
    assert_eq!(app.window.draw().rows()[y][x - 1].text(), "!");
    app.press_key(Key::EraseToEnd);
    press(app, " x");
    app.press_key(Key::EraseWord);
    assert_lacks(&press(app, ""), &["Ana", " x "]);
}

#[test]
fn a_character_that_is_wider_than_its_field_does_no_harm() {
    let mut client = client("");
    let app = &mut at_menu(&mut client, SMALLEST, Animation::Off);
    let wide = "\u{1100}".repeat(20);
    assert_shows(&press(app, &format!("f3{}⇱", rename(&wide))), &["Your name   ?"]);
}
