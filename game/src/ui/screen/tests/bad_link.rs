//! A host and its guests' screens, over links that delay, stall and drop at random.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::guest::{Traffic, guest};
use super::*;
use crate::host::protocol::{JoinRequest, News, PublicStep, Request, Ticket, ToGuest};
use crate::host::{ConnectionId, FromGuest, SharedHost};
use crate::player::client::{Arrival, Intent};
use crate::table::{Command, Event, Move, PlayingCard, SeatNumber, Seed};
use crate::testing::{Party, seat};
use crate::ui::screen::table::TableScene;

const TICK: Duration = Duration::from_millis(50);

/// A round as a history has it: the hands, the moves and the net.
type Round = (Vec<Vec<PlayingCard>>, Vec<Move>, Credits);

/// The world between the guests and the host.
struct Network {
    random: Xoshiro256PlusPlus,
    now: Instant,
    is_faulty: bool,
    last_id: ConnectionId,
    /// Each connection keeps its own order.
    to_host: BTreeMap<ConnectionId, VecDeque<(Instant, FromGuest)>>,
    to_guests: BTreeMap<ConnectionId, VecDeque<(Instant, ToGuest)>>,
}

struct Guest {
    client: Client,
    scene: TableScene,
    traffic: Rc<RefCell<Traffic>>,
    request: JoinRequest,
    connection: ConnectionId,
    has_outbox: bool,
    /// Keys that are down, with when they were pressed and when the game gets them.
    keys: VecDeque<(Key, Instant, Instant)>,
    /// Each key, with the position that was on the screen.
    meant: Vec<(Ticket, Key)>,
}

/// What the host did for one seat.
#[derive(Default)]
struct Truth {
    rounds: Vec<Round>,
    moves: Vec<Move>,
    moves_by_hand: u64,
    timeouts: usize,
}

impl Network {
    fn after(&mut self, most_millis: u64) -> Instant {
        self.now + Duration::from_millis(self.random.random_range(0..=most_millis))
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.is_faulty && self.random.random_ratio(1, times)
    }

    fn arrival_time(&mut self) -> Instant {
        if self.one_in(60) { self.after(45_000) } else { self.after(300) }
    }

    fn send_to_host(&mut self, id: ConnectionId, message: FromGuest) {
        let time = self.arrival_time();
        self.to_host.entry(id).or_default().push_back((time, message));
    }

    fn run_host(&mut self, shared: &mut SharedHost) -> Vec<PublicStep> {
        let now = self.now;
        let mut arrived = vec![None];
        for (&id, queue) in &mut self.to_host {
            arrived.extend(take_due(queue, now).map(|message| Some((id, message))));
        }
        let mut steps = Vec::new();
        for message in arrived {
            if let Some((id, message)) = message {
                shared.receive(id, message, now);
            }
            let outgoing = shared.advance(now);
            for (id, message) in outgoing.messages {
                let time = self.arrival_time();
                self.to_guests.entry(id).or_default().push_back((time, message));
            }
            steps.extend(outgoing.steps);
        }
        steps
    }
}

fn take_due<T>(queue: &mut VecDeque<(Instant, T)>, now: Instant) -> impl Iterator<Item = T> {
    let count = queue.iter().take_while(|(time, _)| *time <= now).count();
    queue.drain(..count).map(|(_, item)| item)
}

impl Guest {
    fn run(&mut self, network: &mut Network) {
        if network.one_in(400) {
            self.lose_connection(network);
        }
        for message in take_due(network.to_guests.entry(self.connection).or_default(), network.now)
        {
            let ToGuest::Update(update) = message else { panic!("thrown out: {message:?}") };
            self.request.follow(&update);
            self.has_outbox = true;
            self.traffic.borrow_mut().arriving.push_back(Arrival::Message(ToGuest::Update(update)));
        }
        self.scene.advance(&mut self.client, network.now);
        if network.one_in(6) {
            let key =
                key(['\n', '\n', 'h', 'h', 's', 'n', 'p'][network.random.random_range(..7usize)]);
            self.meant.push((self.client.snapshot().offer.ticket, key.clone()));
            self.keys.push_back((key, network.now, network.after(250)));
        }
        if self.keys.front().is_some_and(|&(.., due)| due <= network.now) {
            let (key, pressed, _) = self.keys.pop_front().unwrap();
            let _ = self.scene.press(&key, &mut self.client, pressed);
        }
        for request in self.traffic.borrow_mut().sent.drain(..).filter(|_| self.has_outbox) {
            let Request::Command { ticket, command } = request else { continue };
            let key = match command {
                Command::Play(choice) => Key::Symbol(choice_key(choice)),
                Command::Bet(_) | Command::Reset => Key::Confirm,
            };
            assert!(self.meant.contains(&(ticket, key)), "{command:?} was not meant");
            network.send_to_host(self.connection, FromGuest::Asked(request));
        }
    }

