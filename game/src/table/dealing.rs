//! The course of a round, from the deal to the payout. Every command here is already checked.

use cards::Card;

use super::hand::{Ending, is_natural};
use super::{Bet, Credits, Event, Move, Observer, Phase, PlayerHand, Rank, Table};

impl Table {
    pub(super) fn start_round(&mut self, bet: Bet, observer: &mut impl Observer) {
        self.credits -= bet.credits();
        self.round.start(bet);
        for _ in 0..2 {
            self.deal_to_hand(0, observer);
            self.deal_to_dealer(observer);
        }
        self.round.upcard = Rank::of(self.round.dealer.visible_cards()[0]);
        if self.round.upcard == Rank::Ace && self.credits >= self.insurance_cost() {
            self.phase = Phase::Insurance;
        } else {
            self.peek(observer);
        }
    }

    pub(super) fn play(&mut self, choice: Move, observer: &mut impl Observer) {
        let active = self.view().active_hand().unwrap_or(0);
        match choice {
            Move::Insure => {
                self.round.insurance = self.insurance_cost();
                self.credits -= self.round.insurance;
                self.peek(observer);
            }
            Move::Decline => self.peek(observer),
            Move::Hit => {
                self.deal_to_hand(active, observer);
                self.continue_from(active, observer);
            }
            Move::Stand => self.continue_from(active + 1, observer),
            Move::Double => {
                let hand = self.round.hand_mut(active);
                self.credits -= hand.stake;
                hand.stake += hand.stake;
                self.deal_to_hand(active, observer);
                self.continue_from(active + 1, observer);
            }
            Move::Split => {
                self.credits -= self.round.hand(active).stake;
                self.round.split(active);
                observer(Event::Split, self.view());
                self.continue_from(active, observer);
            }
            Move::Surrender => self.end_round(Ending::Surrender, observer),
        }
    }

    pub(super) fn shuffle(&mut self, observer: &mut impl Observer) {
        self.shoe.shuffle();
        observer(Event::ShuffledShoe, self.view());
    }

    pub(super) fn insurance_cost(&self) -> Credits {
        self.round.hand(0).stake.part(1, 2)
    }

    /// A natural on either side ends the round before anyone plays.
    fn peek(&mut self, observer: &mut impl Observer) {
        if is_natural(&self.round.dealer) || self.view().has_natural() {
            return self.end_round(Ending::Natural, observer);
        }
        self.phase = Phase::Turn { hand: 0 };
        if self.round.upcard.partner_in_natural().is_some() {
            observer(Event::Peeked, self.view());
        }
    }

    /// Gives the turn to the first hand from `first` on that has a decision, or else to the dealer.
    fn continue_from(&mut self, first: usize, observer: &mut impl Observer) {
        for hand in first..self.round.hand_count() {
            self.phase = Phase::Turn { hand };
            if self.round.hand(hand).cards.cards().len() == 1 {
                self.deal_to_hand(hand, observer);
            }
            if self.round.can_act(hand) {
                return;
            }
        }
        self.end_round(Ending::Showdown, observer);
    }

    fn end_round(&mut self, ending: Ending, observer: &mut impl Observer) {
        self.phase = Phase::Bet;
        self.round.dealer.reveal();
        observer(Event::Revealed, self.view());

        if ending == Ending::Showdown && !self.round.hands().iter().all(PlayerHand::is_bust) {
            while self.rules.dealer_hits(self.round.dealer.visible_score()) {
                self.deal_to_dealer(observer);
            }
        }

        self.credits += self.round.settle(ending, self.rules.natural_pays);
        self.shoe.discard_round();
        observer(Event::Settled, self.view());

        if self.shoe.needs_shuffle(self.rules.penetration) {
            self.shuffle(observer);
        }
    }

    fn deal_to_hand(&mut self, hand: usize, observer: &mut impl Observer) {
        let card = self.next_card(observer);
        self.round.hand_mut(hand).cards.add_card(card);
        observer(Event::DealtToHand(hand), self.view());
    }

    fn deal_to_dealer(&mut self, observer: &mut impl Observer) {
        let card = self.next_card(observer);
        self.round.dealer.add_card(card);
        observer(Event::DealtToDealer, self.view());
    }

    #[inline(always)]
    fn next_card(&mut self, observer: &mut impl Observer) -> &'static dyn Card {
        if self.shoe.is_empty() {
            self.shoe.shuffle_discards();
            observer(Event::ShuffledDiscards, self.view());
        }
        self.shoe.deal()
    }
}
