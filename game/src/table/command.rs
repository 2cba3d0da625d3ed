//! What can be asked of the table, and why it may say no.

use super::{Bet, Credits, MaxHands};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Bet(Bet),
    Play(Move),
    Reset,
}

/// A decision within a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Insure,
    Decline,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

impl Move {
    pub const ALL: [Self; 7] = [
        Self::Insure,
        Self::Decline,
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
    ];
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RoundInProgress,
    NoRound,
    Broke,
    BetOverCredits { most: Bet },
    InsuranceFirst,
    NoInsuranceOffered,
    NoSurrender,
    OnlyOnTwoCards(Move),
    NotAfterSplit(Move),
    NotAPair,
    TooManyHands(MaxHands),
    CannotAfford { choice: Move, cost: Credits },
}
