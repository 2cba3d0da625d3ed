//! Keys, signals and the passing of time, as one stream.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::display::screen::key::Key;

/// How often an idle game checks that its terminal is still there.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Timeout,
    Resize,
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a Unix signal resumes"))]
    Resume,
    Quit,
}

pub struct Inputs {
    sender: Sender<io::Result<Input>>,
    receiver: Receiver<io::Result<Input>>,
}

impl Inputs {
    /// Call this before taking the terminal, so that no signal can end the game with it taken.
    pub fn listen_for_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    /// Keys are read on a thread of their own, because crossterm's `read` never returns once the
    /// terminal is gone. The main thread stays free to notice, and to end the process.
    pub fn listen_for_keys(&self) -> io::Result<()> {
        // crossterm starts to watch for resizes at its first call, which must precede any frame.
        event::poll(Duration::ZERO)?;
        let sender = self.sender.clone();
        thread::spawn(move || {
            loop {
                let Some(input) = event::read().map(translate).transpose() else { continue };
                let has_failed = input.is_err();
                if sender.send(input).is_err() || has_failed {
                    break;
                }
            }
        });
        Ok(())
    }

    /// Waits for the next input, or for `pause` to pass if there is one.
    pub fn next(&self, pause: Option<Duration>) -> io::Result<Input> {
        loop {
            let received = self.receiver.recv_timeout(pause.unwrap_or(WATCH_INTERVAL));
            match received {
                _ if !io::stdin().is_terminal() => return Ok(Input::Quit),
                Ok(input) => return input,
                Err(_) if pause.is_some() => return Ok(Input::Timeout),
                Err(_) => {}
            }
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<io::Result<Input>>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(Ok(match signal {
                SIGTSTP => Input::Suspend,
                SIGCONT => Input::Resume,
                _ => Input::Quit,
            }))
        })
    });
    Ok(())
}

fn translate(event: Event) -> Option<Input> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind == KeyEventKind::Press => Some(translate_key(key)),
        Event::Paste(text) => Some(Input::Key(Key::Paste(text))),
        Event::Resize(..) => Some(Input::Resize),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Input {
    let control = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    Input::Key(match code {
        // Windows reports AltGr as both at once.
        KeyCode::Char(symbol) if control == alt => Key::Symbol(symbol),
        // Raw mode turns these into mere keys, so they get their usual meanings back here.
        KeyCode::Char('c' | 'd') if control => return Input::Quit,
        KeyCode::Char('z') if control && cfg!(unix) => return Input::Suspend,
        KeyCode::Char('l') if control => return Input::Resize,
        KeyCode::Char('h') if control => Key::Erase,
        KeyCode::Char('j') if control => Key::Confirm,
        KeyCode::Enter => Key::Confirm,
        KeyCode::Esc => Key::Back,
        KeyCode::Backspace => Key::Erase,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::F(1) => Key::Help,
        KeyCode::Tab => Key::Statistics,
        _ => Key::Other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_when_pressed_and_not_when_released() {
        let hit = |kind| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char('h'), KeyModifiers::NONE, kind))
        };
        assert_eq!(translate(hit(KeyEventKind::Press)), Some(Input::Key(Key::Symbol('h'))));
        assert_eq!(translate(hit(KeyEventKind::Release)), None);
    }

    #[test]
    fn a_control_key_is_not_its_letter() {
        let stand = KeyEvent::new(KeyCode::Char('s'), KeyModifiers::CONTROL);
        assert_eq!(translate_key(stand), Input::Key(Key::Other));
    }
}
