//! The time allowed for a decision, or for the bets of a round. The [`Pace`] says when it runs.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::host::Bulletin;
use crate::host::pace::Pace;
use crate::host::protocol::{ClockSeconds, Step, Ticket, timing};
use crate::table::SeatNumber;

pub struct Clock {
    length: Duration,
    running: Option<(Wait, Instant)>,
    /// When each seat that watches the cards come will have seen them all.
    caught_up: HashMap<SeatNumber, Instant>,
}

/// What the clock is running for. Nothing but a change in this restarts it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Move(SeatNumber, Ticket),
    Bets,
}

impl Clock {
    pub fn new(seconds: ClockSeconds) -> Self {
        let length = Duration::from_secs(seconds.get() as u64);
        Self { length, running: None, caught_up: HashMap::new() }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.running.map(|(_, deadline)| deadline)
    }

    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let longest = self.length + timing::LONGEST_BACKLOG;
        Some(self.deadline()?.saturating_duration_since(now).min(longest))
    }

    pub fn postpone(&mut self, by: Duration, at_least_until: Instant) {
        if let Some((_, deadline)) = &mut self.running {
            *deadline = at_least_until.max(*deadline + by);
        }
    }

    /// A move that has just been made was in time.
    pub fn has_run_out(&self, pace: &Pace, now: Instant) -> bool {
        self.running.is_some_and(|(wait, deadline)| deadline <= now && Wait::of(pace) == Some(wait))
    }

    /// Starts afresh if the table waits for something new: not before those it waits for have seen
    /// the cards.
    pub fn follow(
        &mut self,
        pace: &Pace,
        news: &[Bulletin],
        viewers: Vec<SeatNumber>,
        now: Instant,
    ) {
        let caught_up = viewers.into_iter().map(|seat| {
            let start = self.caught_up.get(&seat).map_or(now, |&time| time.max(now));
            let showing: Duration = news.iter().map(|it| time_to_show(it, seat)).sum();
            (seat, (start + showing).min(now + timing::LONGEST_BACKLOG))
        });
        self.caught_up = caught_up.collect();

        let wait = Wait::of(pace);
        let has_dealt = news.iter().any(Bulletin::has_play);
        if wait != self.running.map(|(wait, _)| wait) || (wait == Some(Wait::Bets) && has_dealt) {
            let seen = pace.awaited().iter().filter_map(|seat| self.caught_up.get(seat));
            let start = seen.copied().max().unwrap_or(now);
            self.running = wait.map(|wait| (wait, start + self.length));
        }
    }
}

impl Wait {
    fn of(pace: &Pace) -> Option<Self> {
        match *pace {
            Pace::AwaitMove(seat, ticket) => Some(Self::Move(seat, ticket)),
            Pace::AwaitBets(_) => Some(Self::Bets),
            Pace::Idle(_) | Pace::MoveFor(..) | Pace::Deal | Pace::PlayOut => None,
        }
    }
}

fn time_to_show(bulletin: &Bulletin, seat: SeatNumber) -> Duration {
    let Some(update) = bulletin.for_seat(seat, |_| true) else { return Duration::ZERO };
    let has_result = update.steps.iter().any(Step::is_result);
    // With a bet already down, the next cards wait on the screen until the result has been read.
    let is_held = has_result && update.snapshot.own().has_bet();
    timing::pauses(&update.steps, seat).into_iter().chain(is_held.then_some(timing::RESULT)).sum()
}
