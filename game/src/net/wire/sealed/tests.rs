//! The handshake, and the stream that it opens.

use std::io::{self, BufReader, Read};
use std::thread;

use proptest::prelude::*;

use super::{LONGEST_PIECE, Session};
use crate::net::Code;
use crate::net::wire::lines::{LONGEST_FROM_GUEST, LONGEST_FROM_HOST, read_line};
use crate::net::wire::{Mismatch, WireError, handshake};
use crate::testing::seeded;

fn code(typed: &str) -> Code {
    Code::exactly(typed).unwrap()
}

/// What the guest and the host each make of a handshake. An end that gives up hangs up.
fn shake_hands(guests: &Code, hosts: &Code) -> [Result<Session, WireError>; 2] {
    let (from_guest, to_host) = io::pipe().unwrap();
    let (from_host, to_guest) = io::pipe().unwrap();
    thread::scope(|scope| {
        let host =
            scope.spawn(|| handshake::answer(&mut BufReader::new(from_guest), to_guest, hosts));
        [handshake::call(&mut BufReader::new(from_host), to_host, guests), host.join().unwrap()]
    })
}

fn sessions() -> [Session; 2] {
    let code = code("K7QMA2XWPD9RTEC");
    shake_hands(&code, &code).map(Result::unwrap)
}

fn mismatch(result: Result<Session, WireError>) -> Option<Mismatch> {
    if let Err(WireError::Unproven(mismatch)) = result { Some(mismatch) } else { None }
}

#[test]
fn a_code_that_differs_in_any_way_opens_nothing() {
    for other in ["K7QMA2XWPD9RTED", "J7QMA2XWPD9RTEC"] {
        let [guest, host] = shake_hands(&code(other), &code("K7QMA2XWPD9RTEC"));
        assert!(guest.is_err());
        assert_eq!(mismatch(host), Some(Mismatch::Code));
    }
}

#[test]
fn a_hello_of_another_version_is_told_apart_from_junk() {
    let answer =
        |line: &str| mismatch(handshake::answer(&mut line.as_bytes(), io::sink(), &Code::random()));
    assert_eq!(
        answer("{\"version\":5,\"code\":\"K7QMA2XWPD\",\"request\":{}}\n"),
        Some(Mismatch::NewerHost)
    );
    assert_eq!(answer("{\"version\":99,\"handshake\":\"c2FsdA\"}\n"), Some(Mismatch::OlderHost));
    assert_eq!(answer("{}\n"), Some(Mismatch::NotThisGame));
}

#[test]
fn a_guest_learns_whose_version_is_older_from_an_answer_that_every_release_can_read() {
    for found in [Mismatch::OlderHost, Mismatch::NewerHost] {
        let mut answer = Vec::new();
        handshake::turn_away(&mut answer, found).unwrap();
        assert!(answer.starts_with(b"{\"Farewell\":\"OtherVersion\"}\n"));
        let call = handshake::call(&mut &*answer, io::sink(), &Code::random());
        assert_eq!(mismatch(call), Some(found));
    }
}

#[test]
fn a_guest_takes_nothing_in_the_clear_but_a_wrong_code_or_another_version() {
    let call =
        |line: &str| mismatch(handshake::call(&mut line.as_bytes(), io::sink(), &Code::random()));
    assert_eq!(call("{\"Farewell\":\"WrongCode\"}\n"), Some(Mismatch::Code));
    assert_eq!(call("{\"Farewell\":\"OtherVersion\"}\n"), Some(Mismatch::OlderHost));
    let forged =
        [0, 31, 48, 49, 200].map(|length| format!("{{\"Handshake\":{:?}}}\n", vec![9; length]));
    for line in forged.iter().map(String::as_str).chain(["{\"Farewell\":\"TableClosed\"}\n"]) {
        assert_eq!(call(line), Some(Mismatch::NotThisGame), "{line}");
    }
}

#[test]
fn what_one_end_seals_opens_neither_at_that_end_nor_in_another_session() {
    let [guest, _] = sessions();
    let [_, other_host] = sessions();
    let (from_guest, mut to_itself) = io::pipe().unwrap();
    let (mut own_opener, mut sealer) = guest.split(from_guest);
    let sealed = sealer.seal(b"hello\n");
    io::Write::write_all(&mut to_itself, &sealed).unwrap();
    assert!(read_line(&mut own_opener, 100).is_err());
    assert!(read_line(&mut other_host.split(&sealed[..]).0, 100).is_err());
}

#[test]
fn a_line_over_the_limit_is_refused_before_much_more_of_it_is_read() {
    let [guest, host] = sessions();
    let sealed = guest.split(()).1.seal(&[b' '; 10 * LONGEST_FROM_GUEST]);
    let mut opener = host.split(&sealed[..]).0;
    assert!(matches!(read_line(&mut opener, LONGEST_FROM_GUEST), Err(WireError::Nonsense)));
    assert!(sealed.len() - opener.source().len() < 2 * LONGEST_FROM_GUEST);
}

