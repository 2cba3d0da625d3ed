//! What passes between a host and a guest: a JSON value a line, and an empty line as a heartbeat.
//!
//! It is private to one version of the game. Only the `version` of a hello, and the farewell that
//! answers another version, must stay as they are.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::invitation::Code;
use crate::host::protocol::{JoinRequest, Request, ToGuest};

const VERSION: u64 = 6;

/// In bytes. A real request is under 6,100, and a real update under 1,000,000. A longer message,
/// like one that makes no sense, ends the connection.
const LONGEST_FROM_GUEST: usize = 8192;
const LONGEST_FROM_HOST: usize = 2_000_000;

/// A peer that lets this many bytes wait for it has stopped reading, and is cut off.
const LONGEST_QUEUE: usize = 1_000_000;

/// Each side sends something at least this often.
const HEARTBEAT: Duration = Duration::from_secs(3);

/// A connection that is silent for this long is dead.
const SILENCE: Duration = Duration::from_secs(10);

/// A guest's first line.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    version: u64,
    pub code: Code,
    pub request: JoinRequest,
}

#[derive(Deserialize)]
struct AnyHello {
    version: u64,
}

#[derive(Debug)]
pub enum WireError {
    /// The connection has ended, or fallen silent.
    Lost(io::Error),
    Nonsense,
    OtherVersion,
}

/// The sending half of a connection. It never waits: a thread of its own does the writing. When it
/// is dropped, what is queued is still sent, and then the connection is closed.
pub struct Outbox {
    queue: mpsc::Sender<Vec<u8>>,
    queued_bytes: Arc<AtomicUsize>,
    stream: TcpStream,
    /// Ends when the writer does.
    finished: Receiver<()>,
}

impl Hello {
    pub fn new(code: Code, request: JoinRequest) -> Self {
        Self { version: VERSION, code, request }
    }
}

pub fn read_hello(reader: &mut impl BufRead) -> Result<Hello, WireError> {
    let line = read_line(reader, LONGEST_FROM_GUEST)?;
    match parse::<AnyHello>(&line)?.version {
        VERSION => parse(&line),
        _ => Err(WireError::OtherVersion),
    }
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
        if line != b"\n" {
            return parse(&line);
        }
    }
}

fn read_line(reader: &mut impl BufRead, longest: usize) -> Result<Vec<u8>, WireError> {
    let mut line = Vec::new();
    reader.take(longest as u64).read_until(b'\n', &mut line).map_err(WireError::Lost)?;
    match line.last() {
        Some(b'\n') => Ok(line),
        _ if line.len() == longest => Err(WireError::Nonsense),
        _ => Err(WireError::Lost(ErrorKind::UnexpectedEof.into())),
    }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, WireError> {
    serde_json::from_slice(line).map_err(|_| WireError::Nonsense)
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("every message is plain data");
    line.push(b'\n');
    line
}

impl Outbox {
    pub fn open(stream: &TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(SILENCE))?;
        let (queue, lines) = mpsc::channel();
        let (running, finished) = mpsc::channel::<()>();
        let queued_bytes = Arc::new(AtomicUsize::new(0));
        let output = stream.try_clone()?;
        let unsent = Arc::clone(&queued_bytes);
        thread::Builder::new().spawn(move || {
            let _ = write_lines(&output, &lines, &unsent);
            let _ = output.shutdown(Shutdown::Both);
            drop(running);
        })?;
        Ok(Self { queue, queued_bytes, stream: stream.try_clone()?, finished })
    }

    /// A peer that has stopped reading is cut off, which its reader then reports.
    pub fn send(&self, message: &impl Serialize) {
        let line = encode(message);
        if self.queued_bytes.fetch_add(line.len(), Ordering::Relaxed) > LONGEST_QUEUE {
            let _ = self.stream.shutdown(Shutdown::Both);
        } else {
            let _ = self.queue.send(line);
        }
    }

    /// Closes the connection, and waits until `deadline` for what is queued to be sent.
    pub fn flush_by(self, deadline: Instant) {
        drop(self.queue);
        let _ = self.finished.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }
}

fn write_lines(
    mut output: &TcpStream,
    lines: &Receiver<Vec<u8>>,
    unsent: &AtomicUsize,
) -> io::Result<()> {
    loop {
        match lines.recv_timeout(HEARTBEAT) {
            Ok(line) => {
                output.write_all(&line)?;
                unsent.fetch_sub(line.len(), Ordering::Relaxed);
            }
            Err(RecvTimeoutError::Timeout) => output.write_all(b"\n")?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

#[cfg(test)]
mod tests;
