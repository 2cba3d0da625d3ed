//! What a seat may do just now: what the judge allows, if it has the turn and can pay.

use super::{Bet, Decision, HandSummary, Move, Moves, Phase, Rank, Refusal, SeatNumber, Table};

impl Table {
    /// Whose move the table is waiting for, and what that seat is asked.
    pub fn decision(&self) -> Option<(SeatNumber, Decision)> {
        let seat = self.phase.whose_turn()?;
        let (hand, upcard) = self.summary(seat).zip(self.upcard())?;
        Some((seat, Decision { hand, upcard, moves: self.moves(seat) }))
    }

    pub fn moves(&self, seat: SeatNumber) -> Moves {
        Move::ALL.into_iter().filter(|&choice| self.check_move(seat, choice).is_ok()).collect()
    }

    /// The largest bet that a seat may place now, or why it can place none.
    pub fn max_bet(&self, seat: SeatNumber) -> Result<Bet, Refusal> {
        self.check_is_free(seat)?;
        Bet::most(self.seat(seat).credits).ok_or(Refusal::Broke)
    }

    /// Whether a seat has nothing at stake, and so may bet or reset.
    pub fn check_is_free(&self, seat: SeatNumber) -> Result<(), Refusal> {
        match self.seat(seat) {
            seat if seat.is_playing() => Err(Refusal::RoundInProgress),
            seat if seat.next_bet.is_some() => Err(Refusal::AlreadyBet),
            _ => Ok(()),
        }
    }

    pub(super) fn check_move(&self, number: SeatNumber, choice: Move) -> Result<(), Refusal> {
        let seat = self.seat(number);
        let is_answer_to_ace =
            Moves::INSURANCE.contains(choice) && self.upcard() == Some(Rank::Ace);
        if let Some(bet) = seat.bet.filter(|_| is_answer_to_ace && !seat.can_insure()) {
            let left = seat.credits_at_deal;
            return Err(Refusal::CannotAfford {
                choice: Move::Insure,
                cost: bet.insurance(),
                left,
            });
        }
        if !seat.is_playing() {
            return Err(Refusal::NoRound);
        }
        if self.phase == (Phase::Insurance { seat: number }) {
            let is_answer = matches!(choice, Move::Insure | Move::Decline);
            return if is_answer { Ok(()) } else { Err(Refusal::InsuranceFirst) };
        }
        let active = self.phase.active_hand(number).ok_or(Refusal::NotYourTurn)?;
        let (hand, upcard) = self.summary(number).zip(self.upcard()).ok_or(Refusal::NoRound)?;
        self.rules.permit(choice, hand, upcard)?;

        let cost = seat.hands[active].stake;
        if choice.takes_a_bet() && cost > seat.credits {
            return Err(Refusal::CannotAfford { choice, cost, left: seat.credits });
        }
        Ok(())
    }

    /// It follows the hole card, if there is one.
    pub(super) fn upcard(&self) -> Option<Rank> {
        let place = usize::from(self.rules.dealer_peeks());
        self.dealer.cards().get(place).map(|card| Rank::of(card.face()))
    }

    /// The hand that a seat is asked about, as the judge sees it.
    fn summary(&self, seat: SeatNumber) -> Option<HandSummary> {
        let hands = &self.seat(seat).hands;
        let cards = hands.get(self.phase.active_hand(seat).unwrap_or(0))?.hand.cards();
        HandSummary::of(cards.iter().map(|card| Rank::of(card.face())), hands.len() as u8)
    }
}
