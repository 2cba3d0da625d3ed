//! The title screen and its three entries.

use super::title::title;
use crate::display::Palette;
use crate::display::menu::MenuEntry;
use crate::display::screen::key::Key;
use crate::display::screen::paint::{Frame, Ink, Line, Size, key_rows, key_tip, wrapped};
use crate::sitting::Sitting;
use crate::table::Phase;

const MARGIN_ROWS: usize = 2;

pub struct Menu {
    selected: MenuEntry,
}

impl Menu {
    pub fn new() -> Self {
        Self { selected: MenuEntry::Play }
    }

    /// Returns the entry chosen, if the key chooses one.
    pub fn press(&mut self, key: &Key) -> Option<MenuEntry> {
        let count = MenuEntry::ALL.len();
        let place = self.selected as usize;
        match key {
            Key::Up | Key::Left => self.selected = MenuEntry::ALL[(place + count - 1) % count],
            Key::Down | Key::Right => self.selected = MenuEntry::ALL[(place + 1) % count],
            // One Esc too many should not close the game.
            Key::Back => self.selected = MenuEntry::Exit,
            Key::Confirm => return Some(self.selected),
            Key::Symbol(symbol) => {
                self.selected = MenuEntry::for_key(*symbol)?;
                return Some(self.selected);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame, sitting: &Sitting, palette: Palette) {
        let Size { width, height } = frame.size();
        let mut lines = vec![Line::default()];
        lines.extend(MenuEntry::ALL.map(|entry| self.entry_line(entry)));
        lines.extend([Line::default(), standing(sitting)]);
        lines.extend(
            sitting
                .notices()
                .flat_map(|notice| wrapped(&notice.to_string(), Ink::Warning, width - 2)),
        );

        let felt_height = height - 1;
        let title_height = felt_height.saturating_sub(lines.len() + MARGIN_ROWS);
        let title = title(Size { width, height: title_height }, palette);
        let top = felt_height.saturating_sub(title.size().height + lines.len()) / 2;
        frame.paste(0, top, &title);
        frame.centre(top + title.size().height, &lines);

        let keys = [key_tip("↑↓", "Choose"), key_tip("Enter", "Select"), key_tip("F1", "Help")];
        frame.bottom_rail(&key_rows(&[&keys], width));
    }

    fn entry_line(&self, entry: MenuEntry) -> Line {
        let (marker, ink) =
            if entry == self.selected { ('►', Ink::Selected) } else { (' ', Ink::Felt) };
        Line::new(format!(" {marker} {}  {:<22}", entry.key(), entry.label()), ink)
    }
}

fn standing(sitting: &Sitting) -> Line {
    let view = sitting.view();
    let waiting = if view.phase() == Phase::Bet { "" } else { " · a hand is waiting" };
    Line::new(format!("Credits {}{waiting}", view.credits()), Ink::FeltFaint)
}
