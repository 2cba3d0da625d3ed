//! One of a seat's hands, with the money on it.

use std::hint::select_unpredictable;

use cards::{BlackjackHand, Score};
use serde::{Deserialize, Serialize};

use super::{Credits, Payout, PlayingCard, TWENTY_ONE};

/// It hides no card, so it needs only the lab's score. Asking each card through the lab's interface
/// would slow a simulation by a tenth.
#[derive(Clone, Debug, Default)]
pub struct PlayerHand {
    cards: Vec<PlayingCard>,
    score: Score,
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

/// Whether the dealer has 21 on the first two cards.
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
    pub fn cards(&self) -> &[PlayingCard] {
        &self.cards
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub(super) fn add_card(&mut self, card: PlayingCard) {
        self.cards.push(card);
        self.score = card.added_to(self.score);
    }

    pub(super) fn restart(&mut self, stake: Credits) {
        self.cards.clear();
        self.score = Score::default();
        self.stake = stake;
        self.ending = None;
        self.settlement = None;
    }

    /// Ends a hand that takes no more cards.
    pub(super) fn close(&mut self) {
        let is_bust = self.score.total() > TWENTY_ONE;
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
            (_, DealerResult::ToBeat(total)) if self.score.total() == total => {
                (Outcome::Push, Credits::ZERO)
            }
            (_, DealerResult::ToBeat(total)) => {
                let is_ahead = self.score.total() > total;
                select_unpredictable(is_ahead, (Outcome::Win, stake), (Outcome::Lose, -stake))
            }
        };
        Settlement { outcome, gain }
    }
}
