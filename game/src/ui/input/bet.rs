//! A typed bet.

use std::fmt::{self, Display, Formatter};

use super::amount::{AmountError, hundredths, large_number, narrow, narrowed};
use crate::host::protocol::{Rejection, Snapshot};
use crate::table::{Bet, Credits};
use crate::ui::words::quoted;

#[derive(Debug, PartialEq, Eq)]
pub enum BetError {
    /// No bet at all can be placed now.
    Refused(Rejection),
    Invalid {
        typed: String,
        cause: Cause,
        least: Bet,
        most: Bet,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    Amount(AmountError),
    UnderMinimum,
    OverLimit,
    /// A share of more than 100%.
    OverAll,
}

/// Reads an amount, `all` or `max`, or a share of the credits such as `half` or `10%`. Whether the
/// credits cover it is for the table to say.
pub fn bet(typed: &str, snapshot: &Snapshot) -> Result<Bet, BetError> {
    let most = snapshot.offer.max_bet.map_err(BetError::Refused)?;
    let typed = narrowed(typed);
    let typed = typed.trim();
    let amount = match (typed.to_ascii_lowercase().as_str(), typed.strip_suffix('%')) {
        ("", _) => Err(Cause::Missing),
        ("all" | "max", _) => Ok(most.amount()),
        ("half", _) => share_of(snapshot.own().credits, "50"),
        (_, Some(percent)) => share_of(snapshot.own().credits, percent),
        (_, None) => large_number(typed).map_err(Cause::Amount),
    };
    let bet = amount.and_then(|amount| match amount {
        0 => Err(Cause::UnderMinimum),
        _ => Bet::new(amount).ok_or(Cause::OverLimit),
    });
    bet.map_err(|cause| BetError::Invalid {
        typed: typed.to_owned(),
        cause,
        least: snapshot.table.min_bet(),
        most,
    })
}

/// Rounded down, but never to nothing.
fn share_of(credits: Credits, percent: &str) -> Result<u64, Cause> {
    const ALL: u64 = 100 * 100;
    match hundredths(percent).map_err(Cause::Amount)? {
        _ if percent.contains('$') => Err(Cause::Amount(AmountError::NotANumber)),
        0 => Err(Cause::UnderMinimum),
        share @ ..=ALL => {
            let tenths = i128::from(credits.tenths()) * i128::from(share) / i128::from(ALL);
            Ok((tenths / 10).max(1) as u64)
        }
        _ => Err(Cause::OverAll),
    }
}

/// Whether someone who types this first is writing an amount, well or badly.
pub fn starts_amount(symbol: char) -> bool {
    narrow(symbol).is_ascii_digit() || "$+-.,".contains(narrow(symbol))
}

impl Display for BetError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (typed, cause, least, most) = match self {
            Self::Refused(refusal) => return refusal.fmt(f),
            Self::Invalid { typed, cause, least, most } => (quoted(typed), cause, least, most),
        };
        match cause {
            Cause::Missing => write!(f, "A bet needs an amount."),
            Cause::Amount(error) => write!(f, "{typed} {error}."),
            Cause::UnderMinimum => write!(f, "{typed} is under the smallest bet."),
            Cause::OverLimit => write!(f, "{typed} is over the table limit."),
            Cause::OverAll => write!(f, "{typed} is more than you have."),
        }?;
        write!(f, " Bet {least} to {most}.")
    }
}
