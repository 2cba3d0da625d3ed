//! Every wait has a deadline, so that a broken game fails its test and never hangs it.

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(60);

/// Tries again and again, and says whether it was done in time.
pub fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
        if is_done() {
            return true;
        }
    }
    false
}

/// A child that does not end in time is killed.
#[track_caller]
pub fn exit_of(child: &mut Child) -> ExitStatus {
    let has_ended = eventually(|| child.try_wait().unwrap().is_some());
    let _ = child.kill();
    assert!(has_ended, "the game is still running");
    child.wait().unwrap()
}

/// Does something that may block on a thread of its own.
pub fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    Pending(receiver)
}

pub struct Pending<T>(Receiver<T>);

impl<T> Pending<T> {
    #[track_caller]
    pub fn result(self) -> T {
        self.0.recv_timeout(PATIENCE).expect("it ends well, and in time")
    }
}

pub fn all_of(mut stream: impl Read + Send + 'static) -> Pending<String> {
    in_background(move || {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        text
    })
}

pub fn with_timeouts(stream: TcpStream) -> TcpStream {
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream
}

#[track_caller]
pub fn first_caller(listener: TcpListener) -> TcpStream {
    with_timeouts(in_background(move || listener.accept().unwrap().0).result())
}

/// The lines of a process.
pub struct Output(Receiver<String>);

impl Output {
    pub fn of(stream: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self(receiver)
    }

    /// `None` once the process has ended.
    #[track_caller]
    pub fn line(&self) -> Option<String> {
        let line = self.0.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout));
        line.ok()
    }
}
