//! The course of a round, from the deal to the payout. Every command here is already checked.

use cards::Card;

use super::hand::is_natural;
use super::{
    Ending, Event, Move, Observer, Phase, PlayerHand, PlayingCard, Rank, SeatNumber, TWENTY_ONE,
    Table,
};

impl Table {
    /// Between rounds, starts one for the seats that have bet.
    pub fn deal(&mut self, observer: Observer) {
        self.sweep();
        self.phase = Phase::Dealing;
        for seat in &mut self.seats {
            seat.start_round();
        }

        self.deal_around(observer);
        if self.rules.dealer_peeks() {
            // A dealer's hand hides its first card by itself.
            let hole_card = self.next_card(observer);
            self.dealer.add_card(hole_card);
            observer(Event::DealtHoleCard, self);
            self.deal_around(observer);
            self.deal_to_dealer(observer);
        } else {
            self.dealer.reveal();
            self.deal_to_dealer(observer);
            self.deal_around(observer);
        }

        for held in self.seats.iter_mut().flat_map(|seat| &mut seat.hands) {
            if is_natural(&held.hand) {
                held.ending = Some(Ending::Natural);
            }
        }
        self.offer_insurance(None, observer);
    }

    pub(super) fn play(&mut self, number: SeatNumber, choice: Move, observer: Observer) {
        let hand = self.phase.active_hand(number).unwrap_or(0);
        let seat = &mut self.seats[number.index()];
        match choice {
            Move::Insure => seat.insure(),
            Move::Stand => seat.hands[hand].close(),
            Move::Double => seat.double(hand),
            Move::Split => seat.split(hand),
            Move::Surrender => seat.hands[hand].ending = Some(Ending::Surrendered),
            Move::Decline | Move::Hit => {}
        }
        observer(Event::Played { seat: number, choice }, self);

        match choice {
            Move::Insure | Move::Decline => return self.offer_insurance(Some(number), observer),
            Move::Hit => self.deal_to_hand(number, hand, observer),
            Move::Double => {
                self.deal_to_hand(number, hand, observer);
                self.hand_mut(number, hand).close();
            }
            Move::Stand | Move::Split | Move::Surrender => {}
        }
        self.pass_turn(observer);
    }

    /// Asks the next seat that can pay. When none is left, the dealer peeks and play begins.
    fn offer_insurance(&mut self, last_asked: Option<SeatNumber>, observer: Observer) {
        let is_next = |&seat: &SeatNumber| Some(seat) > last_asked && self.seat(seat).can_insure();
        if self.upcard() == Some(Rank::Ace)
            && let Some(seat) = self.seat_numbers().find(is_next)
        {
            self.phase = Phase::Insurance { seat };
            return;
        }

        self.phase = Phase::Dealing;
        if is_natural(&self.dealer) {
            return self.end_round(observer);
        }
        if self.rules.dealer_peeks() && self.upcard().and_then(Rank::partner_in_natural).is_some() {
            observer(Event::Peeked, self);
        }
        self.pass_turn(observer);
    }

    /// Gives the turn to the next hand that has a choice to make, or else to the dealer.
    fn pass_turn(&mut self, observer: Observer) {
        for seat in self.seat_numbers() {
            while let Some(hand) = self.seat(seat).hand_to_play() {
                self.phase = Phase::Turn { seat, hand };
                if self.seat(seat).hands[hand].hand.len() == 1 {
                    self.deal_to_hand(seat, hand, observer);
                }
                let can_do_more_than_stand = self.moves(seat).iter().any(|it| it != Move::Stand);
                if self.seat(seat).hands[hand].hand.score() < TWENTY_ONE && can_do_more_than_stand {
                    return;
                }
                self.hand_mut(seat, hand).close();
            }
        }
        self.end_round(observer);
    }

    fn end_round(&mut self, observer: Observer) {
        self.phase = Phase::DealersTurn;
        if self.rules.dealer_peeks() {
            self.dealer.reveal();
            observer(Event::Revealed(PlayingCard::of(self.dealer.cards()[0])), self);
        } else {
            self.deal_to_dealer(observer);
        }

        let mut hands = self.seats.iter().flat_map(|seat| &seat.hands);
        if hands.any(|hand| hand.ending == Some(Ending::Stood)) {
            while self.rules.dealer_hits(self.dealer.visible_score()) {
                self.deal_to_dealer(observer);
            }
        }

        for seat in &mut self.seats {
            seat.settle(&self.dealer, &self.rules);
        }
        self.shoe.discard_round();
        self.phase = Phase::Bet;
        observer(Event::Settled, self);

        if self.shoe.needs_shuffle(&self.rules) {
            self.shuffle(observer);
        }
    }

    fn deal_around(&mut self, observer: Observer) {
        for seat in self.seat_numbers() {
            if self.seat(seat).is_playing() {
                self.deal_to_hand(seat, 0, observer);
            }
        }
    }

    fn deal_to_hand(&mut self, seat: SeatNumber, hand: usize, observer: Observer) {
        let card = self.next_card(observer);
        self.hand_mut(seat, hand).hand.add_card(card);
        observer(Event::Dealt { seat, hand, card: PlayingCard::of(card) }, self);
    }

    fn deal_to_dealer(&mut self, observer: Observer) {
        let card = self.next_card(observer);
        self.dealer.add_card(card);
        observer(Event::DealtToDealer(PlayingCard::of(card)), self);
    }

    fn next_card(&mut self, observer: Observer) -> &'static dyn Card {
        if self.shoe.is_empty() {
            self.shoe.shuffle_discards();
            observer(Event::ShuffledDiscards, self);
        }
        self.shoe.deal()
    }

    fn hand_mut(&mut self, seat: SeatNumber, hand: usize) -> &mut PlayerHand {
        &mut self.seats[seat.index()].hands[hand]
    }
}
