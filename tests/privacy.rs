//! A table cannot be overheard or tampered with. Every peer here is one that the test itself starts, on
//! loopback.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener};

use serde_json::{Value, json};

use crate::sharing::TWO_HANDS;
use crate::support::{
    Bot, Harm, Home, Relay, Server, Way, assert_says, eventually, first_caller, in_background,
    run_in, script,
};

const NAME: &str = "Wilhelmina";

/// The code in each of its forms, the key to the seat, and the name.
fn secrets(home: &Home, invitation: &str) -> Vec<String> {
    let ring: Value = serde_json::from_slice(&fs::read(home.data("keys.json")).unwrap()).unwrap();
    let code = invitation.split_once('/').unwrap().1;
    let key = ring["keys"][0]["key"].as_str().unwrap();
    [code, &code.replace('.', ""), key, NAME].map(str::to_owned).into()
}

#[track_caller]
fn assert_holds_none(bytes: &[u8], secrets: &[String]) {
    let text = String::from_utf8_lossy(bytes);
    for secret in secrets {
        assert!(!text.contains(secret), "{secret} is in:\n{text}");
    }
}

#[test]
fn a_recording_of_a_round_with_talk_shows_no_code_key_name_talk_or_card() {
    let home = Home::new();
    let server = Server::start(&Home::new(), "--stack 'QH 9S KD 8C'");
    let relay = Relay::to(&server);
    let flags = format!("join {} --plain --name {NAME}", relay.invitation);
    let said = run_in(home.folder(), &flags, script("say meet at noon, 10, stand, quit")).output;
    assert_says(&said, &["meet at noon", "queen of hearts", "You win 10."]);

    let mut secrets = secrets(&home, &relay.invitation);
    secrets.extend(["meet at noon", "snapshot", "cards", "Stand"].map(String::from));
    for way in [Way::ToHost, Way::ToGuest] {
        let recording = relay.recording(way);
        assert!(recording.len() > 500);
        assert_holds_none(&recording, &secrets);
    }
}

/// All that the next caller says to a listener that gives this answer to its first line.
fn overheard_at(listener: &TcpListener, answer: &str) -> Vec<u8> {
    let mut caller = BufReader::new(first_caller(listener.try_clone().unwrap()));
    let mut heard = Vec::new();
    caller.read_until(b'\n', &mut heard).unwrap();
    caller.get_ref().write_all(answer.as_bytes()).unwrap();
    let _ = caller.get_ref().shutdown(Shutdown::Write);
    let _ = caller.read_to_end(&mut heard);
    heard
}

#[test]
fn a_listener_without_the_code_gets_no_secret_from_a_redial_a_rejoin_or_a_first_call() {
    let home = Home::new();
    let server = Server::start(&Home::new(), "");
    let invitation = server.invitation.clone();
    let address = server.address().to_owned();
    server.visit(&home, &format!("--plain --name {NAME}"), "quit");
    let seated = server.join(&home, NAME);
    let secrets = secrets(&home, &invitation);
    drop(server);

    let mut listener = None;
    assert!(eventually(|| {
        listener = TcpListener::bind(&address).ok();
        listener.is_some()
    }));
    let listener = listener.unwrap();
    let forged = format!("{{\"Handshake\":{:?}}}\n", [9; 48]);
    let answers = [&forged, "{\"Farewell\":\"WrongCode\"}\n", "{\"Farewell\":\"OtherVersion\"}\n"];
    let causes = ["not a table of this game", "code is wrong", "another version"];
    let mut heard = vec![overheard_at(&listener, &forged)];
    drop(seated);
    listener.set_nonblocking(true).unwrap();
    while listener.accept().is_ok() {}
    listener.set_nonblocking(false).unwrap();

    for (answer, cause) in answers.into_iter().zip(causes) {
        for (flags, input) in
            [(String::new(), "friends\nrejoin\n"), (format!("join {invitation} --name {NAME}"), "")]
        {
            let folder = home.folder().to_owned();
            let call = in_background(move || run_in(&folder, &flags, input));
            heard.push(overheard_at(&listener, answer));
            let told = call.result();
            assert_says(&(told.output + &told.errors), &[cause]);
        }
    }
    for bytes in heard {
        assert_eq!(bytes.iter().filter(|&&byte| byte == b'\n').count(), 1);
        assert!(bytes.ends_with(b"]}\n"));
        assert_holds_none(&bytes, &secrets);
    }
    let keys = fs::read_to_string(home.data("keys.json")).unwrap();
    assert_says(&keys, &[&invitation, &secrets[2]]);
}

fn join_through(relay: &Relay, home: &Home) -> Bot {
    Bot::start(home.folder(), &format!("join {} --name {NAME}", relay.invitation))
}

#[test]
fn changed_repeated_or_reordered_bytes_drop_the_connection_and_the_guest_gets_back_in() {
    let harms: [Harm; 4] = [
        |bytes| bytes[0] ^= 0x80,
        |bytes| *bytes.last_mut().unwrap() ^= 1,
        |bytes| bytes.extend(bytes.clone()),
        |bytes| bytes.rotate_left(18),
    ];
    for (way, harm) in
        [Way::ToHost, Way::ToGuest].into_iter().flat_map(|way| harms.map(|harm| (way, harm)))
    {
        let home = Home::new();
        let server = Server::start(&home, "--stack '2 T 3 7 4 T'");
        let relay = Relay::to(&server);
        let mut guest = join_through(&relay, &home);
        guest.send("bet 100");
        relay.harm_next(way, harm);
        assert_eq!(guest.send("hit")["hands"][0]["score"], 9);
        assert!(eventually(|| relay.calls() > 1));
        assert_eq!(guest.send("hit")["hands"][0]["score"], 19);
        let end = guest.send("stand");
        assert_eq!(json!([end["net"], end["credits"]]), json!([100, 1100]));
    }
}

#[test]
fn a_recording_of_a_guest_seats_nobody_and_plays_nothing() {
    let home = Home::new();
    let server = Server::start(&home, TWO_HANDS);
    let relay = Relay::to(&server);
    let mut guest = join_through(&relay, &home);
    guest.send("bet 100");
    let credits = guest.send("stand")["credits"].clone();

    let mut replay = server.connect();
    replay.write_all(&relay.recording(Way::ToHost)).unwrap();
    let mut answer = Vec::new();
    let _ = replay.read_to_end(&mut answer);
    let answer: Value = serde_json::from_slice(&answer).expect("only the handshake is answered");
    assert!(answer["Handshake"].is_array());

    let after = guest.send("hint");
    assert_eq!(
        json!([after["credits"], after["seats"].as_array().unwrap().len()]),
        json!([credits, 1])
    );
    assert_eq!(relay.calls(), 1);
}
