//! Who gets which seat, and under what name.

use super::SharedHost;
use crate::host::protocol::{Farewell, JoinRequest, Name, Presence, SeatKey};
use crate::host::{ConnectionId, Occupant};
use crate::table::SeatNumber;

impl SharedHost {
    /// Gives someone their seat back, or else the lowest free one.
    pub(super) fn seat(
        &mut self,
        id: ConnectionId,
        request: &JoinRequest,
    ) -> Result<SeatNumber, Farewell> {
        let name = self.name_for(request).ok_or(Farewell::NameTaken)?;
        if self.members.has_overtaken(&name, request.attempt, id) {
            return Err(Farewell::Replaced);
        }
        let seat = match self.host.occupants().named(&name) {
            Some(&Occupant { seat, .. }) => {
                self.host.welcome_back(seat, request.role);
                seat
            }
            None => {
                let seat = self.find_room().ok_or(Farewell::TableFull)?;
                let purse = self.members.sit_down(&name, request.key);
                self.host.sit_down(seat, name.clone(), purse, request.role);
                seat
            }
        };
        self.members.note_arrival(&name, request.attempt, id);
        Ok(seat)
    }

    /// The name asked for, unless the key alone finds another: it does for someone who chose no name,
    /// or a new name for which there is no room.
    fn name_for(&self, request: &JoinRequest) -> Option<Name> {
        let asked_for = self.available_name(request);
        let is_seated = |name| self.host.occupants().named(name).is_some();
        let is_new = |name| self.members.key_of(name).is_none();
        let trusts_the_key = match &asked_for {
            Some(name) if is_seated(name) => false,
            _ if request.has_default_name => true,
            Some(name) => is_new(name) && self.host.empty_seat().is_none(),
            None => false,
        };
        self.name_waiting_for(request.key).filter(|_| trusts_the_key).or(asked_for)
    }

    /// The name under which the table holds a seat for the key's owner, or else owes them a result.
    fn name_waiting_for(&self, key: SeatKey) -> Option<Name> {
        let absent = self.host.occupants().people().filter(|it| !it.attendance.is_connected());
        let held = absent.map(|it| &it.name).filter(|name| self.members.key_of(name) == Some(key));
        let is_owed = |name: &&Name| !self.host.results_owed_to(name).is_empty();
        held.chain(self.members.departed_with(key).filter(is_owed)).next().cloned()
    }

    /// A default name that is someone else's gets a number.
    fn available_name(&self, request: &JoinRequest) -> Option<Name> {
        let is_available = |name: &Name| {
            let presence = self.host.occupants().named(name).map(Occupant::presence);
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
    }
}
