//! A typed bet.

use std::fmt::{self, Display, Formatter};

use super::amount::{AmountError, whole_number};
use crate::table::{Bet, Refusal, View};
use crate::words::quoted;

#[derive(Debug, PartialEq, Eq)]
pub enum BetError {
    /// No bet at all can be placed now.
    Refused(Refusal),
    Invalid {
        typed: String,
        cause: Cause,
        most: Bet,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    Amount(AmountError),
    UnderMinimum,
    OverLimit,
}

/// Reads an amount, or `all`. Whether the credits cover it is for the table to say.
pub fn bet(typed: &str, view: View) -> Result<Bet, BetError> {
    let most = view.max_bet().map_err(BetError::Refused)?;
    let typed = typed.trim();
    let bet = match whole_number(typed) {
        Ok(0) => Err(Cause::UnderMinimum),
        Ok(amount) => Bet::new(amount).ok_or(Cause::OverLimit),
        Err(_) if typed.eq_ignore_ascii_case("all") => Ok(most),
        Err(_) if typed.is_empty() => Err(Cause::Missing),
        Err(error) => Err(Cause::Amount(error)),
    };
    bet.map_err(|cause| BetError::Invalid { typed: typed.to_owned(), cause, most })
}

/// Whether someone who types this first is writing an amount, well or badly.
pub fn starts_amount(symbol: char) -> bool {
    symbol.is_numeric() || "$+-.,".contains(symbol)
}

impl Display for BetError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (typed, cause, most) = match self {
            Self::Refused(refusal) => return refusal.fmt(f),
            Self::Invalid { typed, cause, most } => (quoted(typed), cause, most),
        };
        match cause {
            Cause::Missing => write!(f, "A bet needs an amount."),
            Cause::Amount(error) => write!(f, "{typed} {error}."),
            Cause::UnderMinimum => write!(f, "{typed} is under the smallest bet."),
            Cause::OverLimit => write!(f, "{typed} is over the table limit."),
        }?;
        write!(f, " Bet 1 to {most}.")
    }
}
