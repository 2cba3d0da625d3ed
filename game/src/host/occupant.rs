//! Who has a seat.

use std::collections::BTreeMap;

use crate::host::protocol::{Hand, Name, Offer, Player, Presence, Ticket};
use crate::table::{Credits, SeatNumber, Table};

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

#[derive(Default)]
pub struct Occupants(BTreeMap<SeatNumber, Occupant>);

impl Occupants {
    /// In the order of their seats.
    pub fn iter(&self) -> impl Iterator<Item = &Occupant> {
        self.0.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        self.0.values_mut()
    }

    pub fn people(&self) -> impl Iterator<Item = &Occupant> {
        self.iter().filter(|occupant| occupant.presence != Presence::Computer)
    }

    pub fn seats_of(&self, presence: Presence) -> Vec<SeatNumber> {
        self.iter().filter(|it| it.presence == presence).map(|it| it.seat).collect()
    }

    pub fn get(&self, seat: SeatNumber) -> Option<&Occupant> {
        self.0.get(&seat)
    }

    pub fn at(&mut self, seat: SeatNumber) -> &mut Occupant {
        self.0.get_mut(&seat).expect("only a taken seat acts")
    }

    pub fn admit(&mut self, occupant: Occupant) {
        self.0.insert(occupant.seat, occupant);
    }

    pub fn dismiss(&mut self, seat: SeatNumber) -> Occupant {
        self.0.remove(&seat).expect("only a taken seat is freed")
    }

    /// Adds a round that has just been settled to the standings.
    pub fn count_round(&mut self, table: &Table) {
        for occupant in self.iter_mut() {
            if let Some(takings) = table.seat(occupant.seat).takings {
                occupant.standing += takings.net;
            }
        }
    }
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

    pub fn as_player(&self, table: &Table) -> Player {
        let seat = table.seat(self.seat);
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
            takings: seat.takings,
        }
    }
}
