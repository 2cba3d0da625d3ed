//! Opening a table to callers.

use std::io;
use std::net::TcpListener;
use std::time::Instant;

use super::{Invitation, LogEntry, Server, SharedTable, addresses};
use crate::host::SharedHost;
use crate::mailbox;
use crate::player::client::Invite;
use crate::store::Store;
use crate::table::{Seed, Setup};

pub const USUAL_PORT: u16 = 7021;

/// An open table, and the ways to it. Dropping it closes the table.
pub struct Hosting {
    pub server: Server,
    pub invite: Invite,
    pub(super) own_way: Invitation,
}

pub enum HostingError {
    /// The setup asked for has no seat where someone of the saved table is sitting.
    SeatsInUse,
    Io(io::Error),
}

impl Hosting {
    /// `setup` comes in as soon as the table's round or match allows.
    pub fn open(
        listener: TcpListener,
        table: SharedTable,
        store: Store<SharedTable>,
        setup: Setup,
        log: Option<mailbox::Sender<LogEntry>>,
    ) -> Result<Self, HostingError> {
        let SharedTable { host, members, code, sharing, .. } = table;
        let (address, other_addresses) =
            addresses::of(listener.local_addr().map_err(HostingError::Io)?);
        let invite = Invite {
            text: Invitation::to(address, code.clone()).to_string(),
            is_for_this_machine_only: address.ip().is_loopback(),
            other_addresses,
            setup,
            saved_setup: host.setup(),
        };
        let shared =
            SharedHost::new(host, members, setup, sharing, Box::new(Seed::random), Instant::now())
                .map_err(|_| HostingError::SeatsInUse)?;
        let server =
            Server::open(listener, shared, code.clone(), store, log).map_err(HostingError::Io)?;
        Ok(Self { own_way: Invitation::to(server.own_address(), code), server, invite })
    }
}
