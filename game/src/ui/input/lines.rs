//! Lines of input, however an editor saved them, in constant memory.

use std::fmt::{self, Display, Formatter};
use std::io::{self, BufRead, Read};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::Instant;

use crate::host::protocol::is_stray_mark;
use crate::mailbox;
use crate::ui::words::grouped;

/// In bytes, not counting a byte-order mark or the line ending.
pub const LONGEST_LINE: usize = 1024;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, PartialEq, Eq)]
pub enum Reading {
    /// Trimmed, and with the time that it came.
    Line(String, Instant),
    Garbled(LineError),
    End,
}

/// Standard input, read on a thread of its own so that a display can wait for other things too.
pub struct LineFeed(pub Receiver<io::Result<Reading>>);

struct Lines<R>(R);

#[derive(Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    NotUtf8,
    Utf16,
}

impl LineFeed {
    pub fn from_stdin() -> Self {
        let (sender, receiver) = mailbox::new(1);
        thread::spawn(move || {
            let mut lines = Lines(io::stdin().lock());
            loop {
                let reading = lines.read();
                // A terminal would read on after Ctrl-D.
                let is_last = matches!(reading, Ok(Reading::End) | Err(_));
                if sender.send(reading).is_err() || is_last {
                    break;
                }
            }
        });
        Self(receiver)
    }

    /// The next reading, if one has come.
    pub fn take(&self) -> io::Result<Option<Reading>> {
        self.0.try_recv().ok().transpose()
    }
}

impl<R: BufRead> Lines<R> {
    fn read(&mut self) -> io::Result<Reading> {
        let most = BYTE_ORDER_MARK.len() + LONGEST_LINE + "\r\n".len();
        let mut bytes = Vec::new();
        if self.0.by_ref().take(most as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(Reading::End);
        }
        if bytes.len() == most && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n')?;
        }
        Ok(match decode(&bytes) {
            Ok(line) => Reading::Line(line, Instant::now()),
            Err(error) => Reading::Garbled(error),
        })
    }
}

fn decode(bytes: &[u8]) -> Result<String, LineError> {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    if bytes.len() > LONGEST_LINE {
        return Err(LineError::TooLong);
    }
    // UTF-16 puts a zero byte beside every English letter.
    if bytes.contains(&0) {
        return Err(LineError::Utf16);
    }
    let line = str::from_utf8(bytes).map_err(|_| LineError::NotUtf8)?;
    Ok(without_stray_marks(line).trim().to_owned())
}

/// They come with pasted text, and cannot be seen to be erased. Two of them part words, as spaces do.
pub fn without_stray_marks(text: &str) -> String {
    text.replace(['\u{2028}', '\u{2029}'], " ").replace(is_stray_mark, "")
}

impl Display for LineError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooLong => {
                let most = grouped(LONGEST_LINE as u64);
                write!(
                    f,
                    "That line is too long: over {most} bytes. End each command with LF or CRLF."
                )
            }
            Self::NotUtf8 => write!(f, "That line is not UTF-8 text."),
            Self::Utf16 => {
                write!(f, "That line holds zero bytes, as UTF-16 does. Send UTF-8 text.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(input: &[u8]) -> Vec<Result<String, LineError>> {
        let mut lines = Lines(input);
        let next = || match lines.read().unwrap() {
            Reading::Line(line, _) => Some(Ok(line)),
            Reading::Garbled(error) => Some(Err(error)),
            Reading::End => None,
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn marks_endings_and_margins_are_dropped() {
        let lines = read_all("\u{feff}bet 5\r\n\n\u{feff}\t hit \u{a0}".as_bytes());
        assert_eq!(lines, ["bet 5", "", "hit"].map(|line| Ok(line.to_owned())));
    }

    #[test]
    fn invisible_marks_are_dropped_but_not_the_joiners_of_a_script() {
        let lines = read_all("\u{202a}say nice\u{200e} hand\u{202c}\nsay a\u{200d}b".as_bytes());
        assert_eq!(lines, ["say nice hand", "say a\u{200d}b"].map(|line| Ok(line.to_owned())));
    }

    #[test]
    fn the_limit_is_exact_and_spares_the_next_line() {
        for (start, ending) in [("", "\n"), ("\u{feff}", "\r\n")] {
            for length in 1020..1035 {
                let lines =
                    read_all(format!("{start}{}{ending}hit", "x".repeat(length)).as_bytes());
                assert_eq!(lines[0].is_ok(), length <= 1024, "{length}");
                assert_eq!(lines[1..], [Ok("hit".to_owned())]);
            }
        }
    }

    #[test]
    fn other_encodings_are_named() {
        assert_eq!(read_all(b"caf\xe9\n"), [Err(LineError::NotUtf8)]);
        assert_eq!(read_all(b"\xff\xfeh\0i\0t\0"), [Err(LineError::Utf16)]);
    }
}
