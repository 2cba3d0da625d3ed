//! One place at the table: its money and its hands. Who sits there is not the table's concern.

use serde::{Deserialize, Serialize};

use super::dealer::DealerResult;
use super::{Bet, Credits, Ending, Holding, HoleCard, MaxHands, PlayerHand, Rules, TWENTY_ONE};

#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// What the seat holds, without what it has staked.
    pub credits: Credits,
    /// Staked, and waiting for the next deal.
    pub next_bet: Option<Bet>,
    /// The initial bet of the round on the felt, if the seat is in it.
    pub bet: Option<Bet>,
    pub insurance: Credits,
    /// Known once the round ends.
    pub takings: Option<Takings>,
    /// The first `hand_count` are in play. The hands are reused, so a round allocates nothing.
    places: [PlayerHand; MaxHands::MOST.get()],
    hand_count: u8,
    /// Hands are played from the left, so this many there have ended.
    ended_count: u8,
    has_standing_hand: bool,
}

/// What a seat won in a round, or as a negative amount lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takings {
    /// The hands and the insurance together.
    pub net: Credits,
    pub from_insurance: Credits,
}

impl Seat {
    pub(super) fn with_credits(credits: Credits) -> Self {
        Self { credits, ..Self::default() }
    }

    /// From left to right.
    pub fn hands(&self) -> &[PlayerHand] {
        &self.places[..self.hand_count.into()]
    }

    /// Whether it has cards in a round that is not over.
    pub fn is_playing(&self) -> bool {
        self.bet.is_some() && self.takings.is_none()
    }

    pub fn insurance_cost(&self) -> Credits {
        self.bet.map_or(Credits::ZERO, |bet| bet.credits().part(1, 2))
    }

    pub(super) fn hand(&self, hand: usize) -> &PlayerHand {
        &self.places[hand]
    }

    pub(super) fn hand_mut(&mut self, hand: usize) -> &mut PlayerHand {
        &mut self.places[hand]
    }

    #[inline(always)]
    pub(super) fn holding(&self, hand: usize) -> Holding {
        let (cards, score) = (self.places[hand].cards(), self.places[hand].score());
        Holding {
            first_card: cards[0].rank(),
            score,
            card_count: cards.len() as u8,
            is_pair: matches!(cards, [first, second] if first.rank() == second.rank()),
            hand_count: self.hand_count,
        }
    }

    /// Takes the last round off the felt.
    pub(super) fn sweep(&mut self) {
        self.bet = None;
        self.insurance = Credits::ZERO;
        self.takings = None;
        self.hand_count = 0;
        self.ended_count = 0;
        self.has_standing_hand = false;
    }

    /// Joins the round that is starting, if a bet is waiting.
    pub(super) fn start_round(&mut self) {
        self.sweep();
        self.bet = self.next_bet.take();
        if let Some(bet) = self.bet {
            self.places[0].restart(bet.credits());
            self.hand_count = 1;
        }
    }

    pub(super) fn hand_to_play(&self) -> Option<usize> {
        (self.ended_count < self.hand_count).then_some(self.ended_count.into())
    }

    /// Whether the dealer has anything here to draw against.
    pub(super) fn has_standing_hand(&self) -> bool {
        self.has_standing_hand
    }

    /// Ends the hand in play, which takes no more cards.
    #[inline(always)]
    pub(super) fn close_hand(&mut self) {
        let is_bust = self.hand(self.ended_count.into()).score().total() > TWENTY_ONE;
        self.end_hand(if is_bust { Ending::Bust } else { Ending::Stood });
    }

    #[inline(always)]
    pub(super) fn end_hand(&mut self, ending: Ending) {
        self.hand_mut(self.ended_count.into()).ending = Some(ending);
        self.ended_count += 1;
        self.has_standing_hand |= ending == Ending::Stood;
    }

    pub(super) fn insure(&mut self) {
        self.insurance = self.insurance_cost();
        self.credits -= self.insurance;
    }

    pub(super) fn double(&mut self, hand: usize) {
        let stake = self.places[hand].stake;
        self.credits -= stake;
        self.places[hand].stake += stake;
    }

    /// Moves the second card of a pair to a new hand just to its right.
    pub(super) fn split(&mut self, hand: usize) {
        let pair = &self.places[hand];
        let (stake, cards) = (pair.stake, [pair.cards()[0], pair.cards()[1]]);
        self.credits -= stake;
        self.hand_count += 1;
        self.places[hand + 1..self.hand_count.into()].rotate_right(1);
        for (hand, card) in self.places[hand..].iter_mut().zip(cards) {
            hand.restart(stake);
            hand.add_card(card);
        }
    }

    /// Decides every hand and the insurance, and pays.
    #[inline(always)]
    pub(super) fn settle(&mut self, dealer: DealerResult, rules: &Rules) {
        let Some(bet) = self.bet else { return };
        let has_natural = dealer == DealerResult::Natural;
        let from_insurance = if has_natural { self.insurance.part(2, 1) } else { -self.insurance };
        let is_loss_limited = has_natural && rules.hole_card == HoleCard::OriginalBetsOnly;

        let (mut staked, mut from_hands) = (self.insurance, Credits::ZERO);
        for hand in &mut self.places[..self.hand_count.into()] {
            let mut settlement = hand.against(dealer, rules.natural_pays);
            if is_loss_limited {
                settlement.gain = settlement.gain.max(-bet.credits() - from_hands);
            }
            hand.settlement = Some(settlement);
            staked += hand.stake;
            from_hands += settlement.gain;
        }
        let net = from_hands + from_insurance;
        self.credits += staked + net;
        self.takings = Some(Takings { net, from_insurance });
    }
}
