//! Seats that a test plays by hand, in the protocol's own words, on a network with no lag.

use std::collections::BTreeMap;
use std::time::Duration;

use super::network::PretendDialler;
use super::{Caller, World};
use crate::host::protocol::*;
use crate::host::{Contest, Host};
use crate::net::Dialler;
use crate::player::client::{Client, Visitor};
use crate::store::SideFiles;
use crate::table::{Bet, Command, Credits, Move, SeatNumber, Seed, Setup};
use crate::testing::{stacked, with_decks};

pub const CLOCK: u64 = 30;

#[derive(Default)]
pub struct Script {
    /// The latest of each seat.
    pub updates: BTreeMap<SeatNumber, Update>,
    /// All that any seat was told.
    pub told: Vec<Update>,
    /// With the number of the call that it came by, from 1.
    pub talk: Vec<(usize, ToGuest)>,
    keys: BTreeMap<Caller, SeatKey>,
    calls: Vec<Option<PretendDialler>>,
    /// Which of the calls each seat came in by.
    seats: BTreeMap<SeatNumber, usize>,
    last_farewell: Option<Farewell>,
}

pub fn seat(number: usize) -> SeatNumber {
    SeatNumber::new(number).unwrap()
}

fn stacked_host(decks: usize, stack: &str) -> Host {
    let setup = Setup::alone(with_decks(decks));
    Host::new(setup, stacked(setup.rules, stack), Credits::whole(1000))
}

impl World {
    pub fn new(decks: usize, stack: &str, names: &[Caller]) -> Self {
        Self::at(stacked_host(decks, stack), names)
    }

    /// With six decks.
    pub fn at_match(rounds: usize, stack: &str, names: &[Caller]) -> Self {
        let contest = Contest::new(MatchRounds::of(rounds), Seed(1));
        Self::at(stacked_host(6, stack).with_match(contest), names)
    }

    pub fn at(host: Host, names: &[Caller]) -> Self {
        let sharing = Sharing {
            clock: ClockSeconds::of(CLOCK as usize),
            is_arranged: true,
            waiting_room: None,
        };
        let mut world = Self::empty(sharing, Seed(1));
        world.open_table(host);
        for name in names {
            world.join(name).unwrap();
        }
        world
    }

    /// Ana and Bo, who have each bet 10.
    pub fn dealt(stack: &str) -> Self {
        let mut world = Self::new(6, stack, &["Ana", "Bo"]);
        world.bet(1).unwrap();
        world.bet(2).unwrap();
        world
    }

    pub fn join_request(&mut self, name: Caller) -> JoinRequest {
        let key = *self.script.keys.entry(name).or_insert_with(SeatKey::random);
        JoinRequest::new(name.parse().unwrap(), key, Audience::Reader)
    }

    /// A seat with a real client. What it sends gets there when the world is next run.
    pub fn guest(&mut self, name: Caller) -> Client {
        let request = self.join_request(name);
        let mut joining =
            self.call(name, request, Visitor::new(SideFiles::none(), Audience::Reader));
        self.deliver();
        joining.poll(self.now()).unwrap().unwrap()
    }

    pub fn join(&mut self, name: Caller) -> Result<usize, Farewell> {
        let request = self.join_request(name);
        self.arrive(request)
    }

    pub fn arrive(&mut self, request: JoinRequest) -> Result<usize, Farewell> {
        let call = self.dial(&request, Duration::ZERO);
        self.deliver();
        self.answer_to(call)
    }

    /// Returns the number of the call.
    pub fn dial(&mut self, request: &JoinRequest, pause: Duration) -> usize {
        let mut dialler = PretendDialler::new(&self.network, "by hand");
        dialler.dial(request, pause);
        self.script.calls.push(Some(dialler));
        self.script.calls.len()
    }

    pub fn answer_to(&self, call: usize) -> Result<usize, Farewell> {
        let seat = self.script.seats.iter().find(|&(_, &known)| known == call);
        seat.map(|(seat, _)| seat.get()).ok_or_else(|| self.script.last_farewell.unwrap())
    }

    pub fn wait(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.skip(1));
    }

    /// The host does not run meanwhile.
    pub fn skip(&mut self, seconds: u64) {
        self.network().now += Duration::from_secs(seconds);
        self.deliver();
    }

    /// Runs the host, and takes in what it sends to the seats that are played by hand.
    pub fn deliver(&mut self) {
        self.run_host();
        let Script { updates, told, talk, calls, seats, last_farewell, .. } = &mut self.script;
        for (call, dialler) in (1..).zip(calls) {
            while let Some(Ok(message)) = dialler.as_mut().and_then(Dialler::receive) {
                match message {
                    ToGuest::Farewell(farewell) => *last_farewell = Some(farewell),
                    ToGuest::Talk(_) | ToGuest::TalkedTooFast => talk.push((call, message)),
                    ToGuest::Update(update) => {
                        seats.insert(update.snapshot.own_seat, call);
                        told.push(*update.clone());
                        updates.insert(update.snapshot.own_seat, *update);
                    }
                }
            }
        }
    }

    pub fn sees(&self, number: usize) -> &Snapshot {
        &self.script.updates[&seat(number)].snapshot
    }

    fn call_of(&mut self, number: usize) -> &mut Option<PretendDialler> {
        &mut self.script.calls[self.script.seats[&seat(number)] - 1]
    }

    pub fn request(&mut self, number: usize, request: Request) -> Result<(), Rejection> {
        let known = self.script.told.len();
        self.call_of(number).as_mut().unwrap().send(&request);
        self.deliver();
        self.script.told[known..].iter().find_map(|update| update.reply).unwrap_or(Ok(()))
    }

    pub fn command(&self, number: usize, command: Command) -> Request {
        Request::Command { ticket: self.sees(number).offer.ticket, command, by: PlayedBy::Person }
    }

    pub fn bet_of(&mut self, number: usize, amount: u64) -> Result<(), Rejection> {
        self.request(number, self.command(number, Command::Bet(Bet::new(amount).unwrap())))
    }

    pub fn bet(&mut self, number: usize) -> Result<(), Rejection> {
        self.bet_of(number, 10)
    }

    pub fn play(&mut self, number: usize, choice: Move) -> Result<(), Rejection> {
        self.request(number, self.command(number, Command::Play(choice)))
    }

    pub fn lose(&mut self, number: usize) {
        *self.call_of(number) = None;
        self.deliver();
    }

    pub fn restart(&mut self) {
        self.kill_host();
        self.reopen_table();
    }

    /// Restarts in a waiting room, with this person as the host.
    pub fn restart_as(&mut self, host: Caller) {
        self.sharing.waiting_room = Some(WaitingRoom::Reopened);
        self.restart();
        let request = self.join_request(host);
        self.arrive(JoinRequest { role: Role::Host, ..request }).unwrap();
    }

    pub fn turn(&self) -> Option<usize> {
        self.host().host().table().phase().whose_turn().map(SeatNumber::get)
    }
}
