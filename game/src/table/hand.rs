//! One of a seat's hands, with the money on it.

use std::cmp::Ordering;

use cards::BlackjackHand;
use serde::{Deserialize, Serialize};

use super::{Credits, Payout, TWENTY_ONE};

#[derive(Clone, Debug)]
pub struct PlayerHand {
    pub hand: BlackjackHand,
    pub stake: Credits,
    /// Known once the hand has been played.
    pub ending: Option<Ending>,
    /// Known once the round ends.
    pub settlement: Option<Settlement>,
}

/// How the play of a hand came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Natural,
    Stood,
    Bust,
    Surrendered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    pub outcome: Outcome,
    /// What the hand won, or as a negative amount lost.
    pub gain: Credits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Blackjack,
    Win,
    Push,
    Lose,
    Bust,
    Surrender,
}

impl Outcome {
    pub const ALL: [Self; 6] =
        [Self::Blackjack, Self::Win, Self::Push, Self::Lose, Self::Bust, Self::Surrender];

    /// What a stake wins, or as a negative amount loses.
    pub fn gain(self, stake: Credits, natural_pays: Payout) -> Credits {
        match self {
            Self::Blackjack => natural_pays.on(stake),
            Self::Win => stake,
            Self::Push => Credits::ZERO,
            Self::Lose | Self::Bust => -stake,
            Self::Surrender => -stake.part(1, 2),
        }
    }
}

impl PlayerHand {
    pub(super) fn new(stake: Credits) -> Self {
        Self { hand: BlackjackHand::new(), stake, ending: None, settlement: None }
    }

    /// It takes no more cards.
    pub(super) fn close(&mut self) {
        self.ending = Some(if self.hand.is_bust() { Ending::Bust } else { Ending::Stood });
    }

    pub(super) fn against(&self, dealer: &BlackjackHand) -> Outcome {
        match self.ending {
            Some(Ending::Surrendered) => Outcome::Surrender,
            Some(Ending::Bust) => Outcome::Bust,
            Some(Ending::Natural) if is_natural(dealer) => Outcome::Push,
            Some(Ending::Natural) => Outcome::Blackjack,
            _ if is_natural(dealer) => Outcome::Lose,
            _ if dealer.is_bust() => Outcome::Win,
            _ => match self.hand.score().cmp(&dealer.score()) {
                Ordering::Greater => Outcome::Win,
                Ordering::Equal => Outcome::Push,
                Ordering::Less => Outcome::Lose,
            },
        }
    }
}

/// Ask only of a hand as it was dealt: 21 after a split is no natural.
pub(super) fn is_natural(hand: &BlackjackHand) -> bool {
    hand.score() == TWENTY_ONE && hand.len() == 2
}
