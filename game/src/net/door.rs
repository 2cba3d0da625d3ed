//! Where callers come in: each must say the code before the host hears of them.

use std::collections::VecDeque;
use std::io::{BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use super::invitation::Code;
use super::wire::{self, Outbox, WireError};
use crate::host::ConnectionId;
use crate::host::protocol::{Farewell, JoinRequest, Request, ToGuest};

/// When so many have yet to give the code, each new caller takes the place of the earliest. So no
/// crowd keeps out someone who has it.
const MOST_WAITING: usize = 64;

/// Callers come no faster than this while that many wait, which bounds both guesses and threads.
const CROWDED_PAUSE: Duration = Duration::from_millis(5);

/// A wrong code is answered this late, and its caller counts as waiting until then.
const WRONG_CODE_PAUSE: Duration = Duration::from_secs(1);

/// What the thread that owns the table is told.
pub enum Message {
    Arrived(ConnectionId, JoinRequest, Outbox),
    Asked(ConnectionId, Request),
    Lost(ConnectionId),
    Close,
}

/// Takes callers for as long as the program runs.
pub fn admit_callers(listener: &TcpListener, code: &Code, host: &SyncSender<Message>) {
    // A caller is waiting for as long as its thread holds the other end of this.
    let mut waiting: VecDeque<Weak<TcpStream>> = VecDeque::new();
    for (id, stream) in (0..).map(ConnectionId).zip(listener.incoming()) {
        waiting.retain(|caller| caller.strong_count() > 0);
        if waiting.len() >= MOST_WAITING {
            if let Some(earliest) = waiting.pop_front().and_then(|caller| caller.upgrade()) {
                let _ = earliest.shutdown(Shutdown::Both);
            }
            thread::sleep(CROWDED_PAUSE);
        }
        // Failing to accept or to start a thread means that the system is short of something.
        let started = stream.and_then(|stream| {
            let (caller, code, host) = (Arc::new(stream), code.clone(), host.clone());
            waiting.push_back(Arc::downgrade(&caller));
            thread::Builder::new().spawn(move || attend(id, caller, &code, &host))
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
    code: &Code,
    host: &SyncSender<Message>,
) -> Option<()> {
    caller.set_read_timeout(Some(wire::SILENCE)).ok()?;
    let mut reader = BufReader::new(caller.try_clone().ok()?);
    let turn_away =
        |farewell| caller.as_ref().write_all(&wire::encode(&ToGuest::Farewell(farewell))).ok();
    let request = match wire::read_hello(&mut reader) {
        Ok(hello) if hello.code == *code => hello.request,
        Ok(_) => {
            thread::sleep(WRONG_CODE_PAUSE);
            return turn_away(Farewell::WrongCode);
        }
        Err(WireError::OtherVersion) => return turn_away(Farewell::OtherVersion),
        Err(WireError::Lost(_) | WireError::Nonsense) => return None,
    };

    let outbox = Outbox::open(&caller).ok()?;
    drop(caller);
    host.send(Message::Arrived(id, request, outbox)).ok()?;
    while let Ok(request) = wire::read_request(&mut reader) {
        host.send(Message::Asked(id, request)).ok()?;
    }
    let _ = reader.get_ref().shutdown(Shutdown::Both);
    host.send(Message::Lost(id)).ok()
}
