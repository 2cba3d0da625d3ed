//! The line displays do a little at a time, and are handed the time, so that tests can drive them.

use std::io;
use std::time::Instant;

use crate::mailbox;

/// What a display wants once it has had a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Again,
    /// Until something comes, or until then.
    Wait(Option<Instant>),
    Done,
}

pub fn until_done(mut take_turn: impl FnMut(Instant) -> io::Result<Next>) -> io::Result<()> {
    loop {
        match take_turn(Instant::now())? {
            Next::Again => {}
            Next::Wait(deadline) => mailbox::wait(deadline),
            Next::Done => return Ok(()),
        }
    }
}