#[test]
fn a_piece_that_is_empty_or_too_long_is_refused_unread() {
    for length in [0, LONGEST_PIECE + 1, u16::MAX.into()] {
        let [guest, host] = sessions();
        let mut sealer = guest.split(()).1;
        let head = sealer.seal_message(&(length as u16).to_be_bytes());
        let body = sealer.seal_message(&[b'\n'; LONGEST_PIECE + 1]);
        let sealed = [head, body.clone()].concat();
        let mut opener = host.split(&sealed[..]).0;
        assert!(read_line(&mut opener, LONGEST_FROM_HOST).is_err());
        assert_eq!(opener.source().len(), body.len());
    }
}

/// Hands over its bytes in runs of these lengths, round and round, as a network may.
struct Cut<'a> {
    bytes: &'a [u8],
    lengths: Vec<usize>,
}

impl Read for Cut<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lengths.rotate_left(1);
        let most = buffer.len().min(self.lengths[0]);
        self.bytes.read(&mut buffer[..most])
    }
}

/// With its line break.
fn line_of(length: usize) -> Vec<u8> {
    (1..length).map(|place| b'a' + (place % 23) as u8).chain([b'\n']).collect()
}

fn any_length() -> impl Strategy<Value = usize> {
    prop_oneof![
        20 => 1..100usize,
        10 => LONGEST_FROM_GUEST - 1..=LONGEST_FROM_GUEST + 1,
        10 => 1..140_000usize,
        1 => Just(LONGEST_FROM_HOST),
    ]
}

#[derive(Clone, Debug)]
enum Harm {
    Flip(u8),
    Lose(usize),
    Repeat(usize),
    Insert(Vec<u8>),
}

fn any_harm() -> impl Strategy<Value = Harm> {
    prop_oneof![
        (0..8u8).prop_map(Harm::Flip),
        (1..80usize).prop_map(Harm::Lose),
        (1..80usize).prop_map(Harm::Repeat),
        prop::collection::vec(any::<u8>(), 1..80).prop_map(Harm::Insert),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn lines_of_any_size_that_are_cut_anywhere_arrive_whole(
        sizes in prop::collection::vec(any_length(), 1..4),
        lengths in prop::collection::vec(prop_oneof![1..20usize, 1..20_000usize], 1..9),
    ) {
        let [guest, host] = sessions();
        let mut sealer = host.split(()).1;
        let sealed: Vec<u8> = sizes.iter().flat_map(|&size| sealer.seal(&line_of(size))).collect();
        let mut opener = guest.split(Cut { bytes: &sealed, lengths }).0;
        for size in sizes {
            prop_assert!(read_line(&mut opener, LONGEST_FROM_HOST).unwrap() == line_of(size));
        }
        prop_assert!(matches!(read_line(&mut opener, LONGEST_FROM_HOST), Err(WireError::Lost(_))));
    }

    #[test]
    fn any_harm_ends_the_stream_at_the_line_that_it_touches(
        sizes in prop::collection::vec(1..60usize, 1..5),
        place in any::<prop::sample::Index>(),
        harm in any_harm(),
    ) {
        let [guest, host] = sessions();
        let mut sealer = guest.split(()).1;
        let lines: Vec<_> = sizes.iter().map(|&size| sealer.seal(&line_of(size))).collect();
        let sealed = lines.concat();
        let mut harmed = sealed.clone();
        let place = place.index(sealed.len());
        let run = |length: usize| place..sealed.len().min(place + length);
        match harm {
            Harm::Flip(bit) => harmed[place] ^= 1 << bit,
            Harm::Lose(length) => _ = harmed.drain(run(length)),
            Harm::Repeat(length) => _ = harmed.splice(place..place, sealed[run(length)].to_vec()),
            Harm::Insert(bytes) => _ = harmed.splice(place..place, bytes),
        }

        let mut opener = host.split(&harmed[..]).0;
        let mut end = 0;
        for (line, size) in lines.iter().zip(sizes) {
            end += line.len();
            let read = read_line(&mut opener, LONGEST_FROM_GUEST);
            if !harmed.starts_with(&sealed[..end]) {
                prop_assert!(matches!(read, Err(WireError::Lost(_))));
                break;
            }
            prop_assert_eq!(read.unwrap(), line_of(size));
        }
    }

    #[test]
    fn any_other_bytes_are_an_error_at_either_end_of_a_handshake_and_after_it(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            prop::collection::vec(any::<u8>(), handshake::MESSAGE_LENGTH),
        ],
    ) {
        let code = Code::random();
        let version = handshake::VERSION;
        let hello = format!("{{\"version\":{version},\"handshake\":{bytes:?}}}\n");
        let answer = format!("{{\"Handshake\":{bytes:?}}}\n");
        for line in [&bytes, hello.as_bytes(), answer.as_bytes()] {
            prop_assert!(handshake::answer(&mut &*line, io::sink(), &code).is_err());
            prop_assert!(handshake::call(&mut &*line, io::sink(), &code).is_err());
        }
        let [guest, _] = sessions();
        let mut endless = guest.split(bytes.chain(io::repeat(0xff))).0;
        prop_assert!(read_line(&mut endless, LONGEST_FROM_HOST).is_err());
    }
}
