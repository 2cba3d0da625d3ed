//! One of a seat's hands, with the money on it.

use std::hint::select_unpredictable;

use cards::BlackjackHand;
use serde::{Deserialize, Serialize};

use super::{Credits, Payout, TWENTY_ONE};

#[derive(Clone, Debug, Default)]
pub struct PlayerHand {
    pub cards: BlackjackHand,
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

/// What the dealer's hand came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DealerResult {
    Natural,
    /// A bust dealer has 0, which every standing hand beats.
    ToBeat(u32),
}

impl Outcome {
    pub const ALL: [Self; 6] =
        [Self::Blackjack, Self::Win, Self::Push, Self::Lose, Self::Bust, Self::Surrender];
}

/// Whether a hand that was not split is 21 on its first two cards.
pub(super) fn is_natural(hand: &BlackjackHand) -> bool {
    hand.score() == TWENTY_ONE && hand.cards().len() == 2
}

impl DealerResult {
    pub fn of(dealer: &BlackjackHand) -> Self {
        match dealer.score() {
            _ if is_natural(dealer) => Self::Natural,
            total @ ..=TWENTY_ONE => Self::ToBeat(total),
            _ => Self::ToBeat(0),
        }
    }
}

impl PlayerHand {
    pub(super) fn restart(&mut self, stake: Credits) {
        self.cards.clear();
        self.stake = stake;
        self.ending = None;
        self.settlement = None;
    }

    /// Ends a hand that takes no more cards.
    pub(super) fn close(&mut self) {
        let is_bust = self.cards.score() > TWENTY_ONE;
        self.ending = Some(if is_bust { Ending::Bust } else { Ending::Stood });
    }

    pub(super) fn against(&self, dealer: DealerResult, natural_pays: Payout) -> Settlement {
        let stake = self.stake;
        let (outcome, gain) = match (self.ending, dealer) {
            (Some(Ending::Surrendered), _) => (Outcome::Surrender, -stake.part(1, 2)),
            (Some(Ending::Bust), _) => (Outcome::Bust, -stake),
            (Some(Ending::Natural), DealerResult::Natural) => (Outcome::Push, Credits::ZERO),
            (Some(Ending::Natural), _) => (Outcome::Blackjack, natural_pays.on(stake)),
            (_, DealerResult::Natural) => (Outcome::Lose, -stake),
            (_, DealerResult::ToBeat(total)) if self.cards.score() == total => {
                (Outcome::Push, Credits::ZERO)
            }
            (_, DealerResult::ToBeat(total)) => {
                let is_ahead = self.cards.score() > total;
                select_unpredictable(is_ahead, (Outcome::Win, stake), (Outcome::Lose, -stake))
            }
        };
        Settlement { outcome, gain }
    }
}
