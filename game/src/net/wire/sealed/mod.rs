//! A stream of bytes that only the other end can read, and that nobody can change unnoticed.
//!
//! It travels in pieces. Each is two Noise messages: its length, and then its bytes. The length is
//! sealed too, since a reader who believed a changed one would wait for bytes that never come.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};
use std::sync::Arc;

use snow::StatelessTransportState;

/// Noise would allow nearly 65,535, but no reader should have to hold more than a guest's longest line.
const LONGEST_PIECE: usize = 8192;

/// What sealing adds to each message.
const TAG_LENGTH: usize = 16;

/// The keys that a handshake has agreed on: one for each direction.
pub struct Session(Arc<StatelessTransportState>);

/// No number may seal two messages, so a session has only one of these, and it cannot be cloned.
pub struct Sealer {
    keys: Arc<StatelessTransportState>,
    messages_sealed: u64,
}

/// It counts too, so a message that is repeated, dropped or out of order fails to open.
pub struct Opener<R> {
    keys: Arc<StatelessTransportState>,
    messages_opened: u64,
    source: R,
    piece: Cursor<Vec<u8>>,
}

impl Session {
    pub fn new(keys: StatelessTransportState) -> Self {
        Self(Arc::new(keys))
    }

    /// The two halves may go to different threads.
    pub fn split<R>(self, source: R) -> (Opener<R>, Sealer) {
        let keys = Arc::clone(&self.0);
        let opener = Opener { keys, messages_opened: 0, source, piece: Cursor::default() };
        (opener, Sealer { keys: self.0, messages_sealed: 0 })
    }
}

impl Sealer {
    pub fn seal(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut sealed = Vec::new();
        for piece in bytes.chunks(LONGEST_PIECE) {
            sealed.extend(self.seal_message(&(piece.len() as u16).to_be_bytes()));
            sealed.extend(self.seal_message(piece));
        }
        sealed
    }

    fn seal_message(&mut self, message: &[u8]) -> Vec<u8> {
        let mut sealed = vec![0; message.len() + TAG_LENGTH];
        let written = self.keys.write_message(self.messages_sealed, message, &mut sealed);
        written.expect("a piece is shorter than the longest message of Noise");
        self.messages_sealed += 1;
        sealed
    }
}

impl<R: Read> Opener<R> {
    pub fn source(&self) -> &R {
        &self.source
    }

    fn open_piece(&mut self) -> io::Result<Vec<u8>> {
        let length = self.open_message(size_of::<u16>())?;
        match u16::from_be_bytes([length[0], length[1]]).into() {
            length @ 1..=LONGEST_PIECE => self.open_message(length),
            _ => Err(ErrorKind::InvalidData.into()),
        }
    }

    fn open_message(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let mut sealed = vec![0; length + TAG_LENGTH];
        self.source.read_exact(&mut sealed)?;
        let mut message = vec![0; length];
        let opened = self.keys.read_message(self.messages_opened, &sealed, &mut message);
        opened.map_err(|_| ErrorKind::InvalidData)?;
        self.messages_opened += 1;
        Ok(message)
    }
}

/// The stream has no proper end, so even the end of its source is an error. After any error the reader
/// must hang up, since it no longer knows where a piece begins.
impl<R: Read> BufRead for Opener<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.piece.fill_buf()?.is_empty() {
            self.piece = Cursor::new(self.open_piece()?);
        }
        self.piece.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.piece.consume(amount);
    }
}

impl<R: Read> Read for Opener<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.piece.read(buffer)
    }
}

#[cfg(test)]
mod tests;
