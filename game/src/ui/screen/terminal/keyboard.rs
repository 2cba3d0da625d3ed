//! From crossterm's events to the game's.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Input;
use crate::host::protocol::is_stray_mark;
use crate::ui::input::{LONGEST_LINE, without_stray_marks};
use crate::ui::screen::key::Key;

/// What the C key gives in Cyrillic and Greek layouts. Windows reports those with Ctrl too.
const C_ELSEWHERE: [char; 4] = ['с', 'С', 'ψ', 'Ψ'];

/// Accents that wait for their letter. Windows may report their release alone.
const DEAD_KEYS: &str = "´¨¸ˇ˘˛˙˝΄΅";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Unix,
    Windows,
}

impl Platform {
    pub const THIS: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };
}

pub struct Keyboard {
    platform: Platform,
    /// What the keys that are down have typed. Only Windows reports releases.
    held: Vec<char>,
}

impl Keyboard {
    pub fn on(platform: Platform) -> Self {
        Self { platform, held: Vec::new() }
    }

    pub fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            // Where a paste comes as keys.
            Event::Key(key) if key.code.as_char().is_some_and(is_stray_mark) => None,
            Event::Key(key) if key.kind == KeyEventKind::Press => Some(self.press(key)),
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key),
            // crossterm has read it whole by now, which for a moment takes up to three times its size.
            Event::Paste(text) if text.len() > LONGEST_LINE => Some(Input::Key(Key::LongPaste)),
            Event::Paste(text) => Some(Input::Key(Key::Paste(without_stray_marks(&text)))),
            // On Unix an unknown sequence can hold up this reader, so resizes come from the signal.
            Event::Resize(..) if self.platform == Platform::Windows => Some(Input::Redraw),
            _ => None,
        }
    }

    fn press(&mut self, key: KeyEvent) -> Input {
        if let (Platform::Windows, KeyCode::Char(symbol)) = (self.platform, key.code)
            && !self.held.contains(&symbol)
        {
            self.held.push(symbol);
        }
        translate_key(key, self.platform)
    }

    /// An Alt code comes as a release that no press went before.
    fn release(&mut self, key: KeyEvent) -> Option<Input> {
        let symbol = key.code.as_char()?;
        let place = self.held.iter().position(|&held| held == symbol);
        // Windows Terminal keeps the press of Ctrl+V to itself, and passes on its release.
        let is_shortcut = key.modifiers.contains(KeyModifiers::CONTROL);
        if place.is_none() && (is_shortcut || DEAD_KEYS.contains(symbol)) {
            return None;
        }
        if !self.held.is_empty() {
            // A key may come up as another symbol than it went down as, if Shift came up first.
            self.held.remove(place.unwrap_or(0));
            return None;
        }
        let is_alt_code = !symbol.is_ascii();
        is_alt_code.then_some(Input::Key(Key::Symbol(symbol)))
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent, platform: Platform) -> Input {
    let control = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    // Windows reports AltGr as Ctrl and Alt at once. On Unix that is Esc and a control key.
    let is_alt_gr = control && alt && platform == Platform::Windows;
    Input::Key(match code {
        KeyCode::Char(symbol) if is_alt_gr && !symbol.is_ascii_alphabetic() => Key::Symbol(symbol),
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

    /// What is typed on Windows by keys that go down (`+`) and come up (`-`).
    fn typed(strokes: &str) -> String {
        let mut keyboard = Keyboard::on(Windows);
        let inputs = strokes.split(' ').filter_map(|stroke| {
            let kind =
                if stroke.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(stroke.chars().last().unwrap());
            keyboard.translate(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        });
        let symbol = |input| match input {
            Input::Key(Key::Symbol(symbol)) => symbol,
            other => panic!("{other:?}"),
        };
        inputs.map(symbol).collect()
    }

    #[test]
    fn a_key_counts_when_pressed_and_not_when_released() {
        assert_eq!(typed("-e +h -h"), "h");
        assert_eq!(typed("+д +а -д -а +Ж -ж"), "даЖ");
        assert_eq!(typed("-´ +é -e"), "é");
        assert_eq!(typed("+ά -΄ -α"), "ά");
    }

    #[test]
    fn an_alt_code_types_its_character() {
        assert_eq!(typed("+a +a -a -ñ +o -o -€"), "aaño€");
    }

    #[test]
    fn an_invisible_mark_is_dropped_however_it_is_pasted() {
        let pasted = Keyboard::on(Unix).translate(Event::Paste("nice\u{200e} hand".to_owned()));
        assert_eq!(pasted, Some(Input::Key(Key::Paste("nice hand".to_owned()))));
        assert_eq!(typed("+a -a +\u{200e} -\u{200e} +b -b"), "ab");
    }

    #[test]
    fn the_release_of_ctrl_v_types_nothing_in_any_layout() {
        let release = KeyEvent::new_with_kind(KeyCode::Char('м'), CONTROL, KeyEventKind::Release);
        assert_eq!(Keyboard::on(Windows).translate(Event::Key(release)), None);
    }

    #[test]
    fn a_letter_with_ctrl_or_alt_is_never_that_letter() {
        for platform in [Unix, Windows] {
            assert_eq!(pressed('s', CONTROL, platform), Input::Key(Key::Other));
            assert_eq!(pressed('d', BOTH, platform), Input::Key(Key::Other));
        }
    }

    #[test]
    fn alt_gr_types_signs_and_letters_on_windows_alone() {
        for symbol in "$łąĘ".chars() {
            assert_eq!(pressed(symbol, BOTH, Windows), Input::Key(Key::Symbol(symbol)));
        }
        assert_eq!(pressed('4', BOTH, Unix), Input::Key(Key::Other));
    }

    #[test]
    fn ctrl_c_works_with_caps_lock_and_in_other_layouts() {
        for symbol in ['c', 'C', 'с', 'Ψ'] {
            assert_eq!(pressed(symbol, CONTROL, Windows), Input::CtrlC);
        }
    }
}
