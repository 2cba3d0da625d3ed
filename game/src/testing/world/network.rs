//! What lies between the guests and the host. It keeps each call's messages in order, as TCP does.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::ErrorKind;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::host::protocol::{Farewell, JoinRequest, Request, Role, ToGuest};
use crate::host::{ConnectionId, FromGuest};
use crate::net::{Dialler, WireError, encode, read_from_host};
use crate::table::Seed;

/// Either end gives up a call that has been silent for this long.
pub const SILENCE: Duration = Duration::from_secs(10);

/// An update of more steps than this always goes through the wire's format, which limits its size.
const MANY_STEPS: usize = 50;

/// Whose machine it is.
pub type Caller = &'static str;

pub struct Network {
    pub now: Instant,
    pub longest_lag: Duration,
    /// Whether every message goes through the wire's format, which is slow.
    pub encodes_everything: bool,
    /// Its calls to its own table have no lag, and come in by the host's door.
    pub(super) hosts_machine: Option<Caller>,
    pub(super) is_listening: bool,
    pub(super) host_wakes_at: Instant,
    /// Until when each of these machines is cut off.
    outages: BTreeMap<Caller, Instant>,
    calls: BTreeMap<ConnectionId, Call>,
    last_id: ConnectionId,
    dice: Xoshiro256PlusPlus,
}

struct Call {
    caller: Caller,
    to_host: Pipe<FromGuest>,
    to_guest: Pipe<Result<ToGuest, WireError>>,
    /// Nothing more can be put into it.
    is_over: bool,
}

/// Things on their way, each with the time that it arrives.
struct Pipe<T>(VecDeque<(Instant, T)>);

pub struct PretendDialler {
    network: Rc<RefCell<Network>>,
    caller: Caller,
    call: Option<ConnectionId>,
    is_answered: bool,
}

impl<T> Pipe<T> {
    fn put(&mut self, time: Instant, item: T) {
        let time = self.0.back().map_or(time, |&(last, _)| last.max(time));
        self.0.push_back((time, item));
    }

    fn take(&mut self, now: Instant) -> Option<T> {
        self.next_arrival().filter(|&time| time <= now)?;
        self.0.pop_front().map(|(_, item)| item)
    }

    fn next_arrival(&self) -> Option<Instant> {
        self.0.front().map(|&(time, _)| time)
    }

    fn hold_until(&mut self, end: Instant) {
        for (time, _) in &mut self.0 {
            *time = end.max(*time);
        }
    }
}

impl Call {
    /// Each end finds out at its own time.
    fn end(&mut self, for_host: Instant, for_guest: Instant) {
        if !self.is_over {
            self.is_over = true;
            self.to_host.put(for_host, FromGuest::Lost);
            self.to_guest.put(for_guest, Err(WireError::Lost(ErrorKind::TimedOut.into())));
        }
    }
}

impl Network {
    pub fn new(seed: Seed) -> Self {
        let now = Instant::now();
        Self {
            now,
            longest_lag: Duration::ZERO,
            encodes_everything: false,
            hosts_machine: None,
            is_listening: true,
            host_wakes_at: now,
            outages: BTreeMap::new(),
            calls: BTreeMap::new(),
            last_id: ConnectionId(0),
            dice: seed.generator(),
        }
    }

    fn within(&mut self, most: Duration) -> Instant {
        self.now + Duration::from_millis(self.dice.random_range(0..=most.as_millis() as u64))
    }

    /// When something that is sent now, to or from that machine, gets there.
    fn arrival(&mut self, caller: Caller) -> Instant {
        if self.hosts_machine == Some(caller) { self.now } else { self.within(self.longest_lag) }
    }

    /// Holds up whatever is on its way to or from a machine.
    pub fn stall(&mut self, caller: Caller, length: Duration) {
        for call in self.calls.values_mut().filter(|call| call.caller == caller) {
            call.to_host.hold_until(self.now + length);
            call.to_guest.hold_until(self.now + length);
        }
    }

    /// Breaks a machine's calls, and lets none through for a while. Each end notices within `doubt`.
    pub fn cut(&mut self, caller: Caller, length: Duration, doubt: Duration) {
        self.outages.insert(caller, self.now + length);
        let for_host = self.within(doubt);
        let for_guest = self.within(doubt);
        let loses_requests = self.dice.random_bool(0.5);
        for call in self.calls.values_mut().filter(|call| call.caller == caller && !call.is_over) {
            call.to_guest.0.clear();
            if loses_requests {
                call.to_host.0.clear();
            }
            call.end(for_host, for_guest);
        }
    }

    pub(super) fn tell_everyone(&mut self, farewell: Farewell) {
        let is_taken =
            |call: &Call| !call.to_host.0.iter().any(|(_, it)| matches!(it, FromGuest::Arrived(_)));
        let taken: Vec<_> =
            self.calls.iter().filter(|(_, call)| is_taken(call)).map(|(&id, _)| id).collect();
        for id in taken {
            self.send_to_guest(id, ToGuest::Farewell(farewell));
        }
    }

