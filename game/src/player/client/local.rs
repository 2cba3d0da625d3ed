//! A table of one's own: the host is in this thread, and is saved in one file with the journal.

use std::collections::VecDeque;
use std::time::Instant;

use super::saved::{Game, SavedGame};
use super::{Arrival, Client, Fate, Link};
use crate::host::Host;
use crate::host::protocol::{Audience, Rejection, Request, ToGuest, Update};
use crate::player::journal::Journal;
use crate::store::{Destination, IfSaved, Notice, OpenError, SideFiles, Store, Stored};
use crate::table::{SeatNumber, Setup};

const OWN_SEAT: SeatNumber = SeatNumber::FIRST;

/// `T` is what its file opens as.
pub(super) struct LocalLink<T> {
    host: Host,
    store: Store<T>,
    updates: VecDeque<Update>,
}

/// One's own table, between opening its file and sitting down.
pub struct OwnTable {
    store: Store<Game>,
    saved: Option<Game>,
}

impl OwnTable {
    pub fn open(kept: &Destination, if_saved: IfSaved) -> Result<Self, OpenError> {
        let (store, saved) = Store::open(kept, if_saved)?;
        Ok(Self { store, saved })
    }

    pub fn saved_setup(&self) -> Option<Setup> {
        self.saved.as_ref().map(|game| game.host.setup())
    }

    /// Sits down at the saved table, or else at `new_table`, and in either case under `setup`.
    pub fn sit_down(
        self,
        new_table: Host,
        setup: Setup,
        files: SideFiles,
        audience: Audience,
    ) -> Client {
        let Game { mut host, journal } = self.saved.unwrap_or_else(|| {
            let journal = Journal::new(new_table.table().starting_credits());
            Game { host: new_table, journal }
        });
        host.choose_and_sweep(setup);
        let (link, first) = LocalLink::new(host, self.store);
        Client::new(Box::new(link), first, journal, files, audience)
    }
}

impl<T: Stored> LocalLink<T> {
    /// With the first update.
    pub(super) fn new(host: Host, store: Store<T>) -> (Self, Update) {
        let mut link = Self { host, store, updates: VecDeque::new() };
        link.publish(None);
        let first = link.updates.pop_front().expect("a host always has something to publish");
        (link, first)
    }

    fn publish(&mut self, mut reply: Option<Result<(), Rejection>>) {
        for bulletin in self.host.advance() {
            let update = bulletin.for_seat(OWN_SEAT, |_| true);
            self.updates.extend(update.map(|update| Update { reply: reply.take(), ..update }));
        }
    }
}

impl<T: Stored> Link for LocalLink<T> {
    fn send(&mut self, request: Request) {
        match request {
            Request::Command { ticket, command, by } => {
                let reply = self.host.command(OWN_SEAT, ticket, command, by);
                if reply.is_ok() {
                    self.store.forget_old_news();
                }
                self.publish(Some(reply));
            }
            Request::Choose(setup) => {
                self.host.choose_and_sweep(setup);
                self.publish(None);
            }
            Request::Rematch => {
                self.host.ask_for_rematch(OWN_SEAT);
                self.publish(None);
            }
            Request::GiveUp => {
                self.host.give_up();
                self.publish(None);
            }
            Request::Heard(id) => self.host.note_heard(OWN_SEAT, id),
            // An unfinished hand waits.
            Request::Leave | Request::Begin | Request::Say(_) => {}
        }
    }

    fn receive(&mut self, _now: Instant) -> Option<Arrival> {
        let update = self.updates.pop_front()?;
        Some(Arrival::Message(ToGuest::Update(Box::new(update))))
    }

    fn save(&mut self, journal: &Journal) {
        self.store.save(|| SavedGame::of(&self.host, journal));
    }

    fn fate(&self) -> Fate {
        if self.store.is_saving() { Fate::IsKept } else { Fate::Ends }
    }

    fn notices(&self) -> Vec<Notice> {
        self.store.notices()
    }
}
