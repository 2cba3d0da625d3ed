//! A page of text that scrolls when the window is short.

use std::sync::Arc;

use super::{help, history, statistics};
use crate::player::client::Client;
use crate::strategy::{Book, Row};
use crate::table::Rank;
use crate::ui::common::chart;
use crate::ui::paint::{Frame, Ink, Line, Size, key_rows, key_tip, row_by_row};
use crate::ui::screen::key::Key;
use crate::ui::screen::table::TableScene;

const WIDEST_TEXT: usize = 78;

pub enum Content {
    Help,
    /// With company, under the standings and the talk.
    Statistics,
    History,
    /// With the cell of the hand in play, and the rules for it.
    Chart(Arc<Book>, Option<(Row, Rank)>, Vec<String>),
}

pub struct Page {
    content: Content,
    scroll: Scroll,
}

/// How far a text has been scrolled.
#[derive(Clone, Copy, Default)]
pub struct Scroll(usize);

impl Page {
    /// A chart opens with its marked cell in sight.
    pub fn new(content: Content, size: Size) -> Self {
        let room = room(size);
        let marked_row = match &content {
            Content::Chart(book, marked, _) => chart::strategy(book, *marked, room.width)
                .iter()
                .position(|line| line.runs().any(|(_, ink)| ink == Ink::Marked)),
            _ => None,
        };
        let hidden_row = marked_row.filter(|&row| row >= room.height);
        Self { content, scroll: Scroll(hidden_row.map_or(0, |row| row - room.height / 2)) }
    }

    /// Any key that does not scroll the page closes it.
    pub fn press(self, key: &Key, client: &Client, table: &TableScene, size: Size) -> Option<Self> {
        let scroll = self.scroll.after(key, self.lines(client, table, room(size)).len(), size)?;
        Some(Self { scroll, ..self })
    }

    /// A call to come back to the table takes the place of the title.
    pub fn draw(&self, frame: &mut Frame, client: &Client, table: &TableScene) {
        let title = match self.content {
            Content::Help => "How to play",
            Content::Statistics if client.snapshot().table.has_company() => {
                "Standings and statistics"
            }
            Content::Statistics => "Statistics",
            Content::History => "The latest rounds",
            Content::Chart(..) => "Basic strategy for this table",
        };
        let title = table.call_to_play(client).map_or(Line::new(title, Ink::RailGold), |it| {
            Line::new(format!(" {it} "), Ink::Selected)
        });
        let lines = self.lines(client, table, room(frame.size()));
        let mut ways_on = vec![key_tip("Esc", "Back")];
        ways_on.extend(client.snapshot().table.sharing.map(|_| key_tip("T", "Talk")));
        self.scroll.draw(frame, title, &lines, ways_on);
    }

    fn lines(&self, client: &Client, table: &TableScene, room: Size) -> Vec<Line> {
        match &self.content {
            Content::Help => help::lines(client, room.width),
            Content::Statistics => statistics::lines(client, &table.talk_lines(room.width), room),
            Content::History => history::lines(&client.journal().log(), room.width),
            Content::Chart(book, marked, rules) => {
                let rules = row_by_row(rules, Ink::Gold, room.width);
                chart::strategy(book, *marked, room.width).into_iter().chain(rules).collect()
            }
        }
    }
}

impl Scroll {
    /// Where a key that scrolls leaves a text of so many lines. `None` for any other key.
    pub fn after(self, key: &Key, lines: usize, screen: Size) -> Option<Self> {
        let height = room(screen).height;
        let last = lines.saturating_sub(height);
        // A heading may cover the top line.
        let now = self.0.min(last);
        let page = height - 1;
        Some(Self(match key {
            Key::Up => now.saturating_sub(1),
            Key::Down => (now + 1).min(last),
            Key::Left | Key::PageUp => now.saturating_sub(page),
            Key::Right | Key::PageDown => (now + page).min(last),
            Key::Home => 0,
            Key::End => last,
            _ => return None,
        }))
    }

    pub fn draw(self, frame: &mut Frame, title: Line, lines: &[Line], mut keys: Vec<Line>) {
        let room = room(frame.size());
        let hidden = lines.len().saturating_sub(room.height);
        let top = 1 + room.height.saturating_sub(lines.len()) / 2;
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let left = frame.left_to_centre(width);
        let first = self.0.min(hidden);
        frame.put_all(left, top, &lines[first..]);
        let is_heading = |line: &&Line| line.runs().next().is_some_and(|it| it.1 == Ink::Heading);
        if let Some(heading) = lines.iter().take(first + 1).rfind(is_heading) {
            frame.put(left, top, heading);
        }

        frame.rail(0, &[title]);
        let scroll = key_tip("↑↓", if self.0 < hidden { "Scroll for more" } else { "Scroll" });
        keys.extend((hidden > 0).then_some(scroll));
        frame.bottom_rail(&key_rows(&[&keys], frame.size().width));
    }
}

/// What is left inside the rails and the margins.
pub fn room(screen: Size) -> Size {
    Size { width: WIDEST_TEXT.min(screen.width - 2), height: screen.height - 2 }
}
