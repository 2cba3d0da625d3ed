//! The thread that owns a shared table: it applies, saves, and then publishes.

use std::collections::BTreeMap;
use std::io;
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::door;
use super::invitation::Code;
use super::saved::{SavedSharedTable, SharedTable};
use super::wire::{Outbox, ToGuest};
use crate::host::protocol::{Audience, Farewell, Request, Snapshot, Step, Update};
use crate::host::{JoinRequest, SharedHost};
use crate::mailbox;
use crate::store::{Notice, Store};
use crate::table::{Refusal, SeatNumber};

/// A connection whose requests would make more than this wait is itself made to wait.
const MOST_MESSAGES: usize = 64;

/// How long closing waits for the guests to be told.
const CLOSING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectionId(pub u64);

pub enum Message {
    Arrived(ConnectionId, JoinRequest, Outbox),
    Asked(ConnectionId, Request),
    Lost(ConnectionId),
    Close,
}

/// For the log of a server that has no seat.
pub enum LogEntry {
    Step(Box<Step>),
    Notice(Notice),
}

/// A table that is open. Dropping it closes the table, and tells the guests.
pub struct Server {
    messages: SyncSender<Message>,
    thread: Option<JoinHandle<()>>,
    status: Arc<Mutex<Status>>,
}

#[derive(Default)]
struct Status {
    notices: Vec<Notice>,
    guests: usize,
}

struct Service {
    shared: SharedHost,
    store: Store<SharedTable>,
    code: Code,
    port: u16,
    guests: BTreeMap<SeatNumber, (ConnectionId, Outbox)>,
    /// What everyone was last told, so that a request which changes nothing troubles nobody else.
    published: Option<Snapshot>,
    status: Arc<Mutex<Status>>,
    log: Option<mailbox::Sender<LogEntry>>,
}

/// The seat that must hear of a message even if it changed nothing, and any reply to it.
type Addressee = Option<(SeatNumber, Option<Result<(), Refusal>>)>;

impl Server {
    /// The table is saved before this returns, so an invitation that is shown then will hold.
    pub fn open(
        listener: TcpListener,
        shared: SharedHost,
        code: Code,
        store: Store<SharedTable>,
        log: Option<mailbox::Sender<LogEntry>>,
    ) -> io::Result<Self> {
        let (messages, inbox) = mpsc::sync_channel(MOST_MESSAGES);
        let (port, status) = (listener.local_addr()?.port(), Arc::<Mutex<Status>>::default());
        let (guests, for_service) = (BTreeMap::new(), Arc::clone(&status));
        let mut service = Service {
            shared,
            store,
            code: code.clone(),
            port,
            guests,
            published: None,
            status: for_service,
            log,
        };
        service.publish(None);

        let thread = Some(thread::Builder::new().spawn(move || service.run(&inbox))?);
        let from_callers = messages.clone();
        thread::Builder::new()
            .spawn(move || door::admit_callers(&listener, &code, &from_callers))?;
        Ok(Self { messages, thread, status })
    }

    pub fn notices(&self) -> Vec<Notice> {
        lock(&self.status).notices.clone()
    }

    pub fn guest_count(&self) -> usize {
        lock(&self.status).guests
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Close);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Service {
    fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let time_left =
                self.shared.deadline().map(|end| end.saturating_duration_since(Instant::now()));
            let addressee = match inbox.recv_timeout(time_left.unwrap_or(Duration::MAX)) {
                Ok(Message::Arrived(id, request, outbox)) => self.admit(id, &request, outbox),
                Ok(Message::Asked(id, request)) => self.obey(id, request),
                Ok(Message::Lost(id)) => {
                    if let Some(seat) = self.seat_of(id) {
                        self.guests.remove(&seat);
                        self.shared.lose_connection(seat, Instant::now());
                    }
                    None
                }
                Err(RecvTimeoutError::Timeout) => None,
                Ok(Message::Close) | Err(RecvTimeoutError::Disconnected) => return self.close(),
            };
            self.publish(addressee);
        }
    }

    fn admit(&mut self, id: ConnectionId, request: &JoinRequest, outbox: Outbox) -> Addressee {
        match self.shared.join(request, Instant::now()) {
            Ok(seat) => {
                self.dismiss(seat, Farewell::Replaced);
                self.guests.insert(seat, (id, outbox));
                Some((seat, None))
            }
            Err(farewell) => {
                outbox.send(&ToGuest::Farewell(farewell));
                None
            }
        }
    }

    /// A connection that has been replaced has no seat, and no say.
    fn obey(&mut self, id: ConnectionId, request: Request) -> Addressee {
        let seat = self.seat_of(id)?;
        if request == Request::Leave {
            self.dismiss(seat, Farewell::Goodbye);
        }
        let reply = self.shared.request(seat, request, Instant::now())?;
        if reply.is_ok() {
            self.store.forget_old_news();
        }
        Some((seat, Some(reply)))
    }

    fn publish(&mut self, mut addressee: Addressee) {
        let now = Instant::now();
        let bulletins = self.shared.advance(now);
        self.store.save(|| SavedSharedTable::of(&self.shared, &self.code, self.port));
        self.report_status();

        for bulletin in bulletins {
            let is_news =
                self.published.as_ref() != Some(bulletin.snapshot()) || bulletin.has_play();
            for (&seat, (_, outbox)) in &self.guests {
                let own = addressee.take_if(|(addressed, _)| *addressed == seat);
                let Some(update) = self.shared.update_for(seat, &bulletin, now) else { continue };
                let is_needed = |audience: Audience| is_news && !audience.can_do_without(&update);
                if own.is_some() || self.shared.audience(seat).is_some_and(is_needed) {
                    let reply = own.and_then(|(_, reply)| reply);
                    outbox.send(&ToGuest::Update(Box::new(Update { reply, ..update })));
                }
            }
            let is_for_log = |step: &&Step| step.event().is_none();
            for it in bulletin.steps().iter().filter(is_for_log) {
                self.log(LogEntry::Step(Box::new(it.clone())));
            }
            self.published = Some(bulletin.snapshot().clone());
        }
    }

    fn report_status(&self) {
        let now = Status { notices: self.store.notices(), guests: self.guests.len() };
        let mut status = lock(&self.status);
        let new = now.notices.iter().filter(|notice| !status.notices.contains(notice));
        for notice in new {
            self.log(LogEntry::Notice(notice.clone()));
        }
        *status = now;
    }

    /// A log that nobody reads must not hold up the table.
    fn log(&self, entry: LogEntry) {
        if let Some(log) = &self.log {
            let _ = log.try_send(entry);
        }
    }

    fn seat_of(&self, id: ConnectionId) -> Option<SeatNumber> {
        self.guests.iter().find(|(_, (connection, _))| *connection == id).map(|(&seat, _)| seat)
    }

    fn dismiss(&mut self, seat: SeatNumber, farewell: Farewell) {
        if let Some((_, outbox)) = self.guests.remove(&seat) {
            outbox.send(&ToGuest::Farewell(farewell));
        }
    }

    fn close(self) {
        let deadline = Instant::now() + CLOSING_TIME;
        let outboxes: Vec<_> = self.guests.into_values().map(|(_, outbox)| outbox).collect();
        for outbox in outboxes.iter() {
            outbox.send(&ToGuest::Farewell(Farewell::TableClosed));
        }
        for outbox in outboxes {
            outbox.flush_by(deadline);
        }
    }
}

/// A status is whole even if a thread has panicked beside it.
fn lock(status: &Mutex<Status>) -> MutexGuard<'_, Status> {
    status.lock().unwrap_or_else(PoisonError::into_inner)
}
