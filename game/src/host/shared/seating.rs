//! Who gets which seat, and under what name.

use std::cmp::Reverse;

use super::SharedHost;
use crate::host::protocol::{Farewell, JoinRequest, Name, News, Presence, Role};
use crate::host::{ConnectionId, Occupant};
use crate::table::SeatNumber;

impl SharedHost {
    /// Gives someone their seat back, or else the lowest free one.
    pub(super) fn seat(
        &mut self,
        id: ConnectionId,
        request: &JoinRequest,
    ) -> Result<SeatNumber, Farewell> {
        let is_new_here = !self.members.has_seated(request);
        // Their link is calling a table that was here before this one, under the same invitation.
        if is_new_here && request.seen.is_some() {
            return Err(Farewell::TableClosed);
        }
        let has_default_name = request.has_default_name || self.is_hosts_other_window(request);
        let request = &JoinRequest { has_default_name, ..request.clone() };
        let reclaimed = match request.role {
            Role::Host => self.members.name_of_host(request),
            Role::Guest => None,
        };
        let name = reclaimed.or_else(|| self.name_for(request)).ok_or(Farewell::NameTaken)?;
        if self.members.has_overtaken(&name, request.attempt, id) {
            return Err(Farewell::Replaced);
        }
        let seat = match self.host.occupants.named(&name) {
            Some(&Occupant { seat, .. }) => {
                self.host.welcome_back(seat, request.role);
                seat
            }
            None => {
                let seat = self.find_room().ok_or(Farewell::TableFull)?;
                let purse = self.members.sit_down(&name, request.key);
                self.host.sit_down(seat, name.clone(), purse, request.role);
                self.talk.welcome(seat);
                seat
            }
        };
        if is_new_here && request.is_rejoining {
            self.host.announce(News::FoundNewTable(seat));
        }
        self.members.note_arrival(&name, request, id);
        if request.role == Role::Host {
            self.members.host = Some(self.host.occupants[seat].name.clone());
        }
        Ok(seat)
    }

    /// It has the host's name and key, but must not take their seat.
    fn is_hosts_other_window(&self, request: &JoinRequest) -> bool {
        let named = self.host.occupants.named(&request.name);
        request.role == Role::Guest
            && named.is_some_and(|occupant| occupant.attendance.is_hosting())
            && self.members.key_of(&request.name) == Some(request.key)
    }

    /// The name asked for, unless the key alone finds another: it does for someone who chose no name,
    /// or a new name for which there is no room.
    fn name_for(&self, request: &JoinRequest) -> Option<Name> {
        let asked_for = self.available_name(request);
        let is_new = asked_for.as_ref().is_some_and(|name| self.members.key_of(name).is_none());
        let has_no_room = is_new && self.host.empty_seat().is_none();
        if request.has_default_name || has_no_room {
            return self.held_for(request).or_else(|| self.owed_a_result(request)).or(asked_for);
        }
        asked_for
    }

    /// People who share a machine share a key, so it may fit several seats. One in the match comes
    /// first, and then a guest's under their own name. A host sat down before anyone else.
    fn held_for(&self, request: &JoinRequest) -> Option<Name> {
        let absent = self.host.occupants.people().filter(|it| !it.attendance.is_connected());
        let held = absent.filter(|it| self.members.key_of(&it.name) == Some(request.key));
        let claim = |it: &&Occupant| {
            let is_in_match = self.host.contest().is_some_and(|contest| contest.holds(it.seat));
            let has_the_name = request.role == Role::Guest && it.name.is_like(&request.name);
            (is_in_match, has_the_name, Reverse(it.seat))
        };
        held.max_by_key(claim).map(|it| it.name.clone())
    }

    fn owed_a_result(&self, request: &JoinRequest) -> Option<Name> {
        let mut departed = self.members.departed_with(request.key);
        departed.find(|name| self.host.owed.has_any_for(name)).cloned()
    }

    /// A default name that is someone else's gets a number.
    fn available_name(&self, request: &JoinRequest) -> Option<Name> {
        let is_available = |name: &Name| {
            let presence = self.host.occupants.named(name).map(Occupant::presence);
            match self.members.key_of(name) {
                None => presence.is_none(),
                Some(_) if presence == Some(Presence::Computer) => false,
                Some(_) if presence == Some(Presence::Here) && request.has_default_name => false,
                Some(key) if key == request.key => true,
                Some(_) => *name == request.name && self.members.is_unclaimed(name),
            }
        };
        let tries = if request.has_default_name { usize::MAX } else { 1 };
        request.name.and_numbered().take(tries).find(is_available)
    }

    /// An empty seat, or else one whose owner has gone.
    fn find_room(&mut self) -> Option<SeatNumber> {
        if let Some(seat) = self.host.empty_seat() {
            return Some(seat);
        }
        self.host.make_room();
        let seat = self.host.deserted_seats().next()?;
        self.free(seat);
        Some(seat)
    }

    pub(super) fn free_seats(&mut self) {
        while let Some(seat) = self.host.seat_to_free() {
            self.free(seat);
        }
    }

    fn free(&mut self, seat: SeatNumber) {
        let (name, purse) = self.host.stand_up(seat);
        self.members.stand_up(&name, purse);
        self.members.reserve_names(&mut self.host);
    }
}
