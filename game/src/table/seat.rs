//! One place at the table: its money and its hands. Who sits there is not the table's concern.

use std::fmt::{self, Display, Formatter};

use cards::BlackjackHand;
use serde::{Deserialize, Serialize};

use super::hand::is_natural;
use super::{Bet, Bounded, Credits, HoleCard, PlayerHand, Rules, Settlement};

pub const MOST_SEATS: usize = 7;

/// Seats count from 1, and play in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatNumber(Bounded<1, MOST_SEATS>);

#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// What the seat holds, without what it has staked.
    pub credits: Credits,
    /// Staked, and waiting for the next deal.
    pub next_bet: Option<Bet>,
    /// The initial bet of the round on the felt, if the seat is in it.
    pub bet: Option<Bet>,
    /// What it held beside that bet.
    pub(super) credits_at_deal: Credits,
    /// From left to right.
    pub hands: Vec<PlayerHand>,
    pub insurance: Credits,
    /// Known once the round ends.
    pub takings: Option<Takings>,
}

/// What a seat won in a round, or as a negative amount lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takings {
    /// The hands and the insurance together.
    pub net: Credits,
    pub from_insurance: Credits,
}

impl SeatNumber {
    pub const FIRST: Self = Self(Bounded::LEAST);

    pub fn new(number: usize) -> Option<Self> {
        Bounded::new(number).map(Self)
    }

    /// The seats of a table that has `count` of them.
    pub fn up_to(count: usize) -> impl DoubleEndedIterator<Item = Self> {
        (1..=count).map(Bounded::of).map(Self)
    }

    pub fn get(self) -> usize {
        self.0.get()
    }

    pub(super) fn index(self) -> usize {
        self.get() - 1
    }
}

impl Display for SeatNumber {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Seat {
    /// Whether it has cards in a round that is not over.
    pub fn is_playing(&self) -> bool {
        self.bet.is_some() && self.takings.is_none()
    }

    /// Takes the last round off the felt.
    pub(super) fn sweep(&mut self) {
        *self = Self { credits: self.credits, next_bet: self.next_bet, ..Self::default() };
    }

    /// Joins the round that is starting, if a bet is waiting.
    pub(super) fn start_round(&mut self) {
        self.bet = self.next_bet.take();
        self.credits_at_deal = self.credits;
        if let Some(bet) = self.bet {
            self.hands.push(PlayerHand::new(bet.credits()));
        }
    }

    /// Hands are played from the left.
    pub(super) fn hand_to_play(&self) -> Option<usize> {
        self.hands.iter().position(|hand| hand.ending.is_none())
    }

    pub(super) fn can_insure(&self) -> bool {
        self.bet.is_some_and(|bet| self.credits_at_deal >= bet.insurance())
    }

    pub(super) fn insure(&mut self) {
        self.insurance = self.bet.map_or(Credits::ZERO, Bet::insurance);
        self.credits -= self.insurance;
    }

    pub(super) fn double(&mut self, hand: usize) {
        let stake = self.hands[hand].stake;
        self.credits -= stake;
        self.hands[hand].stake += stake;
    }

    /// Makes a hand of each card of a pair, side by side.
    pub(super) fn split(&mut self, hand: usize) {
        let pair = self.hands.remove(hand);
        self.credits -= pair.stake;
        for (place, &card) in (hand..).zip(pair.hand.cards()) {
            let mut half = PlayerHand::new(pair.stake);
            half.hand.add_card(card);
            self.hands.insert(place, half);
        }
    }

    /// Decides every hand and the insurance, and pays.
    pub(super) fn settle(&mut self, dealer: &BlackjackHand, rules: &Rules) {
        let Some(bet) = self.bet else { return };
        let has_natural = is_natural(dealer);
        let from_insurance = if has_natural { self.insurance.part(2, 1) } else { -self.insurance };
        let is_loss_limited = has_natural && rules.hole_card == HoleCard::OriginalBetsOnly;

        let mut staked = self.insurance;
        let mut from_hands = Credits::ZERO;
        for hand in &mut self.hands {
            let outcome = hand.against(dealer);
            let mut gain = outcome.gain(hand.stake, rules.natural_pays);
            if is_loss_limited {
                gain = gain.max(-bet.credits() - from_hands);
            }
            hand.settlement = Some(Settlement { outcome, gain });
            staked += hand.stake;
            from_hands += gain;
        }
        let net = from_hands + from_insurance;
        self.credits += staked + net;
        self.takings = Some(Takings { net, from_insurance });
    }
}
