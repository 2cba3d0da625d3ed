//! The marked entry of a list, and the keys that move it.

use super::key::Key;
use super::window::UnusedKey;
use crate::ui::paint::{Ink, Line};

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub place: usize,
}

impl Mark {
    /// Goes round a list of `count` entries, by an arrow or Tab.
    pub fn step(&mut self, key: &Key, count: usize) -> Result<(), UnusedKey> {
        match key {
            Key::Up => self.place = (self.place + count - 1) % count,
            Key::Down | Key::Tab => self.place = (self.place + 1) % count,
            _ => return Err(UnusedKey),
        }
        Ok(())
    }

    /// For a numbered list. Returns the entry that Enter or a digit chooses.
    pub fn press<T: Copy>(&mut self, key: &Key, entries: &[T]) -> Result<Option<T>, UnusedKey> {
        let number = key.letter().and_then(|letter| letter.to_digit(10));
        match number.map(|number| number as usize) {
            Some(number) if (1..=entries.len()).contains(&number) => self.place = number - 1,
            _ if *key == Key::Confirm => {}
            _ => return self.step(key, entries.len()).map(|()| None),
        }
        Ok(Some(entries[self.place]))
    }

    /// ` ► 1  Play Blackjack`, with the label padded to `width`.
    pub fn entry(self, place: usize, label: &str, width: usize) -> Line {
        let is_marked = place == self.place;
        let marker = if is_marked { '►' } else { ' ' };
        let ink = if is_marked { Ink::Selected } else { Ink::Felt };
        Line::new(format!(" {marker} {}  {label:width$}", place + 1), ink)
    }
}
