//! Who has a seat.

use crate::host::protocol::{Hand, Name, Offer, Player, Presence, Ticket};
use crate::table::{Bet, Credits, Phase, SeatNumber, Table};

pub struct Occupant {
    pub seat: SeatNumber,
    pub name: Name,
    pub presence: Presence,
    pub is_away: bool,
    pub standing: Credits,
    pub ticket: Ticket,
    /// What the seat was last offered, to tell when its position changes.
    last_offer: Option<Offer>,
}

impl Occupant {
    pub fn new(seat: SeatNumber, name: Name, presence: Presence) -> Self {
        let (standing, ticket) = (Credits::ZERO, Ticket::default());
        Self { seat, name, presence, is_away: false, standing, ticket, last_offer: None }
    }

    pub fn next_position(&mut self) {
        self.ticket.0 = self.ticket.0.wrapping_add(1);
    }

    /// What the seat may do now. If that has changed, it takes a new ticket.
    pub fn offer(&mut self, table: &Table) -> Offer {
        let moves = table.moves(self.seat);
        let mut offer = Offer { ticket: self.ticket, moves, max_bet: table.max_bet(self.seat) };
        if self.last_offer.is_some_and(|last| last.ticket == offer.ticket && last != offer) {
            self.next_position();
            offer.ticket = self.ticket;
        }
        *self.last_offer.insert(offer)
    }

    pub fn picture(&self, table: &Table) -> Player {
        let seat = table.seat(self.seat);
        let is_offered_insurance = table.phase() == Phase::Insurance { seat: self.seat };
        Player {
            seat: self.seat,
            name: self.name.clone(),
            presence: self.presence,
            is_away: self.is_away,
            credits: seat.credits,
            standing: self.standing,
            next_bet: seat.next_bet,
            bet: seat.bet,
            hands: seat.hands.iter().map(Hand::of).collect(),
            insurance: seat.insurance,
            insurance_offer: seat.bet.filter(|_| is_offered_insurance).map(Bet::insurance),
            takings: seat.takings,
        }
    }
}
