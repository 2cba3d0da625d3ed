//! Lets one thread wait for several others at once: keys, lines, signals and the network.
//!
//! Each source has a queue of its own, so the reader chooses which to take from. A thread looks in
//! all its mailboxes and then calls [`wait`], which anything posted since will end.

use std::sync::mpsc::{self, Receiver, SendError, SyncSender, TrySendError};
use std::thread::{self, Thread};
use std::time::Instant;

pub struct Sender<T> {
    queue: SyncSender<T>,
    reader: Thread,
}

/// A queue of at most `capacity` items, for the calling thread to read.
pub fn new<T>(capacity: usize) -> (Sender<T>, Receiver<T>) {
    let (queue, receiver) = mpsc::sync_channel(capacity);
    (Sender { queue, reader: thread::current() }, receiver)
}

/// Sleeps until something is posted or `deadline` comes. It may wake for nothing.
pub fn wait(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => thread::park_timeout(deadline.saturating_duration_since(Instant::now())),
        None => thread::park(),
    }
}

impl<T> Sender<T> {
    /// Waits for room. It fails once the reader is gone.
    pub fn send(&self, item: T) -> Result<(), SendError<T>> {
        self.queue.send(item)?;
        self.reader.unpark();
        Ok(())
    }

    pub fn try_send(&self, item: T) -> Result<(), TrySendError<T>> {
        self.queue.try_send(item)?;
        self.reader.unpark();
        Ok(())
    }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        Self { queue: self.queue.clone(), reader: self.reader.clone() }
    }
}
