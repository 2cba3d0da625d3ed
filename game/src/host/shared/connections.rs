//! What comes in over each connection, and what goes out over it.

use std::mem;
use std::time::Instant;

use super::SharedHost;
use crate::host::Bulletin;
use crate::host::protocol::{
    Audience, Farewell, JoinRequest, Rejection, Request, Step, Talk, ToGuest,
};
use crate::table::SeatNumber;

/// Connections are numbered in the order that they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

pub enum FromGuest {
    Arrived(JoinRequest),
    Asked(Request),
    Lost,
}

/// What to send, once the table is saved.
pub struct Outgoing {
    pub messages: Vec<(ConnectionId, ToGuest)>,
    /// All that happened, for a log.
    pub steps: Vec<Step>,
}

pub(super) struct Connection {
    pub id: ConnectionId,
    pub audience: Audience,
    /// It has arrived or asked, and so must hear from the host even if nothing has changed.
    is_owed_an_update: bool,
    reply: Option<Result<(), Rejection>>,
    /// Of its own play, while it was cut off.
    missed: Vec<Step>,
    missed_talk: Vec<Talk>,
}

impl SharedHost {
    /// Call [`advance`](Self::advance) after each message. A connection that has been replaced has
    /// no seat, and no say.
    pub fn receive(&mut self, id: ConnectionId, message: FromGuest, now: Instant) {
        self.keep_time(now);
        let seat = self.connections.iter().find(|(_, it)| it.id == id).map(|(&seat, _)| seat);
        match (message, seat) {
            (FromGuest::Arrived(request), _) => self.admit(id, &request),
            (FromGuest::Asked(request), Some(seat)) => self.obey(seat, request, now),
            (FromGuest::Lost, Some(seat)) => {
                self.connections.remove(&seat);
                self.host.cut_off(seat);
            }
            (_, None) => {}
        }
    }

    fn admit(&mut self, id: ConnectionId, request: &JoinRequest) {
        match self.seat(id, request) {
            Ok(seat) => {
                self.dismiss(seat, Farewell::Replaced);
                let audience = request.audience;
                let occupant = &mut self.host.occupants[seat];
                // A new window knows nothing of what its last one saw.
                let seen = request.seen.or(occupant.cut_off_at.take());
                let missed = seen.map(|seen| occupant.backlog.since(seen)).unwrap_or_default();
                let missed_talk = self.talk.missed_by(seat, request);
                let connection = Connection {
                    id,
                    audience,
                    is_owed_an_update: true,
                    reply: None,
                    missed,
                    missed_talk,
                };
                self.connections.insert(seat, connection);
            }
            Err(farewell) => self.outbox.push((id, ToGuest::Farewell(farewell))),
        }
    }

    fn obey(&mut self, seat: SeatNumber, request: Request, now: Instant) {
        match request {
            Request::Command { ticket, command, by } => {
                let reply = self.host.command(seat, ticket, command, by);
                self.answer(seat, reply);
            }
            Request::Leave => {
                self.dismiss(seat, Farewell::Goodbye);
                self.host.let_quit(seat);
            }
            Request::Begin => {
                let reply = self.host.go_on(seat);
                self.answer(seat, reply);
            }
            Request::Rematch => self.host.ask_for_rematch(seat),
            Request::Heard(id) => self.host.note_heard(seat, id),
            Request::Say(speech) => self.pass_on(seat, speech, now),
            Request::Choose(_) | Request::GiveUp => {}
        }
    }

    fn answer(&mut self, seat: SeatNumber, reply: Result<(), Rejection>) {
        if let Some(connection) = self.connections.get_mut(&seat) {
            connection.is_owed_an_update = true;
            connection.reply = Some(reply);
        }
    }

    fn dismiss(&mut self, seat: SeatNumber, farewell: Farewell) {
        if let Some(connection) = self.connections.remove(&seat) {
            self.outbox.push((connection.id, ToGuest::Farewell(farewell)));
        }
    }

    /// Makes each bulletin into the updates of those who need it.
    pub(super) fn address(&mut self, bulletins: Vec<Bulletin>, now: Instant) -> Outgoing {
        let time_left = self.clock.time_left(now).map(|left| left.min(self.host.patience()));
        let mut outgoing = Outgoing { messages: mem::take(&mut self.outbox), steps: Vec::new() };
        for bulletin in bulletins {
            let is_known =
                |(table, awaited): &_| (table, awaited) == (&bulletin.table, &bulletin.awaited);
            let is_news = !self.published.as_ref().is_some_and(is_known) || bulletin.has_play();
            for (&seat, connection) in &mut self.connections {
                let audience = connection.audience;
                let Some(mut update) = bulletin.for_seat(seat, |step| audience.wants(step)) else {
                    continue;
                };
                if connection.is_owed_an_update || (is_news && !audience.can_do_without(&update)) {
                    connection.is_owed_an_update = false;
                    update.departed = self.members.departed(&self.host);
                    update.last_bet = self.host.occupants[seat].last_bet;
                    update.steps.splice(..0, connection.missed.drain(..));
                    update.time_left = time_left;
                    update.reply = connection.reply.take();
                    outgoing.messages.push((connection.id, ToGuest::Update(Box::new(update))));
                    let missed = connection.missed_talk.drain(..).map(ToGuest::Talk);
                    outgoing.messages.extend(missed.map(|talk| (connection.id, talk)));
                }
            }
            outgoing.steps.extend(bulletin.steps);
            self.published = Some((bulletin.table, bulletin.awaited));
        }
        outgoing
    }
}
