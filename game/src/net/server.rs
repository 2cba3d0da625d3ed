//! The thread that owns a shared table: it applies, saves, and then publishes.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::callers::Doorkeeper;
use super::dialling::TcpDialler;
use super::door::{Admission, Door, ToServer};
use super::wire::{CLOSING_TIME, Outbox};
use super::{Code, Dialler, Invitation, Service, Status};
use crate::host::protocol::{News, Role, Step, ToGuest};
use crate::host::{ConnectionId, FromGuest};
use crate::mailbox;
use crate::player::client::Parting;
use crate::store::Notice;

/// A connection whose requests would make more than this wait is itself made to wait.
const MOST_MESSAGES: usize = 64;

/// For the log of a server that has no seat.
pub enum LogEntry {
    Step(Box<Step>),
    Notice(Notice),
}

/// What runs a table.
pub trait Server {
    fn status(&self) -> Status;

    /// The way in for the host's own seat.
    fn own_dialler(&self) -> Box<dyn Dialler>;

    /// A server that is dropped without this stops by accident.
    fn stop(&mut self, parting: Parting);
}

pub struct TcpServer {
    messages: SyncSender<ToServer>,
    thread: Option<JoinHandle<()>>,
    status: Arc<Mutex<Status>>,
    own_way: Invitation,
    /// The host's seat has a door of its own. On some systems another program can share the first
    /// door's port, and take its local callers.
    _doors: [Door; 2],
}

struct Worker {
    service: Service,
    outboxes: HashMap<ConnectionId, Outbox>,
    status: Arc<Mutex<Status>>,
    log: Option<mailbox::Sender<LogEntry>>,
}

impl TcpServer {
    /// The table is saved before this returns, so an invitation that is shown then will hold.
    pub fn open(
        listener: TcpListener,
        mut doorkeeper: Doorkeeper,
        service: Service,
        code: Code,
        log: Option<mailbox::Sender<LogEntry>>,
    ) -> io::Result<Self> {
        let (messages, inbox) = mpsc::sync_channel(MOST_MESSAGES);
        // The first notices are news for the log too.
        let status = Status { notices: Vec::new(), ..service.status() };
        let status = Arc::new(Mutex::new(status));
        let mut worker =
            Worker { service, outboxes: HashMap::new(), status: Arc::clone(&status), log };
        worker.publish();

        let thread = Some(thread::Builder::new().spawn(move || worker.run(&inbox))?);
        let admission = |role| Admission { code: code.clone(), role };
        let may_call = move |caller| doorkeeper.lets_in(caller);
        let door = Door::open(listener, may_call, admission(Role::Guest), messages.clone())?;
        let loopback = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let own_door = Door::open(loopback, |_| true, admission(Role::Host), messages.clone())?;
        let own_way = Invitation::to(own_door.address, code);
        Ok(Self { messages, thread, status, own_way, _doors: [door, own_door] })
    }
}

impl Server for TcpServer {
    fn status(&self) -> Status {
        lock(&self.status).clone()
    }

    fn own_dialler(&self) -> Box<dyn Dialler> {
        Box::new(TcpDialler::to(self.own_way.clone()))
    }

    fn stop(&mut self, parting: Parting) {
        if let Some(thread) = self.thread.take() {
            let _ = self.messages.send(ToServer::Close(parting));
            let _ = thread.join();
        }
    }
}

impl Drop for TcpServer {
    fn drop(&mut self) {
        self.stop(Parting::Accident);
    }
}

impl Worker {
    fn run(mut self, inbox: &Receiver<ToServer>) {
        loop {
            let patience = self.service.shared.deadline().saturating_duration_since(Instant::now());
            match inbox.recv_timeout(patience) {
                Ok(ToServer::Opened(id, outbox)) => {
                    self.outboxes.insert(id, outbox);
                }
                Ok(ToServer::From(id, message)) => self.receive(id, message),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(ToServer::Close(parting)) => return self.close(parting, inbox),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.publish();
        }
    }

    fn receive(&mut self, id: ConnectionId, message: FromGuest) {
        match message {
            FromGuest::Arrived(_) => {}
            FromGuest::Asked(_) => self.service.store.forget_old_news(),
            FromGuest::Lost => {
                self.outboxes.remove(&id);
            }
        }
        self.service.shared.receive(id, message, Instant::now());
    }

    fn publish(&mut self) {
        let outgoing = self.service.shared.advance(Instant::now());
        self.service.save();
        // The host's own seat reads the status as soon as it has its update.
        self.report_status();
        for (id, message) in outgoing.messages {
            if let Some(outbox) = self.outboxes.get(&id) {
                outbox.send(&message);
            }
            if let ToGuest::Farewell(_) = message {
                self.outboxes.remove(&id);
            }
        }
        for step in outgoing.steps {
            if !matches!(step.news, News::Table(_)) {
                self.log(LogEntry::Step(Box::new(step)));
            }
        }
    }

    fn report_status(&self) {
        let latest = self.service.status();
        let mut status = lock(&self.status);
        for notice in latest.notices.iter().filter(|notice| !status.notices.contains(notice)) {
            self.log(LogEntry::Notice(notice.clone()));
        }
        *status = latest;
    }

    /// A log that nobody reads must not hold up the table.
    fn log(&self, entry: LogEntry) {
        if let Some(log) = &self.log {
            let _ = log.try_send(entry);
        }
    }

    /// It waits until the guests have hung up, which shows that they have been told.
    fn close(mut self, parting: Parting, inbox: &Receiver<ToServer>) {
        let farewell = self.service.close(parting);
        self.report_status();
        let Some(farewell) = farewell else { return };
        let deadline = Instant::now() + CLOSING_TIME;
        let mut awaited: Vec<_> = self.outboxes.keys().copied().collect();
        for outbox in self.outboxes.into_values() {
            outbox.send(&ToGuest::Farewell(farewell));
        }
        while !awaited.is_empty() && Instant::now() < deadline {
            let message = inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            if let Ok(ToServer::From(id, FromGuest::Lost)) = message {
                awaited.retain(|&other| other != id);
            }
        }
    }
}

/// A status is whole even if a thread has panicked beside it.
fn lock(status: &Mutex<Status>) -> MutexGuard<'_, Status> {
    status.lock().unwrap_or_else(PoisonError::into_inner)
}
