//! A table of one's own: the host is in this thread, and is saved in one file with the journal.

use std::collections::VecDeque;
use std::time::Instant;

use serde::Serialize;

use super::{Arrival, Client, Link};
use crate::host::protocol::{Audience, Rejection, Request, ToGuest, Update};
use crate::host::{Attendance, Host, SavedTable, SavedTableV1};
use crate::player::journal::{Journal, SavedJournal};
use crate::store::{
    Damage, Destination, IfSaved, Kind, Notice, OpenError, SideFiles, Store, Stored, parse,
};
use crate::table::SeatNumber;

const OWN_SEAT: SeatNumber = SeatNumber::LEAST;

pub(super) struct LocalLink {
    host: Host,
    store: Store<Game>,
    updates: VecDeque<Update>,
}

/// All that lasts from one sitting to the next.
struct Game {
    host: Host,
    journal: Journal,
}

#[derive(Serialize)]
struct SavedGame {
    #[serde(flatten)]
    table: SavedTable,
    #[serde(flatten)]
    journal: SavedJournal,
}

impl Client {
    /// Sits down at the saved table, under the setup of `new_table`, or else at `new_table`.
    pub fn local(
        new_table: Host,
        kept: &Destination,
        if_saved: IfSaved,
        side_files: SideFiles,
        audience: Audience,
    ) -> Result<Self, OpenError> {
        let setup = new_table.setup();
        let (store, saved) = Store::open(kept, if_saved)?;
        let Game { mut host, journal } = saved.unwrap_or_else(|| {
            let journal = Journal::new(new_table.table().starting_credits());
            Game { host: new_table, journal }
        });
        host.choose(setup);
        // A program is promised the last round, even beside new rules. It would mislead a person.
        if audience != Audience::Program {
            host.sweep_for_new_setup();
        }
        let (link, first) = LocalLink::new(host, store);
        Ok(Self::new(Box::new(link), first, journal, side_files, audience))
    }
}

impl LocalLink {
    /// With the first update.
    fn new(host: Host, store: Store<Game>) -> (Self, Update) {
        let mut link = Self { host, store, updates: VecDeque::new() };
        link.publish(None);
        let first = link.updates.pop_front().expect("a host always has something to publish");
        (link, first)
    }

    pub(super) fn unsaved(host: Host) -> (Self, Update) {
        Self::new(host, Store::nowhere())
    }

    fn publish(&mut self, mut reply: Option<Result<(), Rejection>>) {
        for bulletin in self.host.advance() {
            let update = bulletin.for_seat(OWN_SEAT, |_| true);
            self.updates.extend(update.map(|update| Update { reply: reply.take(), ..update }));
        }
    }
}

impl Link for LocalLink {
    fn send(&mut self, request: Request) {
        match request {
            Request::Command { ticket, command } => {
                let reply = self.host.command(OWN_SEAT, ticket, command);
                if reply.is_ok() {
                    self.store.forget_old_news();
                }
                self.publish(Some(reply));
            }
            Request::Choose(setup) => {
                self.host.choose(setup);
                self.host.sweep_for_new_setup();
                self.publish(None);
            }
            Request::Rematch => {
                self.host.rematch();
                self.publish(None);
            }
            // An unfinished hand waits.
            Request::Leave | Request::Say(_) => {}
        }
    }

    fn receive(&mut self, _now: Instant) -> Option<Arrival> {
        let update = self.updates.pop_front()?;
        Some(Arrival::Message(ToGuest::Update(Box::new(update))))
    }

    fn save_journal(&mut self, journal: &Journal) {
        let table = || SavedTable::of(&self.host);
        self.store.save(|| SavedGame { table: table(), journal: SavedJournal::of(journal) });
    }

    fn notices(&self) -> Vec<Notice> {
        self.store.notices()
    }
}

impl Stored for Game {
    const KIND: Kind = Kind::Table;
    const VERSION: u64 = 2;

    fn restore(version: u64, text: &str) -> Result<Self, Damage> {
        let table = match version {
            1 => parse::<SavedTableV1>(text)?.into(),
            _ => parse::<SavedTable>(text)?,
        };
        let journal = parse::<SavedJournal>(text)?.restore()?;
        if !table.is_for_one() {
            return Err(Damage::Impossible("seats"));
        }
        Ok(Self { host: table.restore(Attendance::AT_HOME)?, journal })
    }
}
