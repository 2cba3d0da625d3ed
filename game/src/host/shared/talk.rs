//! Passing on what people say. It touches neither the table nor the clock.

use std::time::Instant;

use super::SharedHost;
use crate::host::protocol::{Audience, Speech, Talk, ToGuest};
use crate::table::SeatNumber;

impl SharedHost {
    /// Programs neither speak nor hear.
    pub(super) fn pass_on(&mut self, seat: SeatNumber, speech: Speech, now: Instant) {
        let speaker = self.connections.get(&seat).filter(|it| it.audience != Audience::Program);
        let Some(speaker) = speaker else { return };
        let ((most, span), times) = (Speech::RATE, self.spoken_at.entry(seat).or_default());
        times.retain(|&time| now < time + span);
        if times.len() >= most {
            return self.outbox.push((speaker.id, ToGuest::TalkedTooFast));
        }
        times.push(now);

        let talk = Talk { seat, name: self.host.occupants()[seat].name.clone(), speech };
        for listener in self.connections.values().filter(|it| it.audience != Audience::Program) {
            self.outbox.push((listener.id, ToGuest::Talk(talk.clone())));
        }
    }
}
