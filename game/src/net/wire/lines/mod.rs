//! Each message is a JSON value on a line. An empty line is a heartbeat.

use std::io::{BufRead, ErrorKind, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::WireError;
use crate::host::protocol::{JoinRequest, Request, ToGuest};

/// In bytes. A real request is under 6,100, and a real update under 1,000,000. A longer message,
/// like one that makes no sense, ends the connection.
pub const LONGEST_FROM_GUEST: usize = 8192;
pub const LONGEST_FROM_HOST: usize = 2_000_000;

pub const HEARTBEAT: &[u8] = b"\n";

pub fn read_join_request(reader: &mut impl BufRead) -> Result<JoinRequest, WireError> {
    parse(&read_line(reader, LONGEST_FROM_GUEST)?)
}

pub fn read_request(reader: &mut impl BufRead) -> Result<Request, WireError> {
    read_message(reader, LONGEST_FROM_GUEST)
}

/// An update that is returned is one that a real table could have sent.
pub fn read_from_host(reader: &mut impl BufRead) -> Result<ToGuest, WireError> {
    read_message(reader, LONGEST_FROM_HOST)
}

fn read_message<T: DeserializeOwned>(
    reader: &mut impl BufRead,
    longest: usize,
) -> Result<T, WireError> {
    loop {
        let line = read_line(reader, longest)?;
        if line != HEARTBEAT {
            return parse(&line);
        }
    }
}

pub fn read_line(reader: &mut impl BufRead, longest: usize) -> Result<Vec<u8>, WireError> {
    let mut line = Vec::new();
    reader.take(longest as u64).read_until(b'\n', &mut line)?;
    match line.last() {
        Some(b'\n') => Ok(line),
        _ if line.len() == longest => Err(WireError::Nonsense),
        _ => Err(WireError::Lost(ErrorKind::UnexpectedEof.into())),
    }
}

pub fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, WireError> {
    serde_json::from_slice(line).map_err(|_| WireError::Nonsense)
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("every message is plain data");
    line.push(b'\n');
    line
}

#[cfg(test)]
mod tests;
