//! A pretend world for the real host and the real links: no socket, no disk and no sleep.
//!
//! Time moves only when it is told to. A test either scripts seats by hand, or lets a seed make a
//! whole evening.

mod by_hand;
mod folder;
mod network;

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::time::{Duration, Instant};

pub use by_hand::{CLOCK, seat};
pub use folder::empty_folder;
pub use network::{Caller, SILENCE};

use crate::host::protocol::{JoinRequest, PublicTable, Sharing, Step, ToGuest, Update};
use crate::host::{ConnectionId, FromGuest, Host, Members, SharedHost};
use crate::net::{Joining, SavedSharedTable, SharedTable};
use crate::player::client::Visitor;
use crate::store::{Destination, IfSaved, Store};
use crate::table::{SeatNumber, Seed};
use by_hand::Script;
use network::{Network, PretendDialler};

pub struct World {
    network: Rc<RefCell<Network>>,
    /// `None` while it is dead.
    host: Option<SharedHost>,
    hosts_folder: Destination,
    sharing: Sharing,
    seed: Seed,
    /// What has happened at the table. Whoever reads it may drain it.
    pub steps: Vec<Step>,
    pub script: Script,
}

impl World {
    /// A world in which no table is open yet.
    pub fn empty(sharing: Sharing, mut seed: Seed) -> Self {
        Self {
            network: Rc::new(RefCell::new(Network::new(seed.branch()))),
            host: None,
            hosts_folder: empty_folder(),
            sharing,
            seed,
            steps: Vec::new(),
            script: Script::default(),
        }
    }

    pub fn open_table(&mut self, host: Host) {
        self.start_host(host, Members::default());
    }

    pub fn network(&self) -> RefMut<'_, Network> {
        self.network.borrow_mut()
    }

    pub fn now(&self) -> Instant {
        self.network().now
    }

    pub fn host(&self) -> &SharedHost {
        self.host.as_ref().expect("the host is running")
    }

    pub fn published(&self) -> Option<(&PublicTable, &[SeatNumber], bool)> {
        self.host.as_ref()?.published()
    }

    pub fn has_host(&self) -> bool {
        self.host.is_some()
    }

    /// Starts on the way to a seat, as `game join` does.
    pub fn call(&self, caller: Caller, request: JoinRequest, visitor: Visitor) -> Joining {
        Joining::over(Box::new(PretendDialler::new(&self.network, caller)), request, visitor, None)
    }

    /// When the host or the network next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let network = self.network();
        let for_host = self.host.as_ref().map(|host| host.deadline().max(network.host_wakes_at));
        for_host.into_iter().chain(network.next_arrival()).min()
    }

    /// Lets the host deal with all that has reached it, as its server would.
    pub fn run_host(&mut self) {
        let now = self.now();
        if now < self.network().host_wakes_at {
            return;
        }
        loop {
            let Some(message) = self.network().take_for_host() else { break };
            self.hand_to_host(Some(message));
        }
        if self.host.as_ref().is_some_and(|host| host.deadline() <= now) {
            self.hand_to_host(None);
        }
    }

    fn hand_to_host(&mut self, message: Option<(ConnectionId, FromGuest)>) {
        let now = self.now();
        let Some(host) = &mut self.host else { return };
        if let Some((id, message)) = message {
            host.receive(id, message, now);
        }
        let outgoing = host.advance(now);
        self.steps.extend(outgoing.steps);
        for (id, message) in outgoing.messages {
            if let ToGuest::Update(update) = &message {
                assert!(update.is_possible(), "a guest would refuse {update:?}");
                assert_keeps_secrets(update);
            }
            self.network().send_to_guest(id, message);
        }
    }

    /// As by Ctrl-Z.
    pub fn pause_host(&mut self, length: Duration) {
        self.network().pause_host(length);
    }

    /// As by `kill -9`. A server saves before it sends, so its file has all that the host has done.
    pub fn kill_host(&mut self) {
        let Some(host) = self.host.take() else { return };
        let (mut store, _) = self.open_file();
        let code = "AAAAAAAAAA".to_owned().try_into().unwrap();
        store.save(|| SavedSharedTable::of(&host, &code, 0));
        assert_eq!(store.notices(), []);
        self.network().lose_host();
    }

    pub fn reopen_table(&mut self) {
        let SharedTable { host, members, .. } = self.open_file().1.unwrap();
        self.start_host(host, members);
    }

    fn open_file(&self) -> (Store<SharedTable>, Option<SharedTable>) {
        Store::open(&self.hosts_folder, IfSaved::Resume).unwrap()
    }

    fn start_host(&mut self, host: Host, members: Members) {
        let setup = host.setup();
        let mut seed = self.seed.branch();
        let fresh_seeds = Box::new(move || seed.branch());
        let host = SharedHost::new(host, members, setup, self.sharing, fresh_seeds, self.now());
        self.host = Some(host.unwrap());
        self.network().is_listening = true;
        self.hand_to_host(None);
    }
}

/// No hole card shows before the dealer's turn, and in a match no bet shows before the deal.
fn assert_keeps_secrets(update: &Update) {
    let table = &update.snapshot.table;
    if table.phase.whose_turn().is_some() {
        assert_eq!(table.dealer.cards.len(), 1, "the hole card shows");
    }
    if table.scoreboard.is_some() {
        assert!(table.players.iter().all(|player| player.next_bet.is_none()), "a bet shows");
    }
}
