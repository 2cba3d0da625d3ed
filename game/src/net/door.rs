//! Where callers come in: each must show that they know the code before the host hears of them.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use super::addresses;
use super::invitation::Code;
use super::wire::{self, Outbox, WireError};
use crate::host::protocol::{JoinRequest, Role};
use crate::host::{ConnectionId, FromGuest};
use crate::player::client::{Mismatch, Parting};

/// When so many have yet to prove themselves, each new caller takes the place of the earliest. So even
/// in a crowd, a guest has a third of a second to show that they know the code.
const MOST_WAITING: usize = 64;

/// While that many wait, callers come at 200 a second at most, which bounds guesses and threads.
const CROWDED_PAUSE: Duration = Duration::from_millis(5);

/// A wrong code is answered this late, and its caller counts as waiting until then.
const WRONG_CODE_PAUSE: Duration = Duration::from_secs(1);

/// Far longer than a thread takes to wake. There is a limit only because on some systems another program
/// can share the port and take the knock, and then the game must still end.
const KNOCKING_TIME: Duration = Duration::from_secs(5);

/// How many have come, by any door.
static CALLERS: AtomicU64 = AtomicU64::new(0);

/// What the thread that owns the table is told.
pub enum ToServer {
    /// A caller knows the code, and can be written to.
    Opened(ConnectionId, Outbox),
    From(ConnectionId, FromGuest),
    Close(Parting),
}

/// The code that a door asks for, and what those who know it come in as.
#[derive(Clone)]
pub struct Admission {
    pub code: Code,
    pub role: Role,
}

/// Takes callers on a thread of its own. Dropping it frees the port.
pub struct Door {
    pub address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    /// Nothing is sent on it. It hangs up once the port is free.
    listening: Receiver<()>,
}

impl Door {
    /// A caller that `may_call` refuses is hung up on without a word.
    pub fn open(
        listener: TcpListener,
        mut may_call: impl FnMut(IpAddr) -> bool + Send + 'static,
        admission: Admission,
        host: SyncSender<ToServer>,
    ) -> io::Result<Self> {
        let (is_listening, listening) = mpsc::channel();
        let door = Self { address: listener.local_addr()?, is_closed: Arc::default(), listening };
        let is_closed = Arc::clone(&door.is_closed);
        thread::Builder::new().spawn(move || {
            let callers = listener.incoming().take_while(|_| !is_closed.load(Ordering::SeqCst));
            let is_allowed = |call: &io::Result<TcpStream>| match call {
                Ok(stream) => stream.peer_addr().is_ok_and(|peer| may_call(peer.ip())),
                Err(_) => true,
            };
            admit(callers.filter(is_allowed), &admission, &host);
            drop(listener);
            drop(is_listening);
        })?;
        Ok(door)
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::SeqCst);
        // Only a caller can wake the thread. The knock stays open, so that it cannot be overlooked.
        let _knock =
            TcpStream::connect_timeout(&addresses::on_this_machine(self.address), KNOCKING_TIME);
        let _ = self.listening.recv_timeout(KNOCKING_TIME);
    }
}

fn admit(
    callers: impl Iterator<Item = io::Result<TcpStream>>,
    admission: &Admission,
    host: &SyncSender<ToServer>,
) {
    // A caller is waiting for as long as its thread holds the other end of this.
    let mut waiting: VecDeque<Weak<TcpStream>> = VecDeque::new();
    for stream in callers {
        let id = ConnectionId(CALLERS.fetch_add(1, Ordering::Relaxed));
        waiting.retain(|caller| caller.strong_count() > 0);
        if waiting.len() >= MOST_WAITING {
            if let Some(earliest) = waiting.pop_front().and_then(|caller| caller.upgrade()) {
                let _ = earliest.shutdown(Shutdown::Both);
            }
            thread::sleep(CROWDED_PAUSE);
        }
        // Failing to accept or to start a thread means that the system is short of something.
        let started = stream.and_then(|stream| {
            let caller = Arc::new(stream);
            let admission = admission.clone();
            let host = host.clone();
            waiting.push_back(Arc::downgrade(&caller));
            thread::Builder::new().spawn(move || attend(id, caller, &admission, &host))
        });
        if started.is_err() {
            thread::sleep(CROWDED_PAUSE);
        }
    }
}

/// Reads one connection to its end. Returns `None` where it ends early.
fn attend(
    id: ConnectionId,
    caller: Arc<TcpStream>,
    admission: &Admission,
    host: &SyncSender<ToServer>,
) -> Option<()> {
    let (request, mut inbox, outbox) = match wire::answer(&caller, &admission.code) {
        Ok(connection) => connection,
        Err(WireError::Unproven(mismatch)) => {
            if mismatch == Mismatch::Code {
                thread::sleep(WRONG_CODE_PAUSE);
            }
            return wire::turn_away(&*caller, mismatch).ok();
        }
        Err(WireError::Lost(_) | WireError::Nonsense) => return None,
    };
    drop(caller);
    host.send(ToServer::Opened(id, outbox)).ok()?;
    let pass_on = |message| host.send(ToServer::From(id, message)).ok();
    pass_on(FromGuest::Arrived(JoinRequest { role: admission.role, ..request }))?;
    while let Ok(request) = wire::read_request(&mut inbox) {
        pass_on(FromGuest::Asked(request))?;
    }
    inbox.hang_up();
    pass_on(FromGuest::Lost)
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    /// All that a caller hears after saying the hello of another version.
    fn answer_from_door(may_call: bool) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let admission = Admission { code: Code::random(), role: Role::Guest };
        let door =
            Door::open(listener, move |_| may_call, admission, mpsc::sync_channel(1).0).unwrap();
        let mut caller = TcpStream::connect(door.address).unwrap();
        caller.set_read_timeout(Some(2 * wire::HELLO_TIME)).unwrap();
        let mut answer = String::new();
        // A caller who is hung up on may fail at either step.
        let _ = caller.write_all(b"{\"version\":0}\n");
        let _ = caller.read_to_string(&mut answer);
        answer
    }

    #[test]
    fn a_dropped_door_waits_for_a_slow_thread_to_free_its_port() {
        let (is_busy, busy) = mpsc::channel();
        let slowly = move |_| {
            let _ = is_busy.send(());
            thread::sleep(Duration::from_millis(500));
            false
        };
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let admission = Admission { code: Code::random(), role: Role::Guest };
        let door = Door::open(listener, slowly, admission, mpsc::sync_channel(1).0).unwrap();
        let address = door.address;
        let _caller = TcpStream::connect(address).unwrap();
        busy.recv_timeout(wire::HELLO_TIME).unwrap();
        drop(door);
        TcpListener::bind(address).unwrap();
    }

    #[test]
    fn one_who_may_not_call_learns_nothing() {
        assert!(answer_from_door(true).contains("OtherVersion"));
        assert_eq!(answer_from_door(false), "");
    }
}
