//! A shared table on a free port of this machine.

use std::net::TcpStream;
use std::process::Child;

use super::{Bot, Home, Output, Run, command, run_in, with_timeouts};

pub struct Server {
    pub child: Child,
    pub invitation: String,
    log: Output,
}

impl Server {
    pub fn start(home: &Home, flags: &str) -> Self {
        let flags = format!("host --no-seat --listen 127.0.0.1:0 {flags}");
        let mut child = command(home.folder(), &flags).spawn().unwrap();
        let line = Output::of(child.stdout.take().unwrap()).line().unwrap_or_default();
        let invitation = line.trim().strip_prefix("game join ").expect("an invitation").to_owned();
        Self { log: Output::of(child.stderr.take().unwrap()), child, invitation }
    }

    pub fn address(&self) -> &str {
        self.invitation.split_once('/').unwrap().0
    }

    pub fn connect(&self) -> TcpStream {
        with_timeouts(TcpStream::connect(self.address()).unwrap())
    }

    pub fn join(&self, home: &Home, name: &str) -> Bot {
        Bot::start(home.folder(), &format!("join {} --name {name}", self.invitation))
    }

    /// Joins, and ends with its input.
    pub fn visit(&self, home: &Home, flags: &str, input: &str) -> Run {
        run_in(home.folder(), &format!("join {} {flags}", self.invitation), input)
    }

    #[track_caller]
    pub fn expect_log(&mut self, text: &str) {
        let mut lines = std::iter::from_fn(|| self.log.line());
        assert!(lines.any(|line| line.contains(text)), "no {text:?} in the log");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
