//! Keys and signals, as one stream.

use std::io;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event;

use super::filter::{KeyFilter, Repeats};
use super::keyboard::{Keyboard, Platform};
use crate::mailbox;
use crate::ui::screen::Animation;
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
    pub fn new(animation: Animation) -> Self {
        // With no animation, a script may be typing, and each of its keys is meant.
        let repeats = if animation == Animation::On { Repeats::Ignored } else { Repeats::Counted };
        let (sender, receiver) = mailbox::new(MOST_WAITING);
        Self { sender, receiver, key_filter: KeyFilter::new(repeats), repeats }
    }

    /// Call this before taking the terminal, so that no signal can end the game with it taken.
    pub fn listen_for_signals(&self) -> io::Result<()> {
        forward_signals(self.sender.clone())
    }

    /// Keys are read on a thread of their own, because crossterm's `read` never returns once the
    /// terminal is gone. The main thread stays free to notice, and to end the process.
    pub fn listen_for_keys(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut keyboard = Keyboard::on(Platform::THIS);
            loop {
                let read = event::read().map(|event| keyboard.translate(event));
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

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of twenty presses of one key, all at one moment, get through.
    fn passed(animation: Animation, is_for_text: bool) -> usize {
        let mut inputs = Inputs::new(animation);
        let now = Instant::now();
        for _ in 0..20 {
            inputs.sender.send((Ok(Input::Key(Key::Symbol('h'))), now)).unwrap();
        }
        std::iter::from_fn(|| inputs.take(is_for_text).unwrap()).count()
    }

    #[test]
    fn a_held_key_plays_once_but_repeats_in_text_and_with_no_animation() {
        assert_eq!(passed(Animation::On, false), 1);
        assert_eq!(passed(Animation::On, true), 20);
        assert_eq!(passed(Animation::Off, false), 20);
    }
}
