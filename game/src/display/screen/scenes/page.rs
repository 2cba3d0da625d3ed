//! A page of text that scrolls when the window is short.

use super::{help, statistics};
use crate::display::screen::key::Key;
use crate::display::screen::paint::{Frame, Ink, Line, Size, key_rows, key_tip};
use crate::sitting::Sitting;

const WIDEST_TEXT: usize = 78;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Help,
    Statistics,
}

pub struct Page {
    kind: PageKind,
    scroll: usize,
}

impl Page {
    pub fn new(kind: PageKind) -> Self {
        Self { kind, scroll: 0 }
    }

    /// Arrows scroll the page. Any other key closes it.
    pub fn press(self, key: &Key, sitting: &Sitting, size: Size) -> Option<Self> {
        let room = room(size);
        let last = self.lines(sitting, room).len().saturating_sub(room.height);
        let scroll = match key {
            Key::Up => self.scroll.min(last).saturating_sub(1),
            Key::Down => (self.scroll + 1).min(last),
            _ => return None,
        };
        Some(Self { scroll, ..self })
    }

    pub fn draw(&self, frame: &mut Frame, sitting: &Sitting) {
        let room = room(frame.size());
        let lines = self.lines(sitting, room);
        let hidden = lines.len().saturating_sub(room.height);
        let top = 1 + room.height.saturating_sub(lines.len()) / 2;
        frame.put_all(frame.left_to_centre(room.width), top, &lines[self.scroll.min(hidden)..]);

        let title = match self.kind {
            PageKind::Help => "Rules and keys",
            PageKind::Statistics => "Statistics",
        };
        frame.rail(0, &[Line::new(title, Ink::RailGold)]);
        let mut keys = vec![key_tip("Esc", "Back")];
        keys.extend((hidden > 0).then(|| key_tip("↑↓", "Scroll")));
        frame.bottom_rail(&key_rows(&[&keys], frame.size().width));
    }

    fn lines(&self, sitting: &Sitting, room: Size) -> Vec<Line> {
        match self.kind {
            PageKind::Help => help::lines(sitting.view().rules(), room.width),
            PageKind::Statistics => {
                statistics::lines(sitting.statistics(), sitting.view().starting_credits(), room)
            }
        }
    }
}

/// What is left inside the rails and the margins.
fn room(screen: Size) -> Size {
    Size { width: WIDEST_TEXT.min(screen.width - 2), height: screen.height - 2 }
}
