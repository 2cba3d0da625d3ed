//! The title screen and its three entries.

use super::title::title;
use crate::host::protocol::Snapshot;
use crate::net::Lobby;
use crate::player::client::Client;
use crate::store::Notice;
use crate::ui::Palette;
use crate::ui::common::friends;
use crate::ui::common::menu::MenuEntry;
use crate::ui::paint::{Frame, Ink, Line, Size, in_rows, key_rows, key_tip};
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::mark::Mark;
use crate::ui::words::contest;

const MARGIN_ROWS: usize = 2;
const ENTRY_WIDTH: usize = 22;
const MATCH_WAITS: &str = "A match is waiting. M goes on with it.";

#[derive(Default)]
pub struct Menu {
    mark: Mark,
    /// The record of matches, and what is waiting to go on.
    matches: Vec<Line>,
    of_lobby: Vec<Notice>,
    /// Of the page or the table that was just left.
    pub news: Vec<String>,
}

/// An entry, or a page from the key bar.
pub enum MenuChoice {
    Entry(MenuEntry),
    Match,
    Friends,
    Rules,
    Training,
}

impl Menu {
    pub fn new(home: &mut Client, lobby: &mut Lobby) -> Self {
        // Such a game shows no menu, so nobody would hear what is wrong with the lobby's files.
        if home.snapshot().table.is_a_visit() {
            return Self::default();
        }
        let record = contest::record(&home.profile()).map(|it| Line::new(it, Ink::FeltFaint));
        let waiting = home.has_match_waiting().then(|| Line::new(MATCH_WAITS, Ink::Gold));
        let hosted =
            friends::reminders(lobby, home, "F").into_iter().map(|it| Line::new(it, Ink::Gold));
        let matches = record.into_iter().chain(waiting).chain(hosted).collect();
        Self { mark: Mark::default(), matches, of_lobby: lobby.notices(), news: Vec::new() }
    }

    /// Returns what the key chooses, if it does more than move the mark.
    pub fn press(&mut self, key: &Key) -> Result<Option<MenuChoice>, UnusedKey> {
        match (key, key.letter()) {
            // One Esc too many should not close the game.
            (Key::Back, _) => self.mark.place = MenuEntry::Exit as usize,
            (Key::Left, _) => return self.press(&Key::Up),
            (Key::Right, _) => return self.press(&Key::Down),
            (_, Some('Q')) => return Ok(Some(MenuChoice::Entry(MenuEntry::Exit))),
            (_, Some('M')) => return Ok(Some(MenuChoice::Match)),
            (_, Some('F')) => return Ok(Some(MenuChoice::Friends)),
            (_, Some('R')) => return Ok(Some(MenuChoice::Rules)),
            (_, Some('T')) => return Ok(Some(MenuChoice::Training)),
            _ => {
                let place = self.mark.press(key, MenuEntry::ALL.len())?;
                return Ok(place.map(|place| MenuChoice::Entry(MenuEntry::ALL[place])));
            }
        }
        Ok(None)
    }

    pub fn draw(&self, frame: &mut Frame, client: &Client, news: &[String], palette: Palette) {
        let Size { width, height } = frame.size();
        let keys = keys(width);
        let felt_height = height - keys.len();
        let notices = Notice::distinct([client.all_notices(), self.of_lobby.clone()].concat());
        let warnings = notices.into_iter().map(|it| (it.to_string(), Ink::Warning));
        let words =
            warnings.chain(self.news.iter().chain(news).map(|news| (news.clone(), Ink::Gold)));
        let words = in_rows(words, width - 2);

        // A long notice needs the rows more than the spacing and the title do.
        let is_crowded = self.matches.len() + words.len() + MenuEntry::ALL.len() + 4 > felt_height;
        let gap: Vec<_> = (!is_crowded).then(Line::default).into_iter().collect();
        let entries =
            MenuEntry::ALL.map(|it| self.mark.entry(it as usize, it.label(), ENTRY_WIDTH)).into();
        let lines = [
            gap.clone(),
            entries,
            gap,
            vec![credits_line(client.snapshot())],
            self.matches.clone(),
            words,
        ]
        .concat();

        let title_height = felt_height.saturating_sub(lines.len() + MARGIN_ROWS);
        let title = title(Size { width, height: title_height }, palette);
        let title_height = if is_crowded { 0 } else { title.size().height };
        let top = felt_height.saturating_sub(title_height + lines.len()) / 2;
        if !is_crowded {
            frame.paste(0, top, &title);
        }
        frame.centre(top + title_height, &lines);

        frame.bottom_rail(&keys);
    }
}

/// One row, or two in a narrow window.
fn keys(width: usize) -> Vec<Line> {
    let keys = [
        ("M", "Match"),
        ("F", "Friends"),
        ("T", "Train"),
        ("R", "Change rules"),
        ("?/F1", "Help"),
        ("Q", "Exit"),
    ];
    let mut rows = key_rows(&[&keys.map(|(key, action)| key_tip(key, action)), &[]], width);
    rows.retain(|row| row.width() > 0);
    rows
}

fn credits_line(snapshot: &Snapshot) -> Line {
    let waiting = if snapshot.own().is_playing() { " · a hand is waiting" } else { "" };
    Line::new(format!("Credits {}{waiting}", snapshot.own().credits), Ink::FeltFaint)
}
