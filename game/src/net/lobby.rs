//! The tables that the menu leads to: a new one, a friend's, or the way back to the last.

use std::cmp::Reverse;

use super::keys::{KeyRing, LastJoined, key_for};
use super::{
    Code, Entrance, HostingError, Invitation, Joining, Keeping, Network, Opening, Port,
    SharedTable, Tcp,
};
use crate::host::protocol::Name;
use crate::player::client::Visitor;
use crate::player::profile::Entry;
use crate::store::{SideFiles, Store};

/// It lasts for one run of the game.
pub struct Lobby {
    network: Box<dyn Network>,
    entrance: Entrance,
    /// The code and the port of the last table that was hosted in this run.
    last_hosted: Option<(Code, u16)>,
}

#[derive(Clone)]
pub enum WayBack {
    Reopen,
    Rejoin(LastJoined),
}

impl Default for Lobby {
    fn default() -> Self {
        Self::new(Box::new(Tcp::default()), Entrance::LOCAL_NETWORK)
    }
}

impl Lobby {
    pub fn new(network: Box<dyn Network>, entrance: Entrance) -> Self {
        Self { network, entrance, last_hosted: None }
    }

    /// The more recent first.
    pub fn ways_back(files: &SideFiles) -> Vec<WayBack> {
        let ring = files.peek::<KeyRing>().unwrap_or_default();
        // A table that another window is running has its file locked.
        let is_free =
            |_: &_| Store::<SharedTable>::open_if_possible(files.destination()).1.is_some();
        let kept = files.peek::<SharedTable>().filter(is_free);
        let reopen = kept.map(|table| (ring.place_of(&table.code), WayBack::Reopen));
        let joined = ring.last_joined.clone();
        let rejoin =
            joined.map(|last| (ring.place_of(&last.invitation.code), WayBack::Rejoin(last)));
        let mut ways: Vec<_> = reopen.into_iter().chain(rejoin).collect();
        ways.sort_by_key(|&(place, _)| Reverse(place));
        ways.into_iter().map(|(_, way)| way).collect()
    }

    pub fn join(&self, invitation: Invitation, name: Name, visitor: Visitor) -> Joining {
        Joining::as_guest(&*self.network, invitation, Some(name), visitor)
    }

    /// The host's key alone finds their seat at a table that they reopen.
    pub fn go_back(&mut self, way: &WayBack, visitor: Visitor) -> Result<Joining, HostingError> {
        if let WayBack::Rejoin(last) = way {
            return Ok(self.join(last.invitation.clone(), last.name.clone(), visitor));
        }
        let (store, kept) = Store::open_if_possible(visitor.files.destination());
        let table = kept.ok_or_else(|| HostingError::NotKept(store.notices().pop()))?;
        self.open(table, store, None, visitor)
    }

    /// Opens a new table, under the invitation of the one before if friends may still hold that.
    pub fn host(
        &mut self,
        mut table: SharedTable,
        name: Name,
        mut visitor: Visitor,
    ) -> Result<Joining, HostingError> {
        let (store, kept) = Store::<SharedTable>::open_if_possible(visitor.files.destination());
        if let Some(kept) = kept {
            visitor.unrecorded.extend(entries_for_host(&kept, &mut visitor.files));
            table.code = kept.code;
            table.port = kept.port;
        } else if let Some((code, port)) = self.last_hosted.clone() {
            table.code = code;
            table.port = Some(port);
        }
        self.open(table, store, Some(name), visitor)
    }

    /// Once a port has been found busy, the next try makes do with any free one.
    fn open(
        &mut self,
        table: SharedTable,
        store: Store<SharedTable>,
        name: Option<Name>,
        visitor: Visitor,
    ) -> Result<Joining, HostingError> {
        let opening =
            Opening { setup: table.host.setup(), table, store, keeping: Keeping::UntilClosed };
        let opened = self.network.open(self.entrance, opening);
        if let Err(HostingError::PortInUse(_)) = opened {
            self.entrance.port = Port::AnyFree;
        }
        let hosting = opened?;
        self.last_hosted = Some((hosting.code.clone(), hosting.port));
        Ok(Joining::as_host(hosting, name, visitor))
    }
}

/// What the host's record gets from a kept table that is replaced: any result that they have yet to
/// hear, and a running match as one that they closed early.
fn entries_for_host(kept: &SharedTable, files: &mut SideFiles) -> Vec<Entry> {
    let Some(name) = kept.members.first_seated_with(key_for(&kept.code, files), &kept.host) else {
        return Vec::new();
    };
    kept.host.open_matches_of(name).iter().filter_map(|board| Entry::of(board, name)).collect()
}
