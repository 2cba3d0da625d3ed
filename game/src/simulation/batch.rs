//! One thread's share of the work at a time.

use std::sync::{Mutex, MutexGuard};

use super::{Results, Strategy};
use crate::coach::{HiLo, tag};
use crate::snapshot::Computers;
use crate::table::{
    Bet, Command, Credits, Event, OneSeat, Seat, SeatNumber, Seats, Seed, Shoe, Table, View,
};

/// Long enough that leaving its last shoe unfinished biases nothing, and short enough to wait for.
/// Seeded results depend on it.
pub(super) const BATCH_ROUNDS: u64 = 100_000;

/// More than a batch can lose, so that every double and split is affordable.
const BANKROLL: Credits = Credits::whole(1_000_000_000);

const OWN_SEAT: SeatNumber = SeatNumber::LEAST;

pub struct Batch {
    rounds: u64,
    seed: Seed,
}

/// The rounds not yet handed out, shared by all threads.
pub struct Batches(Mutex<Batch>);

/// Someone who watches the cards, and may keep a count of them.
trait Lookout {
    fn see(&mut self, event: Event, view: View);
    fn count(&self, view: View) -> HiLo;
}

/// Takes no notice, and so costs no time.
struct NoCount;

struct RunningCount(i32);

impl Batch {
    pub fn play(self, strategy: &Strategy, computers: Computers) -> Results {
        match computers.get() {
            0 => self.play_at(OneSeat::default(), strategy),
            others => self.play_at(vec![Seat::default(); 1 + others], strategy),
        }
    }

    fn play_at(self, seats: impl Seats, strategy: &Strategy) -> Results {
        match strategy {
            Strategy::Flat(_) => self.play_with(seats, NoCount, strategy),
            Strategy::Counting(..) => self.play_with(seats, RunningCount(0), strategy),
        }
    }

    /// Every bet is one credit. Bets change no card, so any ramp can be priced from the sums.
    fn play_with(
        self,
        seats: impl Seats,
        mut lookout: impl Lookout,
        strategy: &Strategy,
    ) -> Results {
        let (book, indices, seat_count) = (strategy.book(), strategy.indices(), seats.len());
        let shoe = Shoe::for_simulation(book.rules(), self.seed);
        let mut table = Table::with_seats(*book.rules(), shoe, BANKROLL, seats);
        SeatNumber::first(seat_count).for_each(|seat| table.take_seat(seat, BANKROLL));

        let mut results = Results::default();
        for _ in 0..self.rounds {
            let true_count = lookout.count(table.view()).floored();
            for seat in SeatNumber::first(seat_count) {
                let placed = table.apply(seat, Command::Bet(Bet::MIN), &mut |_, _| {});
                placed.expect("the bankroll covers the batch");
            }
            table.deal(&mut |event, view| lookout.see(event, view));

            while let Some((seat, decision)) = table.view().decision() {
                let choice = match indices.filter(|_| seat == OWN_SEAT) {
                    Some(indices) => {
                        indices.choose(decision, lookout.count(table.view()).floored())
                    }
                    None => book.choose(decision),
                };
                let observer = &mut |event, view: View| lookout.see(event, view);
                let played = table.apply(seat, Command::Play(choice), observer);
                played.expect("the book makes only allowed moves");
            }
            results.count(true_count, table.view().seat(OWN_SEAT));
        }
        results
    }
}

impl Lookout for NoCount {
    fn see(&mut self, _: Event, _: View) {}

    fn count(&self, _: View) -> HiLo {
        HiLo { running: 0, unseen: 1 }
    }
}

impl Lookout for RunningCount {
    #[inline(always)]
    fn see(&mut self, event: Event, view: View) {
        match event {
            Event::Dealt { card, .. } | Event::DealtToDealer(card) | Event::Revealed(card) => {
                self.0 += tag(card.rank());
            }
            Event::ShuffledShoe => self.0 = 0,
            Event::ShuffledDiscards => self.0 = view.cards_on_show().map(|it| tag(it.rank())).sum(),
            _ => {}
        }
    }

    #[inline(always)]
    fn count(&self, view: View) -> HiLo {
        HiLo { running: self.0, unseen: view.unseen_count() }
    }
}

impl Batches {
    pub fn new(rounds: u64, seed: Seed) -> Self {
        Self(Mutex::new(Batch { rounds, seed }))
    }

    pub fn next(&self) -> Option<Batch> {
        let mut rest = self.rest();
        let rounds = rest.rounds.min(BATCH_ROUNDS);
        rest.rounds -= rounds;
        (rounds > 0).then(|| Batch { rounds, seed: rest.seed.branch() })
    }

    pub fn cancel(&self) {
        self.rest().rounds = 0;
    }

    fn rest(&self) -> MutexGuard<'_, Batch> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}
