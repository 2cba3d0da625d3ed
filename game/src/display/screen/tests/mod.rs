//! Scripts keys into the app and reads the frames that it draws.

mod coach;
mod keys;
mod layout;

use super::Animation;
use super::app::App;
use super::key::Key;
use super::paint::{Frame, Size};
use crate::display::Palette;
use crate::sitting::Sitting;
use crate::table::Rules;
use crate::testing::{stacked, unsaved};

const USUAL: Size = Size { width: 80, height: 24 };
const SMALLEST: Size = Size { width: 40, height: 12 };

fn sitting(stack: &str) -> Sitting {
    unsaved(stacked(Rules::default(), 1000, stack))
}

fn at_table(sitting: &mut Sitting, size: Size, animation: Animation) -> App<'_> {
    let mut app = App::new(sitting, size, Palette::Colour, animation);
    press(&mut app, "1");
    app
}

fn key(symbol: char) -> Key {
    match symbol {
        '\n' => Key::Confirm,
        '⎋' => Key::Back,
        '⌫' => Key::Erase,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        '\t' => Key::Tab,
        '①' => Key::Help,
        _ => Key::Symbol(symbol),
    }
}

/// Presses the keys, and returns the text of the screen.
fn press(app: &mut App, keys: &str) -> String {
    keys.chars().for_each(|symbol| app.press(key(symbol)));
    text(&app.draw())
}

fn text(frame: &Frame) -> String {
    frame.rows().iter().flat_map(|row| row.iter().map(|cell| cell.symbol).chain(['\n'])).collect()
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
