//! Both readers, fuzzed with junk and with real messages that have been tampered with.

use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::host::Host;
use crate::host::protocol::{Audience, Name, PlayedBy, SeatKey, Ticket, Update};
use crate::table::{Bet, Command, Computers, Credits, Move, Setup};
use crate::testing::{World, seeded, stacked, with_decks};
use crate::ui::screen::tests::show_to_a_guest;

fn request() -> JoinRequest {
    let (name, key) = (Name::from_any("Ana"), SeatKey::random());
    JoinRequest::new(name, key, Audience::Viewer)
}

/// The updates of a round with insurance and a split, beside a computer player.
static REAL_UPDATES: LazyLock<Vec<Update>> = LazyLock::new(|| {
    let setup = Setup { rules: with_decks(2), computers: Computers::nearest(1) };
    let host = Host::new(setup, stacked(setup.rules, "8 T 9 8 9 A 3 T"), Credits::whole(1000));
    let mut world = World::at(host, &["Ana"]);
    world.bet(1).unwrap();
    for choice in [Move::Insure, Move::Split, Move::Stand, Move::Stand] {
        world.play(1, choice).unwrap();
    }
    world.script.told
});

fn as_sent(update: Update) -> Value {
    json!(ToGuest::Update(Box::new(update)))
}

fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| pointers(it, format!("{path}/{key}"), found))
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(n, it)| pointers(it, format!("{path}/{n}"), found))
        }
        _ => {}
    }
    found.push(path);
}

/// The message with one part replaced: by an awkward value, by another part, or by many of itself.
fn tampered(mut message: Value, (place, other, way): (usize, usize, usize)) -> Value {
    let mut all = Vec::new();
    pointers(&message, String::new(), &mut all);
    let (target, other) =
        (&all[place % all.len()], message.pointer(&all[other % all.len()]).cloned());
    let part = message.pointer_mut(target).unwrap();
    let awkward =
        [json!(null), json!([]), json!(i64::MIN), json!(i64::MAX), json!(255), json!("\u{1b}[2J")];
    *part = match (way % 12, &*part) {
        (way @ 0..6, _) => awkward[way].clone(),
        (6, _) => other.unwrap(),
        (_, Value::Array(items)) => items.iter().cycle().take(way % 30).cloned().collect(),
        (_, Value::Bool(flag)) => json!(!flag),
        _ => json!(way % 9),
    };
    message
}

#[test]
fn real_updates_arrive_whole_and_a_line_with_no_end_is_not_kept() {
    for update in REAL_UPDATES.iter() {
        let taken = read_from_host(&mut &encode(&as_sent(update.clone()))[..]);
        assert!(matches!(taken, Ok(ToGuest::Update(taken)) if *taken == *update));
    }
    let endless = &mut io::BufReader::new(io::repeat(b' '));
    assert!(matches!(read_request(endless), Err(WireError::Nonsense)));
    assert!(matches!(read_from_host(endless), Err(WireError::Nonsense)));
}

#[test]
fn a_hello_of_another_version_is_told_apart_from_junk() {
    let line = b"{\"version\": 1, \"anything\": []}\n";
    assert!(matches!(read_hello(&mut &line[..]), Err(WireError::OtherVersion)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn junk_is_never_a_message(junk: Vec<u8>) {
        let line = [&junk[..], b"\n"].concat();
        prop_assert!(read_hello(&mut &line[..]).is_err());
        prop_assert!(read_request(&mut &line[..]).is_err());
        prop_assert!(read_from_host(&mut &line[..]).is_err());
    }

    #[test]
    fn whatever_the_host_takes_from_a_guest_is_within_bounds(change: (usize, usize, usize)) {
        let hello = tampered(json!(Hello::new(Code::random(), request())), change);
        if let Ok(hello) = read_hello(&mut &encode(&hello)[..]) {
            prop_assert!(!hello.request.name.to_string().contains(char::is_control));
        }
        let request = Request::Command { ticket: Ticket(1), command: Command::Bet(Bet::OPENING), by: PlayedBy::Person };
        let line = encode(&tampered(json!(request), change));
        if let Ok(Request::Command { command: Command::Bet(bet), .. }) = read_request(&mut &line[..]) {
            prop_assert!((Bet::MIN..=Bet::MAX).contains(&bet));
        }
    }

    #[test]
    fn whatever_a_guest_takes_from_a_host_can_be_shown(
        which in 0..6usize,
        is_latest_only: bool,
        changes in prop::collection::vec(any::<(usize, usize, usize)>(), 1..3),
    ) {
        let mut update = REAL_UPDATES[which].clone();
        if is_latest_only {
            update.steps.clear();
        }
        let line = encode(&changes.into_iter().fold(as_sent(update), tampered));
        if let Ok(ToGuest::Update(update)) = read_from_host(&mut &line[..]) {
            let shown = show_to_a_guest(*update);
            prop_assert!(shown.contains("Credits") && !shown.contains('\x1b'));
        }
    }
}
