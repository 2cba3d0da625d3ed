//! The course of a round, from the deal to the payout. Every command here is already checked.

use super::{
    Decision, Ending, Event, Move, Moves, Observer, Phase, PlayingCard, Rank, Seat, SeatNumber,
    Seats, TWENTY_ONE, Table,
};

impl<S: Seats> Table<S> {
    /// Between rounds, starts one for the seats that have bet.
    pub fn deal(&mut self, observer: &mut impl Observer) {
        debug_assert_eq!(self.phase, Phase::Bet);
        self.phase = Phase::Dealing;
        self.dealer.clear();
        self.seats.iter_mut().for_each(|seat| seat.start_round());

        self.deal_around(observer);
        let upcard = if self.rules.dealer_peeks() {
            let hole_card = self.next_card(observer);
            self.dealer.add_hole_card(hole_card);
            observer(Event::DealtHoleCard, self.view());
            self.deal_around(observer);
            self.deal_to_dealer(observer)
        } else {
            let upcard = self.deal_to_dealer(observer);
            self.deal_around(observer);
            upcard
        };

        for seat in self.seats.iter_mut().filter(|seat| seat.bet.is_some()) {
            if seat.hand(0).score().total() == TWENTY_ONE {
                seat.end_hand(Ending::Natural);
            }
        }
        self.offer_insurance(0, upcard.rank(), observer);
    }

    #[inline(always)]
    pub(super) fn play(&mut self, choice: Move, upcard: Rank, observer: &mut impl Observer) {
        let (number, hand) = match self.phase {
            Phase::Turn { seat, hand } => (seat, hand),
            Phase::Insurance { seat } => (seat, 0),
            Phase::Bet | Phase::Dealing | Phase::DealersTurn => return,
        };
        self.decision = None;
        let seat = &mut self.seats[number.index()];
        match choice {
            Move::Insure => seat.insure(),
            Move::Stand => seat.close_hand(),
            Move::Double => seat.double(hand),
            Move::Split => seat.split(hand),
            Move::Surrender => seat.end_hand(Ending::Surrendered),
            Move::Decline | Move::Hit => {}
        }
        observer(Event::Played { seat: number, choice }, self.view());

        match choice {
            Move::Insure | Move::Decline => {
                return self.offer_insurance(number.index() + 1, upcard, observer);
            }
            Move::Hit => self.deal_to_hand(number, hand, observer),
            Move::Double => {
                self.deal_to_hand(number, hand, observer);
                self.seats[number.index()].close_hand();
            }
            Move::Stand | Move::Split | Move::Surrender => {}
        }
        self.pass_turn(number.index(), upcard, observer);
    }

    /// Asks the next seat that can pay, after the first `asked`. When none is left, play begins.
    fn offer_insurance(&mut self, asked: usize, upcard: Rank, observer: &mut impl Observer) {
        if upcard == Rank::Ace {
            for number in SeatNumber::first(self.seats.len()).skip(asked) {
                let seat = &self.seats[number.index()];
                if seat.bet.is_some() && seat.credits >= seat.insurance_cost() {
                    let moves = Moves::INSURANCE;
                    self.decision = Some(Decision { holding: seat.holding(0), upcard, moves });
                    self.phase = Phase::Insurance { seat: number };
                    return;
                }
            }
        }

        self.phase = Phase::Dealing;
        if self.dealer.is_natural() {
            return self.end_round(observer);
        }
        if self.rules.dealer_peeks() && upcard.partner_in_natural().is_some() {
            observer(Event::Peeked, self.view());
        }
        self.pass_turn(0, upcard, observer);
    }

    /// Gives the turn to the next hand that has a decision, or else to the dealer. The first
    /// `finished` seats have played.
    fn pass_turn(&mut self, finished: usize, upcard: Rank, observer: &mut impl Observer) {
        for index in finished..self.seats.len() {
            let seat = SeatNumber::nearest(index + 1);
            while let Some(hand) = self.seats[index].hand_to_play() {
                self.phase = Phase::Turn { seat, hand };
                if self.seats[index].hand(hand).cards().len() == 1 {
                    self.deal_to_hand(seat, hand, observer);
                }
                self.decision = self.decision_for(seat, hand, upcard);
                if self.decision.is_some() {
                    return;
                }
                self.seats[index].close_hand();
            }
        }
        self.end_round(observer);
    }

    /// A hand at 21 or over has no decision, nor has one that could only stand.
    #[inline(always)]
    fn decision_for(&self, number: SeatNumber, hand: usize, upcard: Rank) -> Option<Decision> {
        let seat = &self.seats[number.index()];
        if seat.hand(hand).score().total() >= TWENTY_ONE {
            return None;
        }
        let mut decision = self.rules.decision(seat.holding(hand), upcard);
        if seat.hand(hand).stake > seat.credits {
            decision.moves = decision.moves.without(Moves::STAKING);
        }
        (decision.moves != Moves::of(&[Move::Stand])).then_some(decision)
    }

    fn end_round(&mut self, observer: &mut impl Observer) {
        self.phase = Phase::DealersTurn;
        if self.rules.dealer_peeks() {
            let hole_card = self.dealer.reveal();
            observer(Event::Revealed(hole_card), self.view());
        } else {
            self.deal_to_dealer(observer);
        }

        if self.seats.iter().any(Seat::has_standing_hand) {
            while self.rules.dealer_hits(self.dealer.score()) {
                self.deal_to_dealer(observer);
            }
        }

        let result = self.dealer.result();
        self.seats.iter_mut().for_each(|seat| seat.settle(result, &self.rules));
        self.shoe.discard_round();
        self.phase = Phase::Bet;
        observer(Event::Settled, self.view());

        if self.shoe.needs_shuffle(self.rules.penetration) {
            self.shuffle(observer);
        }
    }

    #[inline(always)]
    fn deal_around(&mut self, observer: &mut impl Observer) {
        for seat in SeatNumber::first(self.seats.len()) {
            if self.seats[seat.index()].bet.is_some() {
                self.deal_to_hand(seat, 0, observer);
            }
        }
    }

    #[inline(always)]
    fn deal_to_hand(&mut self, seat: SeatNumber, hand: usize, observer: &mut impl Observer) {
        let card = self.next_card(observer);
        self.seats[seat.index()].hand_mut(hand).add_card(card);
        observer(Event::Dealt { seat, hand, card }, self.view());
    }

    #[inline(always)]
    fn deal_to_dealer(&mut self, observer: &mut impl Observer) -> PlayingCard {
        let card = self.next_card(observer);
        self.dealer.add_card(card);
        observer(Event::DealtToDealer(card), self.view());
        card
    }

    #[inline(always)]
    fn next_card(&mut self, observer: &mut impl Observer) -> PlayingCard {
        self.shoe.deal().unwrap_or_else(|| self.card_from_discards(observer))
    }

    #[cold]
    fn card_from_discards(&mut self, observer: &mut impl Observer) -> PlayingCard {
        self.shoe.shuffle_discards();
        observer(Event::ShuffledDiscards, self.view());
        self.shoe.deal().expect("within the rules' limit on seats, the discards always suffice")
    }
}
