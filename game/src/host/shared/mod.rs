//! A host for several people: who may sit where, and the clock. Time is handed to it.

mod clock;
mod members;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub use members::{JoinRequest, Members, SavedMember, SeatKey};

use super::{Bulletin, Host, Occupant};
use crate::host::protocol::{Audience, Farewell, Name, News, Presence, Request, Sharing, Update};
use crate::table::{Refusal, SeatNumber, Setup};
use clock::Clock;
use members::Purse;

/// A seat whose connection has been lost for this long may go to a newcomer.
const SEAT_KEPT_FOR: Duration = Duration::from_secs(5 * 60);

pub struct SharedHost {
    host: Host,
    members: Members,
    /// Of each person's seat.
    attendance: BTreeMap<SeatNumber, Attendance>,
    clock: Clock,
}

#[derive(Clone, Copy)]
enum Attendance {
    Connected(Audience),
    DroppedAt(Instant),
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
        let people = host.newsroom.occupants().filter(|it| it.presence != Presence::Computer);
        let attendance: BTreeMap<_, _> =
            people.map(|it| (it.seat, Attendance::DroppedAt(now))).collect();
        if !attendance.keys().all(|&taken| wanted.seats_for_people().any(|seat| seat == taken)) {
            return Err(SeatsInUse);
        }
        host.choose(wanted);
        host.newsroom.sharing = Some(sharing);
        Ok(Self { host, members, attendance, clock: Clock::new(sharing.clock) })
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    pub fn is_arranged(&self) -> bool {
        self.host.newsroom.sharing.is_some_and(|sharing| sharing.is_arranged)
    }

    /// Gives someone their seat back, or else the lowest free one.
    pub fn join(&mut self, request: &JoinRequest, now: Instant) -> Result<SeatNumber, Farewell> {
        let name = self.name_for(request).ok_or(Farewell::NameTaken)?;
        let (seat, news) = match self.occupant_named(&name).map(|occupant| occupant.seat) {
            Some(seat) => (seat, News::Returned(seat)),
            None => {
                let seat = self.free_seat(now).ok_or(Farewell::TableFull)?;
                let fresh = Purse::new(self.host.table().starting_credits());
                let purse = self.members.sit_down(&name, request.key).unwrap_or(fresh);
                let mut occupant = Occupant::new(seat, name, Presence::Here);
                occupant.standing = purse.standing;
                self.host.seat(occupant, purse.credits);
                (seat, News::Joined(seat))
            }
        };
        let occupant = self.host.newsroom.occupant_mut(seat);
        (occupant.presence, occupant.is_away) = (Presence::Here, false);
        self.attendance.insert(seat, Attendance::Connected(request.audience));
        self.host.announce(news);
        Ok(seat)
    }

    /// Returns the reply, if the request is one that gets any.
    pub fn request(
        &mut self,
        seat: SeatNumber,
        request: Request,
        now: Instant,
    ) -> Option<Result<(), Refusal>> {
        match request {
            Request::Command { ticket, command } => {
                return Some(self.host.command(seat, ticket, command));
            }
            Request::Leave => self.disconnect(seat, Presence::Leaving, now),
            Request::Choose(_) => {}
        }
        None
    }

    /// The seat is kept, and its clock runs.
    pub fn lose_connection(&mut self, seat: SeatNumber, now: Instant) {
        self.disconnect(seat, Presence::Dropped, now);
        self.host.announce(News::Dropped(seat));
    }

