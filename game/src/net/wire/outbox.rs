//! The sending half of a connection.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::lines::{HEARTBEAT, encode};
use super::sealed::Sealer;
use super::{CLOSING_TIME, SILENCE};

/// A peer that lets this many bytes wait for it has stopped reading, and is cut off.
const LONGEST_QUEUE: usize = 1_000_000;

/// Each side sends something at least this often.
const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(3);

/// It never waits: a thread of its own does the sealing and the writing. When it is dropped, what is
/// queued is still sent, and then the connection is closed.
pub struct Outbox {
    queue: mpsc::Sender<Vec<u8>>,
    queued_bytes: Arc<AtomicUsize>,
    stream: TcpStream,
}

impl Outbox {
    pub(super) fn open(stream: TcpStream, sealer: Sealer) -> io::Result<Self> {
        let (queue, lines) = mpsc::channel();
        let queued_bytes = Arc::new(AtomicUsize::new(0));
        let output = stream.try_clone()?;
        output.set_write_timeout(Some(SILENCE))?;
        let unsent = Arc::clone(&queued_bytes);
        thread::Builder::new().spawn(move || {
            if write_lines(&output, sealer, &lines, &unsent).is_ok() {
                let _ = output.shutdown(Shutdown::Write);
                thread::sleep(CLOSING_TIME);
            }
            let _ = output.shutdown(Shutdown::Both);
        })?;
        Ok(Self { queue, queued_bytes, stream })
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
}

fn write_lines(
    mut output: &TcpStream,
    mut sealer: Sealer,
    lines: &Receiver<Vec<u8>>,
    unsent: &AtomicUsize,
) -> io::Result<()> {
    loop {
        match lines.recv_timeout(BETWEEN_HEARTBEATS) {
            Ok(line) => {
                output.write_all(&sealer.seal(&line))?;
                unsent.fetch_sub(line.len(), Ordering::Relaxed);
            }
            Err(RecvTimeoutError::Timeout) => output.write_all(&sealer.seal(HEARTBEAT))?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}
