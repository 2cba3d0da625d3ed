//! The thread that owns a shared table: it applies, saves, and then publishes.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::callers::Doorkeeper;
use super::door::{Admission, Door, ToServer};
use super::invitation::Code;
use super::saved::{SavedSharedTable, SharedTable};
use super::wire::Outbox;
use crate::host::protocol::{Farewell, News, Role, Step, ToGuest};
use crate::host::{ConnectionId, FromGuest, SharedHost};
use crate::mailbox;
use crate::player::client::Fate;
use crate::store::{Notice, Store};

/// A connection whose requests would make more than this wait is itself made to wait.
const MOST_MESSAGES: usize = 64;

/// How long closing waits for the guests to be told.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// For the log of a server that has no seat.
pub enum LogEntry {
    Step(Box<Step>),
    Notice(Notice),
}

/// How a table closes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    /// The guests are told, and any file stays.
    Announced,
    /// The host is expected back, so the guests are left to keep calling.
    ByAccident,
    /// The guests are told, and the file goes.
    ForGood,
}

/// A table that is open. Dropping it closes the table.
pub struct Server {
    closing: Closing,
    messages: SyncSender<ToServer>,
    thread: Option<JoinHandle<()>>,
    status: Arc<Mutex<Status>>,
    _door: Door,
    /// On some systems another program can share the first door's port, and take its local callers.
    own_door: Door,
}

#[derive(Default)]
struct Status {
    notices: Vec<Notice>,
    guests: usize,
    is_saving: bool,
}

struct Service {
    shared: SharedHost,
    store: Store<SharedTable>,
    code: Code,
    port: u16,
    outboxes: HashMap<ConnectionId, Outbox>,
    status: Arc<Mutex<Status>>,
    log: Option<mailbox::Sender<LogEntry>>,
}

impl Server {
    /// The table is saved before this returns, so an invitation that is shown then will hold.
    pub fn open(
        listener: TcpListener,
        mut doorkeeper: Doorkeeper,
        shared: SharedHost,
        code: Code,
        store: Store<SharedTable>,
        log: Option<mailbox::Sender<LogEntry>>,
    ) -> io::Result<Self> {
        let (messages, inbox) = mpsc::sync_channel(MOST_MESSAGES);
        let port = listener.local_addr()?.port();
        let status = Arc::<Mutex<Status>>::default();

        let mut service = Service {
            shared,
            store,
            code: code.clone(),
            port,
            outboxes: HashMap::new(),
            status: Arc::clone(&status),
            log,
        };
        service.publish();

        let thread = Some(thread::Builder::new().spawn(move || service.run(&inbox))?);
        let admission = |role| Admission { code: code.clone(), role };
        let may_call = move |caller| doorkeeper.lets_in(caller);
        let _door = Door::open(listener, may_call, admission(Role::Guest), messages.clone())?;
        let loopback = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let own_door = Door::open(loopback, |_| true, admission(Role::Host), messages.clone())?;
        Ok(Self { closing: Closing::Announced, messages, thread, status, _door, own_door })
    }

    /// Where the host's own seat gets in.
    pub fn own_address(&self) -> SocketAddr {
        self.own_door.address
    }

    pub fn notices(&self) -> Vec<Notice> {
        lock(&self.status).notices.clone()
    }

    /// What becomes of the table if its host closes it on purpose.
    pub fn fate(&self) -> Fate {
        let is_kept = self.closing == Closing::Announced && lock(&self.status).is_saving;
        if is_kept { Fate::IsKept } else { Fate::Ends }
    }

    /// Its file is only there to outlast an accident, and goes when the host closes the table.
    pub fn keep_only_until_closed(&mut self) {
        self.closing = Closing::ByAccident;
    }

    pub fn note_closing_is_meant(&mut self) {
        if self.closing == Closing::ByAccident {
            self.closing = Closing::ForGood;
        }
    }

    pub fn guest_count(&self) -> usize {
        lock(&self.status).guests
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.messages.send(ToServer::Close(self.closing));
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Service {
    fn run(mut self, inbox: &Receiver<ToServer>) {
        loop {
            let patience = self.shared.deadline().saturating_duration_since(Instant::now());
            match inbox.recv_timeout(patience) {
                Ok(ToServer::Opened(id, outbox)) => {
                    self.outboxes.insert(id, outbox);
                }
                Ok(ToServer::From(id, message)) => self.receive(id, message),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(ToServer::Close(closing)) => return self.close(closing),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.publish();
        }
    }

    fn receive(&mut self, id: ConnectionId, message: FromGuest) {
        match message {
            FromGuest::Arrived(_) => {}
            FromGuest::Asked(_) => self.store.forget_old_news(),
            FromGuest::Lost => {
                self.outboxes.remove(&id);
            }
        }
        self.shared.receive(id, message, Instant::now());
    }

    fn publish(&mut self) {
        let outgoing = self.shared.advance(Instant::now());
        self.store.save(|| SavedSharedTable::of(&self.shared, &self.code, self.port));
        for (id, message) in outgoing.messages {
            if let Some(outbox) = self.outboxes.get(&id) {
                outbox.send(&message);
            }
            if let ToGuest::Farewell(_) = message {
                self.outboxes.remove(&id);
            }
        }
        self.report_status();
        for step in outgoing.steps {
            if !matches!(step.news, News::Table(_)) {
                self.log(LogEntry::Step(Box::new(step)));
            }
        }
    }

    fn report_status(&self) {
        let now = Status {
            notices: self.store.notices(),
            guests: self.outboxes.len(),
            is_saving: self.store.is_saving(),
        };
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

    fn close(self, closing: Closing) {
        match closing {
            Closing::ByAccident if self.store.is_saving() => return,
            Closing::ForGood => self.store.discard(),
            Closing::ByAccident | Closing::Announced => {}
        }
        let deadline = Instant::now() + CLOSING_TIME;
        for outbox in self.outboxes.values() {
            outbox.send(&ToGuest::Farewell(Farewell::TableClosed));
        }
        for outbox in self.outboxes.into_values() {
            outbox.flush_by(deadline);
        }
    }
}

/// A status is whole even if a thread has panicked beside it.
fn lock(status: &Mutex<Status>) -> MutexGuard<'_, Status> {
    status.lock().unwrap_or_else(PoisonError::into_inner)
}