    /// When [`advance`](Self::advance) must be called, even if nobody does anything.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.deadline()
    }

    /// Does all that needs no person by `now`, and tells what has happened.
    pub fn advance(&mut self, now: Instant) -> Vec<Bulletin> {
        if self.clock.has_run_out(&self.host, now) {
            self.stop_waiting();
        }
        self.free_leavers();
        let mut bulletins = self.host.advance();
        if self.free_leavers() {
            bulletins.extend(self.host.advance());
        }

        let viewers = self.attendance.iter().filter_map(|(&seat, attendance)| {
            matches!(attendance, Attendance::Connected(Audience::Viewer)).then_some(seat)
        });
        self.clock.follow(&self.host, &bulletins, viewers.collect(), now);
        bulletins
    }

    /// Who is connected to a seat, if anyone is.
    pub fn audience(&self, seat: SeatNumber) -> Option<Audience> {
        match self.attendance.get(&seat)? {
            Attendance::Connected(audience) => Some(*audience),
            Attendance::DroppedAt(_) => None,
        }
    }

    /// What a seat is told of a bulletin, if anyone is there to be told.
    pub fn update_for(
        &self,
        seat: SeatNumber,
        bulletin: &Bulletin,
        now: Instant,
    ) -> Option<Update> {
        let audience = self.audience(seat)?;
        let time_left = self.deadline().map(|deadline| deadline.saturating_duration_since(now));
        bulletin.for_seat(seat, |news| audience.wants(news), time_left)
    }

    /// Whoever let the clock run out is away from now on.
    fn stop_waiting(&mut self) {
        for seat in self.host.awaited_seats() {
            self.host.newsroom.occupant_mut(seat).is_away = true;
            self.host.announce(News::RanOutOfTime(seat));
        }
        if self.host.awaits_bets() {
            self.host.deal();
        }
    }

    /// The name asked for. In place of a default name that is someone else's, the same with a number.
    fn name_for(&self, request: &JoinRequest) -> Option<Name> {
        let is_available = |name: &Name| {
            let presence = self.occupant_named(name).map(|occupant| occupant.presence);
            match self.members.key_of(name) {
                None => presence.is_none(),
                Some(_) if presence == Some(Presence::Computer) => false,
                Some(_) if presence == Some(Presence::Here) && request.has_default_name => false,
                Some(key) => key == request.key,
            }
        };
        let tries = if request.has_default_name { usize::MAX } else { 1 };
        request.name.and_numbered().take(tries).find(is_available)
    }

    fn occupant_named(&self, name: &Name) -> Option<&Occupant> {
        self.host.newsroom.occupants().find(|occupant| occupant.name.is_like(name))
    }

    /// An empty seat, or else one that has long been left.
    fn free_seat(&mut self, now: Instant) -> Option<SeatNumber> {
        let mut seats =
            self.host.setup().seats_for_people().zip(self.host.wanted.seats_for_people());
        if let Some((seat, _)) = seats.find(|(seat, _)| !self.attendance.contains_key(seat)) {
            return Some(seat);
        }
        let is_abandoned = |&(&seat, attendance): &(&SeatNumber, &Attendance)| {
            matches!(attendance, Attendance::DroppedAt(time) if now >= *time + SEAT_KEPT_FOR)
                && !self.host.table().seat(seat).is_playing()
        };
        let (&seat, _) = self.attendance.iter().find(is_abandoned)?;
        self.release(seat);
        Some(seat)
    }

    /// Frees the seats of those who have left and have no hand in play. Says whether there were any.
    fn free_leavers(&mut self) -> bool {
        let leaving = self.host.newsroom.occupants().filter(|it| it.presence == Presence::Leaving);
        let done = leaving.map(|it| it.seat).filter(|&it| !self.host.table().seat(it).is_playing());
        let seats: Vec<_> = done.collect();
        for &seat in seats.iter() {
            self.release(seat);
        }
        !seats.is_empty()
    }

    fn release(&mut self, seat: SeatNumber) {
        self.host.announce(News::Left(seat));
        let (occupant, credits) = self.host.unseat(seat);
        self.members.stand_up(&occupant.name, Purse { credits, standing: occupant.standing });
        self.attendance.remove(&seat);
    }

    fn disconnect(&mut self, seat: SeatNumber, presence: Presence, now: Instant) {
        self.host.newsroom.occupant_mut(seat).presence = presence;
        self.attendance.insert(seat, Attendance::DroppedAt(now));
    }
}
