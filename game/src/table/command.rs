//! What a seat can ask of the table, and why it may say no.

use serde::{Deserialize, Serialize};

use super::{Bet, Credits, DoubleOn, MaxHands};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Stakes a bet for the next deal.
    Bet(Bet),
    Play(Move),
    /// Gives the seat its starting credits again.
    Reset,
}

/// A decision within a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Move {
    Insure,
    Decline,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

/// A set of moves, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(u8);

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    RoundInProgress,
    AlreadyBet,
    NoRound,
    NotYourTurn,
    Broke,
    BetOverCredits { most: Bet },
    InsuranceFirst,
    NoInsuranceOffered,
    NoSurrender,
    NoSurrenderToAnAce,
    OnlyOnTwoCards(Move),
    NotAfterSplit(Move),
    NotOnSplitAces(Move),
    DoubleOnly(DoubleOn),
    NotAPair,
    TooManyHands(MaxHands),
    CannotAfford { choice: Move, cost: Credits, left: Credits },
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

    /// Whether it stakes the hand's bet once more.
    pub fn takes_a_bet(self) -> bool {
        matches!(self, Self::Double | Self::Split)
    }
}

impl Moves {
    pub const NONE: Self = Self(0);
    pub const INSURANCE: Self = Self(1 << Move::Insure as u8 | 1 << Move::Decline as u8);

    pub fn contains(self, choice: Move) -> bool {
        self.0 & (1 << choice as u8) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        Move::ALL.into_iter().filter(move |&choice| self.contains(choice))
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, choice| bits | 1 << choice as u8))
    }
}
