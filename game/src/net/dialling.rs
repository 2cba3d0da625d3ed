//! A guest's calls over TCP. Each has a thread of its own, which connects and then reads.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, SendError};
use std::thread;
use std::time::{Duration, Instant};

use super::Invitation;
use super::remote::Dialler;
use super::wire::{self, Outbox, WireError};
use crate::host::protocol::{JoinRequest, Request, ToGuest};
use crate::mailbox;

const CONNECTING_TIME: Duration = Duration::from_secs(5);
const LEAVING_TIME: Duration = Duration::from_secs(1);

/// With this many updates unread, the call stops reading, and the host in time drops it.
const MOST_UNREAD: usize = 32;

pub struct TcpDialler {
    invitation: Invitation,
    /// `None` unless a call has been answered.
    outbox: Option<Outbox>,
    incoming: Option<Receiver<Incoming>>,
}

enum Incoming {
    Answered(Answer),
    Read(Result<ToGuest, WireError>),
}

struct Answer {
    outbox: Outbox,
    message: ToGuest,
    /// Whether it is the first call of a sitting, whose seat nobody has yet sat down in.
    is_to_first_call: bool,
}

impl TcpDialler {
    pub fn to(invitation: Invitation) -> Self {
        Self { invitation, outbox: None, incoming: None }
    }

    /// The program is about to end, and the host should first have heard that the seat is free.
    fn wait_for_goodbye(&self) {
        let Some(incoming) = &self.incoming else { return };
        let deadline = Instant::now() + LEAVING_TIME;
        let time_left = || deadline.checked_duration_since(Instant::now());
        let mut incoming = std::iter::from_fn(|| incoming.recv_timeout(time_left()?).ok());
        incoming.find(|it| matches!(it, Incoming::Read(Err(_) | Ok(ToGuest::Farewell(_)))));
    }
}

impl Dialler for TcpDialler {
    fn dial(&mut self, request: &JoinRequest, pause: Duration) {
        let (sender, incoming) = mailbox::new(MOST_UNREAD);
        let invitation = self.invitation.clone();
        let request = request.clone();
        self.outbox = None;
        self.incoming = Some(incoming);
        thread::spawn(move || {
            thread::sleep(pause);
            if let Err(error) = call(&invitation, &request, &sender) {
                let _ = sender.send(Incoming::Read(Err(error)));
            }
        });
    }

    fn send(&mut self, request: &Request) {
        if let Some(outbox) = &self.outbox {
            outbox.send(request);
            if *request == Request::Leave {
                self.wait_for_goodbye();
            }
        }
    }

    fn receive(&mut self) -> Option<Result<ToGuest, WireError>> {
        match self.incoming.as_ref()?.try_recv().ok()? {
            Incoming::Answered(Answer { outbox, message, .. }) => {
                self.outbox = Some(outbox);
                Some(Ok(message))
            }
            Incoming::Read(read) => Some(read),
        }
    }
}

impl Drop for TcpDialler {
    fn drop(&mut self) {
        self.incoming.iter().flat_map(Receiver::try_iter).for_each(Incoming::turn_down);
    }
}

impl Incoming {
    /// Whoever gave up waiting for a seat gives it back, unless that would quit a match.
    fn turn_down(self) {
        if let Self::Answered(Answer { outbox, message, is_to_first_call: true }) = self
            && let ToGuest::Update(update) = message
            && !update.snapshot.is_in_running_match()
        {
            outbox.send(&Request::Leave);
        }
    }
}

/// Passes on all that the host sends, until the call fails or nobody is listening.
fn call(
    invitation: &Invitation,
    request: &JoinRequest,
    guest: &mailbox::Sender<Incoming>,
) -> Result<(), WireError> {
    let stream = connect(&invitation.address)?;
    let (mut inbox, outbox) = wire::call(stream, &invitation.code, request)?;
    let message = wire::read_from_host(&mut inbox)?;
    let is_to_first_call = request.seen.is_none();
    let mut incoming = Incoming::Answered(Answer { outbox, message, is_to_first_call });
    loop {
        if let Err(SendError(unwanted)) = guest.send(incoming) {
            unwanted.turn_down();
            return Ok(());
        }
        let read = wire::read_from_host(&mut inbox).inspect_err(|_| inbox.hang_up());
        incoming = Incoming::Read(Ok(read?));
    }
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let mut failure = ErrorKind::NotFound.into();
    for address in address.to_socket_addrs()? {
        match TcpStream::connect_timeout(&address, CONNECTING_TIME) {
            // With nobody listening on this machine, a socket can be joined to itself.
            Ok(stream) if stream.local_addr()? == address => {
                failure = ErrorKind::ConnectionRefused.into()
            }
            Ok(stream) => return Ok(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}