    /// What the host had yet to read is lost, and so is some of what it had sent.
    pub(super) fn lose_host(&mut self) {
        self.is_listening = false;
        self.host_wakes_at = self.now;
        for call in self.calls.values_mut() {
            if !call.is_over && self.dice.random_bool(0.5) {
                call.to_guest.0.clear();
            }
            call.end(self.now, self.now);
            call.to_host.0.clear();
        }
    }

    pub(super) fn pause_host(&mut self, length: Duration) {
        self.host_wakes_at = self.now + length;
        if length > SILENCE {
            for call in self.calls.values_mut() {
                call.end(self.now, self.now + SILENCE);
            }
        }
    }

    pub fn has_call_from(&self, caller: Caller) -> bool {
        let is_open = |call: &Call| !call.is_over || !call.to_host.0.is_empty();
        self.calls.values().any(|call| call.caller == caller && is_open(call))
    }

    /// The requests that the host has yet to read.
    pub fn requests(&self) -> Vec<Request> {
        let messages = self.calls.values().flat_map(|call| &call.to_host.0);
        let request = |(_, message): &(_, FromGuest)| match message {
            FromGuest::Asked(request) => Some(request.clone()),
            _ => None,
        };
        messages.filter_map(request).collect()
    }

    pub fn next_arrival(&self) -> Option<Instant> {
        let arrivals = self.calls.values().flat_map(|call| {
            let at_host = call.to_host.next_arrival().map(|time| time.max(self.host_wakes_at));
            // What has reached a guest waits there until the guest looks.
            [at_host, call.to_guest.next_arrival().filter(|&time| time > self.now)]
        });
        arrivals.flatten().min()
    }

    /// The next message that has reached the host. A call that cannot get through fails here.
    pub(super) fn take_for_host(&mut self) -> Option<(ConnectionId, FromGuest)> {
        let now = self.now;
        self.calls.retain(|_, it| !it.is_over || it.to_host.0.len() + it.to_guest.0.len() > 0);
        for (&id, call) in &mut self.calls {
            let is_cut_off = self.outages.get(call.caller).is_some_and(|&end| now < end);
            match call.to_host.take(now) {
                Some(FromGuest::Arrived(_)) if is_cut_off || !self.is_listening => {
                    call.end(now, now)
                }
                Some(message) => return Some((id, message)),
                None => {}
            }
        }
        None
    }

    pub fn send_to_guest(&mut self, id: ConnectionId, message: ToGuest) {
        let Some(&Call { caller, is_over: false, .. }) = self.calls.get(&id) else { return };
        let time = self.arrival(caller);
        let call = self.calls.get_mut(&id).unwrap();
        let is_last = matches!(message, ToGuest::Farewell(_));
        let is_long =
            matches!(&message, ToGuest::Update(update) if update.steps.len() > MANY_STEPS);
        if is_long || self.encodes_everything {
            call.to_guest.put(time, read_from_host(&mut &encode(&message)[..]));
        } else {
            call.to_guest.put(time, Ok(message));
        }
        if is_last {
            call.end(time, time);
        }
    }

    pub fn latest_call(&self, caller: Caller) -> ConnectionId {
        *self.calls.iter().rfind(|(_, call)| call.caller == caller).unwrap().0
    }
}

impl PretendDialler {
    pub fn new(network: &Rc<RefCell<Network>>, caller: Caller) -> Self {
        Self { network: Rc::clone(network), caller, call: None, is_answered: false }
    }

    fn hang_up(&mut self) {
        let network = &mut *self.network.borrow_mut();
        let time = network.within(network.longest_lag);
        if let Some(call) = self.call.take().and_then(|id| network.calls.get_mut(&id)) {
            call.end(time, time);
            call.to_guest.0.clear();
        }
        self.is_answered = false;
    }
}

impl Dialler for PretendDialler {
    fn dial(&mut self, request: &JoinRequest, pause: Duration) {
        self.hang_up();
        let network = &mut *self.network.borrow_mut();
        let time = network.arrival(self.caller) + pause;
        let mut request = request.clone();
        if network.hosts_machine == Some(self.caller) {
            request.role = Role::Host;
        }
        let mut call = Call {
            caller: self.caller,
            to_host: Pipe(VecDeque::from([(time, FromGuest::Arrived(request))])),
            to_guest: Pipe(VecDeque::new()),
            is_over: false,
        };
        // The system takes the call for a host that is paused, which meets it when it is stale.
        if network.host_wakes_at > time + SILENCE {
            call.end(time, time + SILENCE);
        }
        network.last_id.0 += 1;
        network.calls.insert(network.last_id, call);
        self.call = Some(network.last_id);
    }

    fn send(&mut self, request: &Request) {
        let network = &mut *self.network.borrow_mut();
        let time = network.arrival(self.caller);
        let call = self.call.and_then(|id| network.calls.get_mut(&id));
        if let Some(call) = call.filter(|call| self.is_answered && !call.is_over) {
            call.to_host.put(time, FromGuest::Asked(request.clone()));
        }
    }

    fn receive(&mut self) -> Option<Result<ToGuest, WireError>> {
        let network = &mut *self.network.borrow_mut();
        let received = network.calls.get_mut(&self.call?)?.to_guest.take(network.now)?;
        self.is_answered = received.is_ok();
        Some(received)
    }
}

impl Drop for PretendDialler {
    fn drop(&mut self) {
        self.hang_up();
    }
}
