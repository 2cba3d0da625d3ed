//! Opening a table to callers, for the menu and the command line alike.

use std::io;
use std::net::SocketAddr;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::callers::Doorkeeper;
use super::dialling::TcpDialler;
use super::server::{Server, TcpServer};
use super::{Code, Dialler, Entrance, Invitation, LogEntry, Opening, Service, addresses};
use crate::mailbox;
use crate::player::client::{Familiarity, Invite, Outsider, Reach};
use crate::store::Notice;
use crate::table::Seed;

/// How tables are opened and called: over [`Tcp`], or for a test in memory.
pub trait Network {
    fn open(&self, entrance: Entrance, opening: Opening) -> Result<Hosting, HostingError>;

    fn dialler(&self, invitation: Invitation) -> Box<dyn Dialler>;
}

#[derive(Default)]
pub struct Tcp {
    /// For a table whose host has no seat.
    pub log: Option<mailbox::Sender<LogEntry>>,
}

/// An open table, and the ways to it.
pub struct Hosting {
    pub server: Box<dyn Server>,
    pub invite: Invite,
    pub code: Code,
    /// Callers who were turned away. The thread that opened the table is woken for each.
    pub outsiders: Receiver<Outsider>,
}

#[derive(Debug)]
pub enum HostingError {
    /// The setup asked for has no seat where someone of the saved table is sitting.
    SeatsInUse,
    /// There is no table to reopen, perhaps for this reason.
    NotKept(Option<Notice>),
    PortInUse(u16),
    CannotListen(SocketAddr, io::Error),
    Io(io::Error),
}

impl Network for Tcp {
    fn open(&self, entrance: Entrance, opening: Opening) -> Result<Hosting, HostingError> {
        let listener = entrance.listen(opening.table.port)?;
        let listening = listener.local_addr().map_err(HostingError::Io)?;
        let invite = invite(&opening, listening);
        let code = opening.table.code.clone();
        let port = listening.port();
        let service = Service::start(opening, port, Box::new(Seed::random), Instant::now());
        let service = service.map_err(|_| HostingError::SeatsInUse)?;
        let (doorkeeper, outsiders) = Doorkeeper::new(entrance.callers, listening);
        let server = TcpServer::open(listener, doorkeeper, service, code.clone(), self.log.clone());
        Ok(Hosting { server: Box::new(server.map_err(HostingError::Io)?), invite, code, outsiders })
    }

    fn dialler(&self, invitation: Invitation) -> Box<dyn Dialler> {
        Box::new(TcpDialler::to(invitation))
    }
}

pub fn invite(Opening { table, setup, .. }: &Opening, listening: SocketAddr) -> Invite {
    let (address, other_addresses) = addresses::of(listening);
    let reach = if listening.ip().is_loopback() {
        Reach::ThisMachine
    } else if address.ip().is_loopback() {
        Reach::NoNetwork
    } else {
        Reach::Network { other_addresses }
    };
    let has_moved = table.familiarity == Familiarity::Known && table.port != Some(listening.port());
    Invite {
        text: Invitation::to(address, table.code.clone()).to_string(),
        familiarity: if has_moved { Familiarity::Replacement } else { table.familiarity },
        reach,
        setup: *setup,
        saved_setup: table.host.setup(),
    }
}
