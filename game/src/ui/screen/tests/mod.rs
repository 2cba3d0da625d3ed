//! Scripts keys into the app and reads the frames that it draws.

mod coach;
mod coming_back;
mod company;
mod contest;
mod friends;
mod guest;
mod keys;
mod layout;
mod newcomer;
mod offers;
mod sayings;
mod training;

use std::time::{Duration, Instant};

pub use guest::show_to_a_guest;

use super::Animation;
pub use super::app::App;
pub use super::key::Key;
pub use super::window::{Application, Window};
use crate::host::Host;
use crate::net::Lobby;
use crate::player::client::Client;
use crate::table::{Credits, Rules, Setup};
use crate::testing::{stacked, unsaved};
use crate::ui::Palette;
pub use crate::ui::paint::Size;
use crate::ui::paint::{Cell, Frame, Symbol};

const USUAL: Size = Size { width: 80, height: 24 };
const SMALLEST: Size = Size { width: 40, height: 12 };

fn client_at(setup: Setup, stack: &str) -> Client {
    unsaved(Host::for_one(setup, stacked(setup.rules, stack), Credits::whole(1000)))
}

fn client(stack: &str) -> Client {
    client_at(Setup::alone(Rules::default()), stack)
}

/// A window, and a clock that moves only when it is told to.
struct Session<S> {
    window: Window<S>,
    now: Instant,
}

fn at_menu(client: &mut Client, size: Size, animation: Animation) -> Session<App<&mut Client>> {
    let now = Instant::now();
    let lobby = Lobby::on_local_network(client.visitor().files);
    Session {
        window: Window::new(App::new(client, lobby, Palette::Colour, animation, now), size),
        now,
    }
}

fn at_table(client: &mut Client, size: Size, animation: Animation) -> Session<App<&mut Client>> {
    let mut session = at_menu(client, size, animation);
    press(&mut session, "1");
    session
}

impl<S: Application> Session<S> {
    fn press_key(&mut self, key: Key) {
        self.window.app.advance(self.now);
        self.window.press(&key, self.now);
        self.window.app.advance(self.now);
    }

    /// Waits for the next thing to move, if anything will, and returns how long that took.
    fn tick(&mut self) -> Option<Duration> {
        let wait = self.window.app.deadline()? - self.now;
        self.now += wait;
        self.window.app.advance(self.now);
        Some(wait)
    }

    /// Waits until nothing moves, and returns how long that took.
    fn settle(&mut self) -> Duration {
        std::iter::from_fn(|| self.tick()).sum()
    }
}

pub fn key(symbol: char) -> Key {
    match symbol {
        '\n' => Key::Confirm,
        '⎋' => Key::Back,
        '⌫' => Key::Erase,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        '\t' => Key::Tab,
        '⇱' => Key::Home,
        '⇲' => Key::End,
        '⇞' => Key::PageUp,
        '⇟' => Key::PageDown,
        '⌦' => Key::Delete,
        '①' => Key::Help,
        _ => Key::Symbol(symbol),
    }
}

/// Presses the keys, and returns the text of the screen.
fn press(session: &mut Session<impl Application>, keys: &str) -> String {
    session.window.app.advance(session.now);
    keys.chars().for_each(|symbol| session.press_key(key(symbol)));
    text(&session.window.draw())
}

pub fn text(frame: &Frame) -> String {
    let mut text = String::new();
    for row in frame.rows() {
        for Cell { symbol, .. } in row {
            match symbol {
                Symbol::Narrow(symbol) => text.push(*symbol),
                Symbol::Cluster(cluster) => text.push_str(cluster),
                Symbol::Overhang => {}
            }
        }
        text.push('\n');
    }
    text
}

#[track_caller]
fn assert_shows(screen: &str, parts: &[&str]) {
    for part in parts {
        assert!(screen.contains(part), "no {part:?} on the screen:\n{screen}");
    }
}

#[track_caller]
fn assert_lacks(screen: &str, parts: &[&str]) {
    for part in parts {
        assert!(!screen.contains(part), "{part:?} is on the screen:\n{screen}");
    }
}
