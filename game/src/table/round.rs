//! What lies on the felt.

use cards::{BlackjackHand, CardFace};

use super::hand::{Ending, is_natural};
use super::{Bet, Credits, MaxHands, Payout, PlayerHand, Rank, TWENTY_ONE};

/// The round in play, or the last one while it stays on show.
#[derive(Clone, Debug)]
pub(super) struct Round {
    pub dealer: BlackjackHand,
    /// Kept at hand, since every decision depends on it.
    pub upcard: Rank,
    pub insurance: Credits,
    /// The whole gain or loss, once the round is settled.
    pub net: Option<Credits>,
    /// The first `hand_count` are in play. The hands are reused, so a round allocates nothing.
    places: [PlayerHand; MaxHands::MOST],
    hand_count: usize,
}

impl Round {
    pub fn empty() -> Self {
        Self {
            dealer: BlackjackHand::dealer(),
            upcard: Rank::Ace,
            insurance: Credits::ZERO,
            net: None,
            places: Default::default(),
            hand_count: 0,
        }
    }

    pub fn start(&mut self, bet: Bet) {
        self.dealer.clear();
        self.insurance = Credits::ZERO;
        self.net = None;
        self.places[0].restart(bet.credits());
        self.hand_count = 1;
    }

    pub fn hands(&self) -> &[PlayerHand] {
        &self.places[..self.hand_count]
    }

    pub fn hand(&self, index: usize) -> &PlayerHand {
        &self.places[index]
    }

    pub fn hand_count(&self) -> usize {
        self.hand_count
    }

    pub fn hand_mut(&mut self, index: usize) -> &mut PlayerHand {
        &mut self.places[index]
    }

    /// Moves the second card of a pair to a new hand just to its right.
    pub fn split(&mut self, index: usize) {
        let pair = &self.places[index];
        let (stake, cards) = (pair.stake, [pair.cards.cards()[0], pair.cards.cards()[1]]);
        self.hand_count += 1;
        self.places[index + 1..self.hand_count].rotate_right(1);
        for (hand, card) in self.places[index..].iter_mut().zip(cards) {
            hand.restart(stake);
            hand.cards.add_card(card);
        }
    }

    /// Whether a hand has a decision to make. A hand at 21 has none, nor has a split ace.
    pub fn can_act(&self, index: usize) -> bool {
        let hand = &self.places[index].cards;
        let is_split_ace = self.hand_count > 1 && hand.cards()[0].face() == CardFace::Ace;
        hand.score() < TWENTY_ONE && !is_split_ace
    }

    /// What the insurance won or lost. Only for a round that is over: it tells of the hole card.
    pub fn insurance_gain(&self) -> Credits {
        if is_natural(&self.dealer) { self.insurance.part(2, 1) } else { -self.insurance }
    }

    /// Decides every hand and the insurance, and returns what goes back to the player.
    #[inline(always)]
    pub fn settle(&mut self, ending: Ending, natural_pays: Payout) -> Credits {
        let mut staked = self.insurance;
        let mut net = self.insurance_gain();
        for hand in &mut self.places[..self.hand_count] {
            staked += hand.stake;
            net += hand.settle(ending, self.dealer.score(), natural_pays);
        }
        self.net = Some(net);
        staked + net
    }
}
