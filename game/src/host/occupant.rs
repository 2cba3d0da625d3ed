//! Who has a seat.

use std::collections::{BTreeMap, VecDeque};

use super::Contest;
use crate::host::protocol::{Hand, Name, Offer, Player, Presence, Rejection, Step, Ticket};
use crate::table::{Bet, Credits, Moves, SeatNumber, Table};

/// More than any seat can miss, and fewer than an update may hold.
const MOST_UNCONFIRMED: usize = 900;

pub struct Occupant {
    pub seat: SeatNumber,
    pub name: Name,
    pub presence: Presence,
    pub is_away: bool,
    pub standing: Credits,
    pub has_played: bool,
    pub ticket: Ticket,
    /// The position in which the seat's last command was carried out.
    pub last_command: Option<Ticket>,
    /// The steps of the seat's own play that it may not have heard of, each with the position that
    /// it led to.
    unconfirmed: VecDeque<(Ticket, Step)>,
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

    pub fn note(&mut self, step: &Step) {
        for person in self.iter_mut().filter(|it| it.presence != Presence::Computer) {
            person.note(step);
        }
    }

    /// Adds a round that has just been settled to the standings.
    pub fn count_round(&mut self, table: &Table) {
        for occupant in self.iter_mut() {
            if let Some(takings) = table.seat(occupant.seat).takings {
                occupant.standing += takings.net;
                occupant.has_played = true;
            }
        }
    }
}

impl Occupant {
    pub fn new(seat: SeatNumber, name: Name, presence: Presence) -> Self {
        let (standing, ticket) = (Credits::ZERO, Ticket::default());
        Self {
            seat,
            name,
            presence,
            is_away: false,
            standing,
            has_played: false,
            ticket,
            last_command: None,
            unconfirmed: VecDeque::new(),
            last_offer: None,
        }
    }

    fn next_position(&mut self) {
        self.ticket.0 = self.ticket.0.wrapping_add(1);
    }

    /// A step of the seat's own play ends its position. That and a shuffle are kept for it, in case
    /// its connection has failed.
    pub fn note(&mut self, step: &Step) {
        if step.concerns(self.seat) {
            self.next_position();
        } else if step.news.is_shuffle() {
            self.unconfirmed.retain(|(_, earlier)| !earlier.news.is_shuffle());
        } else {
            return;
        }
        self.keep(step.clone());
    }

    pub fn keep(&mut self, step: Step) {
        if self.unconfirmed.len() == MOST_UNCONFIRMED {
            self.unconfirmed.pop_front();
        }
        self.unconfirmed.push_back((self.ticket, step));
    }

    /// The seat has been in this position, and so has heard of all that led to it.
    pub fn confirm(&mut self, seen: Ticket) {
        self.unconfirmed.retain(|&(led_to, _)| led_to > seen);
    }

    pub fn steps_since(&self, seen: Ticket) -> Vec<Step> {
        let missed = self.unconfirmed.iter().filter(|&&(led_to, _)| led_to > seen);
        missed.map(|(_, step)| step.clone()).collect()
    }

    /// What the seat may do now. If that has changed, it takes a new ticket.
    pub fn offer(&mut self, moves: Moves, max_bet: Result<Bet, Rejection>) -> Offer {
        let mut offer =
            Offer { ticket: self.ticket, last_command: self.last_command, moves, max_bet };
        if self.last_offer.is_some_and(|last| last.ticket == offer.ticket && last != offer) {
            self.next_position();
            offer.ticket = self.ticket;
        }
        *self.last_offer.insert(offer)
    }

    pub fn as_player(&self, table: &Table, contest: Option<&Contest>) -> Player {
        let seat = table.seat(self.seat);
        Player {
            seat: self.seat,
            name: self.name.clone(),
            presence: self.presence,
            is_away: self.is_away,
            credits: seat.credits,
            standing: self.standing,
            next_bet: seat.next_bet,
            has_secret_bet: contest.is_some_and(|contest| contest.has_bet(self.seat)),
            bet: seat.bet,
            hands: seat.hands.iter().map(Hand::of).collect(),
            insurance: seat.insurance,
            takings: seat.takings,
        }
    }
}
