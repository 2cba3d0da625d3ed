//! What people say to each other at a shared table.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::{Duration, Instant};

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
    /// From 1, for as long as the host runs.
    pub number: u64,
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

/// When one seat said its latest lines.
#[derive(Default)]
pub struct Airtime(Vec<Instant>);

impl Airtime {
    /// Says whether the seat may say another now, and if so counts it.
    pub fn take(&mut self, now: Instant) -> bool {
        let (most, span) = Speech::RATE;
        self.0.retain(|&time| now < time + span);
        let has_room = self.0.len() < most;
        if has_room {
            self.0.push(now);
        }
        has_room
    }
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
