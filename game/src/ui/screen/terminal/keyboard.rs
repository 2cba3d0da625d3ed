//! From crossterm's events to the game's.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Input;
use crate::ui::input::LONGEST_LINE;
use crate::ui::screen::key::Key;

/// What the C key gives in Cyrillic and Greek layouts. Windows reports those with Ctrl too.
const C_ELSEWHERE: [char; 4] = ['с', 'С', 'ψ', 'Ψ'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Unix,
    Windows,
}

impl Platform {
    pub const THIS: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };
}

pub fn translate(event: Event, platform: Platform) -> Option<Input> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind == KeyEventKind::Press => Some(translate_key(key, platform)),
        Event::Paste(text) if text.len() > LONGEST_LINE => Some(Input::Key(Key::LongPaste)),
        Event::Paste(text) => Some(Input::Key(Key::Paste(text))),
        // On Unix an unknown sequence can hold up this reader, so resizes come from the signal.
        Event::Resize(..) if platform == Platform::Windows => Some(Input::Redraw),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent, platform: Platform) -> Input {
    let control = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    // Windows reports AltGr as Ctrl and Alt at once. On Unix that is Esc and a control key.
    let is_alt_gr = control && alt && platform == Platform::Windows;
    Input::Key(match code {
        KeyCode::Char(symbol) if is_alt_gr && !symbol.is_alphabetic() => Key::Symbol(symbol),
        _ if alt => Key::Other,
        KeyCode::Char(symbol) if control => return translate_control_key(symbol),
        KeyCode::Char(symbol) => Key::Symbol(symbol),
        KeyCode::Enter => Key::Confirm,
        KeyCode::Esc => Key::Back,
        KeyCode::Backspace => Key::Erase,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(1) => Key::Help,
        KeyCode::Tab => Key::Tab,
        _ => Key::Other,
    })
}

/// Raw mode turns these into mere keys, so they get their usual meanings back here.
fn translate_control_key(symbol: char) -> Input {
    match symbol.to_ascii_lowercase() {
        'c' => Input::CtrlC,
        'd' => Input::CtrlD,
        _ if C_ELSEWHERE.contains(&symbol) => Input::CtrlC,
        'z' => Input::Suspend,
        'l' => Input::Redraw,
        'a' => Input::Key(Key::Home),
        'e' => Input::Key(Key::End),
        'u' => Input::Key(Key::EraseToStart),
        'k' => Input::Key(Key::EraseToEnd),
        'w' => Input::Key(Key::EraseWord),
        'h' => Input::Key(Key::Erase),
        'j' => Input::Key(Key::Confirm),
        _ => Input::Key(Key::Other),
    }
}

#[cfg(test)]
mod tests {
    use super::Platform::*;
    use super::*;

    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    const BOTH: KeyModifiers = CONTROL.union(KeyModifiers::ALT);

    fn pressed(symbol: char, modifiers: KeyModifiers, platform: Platform) -> Input {
        translate_key(KeyEvent::new(KeyCode::Char(symbol), modifiers), platform)
    }

    #[test]
    fn a_key_counts_when_pressed_and_not_when_released() {
        let hit = |kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Char('h'), KeyModifiers::NONE, kind);
            translate(Event::Key(key), Windows)
        };
        assert_eq!(hit(KeyEventKind::Press), Some(Input::Key(Key::Symbol('h'))));
        assert_eq!(hit(KeyEventKind::Release), None);
    }

    #[test]
    fn a_letter_with_ctrl_or_alt_is_never_that_letter() {
        for platform in [Unix, Windows] {
            assert_eq!(pressed('s', CONTROL, platform), Input::Key(Key::Other));
            assert_eq!(pressed('d', BOTH, platform), Input::Key(Key::Other));
        }
    }

    #[test]
    fn alt_gr_types_a_sign_on_windows_alone() {
        assert_eq!(pressed('$', BOTH, Windows), Input::Key(Key::Symbol('$')));
        assert_eq!(pressed('4', BOTH, Unix), Input::Key(Key::Other));
    }

    #[test]
    fn ctrl_c_works_with_caps_lock_and_in_other_layouts() {
        for symbol in ['c', 'C', 'с', 'Ψ'] {
            assert_eq!(pressed(symbol, CONTROL, Windows), Input::CtrlC);
        }
    }
}
