//! Who gets which seat, and under what name.

use super::SharedHost;
use crate::host::protocol::{Farewell, JoinRequest, Name, Presence};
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

    /// The name asked for, unless the key alone finds a seat: it does for someone who chose no name,
    /// or a new name for which there is no room.
    fn name_for(&self, request: &JoinRequest) -> Option<Name> {
        let asked_for = self.available_name(request);
        let is_own = |it: &&Occupant| self.members.key_of(&it.name) == Some(request.key);
        let people = || self.host.occupants().people().filter(is_own);
        let is_seated =
            people().any(|it| asked_for.as_ref().is_some_and(|name| it.name.is_like(name)));
        let held = people().find(|it| !it.attendance.is_connected());
        match held {
            Some(held) if !is_seated && request.has_default_name => Some(held.name.clone()),
            Some(held) if !is_seated && self.host.empty_seat().is_none() => {
                let is_new = self.members.key_of(asked_for.as_ref()?).is_none();
                if is_new { Some(held.name.clone()) } else { asked_for }
            }
            _ => asked_for,
        }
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
