//! What people say to each other at a shared table.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Name;
use super::text::legible;
use crate::table::SeatNumber;

/// One line of text. It is safe to show, wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Speech(String);

#[derive(Debug, PartialEq, Eq)]
pub struct SpeechError;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub seat: SeatNumber,
    pub name: Name,
    pub speech: Speech,
}

impl Speech {
    pub const LONGEST: usize = 120;
    pub const MOST_BYTES: usize = 3000;

    /// A seat may say so many lines in so long.
    pub const RATE: (usize, Duration) = (5, Duration::from_secs(10));
}

impl FromStr for Speech {
    type Err = SpeechError;

    fn from_str(typed: &str) -> Result<Self, SpeechError> {
        // A run of spaces could push words to the start of a row, where they would seem another's.
        let words: Vec<&str> = typed.split_whitespace().collect();
        legible(&words.join(" "), Self::LONGEST, Self::MOST_BYTES).map(Self).ok_or(SpeechError)
    }
}

impl TryFrom<String> for Speech {
    type Error = SpeechError;

    fn try_from(text: String) -> Result<Self, SpeechError> {
        text.parse()
    }
}

impl Display for Speech {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
