//! The two lines that open a connection, and the only ones in the clear. They hold the two messages of
//! a Noise handshake (noiseprotocol.org), whose shared key is the invitation's code.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState};

use super::lines::{LONGEST_FROM_GUEST, encode, parse, read_line};
use super::sealed::Session;
use super::{Mismatch, WireError};
use crate::net::Code;

pub const VERSION: u64 = 7;

/// Neither end has a lasting key of its own. Each makes one for this connection alone, so whoever
/// learns the code later still cannot read a recording.
const PROTOCOL: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";

const KEY_LENGTH: usize = 32;

/// A public key and a tag. Neither message carries anything more.
pub const MESSAGE_LENGTH: usize = 48;

#[derive(Serialize, Deserialize)]
struct Hello {
    version: u64,
    handshake: Vec<u8>,
}

/// All that the hellos of every version have in common.
#[derive(Deserialize)]
struct AnyHello {
    version: u64,
}

#[derive(Serialize, Deserialize)]
enum Answer {
    Handshake(Vec<u8>),
    Farewell(TurnedAway),
    /// Follows [`TurnedAway::OtherVersion`], which is all that some releases read or send.
    HostIsNewer,
}

/// Every release knows these by name.
#[derive(Serialize, Deserialize)]
enum TurnedAway {
    WrongCode,
    OtherVersion,
}

pub fn call(
    input: &mut impl BufRead,
    mut output: impl Write,
    code: &Code,
) -> Result<Session, WireError> {
    let mut noise = begin(code, |builder| builder.build_initiator());
    let hello = Hello { version: VERSION, handshake: next_message(&mut noise)? };
    output.write_all(&encode(&hello))?;
    let line = read_line(input, LONGEST_FROM_GUEST).map_err(unproven)?;
    let mismatch = match parse(&line).map_err(unproven)? {
        Answer::Handshake(message) => match noise.read_message(&message, &mut []) {
            Ok(_) => return Ok(finish(noise)),
            Err(_) => Mismatch::NotThisGame,
        },
        Answer::Farewell(TurnedAway::WrongCode) => Mismatch::Code,
        Answer::Farewell(TurnedAway::OtherVersion) => {
            match read_line(input, LONGEST_FROM_GUEST).and_then(|line| parse(&line)) {
                Ok(Answer::HostIsNewer) => Mismatch::NewerHost,
                Ok(_) | Err(_) => Mismatch::OlderHost,
            }
        }
        Answer::HostIsNewer => Mismatch::NotThisGame,
    };
    Err(WireError::Unproven(mismatch))
}

pub fn answer(
    input: &mut impl BufRead,
    mut output: impl Write,
    code: &Code,
) -> Result<Session, WireError> {
    let line = read_line(input, LONGEST_FROM_GUEST).map_err(unproven)?;
    let AnyHello { version } = parse(&line).map_err(unproven)?;
    if version != VERSION {
        let mismatch = if version > VERSION { Mismatch::OlderHost } else { Mismatch::NewerHost };
        return Err(WireError::Unproven(mismatch));
    }
    let hello: Hello = parse(&line).map_err(unproven)?;
    if hello.handshake.len() != MESSAGE_LENGTH {
        return Err(WireError::Unproven(Mismatch::NotThisGame));
    }
    let mut noise = begin(code, |builder| builder.build_responder());
    let read = noise.read_message(&hello.handshake, &mut []);
    read.map_err(|_| WireError::Unproven(Mismatch::Code))?;
    output.write_all(&encode(&Answer::Handshake(next_message(&mut noise)?)))?;
    Ok(finish(noise))
}

pub fn turn_away(mut caller: impl Write, mismatch: Mismatch) -> io::Result<()> {
    let answers: &[Answer] = match mismatch {
        Mismatch::Code => &[Answer::Farewell(TurnedAway::WrongCode)],
        Mismatch::OlderHost => &[Answer::Farewell(TurnedAway::OtherVersion)],
        Mismatch::NewerHost => &[Answer::Farewell(TurnedAway::OtherVersion), Answer::HostIsNewer],
        Mismatch::NotThisGame => &[],
    };
    caller.write_all(&answers.iter().flat_map(encode).collect::<Vec<_>>())
}

/// Nonsense in the clear could have come from anyone.
fn unproven(error: WireError) -> WireError {
    match error {
        WireError::Nonsense => WireError::Unproven(Mismatch::NotThisGame),
        WireError::Lost(_) | WireError::Unproven(_) => error,
    }
}

/// Noise hashes the shared key itself, so the code is just filled up with zeros. That is safe only for a
/// long, random code, and never for a password that someone chose. The prologue makes the handshake fail
/// if the version was changed on the way.
fn begin(code: &Code, build: fn(Builder) -> Result<HandshakeState, snow::Error>) -> HandshakeState {
    let mut key = [0; KEY_LENGTH];
    let symbols = code.as_str().as_bytes();
    key[..symbols.len()].copy_from_slice(symbols);
    let prologue = format!("terminal-blackjack {VERSION}");
    let built = PROTOCOL
        .parse()
        .and_then(|protocol| Builder::new(protocol).psk(0, &key))
        .and_then(|builder| builder.prologue(prologue.as_bytes()))
        .and_then(build);
    built.expect("snow is built with all that the protocol names")
}

/// It fails if the system has no randomness to give.
fn next_message(noise: &mut HandshakeState) -> io::Result<Vec<u8>> {
    let mut message = vec![0; MESSAGE_LENGTH];
    noise.write_message(&[], &mut message).map_err(io::Error::other)?;
    Ok(message)
}

fn finish(noise: HandshakeState) -> Session {
    Session::new(noise.into_stateless_transport_mode().expect("both messages have passed"))
}
