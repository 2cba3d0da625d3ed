//! One of the player's hands, with the money on it.

use std::cmp::Ordering;

use cards::BlackjackHand;

use super::{Credits, Payout, TWENTY_ONE};

#[derive(Clone, Debug, Default)]
pub struct PlayerHand {
    pub cards: BlackjackHand,
    pub stake: Credits,
    /// Known once the round ends.
    pub settlement: Option<Settlement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub outcome: Outcome,
    /// What the hand won, or as a negative amount lost.
    pub gain: Credits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    fn at_even_money(lead: Ordering) -> Self {
        match lead {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Push,
            Ordering::Less => Self::Lose,
        }
    }
}

/// How a round came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Natural,
    Surrender,
    Showdown,
}

/// Whether a hand that was not split is 21 on its first two cards.
pub(super) fn is_natural(hand: &BlackjackHand) -> bool {
    hand.cards().len() == 2 && hand.score() == TWENTY_ONE
}

impl PlayerHand {
    pub fn is_bust(&self) -> bool {
        self.cards.score() > TWENTY_ONE
    }

    pub(super) fn restart(&mut self, stake: Credits) {
        self.cards.clear();
        self.stake = stake;
        self.settlement = None;
    }

    /// Decides the hand against the dealer's total, and returns its gain.
    pub(super) fn settle(&mut self, ending: Ending, dealer: u32, natural_pays: Payout) -> Credits {
        let to_beat = if dealer > TWENTY_ONE { 0 } else { dealer };
        let lead = self.cards.score().cmp(&to_beat);
        let (outcome, gain) = match ending {
            Ending::Surrender => (Outcome::Surrender, -self.stake.part(1, 2)),
            Ending::Natural if lead.is_gt() => (Outcome::Blackjack, natural_pays.on(self.stake)),
            _ if self.is_bust() => (Outcome::Bust, -self.stake),
            // As a number, an `Ordering` is 1, 0 or -1.
            _ => (Outcome::at_even_money(lead), self.stake.part(lead as i64, 1)),
        };
        self.settlement = Some(Settlement { outcome, gain });
        gain
    }
}
