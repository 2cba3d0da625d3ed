//! The steps of each update, shown one by one. The table itself is already past them.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::host::protocol::{Step, View, timing};
use crate::table::{Event, SeatNumber};

#[derive(Default)]
pub struct Playback {
    /// Someone who was long cut off may come back to another seat.
    own_seat: Option<SeatNumber>,
    /// Each step, with the time until which it shows.
    steps: VecDeque<(Step, Instant)>,
    /// The end of the last round, and the time until which no new card may cover it.
    result: Option<(Step, Instant)>,
}

impl Playback {
    /// Queues each step for its pause. One with no pause is passed over.
    pub fn add(
        &mut self,
        steps: Vec<Step>,
        pauses: Vec<Duration>,
        own_seat: SeatNumber,
        now: Instant,
    ) {
        if self.own_seat != Some(own_seat) {
            *self = Self { own_seat: Some(own_seat), ..Self::default() };
        }
        if self.end(now) > now + timing::LONGEST_BACKLOG {
            self.steps.clear();
        }
        for (step, pause) in steps.into_iter().zip(pauses) {
            if step.is_result() || step.shows_result_to_host(own_seat) {
                self.result = Some((step, self.end(now) + timing::RESULT));
                continue;
            }
            match step.event() {
                // Whoever bets again has seen enough.
                Some(Event::Bet { .. }) if step.is_deed_of(own_seat) => {
                    self.result = None;
                }
                Some(Event::Dealt { .. }) => {
                    self.hold_result(now);
                    self.show(step, pause, now);
                }
                _ => self.show(step, pause, now),
            }
        }
    }

    fn hold_result(&mut self, now: Instant) {
        let end = self.end(now);
        self.steps.extend(self.result.take().filter(|&(_, until)| until > end));
    }

    fn show(&mut self, step: Step, pause: Duration, now: Instant) {
        if !pause.is_zero() {
            self.steps.push_back((step, self.end(now) + pause));
        }
    }

    /// Drops the steps whose time is up.
    pub fn advance(&mut self, now: Instant) {
        let over = self.steps.partition_point(|&(_, until)| until <= now);
        self.steps.drain(..over);
    }

    pub fn skip(&mut self) {
        self.steps.clear();
    }

    pub fn current(&self) -> Option<&Step> {
        self.steps.front().map(|(step, _)| step)
    }

    pub fn view(&self) -> Option<View<'_>> {
        Some(self.current()?.seen_from(self.own_seat?))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.steps.front().map(|&(_, until)| until)
    }

    /// When it will have caught up.
    pub fn end(&self, now: Instant) -> Instant {
        self.steps.back().map_or(now, |&(_, until)| until.max(now))
    }
}
