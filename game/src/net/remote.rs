//! A guest's link to a table in another process. It gets a lost connection back by itself.

use std::io::{self, BufReader, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use super::wire::{self, Hello, Outbox, WireError};
use super::{Hosting, Invitation};
use crate::host::protocol::{JoinRequest, Request, ToGuest, Update};
use crate::mailbox;
use crate::player::client::{Arrival, Disconnection, Invite, Link};
use crate::store::Notice;

const CONNECTING_TIME: Duration = Duration::from_secs(5);
const KEEPS_TRYING_FOR: Duration = Duration::from_secs(60);
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
const LEAVING_TIME: Duration = Duration::from_secs(1);

/// With this many updates unread, the link stops reading, and the host in time drops it.
const MOST_UNREAD: usize = 32;

pub struct RemoteLink {
    /// The table itself, if this player is its host. It closes before the connection does.
    hosting: Option<Hosting>,
    /// `None` while the connection is lost.
    outbox: Option<Outbox>,
    incoming: Receiver<Incoming>,
}

enum Incoming {
    Arrival(Arrival),
    Reconnected(Outbox, Box<Update>),
}

/// A connection that has been given a seat.
pub struct Socket {
    reader: BufReader<TcpStream>,
    outbox: Outbox,
    first: Box<Update>,
}

impl Socket {
    pub fn give_seat_back(self) {
        self.outbox.send(&Request::Leave);
    }
}

impl RemoteLink {
    /// Returns the link with the first update.
    pub(super) fn over(
        socket: Socket,
        invitation: Invitation,
        mut request: JoinRequest,
        hosting: Option<Hosting>,
    ) -> (Self, Update) {
        let Socket { reader, outbox, first } = socket;
        request.follow(&first);
        let (sender, incoming) = mailbox::new(MOST_UNREAD);
        thread::spawn(move || {
            if let Some(ending) = follow(reader, &invitation, request, &sender) {
                let _ = sender.send(Incoming::Arrival(Arrival::Ended(ending)));
            }
        });
        (Self { hosting, outbox: Some(outbox), incoming }, *first)
    }

    /// The program is about to end, and the host should first have heard that the seat is free.
    fn wait_for_goodbye(&self) {
        let deadline = Instant::now() + LEAVING_TIME;
        let time_left = || deadline.checked_duration_since(Instant::now());
        let mut incoming = std::iter::from_fn(|| self.incoming.recv_timeout(time_left()?).ok());
        incoming.find(|it| matches!(it, Incoming::Arrival(Arrival::Lost | Arrival::Ended(_))));
    }
}

impl Link for RemoteLink {
    fn send(&mut self, request: Request) {
        if let Some(outbox) = &self.outbox {
            outbox.send(&request);
            if request == Request::Leave {
                self.wait_for_goodbye();
            }
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        match self.incoming.try_recv().ok()? {
            Incoming::Reconnected(outbox, update) => {
                self.outbox = Some(outbox);
                Some(Arrival::Update(update))
            }
            Incoming::Arrival(loss @ (Arrival::Lost | Arrival::Ended(_))) => {
                self.outbox = None;
                Some(loss)
            }
            Incoming::Arrival(arrival) => Some(arrival),
        }
    }

    fn notices(&self) -> Vec<Notice> {
        self.hosting.iter().flat_map(|hosting| hosting.server.notices()).collect()
    }

    fn invitation(&self) -> Option<&Invite> {
        self.hosting.as_ref().map(|hosting| &hosting.invite)
    }
}

/// Passes on all that the host sends, until the seat ends or, with `None`, the link is dropped.
fn follow(
    mut reader: BufReader<TcpStream>,
    invitation: &Invitation,
    mut request: JoinRequest,
    link: &mailbox::Sender<Incoming>,
) -> Option<Disconnection> {
    loop {
        let incoming = match next_arrival(&mut reader) {
            Ok(arrival) => {
                if let Arrival::Update(update) = &arrival {
                    request.follow(update);
                }
                Incoming::Arrival(arrival)
            }
            Err(Disconnection::Unreachable(_)) => {
                link.send(Incoming::Arrival(Arrival::Lost)).ok()?;
                let socket = match reconnect(invitation, &mut request) {
                    Ok(socket) => socket,
                    Err(ending) => return Some(ending),
                };
                request.follow(&socket.first);
                reader = socket.reader;
                Incoming::Reconnected(socket.outbox, socket.first)
            }
            Err(ending) => return Some(ending),
        };
        link.send(incoming).ok()?;
    }
}

fn reconnect(invitation: &Invitation, request: &mut JoinRequest) -> Result<Socket, Disconnection> {
    let deadline = Instant::now() + KEEPS_TRYING_FOR;
    let mut pause = FIRST_PAUSE;
    loop {
        thread::sleep(pause);
        pause = LONGEST_PAUSE.min(2 * pause);
        request.attempt.number += 1;
        match connect(invitation, request) {
            Err(Disconnection::Unreachable(_)) if Instant::now() < deadline => {}
            connected => return connected,
        }
    }
}

pub fn connect(invitation: &Invitation, request: &JoinRequest) -> Result<Socket, Disconnection> {
    let stream = dial(&invitation.address).map_err(unreachable)?;
    let outbox = Outbox::open(&stream).map_err(unreachable)?;
    outbox.send(&Hello::new(invitation.code.clone(), request.clone()));
    let mut reader = BufReader::new(stream);
    let Arrival::Update(first) = next_arrival(&mut reader)? else {
        return Err(Disconnection::Nonsense);
    };
    Ok(Socket { reader, outbox, first })
}

fn dial(address: &str) -> io::Result<TcpStream> {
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

fn next_arrival(reader: &mut BufReader<TcpStream>) -> Result<Arrival, Disconnection> {
    match wire::read_from_host(reader) {
        Ok(ToGuest::Update(update)) => Ok(Arrival::Update(update)),
        Ok(ToGuest::Talk(talk)) => Ok(Arrival::Talk(talk)),
        Ok(ToGuest::TalkedTooFast) => Ok(Arrival::TalkedTooFast),
        Ok(ToGuest::Farewell(farewell)) => Err(Disconnection::Told(farewell)),
        Err(WireError::Lost(error)) => Err(unreachable(error)),
        Err(WireError::Nonsense | WireError::OtherVersion) => Err(Disconnection::Nonsense),
    }
}

fn unreachable(error: io::Error) -> Disconnection {
    // A read that times out says only that it would have blocked.
    let is_silence = error.kind() == ErrorKind::WouldBlock;
    Disconnection::Unreachable(
        if is_silence { io::Error::from(ErrorKind::TimedOut) } else { error }.to_string(),
    )
}
