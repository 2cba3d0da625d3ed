//! Amounts as they are written.

use std::fmt::{self, Display, Formatter};

use crate::table::{Bet, Credits};

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number of things: `1 deck`, `6 decks`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

impl Display for Credits {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let sign = if *self < Self::ZERO { "-" } else { "" };
        let tenths = self.tenths().unsigned_abs();
        let whole = grouped(tenths / 10);
        match tenths % 10 {
            0 => formatter.pad(&format!("{sign}{whole}")),
            tenth => formatter.pad(&format!("{sign}{whole}.{tenth}")),
        }
    }
}

impl Display for Bet {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.credits().fmt(formatter)
    }
}

/// A gain or a loss, shown with its sign.
pub struct Signed(pub Credits);

impl Display for Signed {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let sign = if self.0 > Credits::ZERO { "+" } else { "" };
        write!(formatter, "{sign}{}", self.0)
    }
}

/// `+3`, `0`, `-2`.
pub fn signed_count(count: i32) -> String {
    if count == 0 { "0".to_owned() } else { format!("{count:+}") }
}
