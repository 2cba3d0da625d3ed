//! A guest's link to a table in another process. It gets a lost connection back by itself.
//!
//! It opens no socket and reads no clock: it is handed a [`Dialler`] and the time.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use super::keys::LastJoined;
use super::wire::WireError;
use super::{Code, Hosting, Invitation, Keys, Status};
use crate::host::protocol::{Farewell, JoinRequest, Name, Request, Snapshot, ToGuest};
use crate::player::client::{Arrival, Disconnection, Fate, Invite, Link, Parting};
use crate::player::journal::Journal;
use crate::store::Notice;

const KEEPS_TRYING_FOR: Duration = Duration::from_secs(60);

/// macOS has no route to the local network until the user has allowed it, and may never ask them if
/// the game gives up at once.
const WAITS_FOR_A_ROUTE: Duration = Duration::from_secs(4);

/// Whatever answers a repeated call without the code is believed only if it keeps that up for so long.
/// One changed byte could have caused it.
const DOUBTS_FOR: Duration = Duration::from_secs(3);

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
    /// It comes first, so that a hosted table closes before the connection does.
    end: End,
    dialler: Box<dyn Dialler>,
    request: JoinRequest,
    call: Call,
    /// Since when every call has been refused in the clear.
    refused_since: Option<Instant>,
    keys: Keys,
}

/// Who is at this end of the link.
pub enum End {
    Host(Hosting),
    /// A person, whose keys keep the way back to this table.
    Guest(Invitation),
    Program(Code),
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
    pub fn dial(mut dialler: Box<dyn Dialler>, request: JoinRequest, end: End, keys: Keys) -> Self {
        dialler.dial(&request, Duration::ZERO);
        Self { end, dialler, request, call: Call::First, refused_since: None, keys }
    }

    fn hosting(&self) -> Option<&Hosting> {
        if let End::Host(hosting) = &self.end { Some(hosting) } else { None }
    }

    fn status(&self) -> Option<Status> {
        self.hosting().map(|hosting| hosting.server.status())
    }

    fn note_seated(&self, snapshot: &Snapshot) {
        let (code, way_back) = match &self.end {
            End::Host(Hosting { code, .. }) | End::Program(code) => (code, None),
            End::Guest(invitation) => {
                let name = snapshot.own().name.clone();
                let host = snapshot.others().find(|it| it.is_hosting).map(|host| host.name.clone());
                let last =
                    LastJoined { invitation: invitation.clone(), name, host, interrupted: true };
                (&invitation.code, Some(last))
            }
        };
        self.keys.note_seated(code.clone(), self.request.key, way_back);
    }

    fn note_over(&self) {
        if let End::Guest(invitation) = &self.end {
            self.keys.note_over(invitation.clone());
        }
    }

    fn take_in(&mut self, now: Instant) -> Option<Arrival> {
        let received = self.dialler.receive()?;
        let refused_since = self.refused_since.take().unwrap_or(now);
        match received {
            Ok(message) => {
                match &message {
                    ToGuest::Update(update) => {
                        if self.request.seen.is_none() {
                            self.note_seated(&update.snapshot);
                        }
                        self.request.follow(update);
                        self.call = Call::Answered;
                    }
                    ToGuest::Talk(talk) => self.request.heard_talk = talk.number,
                    ToGuest::Farewell(Farewell::TableClosed) => self.note_over(),
                    ToGuest::TalkedTooFast | ToGuest::Farewell(_) => {}
                }
                Some(Arrival::Message(message))
            }
            Err(WireError::Lost(error)) => {
                self.after_loss(cause_of(&error, self.request.seen.is_some()), now)
            }
            Err(WireError::Unproven(mismatch)) => {
                let reason = Disconnection::Unproven(mismatch);
                if now >= refused_since + DOUBTS_FOR {
                    return Some(Arrival::Failed(reason));
                }
                self.refused_since = Some(refused_since);
                self.after_loss(reason, now)
            }
            Err(WireError::Nonsense) => Some(Arrival::Failed(Disconnection::Nonsense)),
        }
    }

