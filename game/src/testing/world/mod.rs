//! A pretend world for the real host and the real links: no socket, no disk and no sleep.
//!
//! Time moves only when it is told to. A test either scripts seats by hand, or lets a seed make a
//! whole evening.

mod by_hand;
mod folder;
mod hosting;
mod network;

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use by_hand::{CLOCK, seat};
pub use folder::{Disk, empty_folder};
pub use network::{Caller, SILENCE};

use crate::host::protocol::{JoinRequest, PublicTable, Sharing, Step, ToGuest, Update};
use crate::host::{ConnectionId, FromGuest, Host, SharedHost};
use crate::net::{
    self, Code, End, Joining, Keeping, Keys, Opening, RemoteLink, Service, SharedTable,
};
use crate::player::client::{Parting, Visitor};
use crate::store::{Destination, IfSaved, SideFiles, Store};
use crate::table::{SeatNumber, Seed};
use by_hand::Script;
use hosting::{HostsMachine, PretendNetwork};
use network::{Network, PretendDialler};

pub struct World {
    network: Rc<RefCell<Network>>,
    /// `None` while it is dead.
    service: Option<Service>,
    hosts_machine: Rc<RefCell<HostsMachine>>,
    /// For a table that no person hosts.
    hosts_folder: Destination,
    sharing: Sharing,
    seed: Seed,
    /// What has happened at the table. Whoever reads it may drain it.
    pub steps: Vec<Step>,
    pub script: Script,
    /// When the clock that was last sent to anyone runs out.
    clock_on_show: Option<Instant>,
    /// The most that the table has played earlier, or waited longer, than that.
    pub clock_error: Duration,
    /// Saving is slow, so it is otherwise left until the table stops.
    pub saves_each_change: bool,
}

impl World {
    /// A world in which no table is open yet.
    pub fn empty(sharing: Sharing, mut seed: Seed) -> Self {
        Self {
            network: Rc::new(RefCell::new(Network::new(seed.branch()))),
            service: None,
            hosts_machine: Rc::default(),
            hosts_folder: empty_folder(),
            sharing,
            seed,
            steps: Vec::new(),
            script: Script::default(),
            clock_on_show: None,
            clock_error: Duration::ZERO,
            saves_each_change: false,
        }
    }

    pub fn open_table(&mut self, host: Host) {
        self.start_host(SharedTable::new(host, false), self.open_file().0);
    }

    pub fn network(&self) -> RefMut<'_, Network> {
        self.network.borrow_mut()
    }

    pub fn now(&self) -> Instant {
        self.network().now
    }

    pub fn host(&self) -> &SharedHost {
        &self.service.as_ref().expect("the host is running").shared
    }

    pub fn published(&self) -> Option<(&PublicTable, &[SeatNumber], bool)> {
        self.service.as_ref()?.shared.published()
    }

    pub fn has_host(&self) -> bool {
        self.service.is_some()
    }

    /// For a lobby on that machine.
    pub fn seen_from(&mut self, caller: Caller) -> Box<dyn net::Network> {
        let network = Rc::clone(&self.network);
        let hosts_machine = Rc::clone(&self.hosts_machine);
        Box::new(PretendNetwork { network, hosts_machine, caller, seed: self.seed.branch() })
    }

    /// Starts on the way to a seat, as `game join` does.
    pub fn call(&self, caller: Caller, request: JoinRequest, visitor: Visitor) -> Joining {
        let dialler = Box::new(PretendDialler::new(&self.network, caller));
        let keys = Keys::kept_in(&SideFiles::none());
        Joining::over(
            RemoteLink::dial(dialler, request, End::Program(Code::random()), keys),
            visitor,
        )
    }

    /// When the host or the network next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let network = self.network();
        let for_host =
            self.service.as_ref().map(|it| it.shared.deadline().max(network.host_wakes_at));
        for_host.into_iter().chain(network.next_arrival()).min()
    }

    /// Stops the table if a person has just let go of it, and returns how they did.
    pub fn take_parting(&mut self) -> Option<Parting> {
        let parting = self.hosts_machine.borrow_mut().parting.take()?;
        self.stop_host(parting);
        Some(parting)
    }

    /// Serves any table that a person has just opened.
    pub fn serve_opened_table(&mut self) {
        let opened = self.hosts_machine.borrow_mut().opened.take();
        if let Some(service) = opened {
            self.serve(service);
        }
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
        if self.service.as_ref().is_some_and(|service| service.shared.deadline() <= now) {
            self.hand_to_host(None);
        }
    }

    fn hand_to_host(&mut self, message: Option<(ConnectionId, FromGuest)>) {
        let now = self.now();
        let Some(service) = &mut self.service else { return };
        let is_unprompted = message.is_none();
        if let Some((id, message)) = message {
            service.shared.receive(id, message, now);
        }
        let outgoing = service.shared.advance(now);
        if self.saves_each_change {
            service.save();
        }
        self.hosts_machine.borrow_mut().status = Some(service.status());
        if is_unprompted {
            self.check_clock(&outgoing.steps, now);
        }
        self.clock_on_show.take_if(|_| !outgoing.steps.is_empty());
        self.steps.extend(outgoing.steps);
        for (id, message) in outgoing.messages {
            if let ToGuest::Update(update) = &message {
                assert!(update.is_possible(), "a guest would refuse {update:?}");
                assert_keeps_secrets(update);
                self.clock_on_show = update.time_left.map(|left| now + left);
            }
            self.network().send_to_guest(id, message);
        }
    }

    /// Lets the host save what it could not, as it would within the second.
    pub fn catch_up_on_saving(&mut self) {
        if self.saves_each_change {
            self.hand_to_host(None);
            self.saves_each_change = false;
        }
    }

    /// With what the table has just done by itself.
    fn check_clock(&mut self, steps: &[Step], now: Instant) {
        let Some(end) = self.clock_on_show else { return };
        let has_played = steps.iter().any(|step| step.event().is_some());
        let error = if has_played && now < end { end - now } else { now - end };
        self.clock_error = self.clock_error.max(error);
    }

    /// As by Ctrl-Z.
    pub fn pause_host(&mut self, length: Duration) {
        self.clock_on_show = None;
        self.network().pause_host(length);
    }

    /// As by `kill -9`.
    pub fn kill_host(&mut self) {
        self.stop_host(Parting::Accident);
    }

    /// A server saves before it sends, so its file has all that the host has done.
    fn stop_host(&mut self, parting: Parting) {
        let Some(mut service) = self.service.take() else { return };
        self.clock_on_show = None;
        service.save();
        assert_eq!(service.store.notices(), []);
        if let Some(farewell) = service.close(parting) {
            self.network().tell_everyone(farewell);
        }
        self.network().lose_host();
    }

    pub fn reopen_table(&mut self) {
        let (store, kept) = self.open_file();
        self.start_host(kept.unwrap(), store);
    }

    fn open_file(&self) -> (Store<SharedTable>, Option<SharedTable>) {
        Store::open(&self.hosts_folder, IfSaved::Resume).unwrap()
    }

    fn start_host(&mut self, table: SharedTable, store: Store<SharedTable>) {
        let setup = table.host.setup();
        let table = SharedTable { sharing: self.sharing, ..table };
        let opening =
            Opening { table, store, setup, keeping: Keeping::UntilClosed(Arc::default()) };
        let service = hosting::start(opening, self.seed.branch(), self.now());
        self.serve(service);
    }

    fn serve(&mut self, service: Service) {
        self.service = Some(service);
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
