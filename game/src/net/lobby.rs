//! The tables that the menu leads to: a new one, a friend's, or the way back to the last.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use super::keys::LastJoined;
use super::saved::Legacy;
use super::{
    Entrance, HostingError, Invitation, Joining, Keeping, Keys, Network, Opening, Port,
    SharedTable, Tcp,
};
use crate::host::protocol::Name;
use crate::player::client::Visitor;
use crate::player::profile::Entry;
use crate::store::{Kind, Notice, SideFiles, Store, Trouble};

/// It lasts for one run of the game.
pub struct Lobby {
    network: Box<dyn Network>,
    pub entrance: Entrance,
    files: SideFiles,
    pub keys: Keys,
    /// Of the last table that was hosted in this run, once it has stopped.
    last_hosted: Arc<OnceLock<Legacy>>,
    /// Why the table that was kept cannot be reopened.
    notices: Vec<Notice>,
}

#[derive(Clone)]
pub enum WayBack {
    Reopen,
    Rejoin(LastJoined),
}

impl Lobby {
    pub fn on_local_network(files: SideFiles) -> Self {
        Self::new(Box::new(Tcp::default()), files)
    }

    pub fn new(network: Box<dyn Network>, files: SideFiles) -> Self {
        Self {
            network,
            entrance: Entrance::LOCAL_NETWORK,
            keys: Keys::kept_in(&files),
            files,
            last_hosted: Arc::default(),
            notices: Vec::new(),
        }
    }

    /// The more recent first.
    pub fn ways_back(&mut self) -> Vec<WayBack> {
        let ring = self.keys.ring();
        let reopen =
            self.look_for_table().map(|table| (ring.place_of(&table.code), WayBack::Reopen));
        let joined = ring.last_joined.clone();
        let rejoin =
            joined.map(|last| (ring.place_of(&last.invitation.code), WayBack::Rejoin(last)));
        let mut ways: Vec<_> = reopen.into_iter().chain(rejoin).collect();
        ways.sort_by_key(|&(place, _)| Reverse(place));
        ways.into_iter().map(|(_, way)| way).collect()
    }

    /// Whether the last table stopped with something that its file lacks.
    pub fn knows_more_than_file(&self) -> bool {
        self.last_hosted.get().is_some()
    }

    /// Why a way back is missing.
    pub fn notices(&self) -> Vec<Notice> {
        [self.notices.clone(), self.keys.notices()].concat()
    }

    pub fn join(&self, invitation: Invitation, name: Option<Name>, visitor: Visitor) -> Joining {
        Joining::as_guest(&*self.network, invitation, name, self.keys.clone(), visitor)
    }

    pub fn go_back(&mut self, way: &WayBack, visitor: Visitor) -> Result<Joining, HostingError> {
        if let WayBack::Rejoin(last) = way {
            return Ok(self.join(last.invitation.clone(), Some(last.name.clone()), visitor));
        }
        let (store, kept) = self.open_file();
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
        let (store, kept) = self.open_file();
        let last = self.last_hosted.get();
        // A table that could not be saved knew more than its file does.
        let kept = kept.filter(|kept| last.is_none_or(|last| last.code != kept.code));
        visitor.unrecorded.extend(kept.iter().flat_map(entries_for_host));
        if let Some(legacy) = kept.map(|kept| kept.legacy()).or(last.cloned()) {
            table.inherit(legacy);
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
        let legacy = Arc::default();
        let keeping = Keeping::UntilClosed(Arc::clone(&legacy));
        let opening = Opening { setup: table.host.setup(), table, store, keeping };
        let opened = self.network.open(self.entrance, opening);
        if let Err(HostingError::PortInUse(_)) = opened {
            self.entrance.port = Port::AnyFree;
        }
        let hosting = opened?;
        self.last_hosted = legacy;
        self.notices.clear();
        Ok(Joining::as_host(hosting, name, self.keys.clone(), visitor))
    }

    /// A table that another window is running is neither offered nor any trouble.
    fn look_for_table(&mut self) -> Option<SharedTable> {
        self.notices.retain(|notice| !notice.trouble.stops_saving());
        // Looking for a file that was never made should leave no lock behind.
        let (store, kept) = self.files.has(Kind::SharedTable).then(|| self.open_file())?;
        let is_trouble = |notice: &Notice| !matches!(notice.trouble, Trouble::InUse(_));
        self.notices.extend(store.notices().into_iter().filter(is_trouble));
        kept
    }

    fn open_file(&self) -> (Store<SharedTable>, Option<SharedTable>) {
        let (store, mut kept) = Store::<SharedTable>::open_if_possible(self.files.destination());
        if let Some(table) = &mut kept {
            table.presume_host(&self.keys, |_| true);
        }
        (store, kept)
    }
}

/// What the host's record gets from a kept table that is replaced: any result that they have yet to
/// hear, and a running match as one that they closed early.
fn entries_for_host(kept: &SharedTable) -> Vec<Entry> {
    let Some(name) = &kept.members.host else { return Vec::new() };
    let boards = kept.host.open_matches_of(name);
    boards.iter().filter_map(|board| Entry::of(board, name, Some(kept.sharing))).collect()
}
