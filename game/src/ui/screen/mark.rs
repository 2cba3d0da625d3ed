//! The marked entry of a list, and the keys that move it.

use unicode_width::UnicodeWidthStr;

use super::key::{Key, UnusedKey};
use crate::ui::paint::{Ink, Line};

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub place: usize,
    /// So many entries stand above the first that has a number.
    pub unnumbered: usize,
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

    /// Returns the place that Enter or a digit chooses, in a list of `count` entries.
    pub fn press(&mut self, key: &Key, count: usize) -> Result<Option<usize>, UnusedKey> {
        let digit = key.letter().and_then(|letter| letter.to_digit(10));
        let numbered = (0..count).find(|&place| digit.is_some() && self.number_of(place) == digit);
        if numbered.is_none() && *key != Key::Confirm {
            return self.step(key, count).map(|()| None);
        }
        self.place = numbered.unwrap_or(self.place);
        Ok(Some(self.place))
    }

    fn number_of(self, place: usize) -> Option<u32> {
        place.checked_sub(self.unnumbered).map(|index| index as u32 + 1)
    }

    /// ` ► 1  Play Blackjack`, with the label padded to `width`.
    pub fn entry(self, place: usize, label: &str, width: usize) -> Line {
        let is_marked = place == self.place;
        let marker = if is_marked { '►' } else { ' ' };
        let ink = if is_marked { Ink::Selected } else { Ink::Felt };
        let number = self.number_of(place).map_or(" ".to_owned(), |number| number.to_string());
        let spaces = " ".repeat(width.saturating_sub(label.width()));
        Line::new(format!(" {marker} {number}  {label}{spaces}"), ink)
    }
}
