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
pub use members::{Members, SavedMember};

use super::{FreshSeeds, Host};
use crate::host::protocol::{Audience, News, PublicTable, Sharing, ToGuest};
use crate::table::{SeatNumber, Setup};
use clock::Clock;
use connections::{Connection, Outgoing};

/// A running host looks at the time this often, so a gap of twice as long means that it was paused.
const PULSE: Duration = Duration::from_millis(500);

/// After a pause or a restart, guests have this long to get their connections back.
const TIME_TO_RETURN: Duration = Duration::from_secs(5);

pub struct SharedHost {
    host: Host,
    members: Members,
    connections: BTreeMap<SeatNumber, Connection>,
    /// When each seat that has lost its connection did so.
    dropped_at: BTreeMap<SeatNumber, Instant>,
    clock: Clock,
    last_awake: Instant,
    /// When the host last started, or went on after a pause.
    running_since: Instant,
    /// Messages that are no updates, waiting to go out.
    outbox: Vec<(ConnectionId, ToGuest)>,
    /// When each seat said its latest lines.
    spoken_at: BTreeMap<SeatNumber, Vec<Instant>>,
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
        fresh_seeds: FreshSeeds,
        now: Instant,
    ) -> Result<Self, SeatsInUse> {
        let dropped_at: BTreeMap<_, _> = host.occupants.people().map(|it| (it.seat, now)).collect();
        if !dropped_at.keys().all(|&taken| wanted.seats_for_people().any(|seat| seat == taken)) {
            return Err(SeatsInUse);
        }
        host.choose(wanted);
        host.sharing = Some(sharing);
        host.fresh_seeds = (!sharing.is_arranged).then_some(fresh_seeds);
        host.keep_last_result();
        Ok(Self {
            host,
            members,
            connections: BTreeMap::new(),
            dropped_at,
            clock: Clock::new(sharing.clock),
            last_awake: now,
            running_since: now,
            outbox: Vec::new(),
            spoken_at: BTreeMap::new(),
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
    pub fn deadline(&self) -> Instant {
        let pulse = self.last_awake + PULSE;
        self.clock.deadline().map_or(pulse, |deadline| deadline.min(pulse))
    }

    /// Does all that needs no person by `now`, and tells what has happened.
    pub fn advance(&mut self, now: Instant) -> Outgoing {
        self.allow_for_pause(now);
        self.host.waits_for_the_dropped = now < self.running_since + TIME_TO_RETURN;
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

    /// Time during which the host was not running is nobody's.
    fn allow_for_pause(&mut self, now: Instant) {
        let gap = now - mem::replace(&mut self.last_awake, now);
        if gap > 2 * PULSE {
            self.clock.postpone(gap, now + TIME_TO_RETURN);
            for time in self.dropped_at.values_mut() {
                *time = now.min(*time + gap);
            }
            self.running_since = now;
            // Everyone must hear of the new deadline.
            self.published = None;
        }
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
