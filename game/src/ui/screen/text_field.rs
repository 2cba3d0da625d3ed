//! A line of free text, as it is typed or pasted.

use unicode_segmentation::UnicodeSegmentation;

use super::key::Key;
use super::window::UnusedKey;
use crate::host::protocol::Speech;
use crate::ui::paint::{Ink, Line};

#[derive(Default)]
pub struct TextField {
    pub text: String,
}

impl TextField {
    pub fn press(&mut self, key: &Key) -> Result<(), UnusedKey> {
        // Past its own limit a text is refused with the reason. This only bounds the memory.
        let has_room = self.text.len() <= Speech::MOST_BYTES;
        match key {
            Key::Symbol(symbol) if has_room => self.text.push(*symbol),
            Key::Paste(pasted) if has_room => {
                self.text += &pasted.trim_end_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " ")
            }
            Key::Erase => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            _ => return Err(UnusedKey),
        }
        Ok(())
    }

    /// Exactly that wide. Of a longer text, the end shows.
    pub fn line(&self, width: usize, has_cursor: bool) -> Line {
        let ink = if has_cursor { Ink::Selected } else { Ink::Rail };
        let whole = Line::new(format!("{}{}", self.text, if has_cursor { "_" } else { "" }), ink);
        let mark = if whole.width() < width { " " } else { "<" };
        let shown = Line::new(mark, ink).then(&whole.tail(width - 1));
        let rest = " ".repeat(width - shown.width());
        shown.and(rest, ink)
    }
}
