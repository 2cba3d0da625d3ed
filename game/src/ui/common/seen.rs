//! A key or a line is for the offer that was on show when it was typed, and for no later one.

use std::time::Instant;

use crate::host::protocol::Ticket;

/// The offer on show, and since when.
#[derive(Default)]
pub struct SeenOffer(Option<(Ticket, Instant)>);

impl SeenOffer {
    pub fn show(&mut self, ticket: Ticket, now: Instant) {
        if self.0.is_none_or(|(shown, _)| shown != ticket) {
            self.0 = Some((ticket, now));
        }
    }

    pub fn was_seen(&self, ticket: Ticket, typed_at: Instant) -> bool {
        self.0.is_some_and(|(shown, since)| shown == ticket && since <= typed_at)
    }
}
