//! What anyone at the table can see.

use super::dealer::DealerHand;
use super::{
    Bet, Credits, Decision, Phase, PlayingCard, Refusal, Rules, Seat, SeatNumber, Seats, Shoe,
    Table,
};

/// A look at the table that tells neither the hole card nor the order of the shoe.
#[derive(Clone, Copy)]
pub struct View<'a> {
    rules: &'a Rules,
    shoe: &'a Shoe,
    starting_credits: Credits,
    seats: &'a [Seat],
    dealer: &'a DealerHand,
    phase: &'a Phase,
    decision: &'a Option<Decision>,
}

impl<'a> View<'a> {
    pub(super) fn of(table: &'a Table<impl Seats>) -> Self {
        let Table { rules, shoe, starting_credits, seats, dealer, phase, decision } = table;
        Self { rules, shoe, starting_credits: *starting_credits, seats, dealer, phase, decision }
    }

    pub fn rules(self) -> &'a Rules {
        self.rules
    }

    pub fn phase(self) -> Phase {
        *self.phase
    }

    pub fn starting_credits(self) -> Credits {
        self.starting_credits
    }

    pub fn seat(self, seat: SeatNumber) -> &'a Seat {
        &self.seats[seat.index()]
    }

    pub fn seat_numbers(self) -> impl DoubleEndedIterator<Item = SeatNumber> + use<> {
        SeatNumber::first(self.seats.len())
    }

    /// Whose move the table is waiting for, and what that seat is asked.
    pub fn decision(self) -> Option<(SeatNumber, Decision)> {
        Some((self.phase().whose_turn()?, (*self.decision)?))
    }

    /// Whether a seat has nothing at stake, and so may bet or reset.
    pub fn check_is_free(self, seat: SeatNumber) -> Result<(), Refusal> {
        match self.seat(seat) {
            seat if seat.is_playing() => Err(Refusal::RoundInProgress),
            seat if seat.next_bet.is_some() => Err(Refusal::AlreadyBet),
            _ => Ok(()),
        }
    }

    /// The largest bet that a seat may place now, or why it can place none.
    pub fn max_bet(self, seat: SeatNumber) -> Result<Bet, Refusal> {
        self.check_is_free(seat)?;
        Bet::most(self.seat(seat).credits).ok_or(Refusal::Broke)
    }

    /// The dealer's cards that lie face up.
    pub fn dealer_cards(self) -> impl Iterator<Item = PlayingCard> {
        self.dealer.visible_cards().iter().copied()
    }

    pub fn hole_is_hidden(self) -> bool {
        self.dealer.hole_is_hidden()
    }

    /// The cards of the finished rounds since the last shuffle. All of them were shown.
    pub fn discards(self) -> impl Iterator<Item = PlayingCard> {
        self.shoe.discards()
    }
}
