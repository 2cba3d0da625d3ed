//! A line of free text, with a cursor.

use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::key::{Key, UnusedKey};
use crate::host::protocol::Speech;
use crate::ui::paint::{Ink, Line};

#[derive(Default)]
pub struct TextField(Input);

impl TextField {
    pub fn holding(text: impl ToString) -> Self {
        Self(Input::new(text.to_string()))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn press(&mut self, key: &Key) -> Result<(), UnusedKey> {
        // Past its own limit a text is refused with the reason. This only bounds the memory.
        let has_room = self.text().len() <= Speech::MOST_BYTES;
        self.0.handle(match key {
            Key::Paste(pasted) if has_room => {
                self.paste(pasted);
                return Ok(());
            }
            Key::Symbol(symbol) if has_room => InputRequest::InsertChar(*symbol),
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            Key::Erase => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::EraseWord => InputRequest::DeletePrevWord,
            Key::EraseToStart => InputRequest::DeleteFromStart,
            Key::EraseToEnd => InputRequest::DeleteTillEnd,
            _ => return Err(UnusedKey),
        });
        Ok(())
    }

    fn paste(&mut self, pasted: &str) {
        let line = pasted.trim_end_matches(['\r', '\n']).replace(char::is_control, " ");
        for symbol in line.chars() {
            self.0.handle(InputRequest::InsertChar(symbol));
        }
    }

    /// Exactly that wide, with the cursor and what follows it in sight. A mark shows where there is more.
    pub fn with_cursor(&self, width: usize) -> Line {
        let text = self.text();
        let cursor = text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at);
        let (before, after) = text.split_at(cursor);
        let mut after = after.graphemes(true);
        let under = Line::new(after.next().unwrap_or(" "), Ink::Cursor);
        let under = match under.width() {
            0 => Line::new(" ", Ink::Cursor),
            columns if columns + 2 > width => Line::new("?", Ink::Cursor),
            _ => under,
        };
        let rest = Line::new(after.as_str(), Ink::Selected);
        let room = width - under.width() - 2;
        let start = start_of(before, room - rest.width().min(room / 2), Ink::Selected).then(&under);
        let room_after = width - 1 - start.width();
        let mark = if rest.width() > room_after { ">" } else { "" };
        filled(start.then(&rest.cut(room_after)).and(mark, Ink::Selected), width, Ink::Selected)
    }

    /// Exactly that wide. Of a longer text, the end shows.
    pub fn at_rest(&self, width: usize) -> Line {
        filled(start_of(self.text(), width - 1, Ink::Rail), width, Ink::Rail)
    }
}

/// A column for a mark, and then as much of the text's end as there is room for.
fn start_of(text: &str, room: usize, ink: Ink) -> Line {
    let whole = Line::new(text, ink);
    let mark = if whole.width() > room { "<" } else { " " };
    Line::new(mark, ink).then(&whole.tail(room))
}

fn filled(line: Line, width: usize, ink: Ink) -> Line {
    let rest = " ".repeat(width - line.width());
    line.and(rest, ink)
}
