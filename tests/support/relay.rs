//! Something on the way between a guest and a host that the test has started.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Server, with_timeouts};

/// More than any test makes. A guest who calls without end is then refused.
const MOST_CALLS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    ToHost,
    ToGuest,
}

pub type Harm = fn(&mut Vec<u8>);

/// It records all that it passes on, and can harm the next bytes that go one way.
pub struct Relay {
    pub invitation: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    to_host: Vec<u8>,
    to_guest: Vec<u8>,
    harm: Option<(Way, Harm)>,
    calls: usize,
}

impl Relay {
    pub fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let relay = Self {
            invitation: server.invitation.replace(server.address(), &address),
            state: Arc::default(),
        };
        let state = Arc::clone(&relay.state);
        let hosts_address = server.address().to_owned();
        thread::spawn(move || {
            for guest in listener.incoming().take(MOST_CALLS).map_while(Result::ok) {
                let Ok(host) = TcpStream::connect(&hosts_address) else { return };
                state.lock().unwrap().calls += 1;
                for (from, to, way) in [(&guest, &host, Way::ToHost), (&host, &guest, Way::ToGuest)]
                {
                    let [from, to] = [from, to].map(|end| with_timeouts(end.try_clone().unwrap()));
                    let state = Arc::clone(&state);
                    thread::spawn(move || pass_on(from, to, way, &state));
                }
            }
        });
        relay
    }

    pub fn harm_next(&self, way: Way, harm: Harm) {
        self.state.lock().unwrap().harm = Some((way, harm));
    }

    pub fn recording(&self, way: Way) -> Vec<u8> {
        self.state.lock().unwrap().recording(way).clone()
    }

    pub fn calls(&self) -> usize {
        self.state.lock().unwrap().calls
    }
}

impl State {
    fn recording(&mut self, way: Way) -> &mut Vec<u8> {
        match way {
            Way::ToHost => &mut self.to_host,
            Way::ToGuest => &mut self.to_guest,
        }
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, way: Way, state: &Mutex<State>) {
    let mut buffer = vec![0; 65_536];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let mut bytes = buffer[..length].to_vec();
        let mut state = state.lock().unwrap();
        state.recording(way).extend(&bytes);
        if let Some((_, harm)) = state.harm.take_if(|(harmed, _)| *harmed == way) {
            harm(&mut bytes);
        }
        drop(state);
        if to.write_all(&bytes).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}
