//! The commands that the line displays share.

use std::fmt::{self, Display, Formatter};

use super::{BetError, bet, narrowed};
use crate::host::protocol::{Snapshot, SpeechError};
use crate::table::notation::Named;
use crate::table::{Command, Move, Payout};
use crate::ui::words::{contest, grouped, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Table(Command),
    Hint,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum OrderError {
    Empty,
    Unknown(String),
    ExtraWords {
        command: String,
        extra: String,
    },
    /// Several commands on what is, to the game, one line.
    CarriageReturns,
    Bet(BetError),
    Speech(SpeechError),
    /// A bare amount may be meant for a round, and so starts no rematch.
    MatchIsOver,
    /// In the menu it means a match, so it must not stake everything.
    BareM,
    EvenMoneyWithoutNatural,
    NoEvenMoneyAt(Payout),
    NoSuchRow(String),
    /// An amount, when the coach has asked for the count.
    NoCount(String),
    /// Not a number of rounds that can be watched.
    Rounds {
        typed: String,
        most: u64,
    },
}

/// Reads one line. The table gives `bet all` its amount, and a bad bet its range.
pub fn order(line: &str, snapshot: &Snapshot) -> Result<Order, OrderError> {
    read(line, snapshot)
        .map_err(|error| if line.contains('\r') { OrderError::CarriageReturns } else { error })
}

fn read(line: &str, snapshot: &Snapshot) -> Result<Order, OrderError> {
    let (word, rest) = first_word(line);
    let order = match word.as_str() {
        "" => return Err(OrderError::Empty),
        "bet" => {
            let bet = bet(rest, snapshot).map_err(OrderError::Bet)?;
            return Ok(Order::Table(Command::Bet(bet)));
        }
        "pass" => Order::Table(Command::Play(Move::Surrender)),
        "reset" => Order::Table(Command::Reset),
        "hint" => Order::Hint,
        "quit" => Order::Quit,
        name => match Move::named(name, Move::ALL) {
            Some(choice) => Order::Table(Command::Play(choice)),
            None => return Err(OrderError::Unknown(line.to_owned())),
        },
    };
    if rest.is_empty() {
        Ok(order)
    } else {
        Err(OrderError::ExtraWords { command: word, extra: rest.to_owned() })
    }
}

/// A line as it is compared with the names of things: in lower case, with single spaces.
pub fn tidied(line: &str) -> String {
    narrowed(line).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The first word of a trimmed line in lower case, and the rest of the line.
pub fn first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}

impl Display for OrderError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::BareM => write!(f, "\"m\" is not a command here. To bet the most, type all."),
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
            Self::EvenMoneyWithoutNatural => {
                write!(f, "Even money is insurance for a blackjack, and you have none.")
            }
            Self::NoEvenMoneyAt(payout) => write!(
                f,
                "Blackjack pays {} here, so insuring one is not even money. Type insure or decline.",
                payout.name()
            ),
            Self::MatchIsOver => f.write_str(contest::NO_MORE_BETS),
            Self::NoSuchRow(hand) => {
                write!(f, "{} is no row of the chart. Try 16, soft 18 or 8 8.", quoted(hand))
            }
            Self::NoCount(line) => write!(f, "{} is not a count, and was not bet.", quoted(line)),
            Self::Bet(error) => error.fmt(f),
            Self::Speech(error) => error.fmt(f),
            Self::Rounds { typed, most } => write!(
                f,
                "{} is not a number of rounds from 1 to {}.",
                quoted(typed),
                grouped(*most)
            ),
        }
    }
}
