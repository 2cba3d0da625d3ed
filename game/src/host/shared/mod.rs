//! A host for several people: who may sit where, who is told what, and the clock.
//!
//! Messages and the time are handed to it, and it hands back what to send.

mod clock;
mod connections;
mod members;
mod seating;
mod talk;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::mem;
use std::time::{Duration, Instant};

pub use connections::{ConnectionId, FromGuest};
pub use members::{Debts, Members, SavedMember};

use super::attendance::TIME_TO_RETURN;
use super::comings::SeatsInUse;
use super::protocol::{Audience, PublicTable, Sharing, ToGuest};
use super::{FreshSeeds, Host};
use crate::table::{SeatNumber, Setup};
use clock::Clock;
use connections::{Connection, Outgoing};
use talk::TalkLog;

/// A running host looks at the time this often, so a gap of twice as long means that it was paused.
const PULSE: Duration = Duration::from_millis(500);

pub struct SharedHost {
    host: Host,
    members: Members,
    connections: BTreeMap<SeatNumber, Connection>,
    clock: Clock,
    last_awake: Instant,
    /// Messages that are no updates, waiting to go out.
    outbox: Vec<(ConnectionId, ToGuest)>,
    talk: TalkLog,
    /// The table and the awaited seats as everyone was last told them, so that a request which
    /// changes nothing troubles nobody else.
    published: Option<(PublicTable, Vec<SeatNumber>)>,
}

impl SharedHost {
    /// Anyone who is seated at `host` starts with a lost connection.
    pub fn new(
        mut host: Host,
        members: Members,
        wanted: Setup,
        sharing: Sharing,
        fresh_seeds: FreshSeeds,
        now: Instant,
    ) -> Result<Self, SeatsInUse> {
        members.reserve_names(&mut host);
        host.share(wanted, sharing, fresh_seeds)?;
        Ok(Self {
            host,
            members,
            connections: BTreeMap::new(),
            clock: Clock::new(sharing.clock),
            last_awake: now,
            outbox: Vec::new(),
            talk: TalkLog::default(),
            published: None,
        })
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    pub fn connection_count(&self) -> usize {
        self.connections.len()
    }

    pub fn sharing(&self) -> Sharing {
        self.host.sharing.expect("it was shared when this was made")
    }

    /// When [`advance`](Self::advance) must be called, even if nobody does anything.
    pub fn deadline(&self) -> Instant {
        let pulse = self.last_awake + PULSE;
        self.clock.deadline().map_or(pulse, |deadline| deadline.min(pulse))
    }

    /// Does all that needs no person by `now`, and tells what has happened.
    pub fn advance(&mut self, now: Instant) -> Outgoing {
        self.keep_time(now);
        self.free_seats();
        if self.clock.has_run_out(&self.host.pace(), now) {
            self.host.stop_waiting();
        }
        let mut bulletins = self.host.advance();
        while self.host.seat_to_free().is_some() {
            self.free_seats();
            bulletins.extend(self.host.advance());
        }

        let viewers = self.connections.iter().filter(|(_, it)| it.audience == Audience::Viewer);
        let viewers = viewers.map(|(&seat, _)| seat).collect();
        self.clock.follow(&self.host.pace(), &bulletins, viewers, now);
        self.address(bulletins, now)
    }

    /// Time during which the host was not running is nobody's.
    fn keep_time(&mut self, now: Instant) {
        let gap = now - mem::replace(&mut self.last_awake, now);
        if gap <= 2 * PULSE {
            return self.host.pass_time(gap);
        }
        self.clock.postpone(gap, now + TIME_TO_RETURN);
        self.host.excuse_everyone();
        // Everyone must hear of the new deadline.
        self.published = None;
    }
}
