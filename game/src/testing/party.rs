//! People at a shared table, with no sockets, and with a clock that moves only when it is told to.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::{stacked, with_decks};
use crate::host::protocol::*;
use crate::host::{ConnectionId, FromGuest, Host, Members, SavedContest, SavedTable, SharedHost};
use crate::table::{Bet, Command, Credits, Move, Refusal, SeatNumber, Seed, Setup};

pub const CLOCK: u64 = 30;

pub struct Party {
    pub shared: SharedHost,
    pub now: Instant,
    /// The latest of each seat.
    pub updates: BTreeMap<SeatNumber, Update>,
    /// All that any seat was told.
    pub told: Vec<Update>,
    pub talk: Vec<(ConnectionId, ToGuest)>,
    pub keys: BTreeMap<&'static str, SeatKey>,
    connections: BTreeMap<SeatNumber, ConnectionId>,
    farewells: BTreeMap<ConnectionId, Farewell>,
    last_id: ConnectionId,
}

pub fn seat(number: usize) -> SeatNumber {
    SeatNumber::nearest(number)
}

fn sharing() -> Sharing {
    Sharing { clock: ClockSeconds::nearest(CLOCK as usize), is_arranged: true }
}

impl Party {
    pub fn new(decks: usize, stack: &str, names: &[&'static str]) -> Self {
        let setup = Setup::alone(with_decks(decks));
        Self::at(Host::new(setup, stacked(setup.rules, stack), Credits::whole(1000)), names)
    }

    pub fn at(host: Host, names: &[&'static str]) -> Self {
        let (setup, now) = (host.setup(), Instant::now());
        let mut party = Self {
            shared: SharedHost::new(
                host,
                Members::default(),
                setup,
                sharing(),
                Box::new(Seed::random),
                now,
            )
            .unwrap(),
            now,
            updates: BTreeMap::new(),
            told: Vec::new(),
            talk: Vec::new(),
            keys: BTreeMap::new(),
            connections: BTreeMap::new(),
            farewells: BTreeMap::new(),
            last_id: ConnectionId(0),
        };
        for name in names {
            party.join(name).unwrap();
        }
        party
    }

    /// Ana and Bo, who have each bet 10.
    pub fn dealt(stack: &str) -> Self {
        let mut party = Self::new(6, stack, &["Ana", "Bo"]);
        party.bet(1).unwrap();
        party.bet(2).unwrap();
        party
    }

    pub fn join_request(&mut self, name: &'static str) -> JoinRequest {
        let key = *self.keys.entry(name).or_insert_with(SeatKey::random);
        let name = name.parse().unwrap();
        JoinRequest::new(name, key, Audience::Reader)
    }

    pub fn join(&mut self, name: &'static str) -> Result<usize, Farewell> {
        let request = self.join_request(name);
        self.arrive(request)
    }

    pub fn arrive(&mut self, request: JoinRequest) -> Result<usize, Farewell> {
        self.last_id.0 += 1;
        self.arrive_by(self.last_id, request)
    }

    pub fn arrive_by(&mut self, id: ConnectionId, request: JoinRequest) -> Result<usize, Farewell> {
        self.shared.receive(id, FromGuest::Arrived(request), self.now);
        self.pause(0);
        let seat = self.connections.iter().find(|(_, known)| **known == id);
        seat.map(|(seat, _)| seat.get()).ok_or_else(|| self.farewells[&id])
    }

    pub fn wait(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.pause(1));
    }

    /// The host does not run meanwhile.
    pub fn pause(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        for (id, message) in self.shared.advance(self.now).messages {
            match message {
                ToGuest::Farewell(farewell) => _ = self.farewells.insert(id, farewell),
                ToGuest::Talk(_) | ToGuest::TalkedTooFast => self.talk.push((id, message)),
                ToGuest::Update(update) => {
                    assert!(update.is_possible(), "{update:?}");
                    self.connections.insert(update.snapshot.own_seat, id);
                    self.told.push(*update.clone());
                    self.updates.insert(update.snapshot.own_seat, *update);
                }
            }
        }
    }

    pub fn sees(&self, number: usize) -> &Snapshot {
        &self.updates[&seat(number)].snapshot
    }

    pub fn request(&mut self, number: usize, request: Request) -> Result<(), Refusal> {
        let known = self.told.len();
        self.shared.receive(self.connections[&seat(number)], FromGuest::Asked(request), self.now);
        self.pause(0);
        self.told[known..].iter().find_map(|update| update.reply).unwrap_or(Ok(()))
    }

    pub fn command(&self, number: usize, command: Command) -> Request {
        Request::Command { ticket: self.sees(number).offer.ticket, command }
    }

    pub fn bet_of(&mut self, number: usize, amount: u64) -> Result<(), Refusal> {
        self.request(number, self.command(number, Command::Bet(Bet::new(amount).unwrap())))
    }

    pub fn bet(&mut self, number: usize) -> Result<(), Refusal> {
        self.request(number, self.command(number, Command::Bet(Bet::OPENING)))
    }

    pub fn play(&mut self, number: usize, choice: Move) -> Result<(), Refusal> {
        self.request(number, self.command(number, Command::Play(choice)))
    }

    pub fn lose(&mut self, number: usize) {
        self.shared.receive(self.connections[&seat(number)], FromGuest::Lost, self.now);
        self.pause(0);
    }

    /// As after `kill -9`, with the table saved.
    pub fn restart(&mut self) {
        let mut host = SavedTable::of(self.shared.host()).restore(Presence::Dropped).unwrap();
        if let Some(contest) = self.shared.host().contest() {
            host = SavedContest::of(contest).restore(host).unwrap();
        }
        let members = self.shared.members().saved(self.shared.host());
        let (members, setup) = (Members::restore(&members, &mut host).unwrap(), host.setup());
        self.shared =
            SharedHost::new(host, members, setup, sharing(), Box::new(Seed::random), self.now)
                .unwrap();
        self.connections.clear();
    }

    pub fn turn(&self) -> Option<usize> {
        self.shared.host().table().phase().whose_turn().map(SeatNumber::get)
    }
}
