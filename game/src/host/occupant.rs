//! Who has a seat.

use std::ops::{Index, IndexMut};

use super::backlog::Backlog;
use super::protocol::{Hand, Name, Offer, Player, Presence, Rejection, Step, Ticket};
use super::{Attendance, Contest};
use crate::table::{Bet, Command, Credits, Moves, SeatNumber, Table};

pub struct Occupant {
    pub seat: SeatNumber,
    pub name: Name,
    pub attendance: Attendance,
    pub winnings: Credits,
    pub has_played: bool,
    pub wants_rematch: bool,
    pub ticket: Ticket,
    /// The ticket of the seat's last command that was carried out.
    pub last_command: Option<Ticket>,
    /// Of those that they chose themselves, since any reset or rematch. No file keeps it, so a reopened
    /// table goes by the bet on the felt.
    pub last_bet: Option<Bet>,
    /// Its ticket when its connection was last lost.
    pub cut_off_at: Option<Ticket>,
    pub backlog: Backlog,
    /// What the seat was last offered, to tell when it needs a new ticket.
    last_offer: Option<Offer>,
}

/// In the order of their seats.
#[derive(Default)]
pub struct Occupants(Vec<Occupant>);

impl Occupants {
    pub fn iter(&self) -> impl Iterator<Item = &Occupant> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        self.0.iter_mut()
    }

    pub fn people(&self) -> impl Iterator<Item = &Occupant> {
        self.iter().filter(|occupant| !occupant.is_computer())
    }

    pub fn hosts(&self) -> impl Iterator<Item = &Occupant> {
        self.iter().filter(|occupant| occupant.attendance.is_hosting())
    }

    pub fn computers_seats(&self) -> Vec<SeatNumber> {
        self.iter().filter(|it| it.is_computer()).map(|it| it.seat).collect()
    }

    pub fn named(&self, name: &Name) -> Option<&Occupant> {
        self.iter().find(|occupant| occupant.name.is_like(name))
    }

    pub fn get(&self, seat: SeatNumber) -> Option<&Occupant> {
        self.iter().find(|occupant| occupant.seat == seat)
    }

    pub fn admit(&mut self, occupant: Occupant) {
        self.0.retain(|other| other.seat != occupant.seat);
        let place = self.0.partition_point(|other| other.seat < occupant.seat);
        self.0.insert(place, occupant);
    }

    pub fn dismiss(&mut self, seat: SeatNumber) -> Occupant {
        let place = self.iter().position(|occupant| occupant.seat == seat);
        self.0.remove(place.expect("only a taken seat is freed"))
    }

    pub fn note(&mut self, step: &Step) {
        for person in self.iter_mut().filter(|it| !it.is_computer()) {
            person.note(step);
        }
    }

    /// Adds a round that has just been settled to everyone's winnings.
    pub fn count_round(&mut self, table: &Table) {
        for occupant in self.iter_mut() {
            if let Some(takings) = table.seat(occupant.seat).takings {
                occupant.winnings += takings.net;
                occupant.has_played = true;
            }
        }
    }
}

impl Index<SeatNumber> for Occupants {
    type Output = Occupant;

    fn index(&self, seat: SeatNumber) -> &Occupant {
        self.get(seat).expect("only a taken seat acts")
    }
}

impl IndexMut<SeatNumber> for Occupants {
    fn index_mut(&mut self, seat: SeatNumber) -> &mut Occupant {
        self.iter_mut().find(|occupant| occupant.seat == seat).expect("only a taken seat acts")
    }
}

impl Occupant {
    pub fn new(seat: SeatNumber, name: Name, attendance: Attendance) -> Self {
        Self {
            seat,
            name,
            attendance,
            winnings: Credits::ZERO,
            has_played: false,
            wants_rematch: false,
            ticket: Ticket::default(),
            last_command: None,
            last_bet: None,
            cut_off_at: None,
            backlog: Backlog::default(),
            last_offer: None,
        }
    }

    pub fn presence(&self) -> Presence {
        self.attendance.presence()
    }

    pub fn is_computer(&self) -> bool {
        self.presence() == Presence::Computer
    }

    pub fn note_command(&mut self, ticket: Ticket, command: Command) {
        self.last_command = Some(ticket);
        match command {
            Command::Bet(bet) => self.last_bet = Some(bet),
            Command::Reset => self.last_bet = None,
            Command::Play(_) => {}
        }
    }

    pub fn next_ticket(&mut self) {
        self.ticket.0 = self.ticket.0.wrapping_add(1);
    }

    /// A step of the seat's own play uses up its ticket. That and a shuffle are kept for it, in case
    /// its connection has failed.
    fn note(&mut self, step: &Step) {
        let is_own = step.concerns(self.seat);
        if is_own {
            self.next_ticket();
        }
        if is_own || step.news.is_shuffle() {
            self.backlog.keep(self.ticket, step);
        }
    }

    /// What the seat may do now. If that has changed, it takes a new ticket.
    pub fn offer(&mut self, moves: Moves, max_bet: Result<Bet, Rejection>) -> Offer {
        let mut offer =
            Offer { ticket: self.ticket, last_command: self.last_command, moves, max_bet };
        if self.last_offer.is_some_and(|last| last.ticket == offer.ticket && last != offer) {
            self.next_ticket();
            offer.ticket = self.ticket;
        }
        *self.last_offer.insert(offer)
    }

    pub fn as_player(&self, table: &Table, contest: Option<&Contest>) -> Player {
        let seat = table.seat(self.seat);
        Player {
            seat: self.seat,
            name: self.name.clone(),
            presence: self.presence(),
            is_hosting: self.attendance.is_hosting(),
            is_away: self.attendance.is_away(),
            credits: seat.credits,
            winnings: self.winnings,
            next_bet: seat.next_bet,
            has_secret_bet: contest.is_some_and(|contest| contest.has_bet(self.seat)),
            wants_rematch: self.wants_rematch,
            bet: seat.bet,
            hands: seat.hands.iter().map(Hand::of).collect(),
            insurance: seat.insurance,
            takings: seat.takings,
        }
    }
}
