//! One of a seat's hands, with the money on it.

use std::hint::select_unpredictable;

use cards::Score;
use serde::{Deserialize, Serialize};

use super::dealer::DealerResult;
use super::{Credits, Payout, PlayingCard};

/// It keeps its cards by value, as the dealer's hand does. The lab's hands hold each card behind an
/// interface, which slows a simulation.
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
