//! Keys and signals, as one stream.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event;

use super::filter::{KeyFilter, Repeats};
use super::keyboard::{Platform, translate};
use crate::mailbox;
use crate::ui::screen::key::Key;

/// How often an idle game checks that its terminal is still there.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

const MOST_WAITING: usize = 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Redraw,
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a Unix signal resumes"))]
    Resume,
    /// The user asks to leave.
    CtrlC,
    /// The same, unless a field holds text.
    CtrlD,
    /// The game must end.
    Quit,
}

/// An input, and when it came. Saving may keep the main thread from looking for a while.
type Stamped = (io::Result<Input>, Instant);

pub struct Inputs {
    sender: mailbox::Sender<Stamped>,
    receiver: Receiver<Stamped>,
    key_filter: KeyFilter,
    repeats: Repeats,
}

impl Inputs {
    /// Call this before taking the terminal, so that no signal can end the game with it taken.
    pub fn listen_for_signals(repeats: Repeats) -> io::Result<Self> {
        let (sender, receiver) = mailbox::new(MOST_WAITING);
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver, key_filter: KeyFilter::new(repeats), repeats })
    }

    /// Keys are read on a thread of their own, because crossterm's `read` never returns once the
    /// terminal is gone. The main thread stays free to notice, and to end the process.
    pub fn listen_for_keys(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            loop {
                let read = event::read().map(|event| translate(event, Platform::THIS));
                let Some(input) = read.transpose() else { continue };
                let has_failed = input.is_err();
                if sender.send((input, Instant::now())).is_err() || has_failed {
                    break;
                }
            }
        });
    }

    /// The next input with the time that it came, if one is ready.
    pub fn take(&mut self, is_for_text: bool) -> io::Result<Option<(Input, Instant)>> {
        if !io::stdin().is_terminal() {
            return Ok(Some((Input::Quit, Instant::now())));
        }
        self.key_filter.repeats = if is_for_text { Repeats::Counted } else { self.repeats };
        while let Ok((input, came)) = self.receiver.try_recv() {
            match input? {
                Input::Key(key) => self.key_filter.put(key, came),
                other => return Ok(Some((other, came))),
            }
            if let Some((key, pressed)) = self.key_filter.take(came) {
                return Ok(Some((Input::Key(key), pressed)));
            }
        }
        Ok(self.key_filter.take(Instant::now()).map(|(key, pressed)| (Input::Key(key), pressed)))
    }

    /// Sleeps until there may be an input, something else wakes this thread, or `deadline` comes.
    pub fn wait(&self, deadline: Option<Instant>) {
        let deadlines =
            [deadline, self.key_filter.deadline(), Some(Instant::now() + WATCH_INTERVAL)];
        mailbox::wait(deadlines.into_iter().flatten().min());
    }

    /// Whether a signal to quit has come, or comes within `patience`. Other inputs are dropped.
    pub fn awaits_quit(&self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        let next =
            || self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        std::iter::from_fn(|| next().ok()).any(|(input, _)| matches!(input, Ok(Input::Quit)))
    }
}

#[cfg(unix)]
fn forward_signals(sender: mailbox::Sender<Stamped>) -> io::Result<()> {
    use signal_hook::consts::*;

    let signals = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH];
    crate::ui::process::signals::listen(&signals, move |signal| {
        let input = match signal {
            // Uncaught, the key reader would stop a game in the background before it could quit.
            SIGTTIN => return,
            SIGTSTP => Input::Suspend,
            SIGCONT => Input::Resume,
            SIGWINCH => Input::Redraw,
            _ => Input::Quit,
        };
        let _ = sender.send((Ok(input), Instant::now()));
    })
}

/// Ctrl-Break is no key, even in raw mode.
#[cfg(windows)]
fn forward_signals(sender: mailbox::Sender<Stamped>) -> io::Result<()> {
    crate::ui::process::signals::listen(&[signal_hook::consts::SIGBREAK], move |_| {
        let _ = sender.send((Ok(Input::Quit), Instant::now()));
    })
}
