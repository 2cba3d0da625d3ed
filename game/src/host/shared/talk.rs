//! Passing on what people say. It touches neither the table nor the clock.

use std::collections::{HashMap, VecDeque};
use std::time::Instant;

use super::SharedHost;
use crate::host::protocol::{Airtime, Audience, JoinRequest, Speech, Talk, ToGuest};
use crate::table::SeatNumber;

/// For those whose connection has failed.
const MOST_KEPT: usize = 30;

#[derive(Default)]
pub struct TalkLog {
    /// Oldest first.
    lines: VecDeque<Talk>,
    listeners: HashMap<SeatNumber, Listener>,
}

#[derive(Default)]
struct Listener {
    /// The number of the last line from before they sat down, which is none of their business.
    came_after: u64,
    airtime: Airtime,
}

impl TalkLog {
    pub fn welcome(&mut self, seat: SeatNumber) {
        self.listeners.insert(seat, Listener { came_after: self.latest(), ..Listener::default() });
    }

    pub fn missed_by(&self, seat: SeatNumber, request: &JoinRequest) -> Vec<Talk> {
        let came_after = self.listeners.get(&seat).map_or(0, |listener| listener.came_after);
        // A higher number than any here is from before the table was reopened.
        let heard = if request.heard_talk <= self.latest() { request.heard_talk } else { 0 };
        let is_missed = |talk: &&Talk| talk.number > came_after.max(heard);
        let missed = self.lines.iter().filter(is_missed).cloned();
        if request.audience == Audience::Program { Vec::new() } else { missed.collect() }
    }

    fn latest(&self) -> u64 {
        self.lines.back().map_or(0, |talk| talk.number)
    }
}

impl SharedHost {
    /// Programs neither speak nor hear.
    pub(super) fn pass_on(&mut self, seat: SeatNumber, speech: Speech, now: Instant) {
        let speaker = self.connections.get(&seat).filter(|it| it.audience != Audience::Program);
        let Some(speaker) = speaker else { return };
        if !self.talk.listeners.entry(seat).or_default().airtime.take(now) {
            return self.outbox.push((speaker.id, ToGuest::TalkedTooFast));
        }

        let name = self.host.occupants[seat].name.clone();
        let talk = Talk { number: self.talk.latest() + 1, seat, name, speech };
        for listener in self.connections.values().filter(|it| it.audience != Audience::Program) {
            self.outbox.push((listener.id, ToGuest::Talk(talk.clone())));
        }
        self.talk.lines.push_back(talk);
        self.talk.lines.drain(..self.talk.lines.len().saturating_sub(MOST_KEPT));
    }
}
