//! What passes between a host and a guest.
//!
//! A `handshake` in the clear proves that both ends know the invitation's code. From then on each sends
//! `lines` of JSON, which travel as a `sealed` stream. All of it is private to one version of the game,
//! but for the `version` of a hello and the answer to another version.

mod handshake;
mod lines;
mod outbox;
mod sealed;

use std::io::{self, BufReader};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

pub use handshake::turn_away;
#[cfg(test)]
pub use lines::encode;
pub use lines::{read_from_host, read_request};
pub use outbox::Outbox;

use super::Code;
use crate::host::protocol::JoinRequest;
use crate::player::client::Mismatch;
use sealed::Opener;

/// A connection that is silent for this long is dead.
const SILENCE: Duration = Duration::from_secs(10);

/// A guest speaks first. On Windows, nothing but this frees the thread of a caller that does not.
pub const HELLO_TIME: Duration = Duration::from_secs(4);

/// The end that closes a connection reads on for this long, or until the other hangs up. Bytes that came
/// after that would reset the connection, and on Windows a reset drops what the other has yet to read.
pub const CLOSING_TIME: Duration = Duration::from_secs(1);

/// The receiving half of a connection.
pub type Inbox = Opener<BufReader<TcpStream>>;

#[derive(Debug)]
pub enum WireError {
    /// The connection has ended, fallen silent or been tampered with.
    Lost(io::Error),
    /// The other end knows the code, but has sent what no game would.
    Nonsense,
    /// The other end has not shown that it knows the code.
    Unproven(Mismatch),
}

impl From<io::Error> for WireError {
    fn from(error: io::Error) -> Self {
        Self::Lost(error)
    }
}

impl Inbox {
    pub fn hang_up(&self) {
        let _ = self.source().get_ref().shutdown(Shutdown::Both);
    }
}

/// A guest's end. The request is sent only to a host who has shown that they know the code.
pub fn call(
    stream: TcpStream,
    code: &Code,
    request: &JoinRequest,
) -> Result<(Inbox, Outbox), WireError> {
    prepare_for_play(&stream)?;
    let output = stream.try_clone()?;
    let mut input = BufReader::new(stream);
    let (inbox, sealer) = handshake::call(&mut input, &output, code)?.split(input);
    let outbox = Outbox::open(output, sealer)?;
    outbox.send(request);
    Ok((inbox, outbox))
}

/// A host's end. A hello can be recorded and played again, so only the request proves a caller.
pub fn answer(caller: &TcpStream, code: &Code) -> Result<(JoinRequest, Inbox, Outbox), WireError> {
    // On Windows each clone of a socket has timeouts of its own, so they are set on the one that reads.
    let stream = caller.try_clone()?;
    stream.set_read_timeout(Some(HELLO_TIME))?;
    let mut input = BufReader::new(stream);
    let (mut inbox, sealer) = handshake::answer(&mut input, caller, code)?.split(input);
    let request = lines::read_join_request(&mut inbox)?;
    prepare_for_play(inbox.source().get_ref())?;
    Ok((request, inbox, Outbox::open(caller.try_clone()?, sealer)?))
}

fn prepare_for_play(input: &TcpStream) -> io::Result<()> {
    input.set_nodelay(true)?;
    input.set_read_timeout(Some(SILENCE))
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;
    use std::thread;

    use super::*;
    use crate::host::protocol::{Audience, Farewell, Request, SeatKey, ToGuest};

    #[test]
    fn the_end_that_closes_still_reads_what_crosses_its_last_words() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let code = Code::random();
        let request = JoinRequest::new("Bo".parse().unwrap(), SeatKey::random(), Audience::Program);
        let (host, guest) = thread::scope(|scope| {
            let host = scope.spawn(|| answer(&listener.accept().unwrap().0, &code).unwrap());
            let guest = call(stream, &code, &request).unwrap();
            (host.join().unwrap(), guest)
        });
        let ((_, mut from_guest, to_guest), (mut from_host, to_host)) = (host, guest);
        to_guest.send(&ToGuest::Farewell(Farewell::TableClosed));
        drop(to_guest);

        assert!(matches!(read_from_host(&mut from_host), Ok(ToGuest::Farewell(_))));
        assert!(matches!(read_from_host(&mut from_host), Err(WireError::Lost(_))));
        to_host.send(&Request::Rematch);
        assert_eq!(read_request(&mut from_guest).unwrap(), Request::Rematch);
    }
}
