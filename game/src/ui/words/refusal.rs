//! Why the table said no.

use std::fmt::{self, Display, Formatter};

use crate::host::protocol::{Rejection, Scoreboard};
use crate::table::notation::Named;
use crate::table::{Move, Refusal};

impl Display for Rejection {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::ByTable(refusal) => refusal.fmt(f),
            Self::TooLate => write!(f, "That came too late, and was not played."),
            Self::OutsideMatchLimits { most } => {
                write!(f, "In this match you can bet {} to {most}.", Scoreboard::MIN_BET)
            }
            Self::OutOfTheMatch => write!(f, "You are watching this match, and are in the next."),
            Self::NoResetInAMatch => write!(f, "There is no reset in a match."),
            Self::InWaitingRoom => write!(f, "Nothing is played until the host goes on."),
            Self::NeedsSecondPlayer => write!(f, "A match needs two players. Wait for a friend."),
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::RoundInProgress => write!(f, "Finish this round first."),
            Self::AlreadyBet => write!(f, "Your bet is down, and waits for the deal."),
            Self::NotYourTurn => write!(f, "It is not your turn."),
            Self::NoSurrenderToAnAce => {
                write!(f, "With no hole card, you cannot surrender against an ace.")
            }
            Self::NotOnSplitAces(choice) => {
                write!(f, "You cannot {} split aces at this table.", choice.name())
            }
            Self::DoubleOnly(totals) => {
                write!(f, "This table allows a double only on a hard {}.", totals.name())
            }
            Self::NoRound => write!(f, "There is no hand to play. Place a bet first."),
            Self::Broke => write!(f, "You have too little left to bet. Reset to play on."),
            Self::BetOverCredits { most } => {
                write!(f, "That is more than you have. Bet 1 to {most}.")
            }
            Self::InsuranceFirst => write!(f, "Take or decline insurance first."),
            Self::NoInsuranceOffered => {
                write!(f, "No insurance is on offer. It comes before play, under an ace.")
            }
            Self::NoSurrender => write!(f, "This table does not allow surrender."),
            Self::OnlyOnTwoCards(choice) => {
                write!(f, "You can {} only on your first two cards.", choice.name())
            }
            Self::NotAfterSplit(choice) => {
                write!(f, "You cannot {} after a split at this table.", choice.name())
            }
            Self::NotAPair => write!(f, "You can split only two cards of equal value."),
            Self::TooManyHands(most) => {
                write!(f, "This table allows at most {} hands.", most.get())
            }
            Self::CannotAfford { choice: Move::Insure, cost, left } => write!(
                f,
                "You had too few credits for insurance: it costs {cost}, and you had {left} left."
            ),
            Self::CannotAfford { choice, cost, left } => write!(
                f,
                "Not enough credits to {}: it takes {cost}, and you have {left} left to spend.",
                choice.name()
            ),
        }
    }
}
