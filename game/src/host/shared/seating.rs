//! Who gets which seat, and under what name.

use std::time::{Duration, Instant};

use super::SharedHost;
use super::members::Purse;
use crate::host::protocol::{Farewell, JoinRequest, Name, News, Presence};
use crate::host::{ConnectionId, Occupant};
use crate::table::SeatNumber;

/// A seat whose connection has been lost for this long may go to a newcomer.
const SEAT_KEPT_FOR: Duration = Duration::from_secs(5 * 60);

impl SharedHost {
    /// Gives someone their seat back, or else the lowest free one.
    pub(super) fn seat(
        &mut self,
        id: ConnectionId,
        request: &JoinRequest,
        now: Instant,
    ) -> Result<SeatNumber, Farewell> {
        let name = self.name_for(request).ok_or(Farewell::NameTaken)?;
        if self.members.has_overtaken(&name, request.attempt, id) {
            return Err(Farewell::Replaced);
        }
        let (seat, news) = match self.occupant_named(&name).map(|occupant| occupant.seat) {
            Some(seat) => (seat, News::Returned(seat)),
            None => {
                let seat = self.free_seat(now).ok_or(Farewell::TableFull)?;
                let fresh = Purse::new(self.host.table.starting_credits());
                let purse = self.members.sit_down(&name, request.key).unwrap_or(fresh);
                let mut occupant = Occupant::new(seat, name.clone(), Presence::Here);
                (occupant.standing, occupant.has_played) = (purse.standing, purse.has_played);
                // Nobody brings credits into a match.
                let credits =
                    if self.host.contest.is_some() { fresh.credits } else { purse.credits };
                self.host.seat(occupant, credits);
                (seat, News::Joined(seat))
            }
        };
        let occupant = self.host.occupants.at(seat);
        (occupant.presence, occupant.is_away) = (Presence::Here, false);
        if request.is_host {
            self.host.hosts_seat = Some(seat);
        }
        self.members.note_arrival(&name, request.attempt, id);
        self.dropped_at.remove(&seat);
        self.host.announce(news);
        Ok(seat)
    }

    /// The name asked for. A default name that is someone else's gets a number. A seat that waits for
    /// this key is given back under its own name, unless a new name was chosen and there is room.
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
        let name = request.name.and_numbered().take(tries).find(is_available)?;

        let waiting = self.host.occupants.iter().find(|it| {
            it.presence == Presence::Dropped && self.members.key_of(&it.name) == Some(request.key)
        });
        let is_new_name = self.members.key_of(&name).is_none();
        match waiting {
            Some(own)
                if is_new_name && (request.has_default_name || self.empty_seat().is_none()) =>
            {
                Some(own.name.clone())
            }
            _ => Some(name),
        }
    }

    fn empty_seat(&self) -> Option<SeatNumber> {
        let seats = self.host.setup().seats_for_people().zip(self.host.wanted.seats_for_people());
        seats.map(|(seat, _)| seat).find(|&seat| self.host.occupants.get(seat).is_none())
    }

    fn occupant_named(&self, name: &Name) -> Option<&Occupant> {
        self.host.occupants.iter().find(|occupant| occupant.name.is_like(name))
    }

    /// An empty seat, or else one that has long been left.
    fn free_seat(&mut self, now: Instant) -> Option<SeatNumber> {
        if let Some(seat) = self.empty_seat() {
            return Some(seat);
        }
        let is_abandoned = |&(&seat, &since): &(&SeatNumber, &Instant)| {
            now >= since + SEAT_KEPT_FOR && self.is_free_to_go(seat)
        };
        let (&seat, _) = self.dropped_at.iter().find(is_abandoned)?;
        self.release(seat);
        Some(seat)
    }

    /// Frees the seats of those who have left and have nothing at stake. Says whether there were any.
    pub(super) fn free_leavers(&mut self) -> bool {
        let mut seats = self.host.occupants.seats_of(Presence::Leaving);
        seats.retain(|&seat| self.is_free_to_go(seat));
        for &seat in &seats {
            self.release(seat);
        }
        !seats.is_empty()
    }

    fn is_free_to_go(&self, seat: SeatNumber) -> bool {
        let is_in_match = self.host.contest().is_some_and(|contest| contest.holds(seat));
        !self.host.table.seat(seat).is_playing() && !is_in_match
    }

    fn release(&mut self, seat: SeatNumber) {
        self.host.announce(News::Left(seat));
        let (occupant, credits) = self.host.unseat(seat);
        let Occupant { name, standing, has_played, .. } = occupant;
        self.members.stand_up(&name, Purse { credits, standing, has_played, seat: Some(seat) });
        self.dropped_at.remove(&seat);
    }
}
