//! The commands that the line displays share, and the keys that stand for moves.

use std::fmt::{self, Display, Formatter};

use super::{BetError, bet};
use crate::table::{Command, Move, View};
use crate::words::{Named, grouped, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Table(Command),
    Hint,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum RequestError {
    Empty,
    Unknown(String),
    ExtraWords {
        command: String,
        extra: String,
    },
    /// Several commands on what is, to the game, one line.
    CarriageReturns,
    Bet(BetError),
    /// Not a number of rounds that can be watched.
    Rounds {
        typed: String,
        most: u64,
    },
}

/// Reads one line. The view gives `bet all` its amount, and a bad bet its range.
pub fn request(line: &str, view: View) -> Result<Request, RequestError> {
    read(line, view)
        .map_err(|error| if line.contains('\r') { RequestError::CarriageReturns } else { error })
}

fn read(line: &str, view: View) -> Result<Request, RequestError> {
    let (word, rest) = first_word(line);
    let request = match word.as_str() {
        "" => return Err(RequestError::Empty),
        "bet" => {
            let bet = bet(rest, view).map_err(RequestError::Bet)?;
            return Ok(Request::Table(Command::Bet(bet)));
        }
        "pass" => Request::Table(Command::Play(Move::Surrender)),
        "reset" => Request::Table(Command::Reset),
        "hint" => Request::Hint,
        "quit" => Request::Quit,
        name => match Move::named(name, Move::ALL) {
            Some(choice) => Request::Table(Command::Play(choice)),
            None => return Err(RequestError::Unknown(line.to_owned())),
        },
    };
    if rest.is_empty() {
        Ok(request)
    } else {
        Err(RequestError::ExtraWords { command: word, extra: rest.to_owned() })
    }
}

/// The first word of a trimmed line in lower case, and the rest of the line.
pub fn first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}

pub fn key_of(choice: Move) -> char {
    match choice {
        Move::Insure => 'Y',
        Move::Decline => 'N',
        Move::Hit => 'H',
        Move::Stand => 'S',
        Move::Double => 'D',
        Move::Split => 'P',
        Move::Surrender => 'R',
    }
}

pub fn move_for_key(key: char) -> Option<Move> {
    Move::ALL.into_iter().find(|&choice| key_of(choice).eq_ignore_ascii_case(&key))
}

impl Display for RequestError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "An empty line is not a command."),
            Self::Unknown(line) => write!(f, "{} is not a command.", quoted(line)),
            Self::ExtraWords { command, extra } => {
                write!(f, "Give one command a line: {command} is followed by {}.", quoted(extra))
            }
            Self::CarriageReturns => {
                write!(
                    f,
                    "That line holds carriage returns (CR). End each command with LF or CRLF."
                )
            }
            Self::Bet(error) => error.fmt(f),
            Self::Rounds { typed, most } => write!(
                f,
                "{} is not a number of rounds from 1 to {}.",
                quoted(typed),
                grouped(*most)
            ),
        }
    }
}
