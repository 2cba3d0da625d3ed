//! Hosting and calling in the pretend world, as a lobby does it.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Instant;

use super::network::{Caller, Network, PretendDialler};
use crate::net::{
    self, Dialler, Entrance, Hosting, HostingError, Invitation, Opening, Server, Service, Status,
};
use crate::player::client::Parting;
use crate::table::Seed;

const PORT: u16 = 7021;

/// What a person has done with their table, until the world takes it in.
#[derive(Default)]
pub struct HostsMachine {
    pub opened: Option<Service>,
    pub parting: Option<Parting>,
    pub status: Option<Status>,
}

#[derive(Clone)]
pub struct PretendNetwork {
    pub network: Rc<RefCell<Network>>,
    pub hosts_machine: Rc<RefCell<HostsMachine>>,
    pub caller: Caller,
    pub seed: Seed,
}

struct PretendServer {
    network: PretendNetwork,
    parting: Parting,
}

pub fn start(opening: Opening, mut seed: Seed, now: Instant) -> Service {
    Service::start(opening, PORT, Box::new(move || seed.branch()), now).unwrap()
}

impl net::Network for PretendNetwork {
    fn open(&self, _entrance: Entrance, opening: Opening) -> Result<Hosting, HostingError> {
        let invite = net::invite(&opening, (Ipv4Addr::LOCALHOST, PORT).into());
        let code = opening.table.code.clone();
        let now = self.network.borrow().now;
        self.network.borrow_mut().hosts_machine = Some(self.caller);
        let service = start(opening, self.seed, now);
        self.hosts_machine.borrow_mut().status = Some(service.status());
        self.hosts_machine.borrow_mut().opened = Some(service);
        let server = Box::new(PretendServer { network: self.clone(), parting: Parting::Accident });
        Ok(Hosting { server, invite, code, outsiders: mpsc::channel().1 })
    }

    fn dialler(&self, _invitation: Invitation) -> Box<dyn Dialler> {
        Box::new(PretendDialler::new(&self.network, self.caller))
    }
}

impl Server for PretendServer {
    fn status(&self) -> Status {
        self.network.hosts_machine.borrow().status.clone().unwrap()
    }

    fn own_dialler(&self) -> Box<dyn Dialler> {
        Box::new(PretendDialler::new(&self.network.network, self.network.caller))
    }

    fn stop(&mut self, parting: Parting) {
        self.parting = parting;
    }
}

impl Drop for PretendServer {
    fn drop(&mut self) {
        self.network.hosts_machine.borrow_mut().parting = Some(self.parting);
    }
}
