//! Opening a table to callers.

use std::io;
use std::net::TcpListener;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::callers::{Callers, Doorkeeper};
use super::{Invitation, LogEntry, Server, SharedTable, addresses};
use crate::host::SharedHost;
use crate::mailbox;
use crate::player::client::{Invite, Outsider, Reach};
use crate::store::Store;
use crate::table::{Seed, Setup};

pub const USUAL_PORT: u16 = 7021;

/// Where a table listens, and to whom.
pub struct Entrance {
    pub listener: TcpListener,
    pub callers: Callers,
}

/// An open table, and the ways to it. Dropping it closes the table.
pub struct Hosting {
    pub server: Server,
    pub invite: Invite,
    pub(super) own_way: Invitation,
    outsiders: Receiver<Outsider>,
}

pub enum HostingError {
    /// The setup asked for has no seat where someone of the saved table is sitting.
    SeatsInUse,
    Io(io::Error),
}

impl Hosting {
    /// `setup` comes in as soon as the table's round or match allows.
    pub fn open(
        Entrance { listener, callers }: Entrance,
        table: SharedTable,
        store: Store<SharedTable>,
        setup: Setup,
        log: Option<mailbox::Sender<LogEntry>>,
    ) -> Result<Self, HostingError> {
        let SharedTable { host, members, code, sharing, .. } = table;
        let listening = listener.local_addr().map_err(HostingError::Io)?;
        let (address, other_addresses) = addresses::of(listening);
        let reach = if listening.ip().is_loopback() {
            Reach::ThisMachine
        } else if address.ip().is_loopback() {
            Reach::NoNetwork
        } else {
            Reach::Network { other_addresses }
        };
        let invite = Invite {
            text: Invitation::to(address, code.clone()).to_string(),
            reach,
            setup,
            saved_setup: host.setup(),
        };
        let shared =
            SharedHost::new(host, members, setup, sharing, Box::new(Seed::random), Instant::now())
                .map_err(|_| HostingError::SeatsInUse)?;
        let (to_host, outsiders) = mailbox::new(1);
        let doorkeeper = Doorkeeper::new(callers, listening, to_host);
        let server = Server::open(listener, doorkeeper, shared, code.clone(), store, log)
            .map_err(HostingError::Io)?;
        Ok(Self { own_way: Invitation::to(server.own_address(), code), server, invite, outsiders })
    }

    /// The first caller to be turned away, once. The thread that opened the table is woken for it.
    pub fn take_outsider(&self) -> Option<Outsider> {
        self.outsiders.try_recv().ok()
    }
}