    /// What was on its way to the host may still get there, even after the next connection has.
    fn lose_connection(&mut self, network: &mut Network) {
        if network.one_in(2) {
            network.to_host.remove(&self.connection);
        }
        network.send_to_host(self.connection, FromGuest::Lost);
        self.traffic.borrow_mut().arriving.push_back(Arrival::Lost);
        network.last_id.0 += 1;
        self.request.attempt.number += 1;
        (self.connection, self.has_outbox) = (network.last_id, false);
        network.send_to_host(self.connection, FromGuest::Arrived(self.request.clone()));
    }
}

fn choice_key(choice: Move) -> char {
    crate::table::notation::key_of(choice).to_ascii_lowercase()
}

impl Truth {
    fn note(&mut self, step: &PublicStep, seat: SeatNumber) {
        let Some(player) = step.table.player(seat).filter(|_| step.concerns(seat)) else { return };
        match step.news {
            News::Table(Event::Played { choice, .. }) => {
                self.moves.push(choice);
                self.moves_by_hand += u64::from(!player.is_away);
            }
            News::Table(Event::Settled) => {
                let hands = player.hands.iter().map(|hand| hand.cards.clone()).collect();
                self.rounds.push((hands, std::mem::take(&mut self.moves), player.net().unwrap()));
            }
            News::RanOutOfTime(_) => self.timeouts += 1,
            _ => {}
        }
    }
}

#[test]
fn no_move_is_made_that_was_not_meant_and_every_guests_record_is_the_hosts() {
    for seed in 0..4 {
        let names = ["Ana", "Bo", "Cy"];
        let mut party = Party::new(6, "", &names);
        let mut network = Network {
            random: Seed(seed).generator(),
            now: party.now,
            is_faulty: true,
            last_id: ConnectionId(3),
            to_host: BTreeMap::new(),
            to_guests: BTreeMap::new(),
        };
        let mut guests = [1, 2, 3].map(|number| {
            let (first, traffic) = (party.updates[&seat(number)].clone(), Rc::default());
            let mut request = party.join_request(names[number - 1]);
            request.follow(&first);
            let mut client = guest(first, &traffic);
            client.act(Intent::ToggleGrading);
            let animation = if number == 1 { Animation::Off } else { Animation::On };
            let scene = TableScene::new(&client, Palette::Colour, animation, party.now);
            let (connection, keys, meant) =
                (ConnectionId(number as u64), VecDeque::new(), Vec::new());
            Guest { client, scene, traffic, request, connection, has_outbox: true, keys, meant }
        });

        let mut truths: [Truth; 3] = Default::default();
        for tick in 0..30_000 {
            // The last minutes are calm, so that everything on its way arrives.
            network.is_faulty = tick < 24_000;
            network.now += TICK;
            for step in network.run_host(&mut party.shared) {
                (1..).zip(&mut truths).for_each(|(number, truth)| truth.note(&step, seat(number)));
            }
            guests.iter_mut().for_each(|guest| guest.run(&mut network));
        }

        assert!(truths.iter().any(|truth| truth.timeouts > 0));
        for (Guest { client, .. }, truth) in guests.iter().zip(truths) {
            let journal = client.journal();
            let history = journal.log().into_iter().map(|round| {
                (round.hands.clone(), round.moves.iter().map(|it| it.choice).collect(), round.net)
            });
            assert!((10..100).contains(&truth.rounds.len()), "{} rounds", truth.rounds.len());
            assert_eq!(history.collect::<Vec<Round>>(), truth.rounds);
            assert_eq!(client.tally().net, client.snapshot().own().standing);
            assert_eq!(journal.statistics.grades.moves, truth.moves_by_hand);
        }
    }
}
