//! A shared table and its file, from its opening to its close. It opens no socket.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::Code;
use super::saved::{Legacy, SavedSharedTable, SharedTable};
use crate::host::protocol::{Farewell, Name};
use crate::host::{FreshSeeds, SeatsInUse, SharedHost};
use crate::player::client::{Fate, Parting};
use crate::store::{Notice, Store};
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
pub enum Keeping {
    Always,
    /// As the table stops, it leaves its legacy here, unless its file holds all of that.
    UntilClosed(Arc<OnceLock<Legacy>>),
}

/// What a table's host knows of it, beyond what their seat is told.
#[derive(Clone)]
pub struct Status {
    pub notices: Vec<Notice>,
    pub connections: usize,
    pub absent_and_owed: Vec<Name>,
    pub fate: Fate,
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
    ) -> Result<Self, SeatsInUse> {
        let Opening { table, store, setup, keeping } = opening;
        let SharedTable { host, members, code, sharing, .. } = table;
        let shared = SharedHost::new(host, members, setup, sharing, fresh_seeds, now)?;
        Ok(Self { shared, store, keeping, code, port })
    }

    pub fn save(&mut self) {
        self.store.save(|| SavedSharedTable::of(&self.shared, &self.code, self.port));
    }

    pub fn status(&self) -> Status {
        Status {
            notices: self.store.notices(),
            connections: self.shared.connection_count(),
            absent_and_owed: self.shared.members().absent_and_owed(self.shared.host()),
            fate: self.fate(),
        }
    }

    /// An earlier save is still worth keeping, and the last try may yet bring it up to date.
    fn fate(&self) -> Fate {
        match (&self.keeping, self.store.is_saving(), self.store.has_file()) {
            (Keeping::Always, true, _) => Fate::IsKept,
            (Keeping::UntilClosed(_), true, _) | (Keeping::UntilClosed(_), false, true) => {
                Fate::MayBeKept
            }
            (Keeping::Always, false, _) | (Keeping::UntilClosed(_), false, false) => Fate::Ends,
        }
    }

    /// Returns what the guests are told. A host who is expected back leaves them to keep calling.
    pub fn close(&mut self, parting: Parting) -> Option<Farewell> {
        // If the last save failed, this is its second chance.
        self.save();
        if let Keeping::UntilClosed(legacy) = &self.keeping {
            if parting == Parting::Leave {
                self.store.discard();
            }
            if !(self.store.has_file() && self.store.is_saving()) {
                legacy.get_or_init(|| Legacy::of(&self.shared, &self.code, self.port));
            }
            if parting == Parting::Accident && self.store.has_file() {
                return None;
            }
        }
        Some(if self.store.has_file() { Farewell::TableKept } else { Farewell::TableClosed })
    }
}
