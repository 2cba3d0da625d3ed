//! A shared table and its file, from its opening to its close. It opens no socket.

use std::time::Instant;

use super::saved::{SavedSharedTable, SharedTable};
use super::{Code, HostingError};
use crate::host::protocol::Farewell;
use crate::host::{FreshSeeds, SharedHost};
use crate::player::client::{Fate, Parting};
use crate::store::Store;
use crate::table::Setup;

/// A table that is about to open.
pub struct Opening {
    pub table: SharedTable,
    pub store: Store<SharedTable>,
    /// It comes in as soon as the table's round or match allows.
    pub setup: Setup,
    pub keeping: Keeping,
}

/// For how long a table's file stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    Always,
    UntilClosed,
}

pub struct Service {
    pub shared: SharedHost,
    pub store: Store<SharedTable>,
    keeping: Keeping,
    code: Code,
    port: u16,
}

impl Service {
    pub fn start(
        opening: Opening,
        port: u16,
        fresh_seeds: FreshSeeds,
        now: Instant,
    ) -> Result<Self, HostingError> {
        let Opening { table, store, setup, keeping } = opening;
        let SharedTable { host, members, code, sharing, .. } = table;
        let shared = SharedHost::new(host, members, setup, sharing, fresh_seeds, now);
        let shared = shared.map_err(|_| HostingError::SeatsInUse)?;
        Ok(Self { shared, store, keeping, code, port })
    }

    pub fn save(&mut self) {
        self.store.save(|| SavedSharedTable::of(&self.shared, &self.code, self.port));
    }

    pub fn fate(&self) -> Fate {
        match (self.store.is_saving(), self.keeping) {
            (true, Keeping::Always) => Fate::IsKept,
            (true, Keeping::UntilClosed) => Fate::MayBeKept,
            (false, _) => Fate::Ends,
        }
    }

    /// Returns what the guests are told. A host who is expected back leaves them to keep calling.
    pub fn close(self, parting: Parting) -> Option<Farewell> {
        match (parting, self.fate()) {
            (Parting::Accident, Fate::MayBeKept) => return None,
            (Parting::Keep, Fate::MayBeKept) => return Some(Farewell::TableKept),
            (Parting::Leave, _) if self.keeping == Keeping::UntilClosed => self.store.discard(),
            _ => {}
        }
        Some(Farewell::TableClosed)
    }
}
