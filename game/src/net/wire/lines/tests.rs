//! Both readers, fuzzed with real messages that have been damaged or tampered with.

use std::io;
use std::sync::LazyLock;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::*;
use crate::host::Host;
use crate::host::protocol::{Audience, Name, PlayedBy, SeatKey, Ticket, Update};
use crate::table::{Bet, Command, Computers, Credits, Move, Seed, Setup};
use crate::testing::{World, stacked, with_decks};
use crate::ui::screen::tests::show_to_a_guest;

fn join_request() -> Value {
    let key = SeatKey::try_from("5eed".to_owned()).unwrap();
    let mut request = JoinRequest::new(Name::from_any("Ana"), key, Audience::Viewer);
    request.attempt.sitting = 1;
    json!(request)
}

/// The updates of a round with insurance and a split, beside a computer player.
static REAL_UPDATES: LazyLock<Vec<Update>> = LazyLock::new(|| {
    let setup = Setup { rules: with_decks(2), computers: Computers::of(1) };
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
fn tampered(mut message: Value, random: &mut Xoshiro256PlusPlus) -> Value {
    let mut all = Vec::new();
    pointers(&message, String::new(), &mut all);
    let other = message.pointer(all.choose(random).unwrap()).cloned();
    let part = message.pointer_mut(all.choose(random).unwrap()).unwrap();
    let awkward =
        [json!(null), json!([]), json!(i64::MIN), json!(i64::MAX), json!(255), json!("\u{1b}[2J")];
    *part = match (random.random_range(0..12), &*part) {
        (way @ 0..6, _) => awkward[way].clone(),
        (6, _) => other.unwrap(),
        (_, Value::Array(items)) => {
            items.iter().cycle().take(random.random_range(0..30)).cloned().collect()
        }
        (_, Value::Bool(flag)) => json!(!flag),
        _ => json!(random.random_range(0..9)),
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
fn a_guest_refuses_an_update_that_is_well_formed_but_impossible() {
    let read_with = |pointer: &str, number: i64| {
        let mut sent = as_sent(Update { steps: Vec::new(), ..REAL_UPDATES[0].clone() });
        *sent["Update"]["update"]["snapshot"].pointer_mut(pointer).unwrap() = number.into();
        read_from_host(&mut &encode(&sent)[..])
    };
    assert!(read_with("/table/players/0/credits", 7770).is_ok());
    for (pointer, number) in [("/table/players/0/credits", -10), ("/own_seat", 3)] {
        assert!(matches!(read_with(pointer, number), Err(WireError::Nonsense)));
    }
}

/// The line with a byte lost, doubled or changed, as a faulty link might leave it.
fn damaged(message: Value, random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut line = encode(&message);
    let place = random.random_range(0..line.len() - 1);
    match random.random_range(0..3) {
        0 => _ = line.remove(place),
        1 => line.insert(place, line[place]),
        _ => line[place] ^= 1 << random.random_range(0..8),
    }
    line
}

/// Tries a thousand altered copies of real messages. `read` checks one, and says if it was taken.
/// A test proves nothing unless many are taken and many refused.
#[track_caller]
fn fuzz(real: &[Value], read: impl Fn(&[u8]) -> bool) {
    let random = &mut Seed(21).generator();
    let altered = (0..1000).map(|number| {
        let message = real.choose(random).unwrap().clone();
        match number % 4 {
            0 => damaged(message, random),
            1 => encode(&tampered(tampered(message, random), random)),
            _ => encode(&tampered(message, random)),
        }
    });
    let taken = altered.filter(|line| read(line)).count();
    assert!((50..950).contains(&taken), "{taken} of 1000 were taken");
}

fn bet() -> Value {
    let command = Command::Bet(Bet::OPENING);
    json!(Request::Command { ticket: Ticket(1), command, by: PlayedBy::Person })
}

#[test]
fn a_message_that_is_cut_short_is_never_taken() {
    let line = encode(&bet());
    for length in 1..line.len() - 1 {
        let start = &line[..length];
        assert!(matches!(read_request(&mut &start[..]), Err(WireError::Lost(_))));
        let ended = [start, b"\n"].concat();
        assert!(matches!(read_request(&mut &ended[..]), Err(WireError::Nonsense)));
    }
}

#[test]
fn a_name_that_the_host_takes_can_command_no_terminal() {
    fuzz(&[join_request()], |mut line| {
        let Ok(request) = read_join_request(&mut line) else { return false };
        assert!(!request.name.to_string().contains(char::is_control));
        true
    });
}

#[test]
fn a_bet_that_the_host_takes_is_within_bounds() {
    fuzz(&[bet()], |mut line| {
        let Ok(Request::Command { command: Command::Bet(bet), .. }) = read_request(&mut line)
        else {
            return false;
        };
        assert!((Bet::MIN..=Bet::MAX).contains(&bet));
        true
    });
}

#[test]
fn an_update_that_a_guest_takes_can_be_shown() {
    let without_steps = |update: &Update| Update { steps: Vec::new(), ..update.clone() };
    let updates = REAL_UPDATES.iter().flat_map(|update| [update.clone(), without_steps(update)]);
    fuzz(&updates.map(as_sent).collect::<Vec<_>>(), |mut line| {
        let Ok(ToGuest::Update(update)) = read_from_host(&mut line) else { return false };
        let shown = show_to_a_guest(*update);
        assert!(shown.contains("Credits") && !shown.contains('\x1b'));
        true
    });
}
