//! A host for several people: who may sit where, who is told what, and the clock.
//!
//! Messages and the time are handed to it, and it hands back what to send.

mod clock;
mod connections;
mod members;
mod seating;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Instant;

pub use connections::{ConnectionId, FromGuest};
pub use members::{Members, SavedMember};

use super::Host;
use crate::host::protocol::{Audience, Farewell, News, PublicTable, Sharing};
use crate::table::{SeatNumber, Setup};
use clock::Clock;
use connections::{Connection, Outgoing};

pub struct SharedHost {
    host: Host,
    members: Members,
    connections: BTreeMap<SeatNumber, Connection>,
    /// When each seat that has lost its connection did so.
    dropped_at: BTreeMap<SeatNumber, Instant>,
    clock: Clock,
    farewells: Vec<(ConnectionId, Farewell)>,
    /// What everyone was last told, so that a request which changes nothing troubles nobody else.
    published: Option<PublicTable>,
}

/// The setup asked for has no seat where someone of the saved table is sitting.
#[derive(Debug)]
pub struct SeatsInUse;

impl SharedHost {
    /// Anyone who is seated at `host` starts with a lost connection.
    pub fn new(
        mut host: Host,
        members: Members,
        wanted: Setup,
        sharing: Sharing,
        now: Instant,
    ) -> Result<Self, SeatsInUse> {
        let dropped_at: BTreeMap<_, _> = host.occupants.people().map(|it| (it.seat, now)).collect();
        if !dropped_at.keys().all(|&taken| wanted.seats_for_people().any(|seat| seat == taken)) {
            return Err(SeatsInUse);
        }
        host.choose(wanted);
        host.sharing = Some(sharing);
        host.keep_last_result();
        Ok(Self {
            host,
            members,
            connections: BTreeMap::new(),
            dropped_at,
            clock: Clock::new(sharing.clock),
            farewells: Vec::new(),
            published: None,
        })
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    pub fn is_arranged(&self) -> bool {
        self.host.sharing.is_some_and(|sharing| sharing.is_arranged)
    }

    /// When [`advance`](Self::advance) must be called, even if nobody does anything.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.deadline()
    }

    /// Does all that needs no person by `now`, and tells what has happened.
    pub fn advance(&mut self, now: Instant) -> Outgoing {
        if self.clock.has_run_out(&self.host, now) {
            self.stop_waiting();
        }
        self.free_leavers();
        let mut bulletins = self.host.advance();
        if self.free_leavers() {
            bulletins.extend(self.host.advance());
        }

        let viewers = self.connections.iter().filter(|(_, it)| it.audience == Audience::Viewer);
        self.clock.follow(&self.host, &bulletins, viewers.map(|(&seat, _)| seat).collect(), now);
        self.address(bulletins, now)
    }

    /// Whoever let the clock run out is away from now on.
    fn stop_waiting(&mut self) {
        for seat in self.host.awaited_seats() {
            self.host.occupants.at(seat).is_away = true;
            self.host.announce(News::RanOutOfTime(seat));
        }
        if self.host.awaits_bets() {
            self.host.deal();
        }
    }
}
