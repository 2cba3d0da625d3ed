//! The computer players' seats, names and bets.

use super::protocol::{Name, Temperament};
use super::{Attendance, Host, Occupant};
use crate::table::{Bet, Command, Computers, Credits, Rules, SeatNumber};

/// For the highest seat first. They are not first names, so that no guest finds theirs taken.
const NAMES: [&str; Computers::MOST.get()] = ["Bolt", "Chip", "Dot", "Echo", "Flux", "Gizmo"];

const BET: Bet = Bet::OPENING;

/// With less than this, a computer player could be short of a double or a split.
const LOW_CREDITS: Credits = Credits::whole(100);
const TOPPED_UP: Credits = Credits::whole(1000);

/// It goes with the seat, as the name does, so that a player can come to know it.
pub fn temperament(seat: SeatNumber, rules: &Rules) -> Temperament {
    let temperaments = [Temperament::Bold, Temperament::Careful, Temperament::Steady];
    temperaments[(rules.seat_count() - seat.get()) % temperaments.len()]
}

impl Host {
    pub(super) fn seat_computers(&mut self) {
        for (seat, name) in self.wanted.seats_for_computers().zip(NAMES) {
            let name = Name::from_any(name);
            let is_free = |name: &Name| {
                let is_reserved = self.reserved_names.iter().any(|other| other.is_like(name));
                !is_reserved && self.occupants.named(name).is_none()
            };
            let name = name.and_numbered().find(is_free).unwrap_or(name.clone());
            let credits = self.table.starting_credits();
            self.seat(Occupant::new(seat, name, Attendance::COMPUTER), credits);
        }
    }

    pub(super) fn unseat_computers(&mut self) {
        for seat in self.occupants.computers_seats() {
            self.unseat(seat);
        }
    }

    pub(super) fn bet_for_computers(&mut self) {
        for seat in self.occupants.computers_seats() {
            if self.table.seat(seat).credits < LOW_CREDITS {
                self.table.take_seat(seat, TOPPED_UP);
            }
            let placed = self.table.apply(seat, Command::Bet(BET), &mut |_, _| {});
            placed.expect("between rounds, a computer player has credits and no bet");
        }
    }
}