    fn after_loss(&mut self, reason: Disconnection, now: Instant) -> Option<Arrival> {
        match self.call {
            Call::First if reason == Disconnection::NoRoute => {
                self.redial(LONGEST_PAUSE, now + WAITS_FOR_A_ROUTE);
                None
            }
            Call::Answered => {
                self.call_again(now);
                Some(Arrival::Lost)
            }
            Call::Repeated { pause, gives_up_at } if now < gives_up_at => {
                self.redial(LONGEST_PAUSE.min(2 * pause), gives_up_at);
                None
            }
            Call::First | Call::Repeated { .. } => Some(Arrival::Failed(reason)),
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
        if let (Call::Answered, Some(hosting)) = (self.call, self.hosting())
            && let Ok(outsider) = hosting.outsiders.try_recv()
        {
            return Some(Arrival::TurnedAway(outsider));
        }
        let arrival = self.take_in(now)?;
        let has_failed_to_rejoin = self.request.is_rejoining && self.request.seen.is_none();
        if has_failed_to_rejoin {
            self.note_over();
        }
        Some(arrival)
    }

    /// A host keeps the seat, since the whole table is about to stop.
    fn leave(&mut self, parting: Parting) {
        if let End::Host(hosting) = &mut self.end {
            return hosting.server.stop(parting);
        }
        self.send(Request::Leave);
        self.note_over();
    }

    fn call_again(&mut self, now: Instant) {
        self.redial(FIRST_PAUSE, now + KEEPS_TRYING_FOR);
    }

    fn fate(&self) -> Fate {
        self.status().map_or(Fate::GoesOn, |status| status.fate)
    }

    fn absent_and_owed(&self) -> Vec<Name> {
        self.status().map(|status| status.absent_and_owed).unwrap_or_default()
    }

    fn save(&mut self, _journal: &Journal) {
        self.keys.save();
    }

    fn notices(&self) -> Vec<Notice> {
        let of_the_table = self.status().map(|status| status.notices).unwrap_or_default();
        [of_the_table, self.keys.notices()].concat()
    }

    fn invitation(&self) -> Option<&Invite> {
        self.hosting().map(|hosting| &hosting.invite)
    }
}

/// A table that has let one in before does not turn one away, so then a hang-up says nothing.
fn cause_of(error: &io::Error, has_had_seat: bool) -> Disconnection {
    use ErrorKind::{ConnectionAborted, ConnectionReset, HostUnreachable, UnexpectedEof};
    match error.kind() {
        HostUnreachable if cfg!(target_os = "macos") && !has_had_seat => Disconnection::NoRoute,
        ConnectionAborted | ConnectionReset | UnexpectedEof if !has_had_seat => {
            Disconnection::HungUp
        }
        _ => Disconnection::NoAnswer,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::protocol::{Audience, SeatKey};
    use crate::player::client::Mismatch;
    use crate::store::SideFiles;

    /// Says how each call fails, by its number, and counts them.
    struct Failing<F>(F, u64);

    impl<F: Fn(u64) -> WireError> Dialler for Failing<F> {
        fn dial(&mut self, _: &JoinRequest, _: Duration) {}

        fn send(&mut self, _: &Request) {}

        fn receive(&mut self) -> Option<Result<ToGuest, WireError>> {
            self.1 += 1;
            Some(Err(self.0(self.1)))
        }
    }

    fn link(failure: impl Fn(u64) -> WireError + 'static) -> RemoteLink {
        let request =
            JoinRequest::new("Ana".parse().unwrap(), SeatKey::random(), Audience::Program);
        let keys = Keys::kept_in(&SideFiles::none());
        RemoteLink::dial(Box::new(Failing(failure, 0)), request, End::Program(Code::random()), keys)
    }

    /// After how many seconds it gives up, and why, if a call fails each second.
    fn end_of(mut link: RemoteLink, start: Instant) -> Option<(u64, Disconnection)> {
        (0..100).find_map(|seconds| match link.receive(start + Duration::from_secs(seconds))? {
            Arrival::Failed(reason) => Some((seconds, reason)),
            _ => panic!("a seat that was never had cannot be lost"),
        })
    }

    fn first_call(failure: ErrorKind) -> Option<(u64, Disconnection)> {
        end_of(link(move |_| WireError::Lost(failure.into())), Instant::now())
    }

    fn redial(failure: fn(u64) -> WireError) -> Option<(u64, Disconnection)> {
        let mut link = link(failure);
        let start = Instant::now();
        link.call_again(start);
        end_of(link, start)
    }

    #[test]
    fn a_redial_believes_a_refusal_in_the_clear_only_if_it_is_kept_up() {
        let wrong_code = Disconnection::Unproven(Mismatch::Code);
        assert_eq!(redial(|_| WireError::Unproven(Mismatch::Code)), Some((3, wrong_code)));
        let now_and_then = |call| match call % 10 {
            5 => WireError::Unproven(Mismatch::Code),
            _ => WireError::Lost(ErrorKind::ConnectionRefused.into()),
        };
        assert_eq!(redial(now_and_then), Some((60, Disconnection::NoAnswer)));
    }

    #[test]
    fn a_first_call_is_tried_again_only_on_a_mac_that_has_no_route_yet() {
        let with_no_route = if cfg!(target_os = "macos") {
            (4, Disconnection::NoRoute)
        } else {
            (0, Disconnection::NoAnswer)
        };
        assert_eq!(first_call(ErrorKind::HostUnreachable), Some(with_no_route));
        assert_eq!(first_call(ErrorKind::ConnectionRefused), Some((0, Disconnection::NoAnswer)));
        assert_eq!(first_call(ErrorKind::UnexpectedEof), Some((0, Disconnection::HungUp)));
    }
}
