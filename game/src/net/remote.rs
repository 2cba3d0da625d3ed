//! A guest's link to a table in another process. It gets a lost connection back by itself.
//!
//! It opens no socket and reads no clock: it is handed a [`Dialler`] and the time.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use super::Hosting;
use super::wire::WireError;
use crate::host::protocol::{JoinRequest, Request, ToGuest};
use crate::player::client::{Arrival, Disconnection, Fate, Invite, Link};
use crate::store::Notice;

const KEEPS_TRYING_FOR: Duration = Duration::from_secs(60);
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

/// Makes calls to one table, one at a time.
pub trait Dialler {
    /// Hangs up, and after the pause calls again to ask for a seat.
    fn dial(&mut self, request: &JoinRequest, pause: Duration);

    /// What is sent while no call is answered is lost.
    fn send(&mut self, request: &Request);

    /// What has come, if anything. An error is the last thing that a call brings.
    fn receive(&mut self) -> Option<Result<ToGuest, WireError>>;
}

pub struct RemoteLink {
    /// The table itself, if this player is its host. It closes before the connection does.
    hosting: Option<Hosting>,
    dialler: Box<dyn Dialler>,
    request: JoinRequest,
    call: Call,
}

#[derive(Clone, Copy)]
enum Call {
    /// Nobody has answered yet, and a failure is final.
    First,
    Answered,
    Repeated {
        pause: Duration,
        gives_up_at: Instant,
    },
}

impl RemoteLink {
    pub fn dial(
        mut dialler: Box<dyn Dialler>,
        request: JoinRequest,
        hosting: Option<Hosting>,
    ) -> Self {
        dialler.dial(&request, Duration::ZERO);
        Self { hosting, dialler, request, call: Call::First }
    }

    fn after_loss(&mut self, error: io::Error, now: Instant) -> Option<Arrival> {
        match self.call {
            Call::Answered => {
                self.redial(FIRST_PAUSE, now + KEEPS_TRYING_FOR);
                Some(Arrival::Lost)
            }
            Call::Repeated { pause, gives_up_at } if now < gives_up_at => {
                self.redial(LONGEST_PAUSE.min(2 * pause), gives_up_at);
                None
            }
            Call::First | Call::Repeated { .. } => Some(Arrival::Failed(unreachable(error))),
        }
    }

    fn redial(&mut self, pause: Duration, gives_up_at: Instant) {
        self.call = Call::Repeated { pause, gives_up_at };
        self.request.attempt.number += 1;
        self.dialler.dial(&self.request, pause);
    }
}

impl Link for RemoteLink {
    fn send(&mut self, request: Request) {
        self.dialler.send(&request);
    }

    fn receive(&mut self, now: Instant) -> Option<Arrival> {
        if let (Call::Answered, Some(hosting)) = (self.call, &self.hosting)
            && let Some(outsider) = hosting.take_outsider()
        {
            return Some(Arrival::TurnedAway(outsider));
        }
        match self.dialler.receive()? {
            Ok(message) => {
                match &message {
                    ToGuest::Update(update) => {
                        self.request.follow(update);
                        self.call = Call::Answered;
                    }
                    ToGuest::Talk(talk) => self.request.heard_talk = talk.number,
                    ToGuest::TalkedTooFast | ToGuest::Farewell(_) => {}
                }
                Some(Arrival::Message(message))
            }
            Err(WireError::Lost(error)) => self.after_loss(error, now),
            Err(WireError::Nonsense | WireError::OtherVersion) => {
                Some(Arrival::Failed(Disconnection::Nonsense))
            }
        }
    }

    /// A host keeps the seat, since the whole table is about to close.
    fn leave(&mut self) {
        match &mut self.hosting {
            Some(hosting) => hosting.server.note_closing_is_meant(),
            None => self.send(Request::Leave),
        }
    }

    fn fate(&self) -> Fate {
        self.hosting.as_ref().map_or(Fate::GoesOn, |hosting| hosting.server.fate())
    }

    fn notices(&self) -> Vec<Notice> {
        self.hosting.iter().flat_map(|hosting| hosting.server.notices()).collect()
    }

    fn invitation(&self) -> Option<&Invite> {
        self.hosting.as_ref().map(|hosting| &hosting.invite)
    }
}

fn unreachable(error: io::Error) -> Disconnection {
    // A read that times out says only that it would have blocked.
    let is_silence = error.kind() == ErrorKind::WouldBlock;
    let error = if is_silence { ErrorKind::TimedOut.into() } else { error };
    Disconnection::Unreachable(error.to_string())
}
