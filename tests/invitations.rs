//! An invitation, however it was passed on.

use std::net::TcpListener;

use crate::support::{Home, Server, assert_says, run, run_in, script};

#[test]
fn an_invitation_is_shown_with_dots_and_taken_with_any_separator() {
    let server = Server::start(&Home::new(), "");
    let (address, code) = server.invitation.split_once('/').unwrap();
    assert!(code.split('.').map(str::len).eq([5, 5, 5]));
    for separator in ["-", "—", " ", "\r\n", ""] {
        let code = code.replace('.', separator).to_lowercase();
        let joined = run(&format!("join --json '{address}/{separator}{code} at 8'"), "quit");
        assert_eq!(joined.last_answer()["credits"], 1000);
    }
}

#[test]
fn a_slip_in_the_code_is_named_wherever_it_is_pasted_and_no_call_is_made() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    listener.set_nonblocking(true).unwrap();
    for (code, cause) in [
        ("/K7QMA.2XWPD.9RTE", "only 14 of"),
        ("/K7QMA-2XWPD", "only 10 of"),
        ("/K7QMA.2XWPD.9RTECC", "too many"),
        ("/K7QMA.2XWPD.9RTEO", "\"O\""),
        ("", "has no code"),
    ] {
        let refused = run(&format!("join {address}{code}"), "");
        assert_eq!(refused.status, Some(2));
        assert_says(&refused.errors, &[cause]);
        for way in ["friends", "friends, join", "friends, host, open"] {
            let home = Home::new();
            let said = run_in(home.folder(), "", script(&format!("{way}, {address}{code}"))).output;
            assert_says(&said, &[cause]);
            assert!(!home.data("player.json").exists(), "{said}");
        }
    }
    assert!(listener.accept().is_err());
}

#[test]
fn plain_mode_takes_an_invitation_that_is_broken_over_lines_at_any_place() {
    let server = Server::start(&Home::new(), "");
    let home = Home::new();
    for place in server.address().len()..server.invitation.len() {
        let (start, rest) = server.invitation.split_at(place);
        let input = script(&format!("friends, game join {start}, {rest}, Bo, quit"));
        assert_says(&run_in(home.folder(), "", input).output, &["You are Bo,"]);
    }
}

#[test]
fn the_rest_of_a_mistyped_invitation_never_becomes_a_name() {
    let server = Server::start(&Home::new(), "");
    let pastes = format!("{}/K7QMO.2X, WPD.9RTEC, {}", server.address(), server.invitation);
    let said = run("", script(&format!("friends, {pastes}, Bo, quit"))).output;
    assert_says(&said, &["\"O\"", "You are Bo,"]);
}
