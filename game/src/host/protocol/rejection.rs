//! Why a host did not carry out a command.

use serde::{Deserialize, Serialize};

use crate::table::{Bet, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    ByTable(Refusal),
    /// It was meant for an offer that has since passed.
    TooLate,
    OutsideMatchLimits {
        most: Bet,
    },
    OutOfTheMatch,
    NoResetInAMatch,
    InWaitingRoom,
    NeedsSecondPlayer,
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::ByTable(refusal)
    }
}
