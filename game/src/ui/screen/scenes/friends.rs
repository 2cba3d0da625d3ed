//! The Friends page: host a table, or join one.

use std::time::Instant;

use super::page::room;
use crate::net::Joining;
use crate::player::client::Client;
use crate::ui::friends::{LETS_THE_NETWORK_IN, Plan, Port, WAITING, read_name, usual_name};
use crate::ui::paint::{Frame, Ink, Line, key_rows, key_tip, wrapped};
use crate::ui::screen::key::Key;
use crate::ui::screen::text_field::TextField;
use crate::ui::screen::window::UnusedKey;

const PLANS: [(Plan, &str); 3] = [
    (Plan::HostMatch, "Host a match"),
    (Plan::HostOpenTable, "Host an open table"),
    (Plan::Join, "Join a friend's table"),
];

const WIDEST: usize = 56;
const LABEL_WIDTH: usize = 11;

/// It outlives each visit to the page, so that nothing typed is lost.
#[derive(Default)]
pub struct FriendsScene {
    pub port: Port,
    selected: usize,
    focus: Focus,
    name: TextField,
    invitation: TextField,
    /// After a refusal, a paste is a new invitation and not more of the old one.
    was_tried: bool,
    trouble: Option<String>,
    joining: Option<Joining>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Plans,
    Name,
    Invitation,
}

impl FriendsScene {
    pub fn open(&mut self, home: &mut Client) {
        (self.focus, self.trouble) = (Focus::Plans, None);
        if self.name.text.is_empty() {
            self.name.text = usual_name(home);
        }
    }

    pub fn is_taking_text(&self) -> bool {
        self.focus != Focus::Plans
    }

    pub fn press(&mut self, key: &Key, home: &mut Client) -> Result<(), UnusedKey> {
        let (plan, count) = (PLANS[self.selected].0, PLANS.len());
        self.trouble = None;
        if self.joining.is_some() {
            return self.joining.take_if(|_| *key == Key::Back).map(drop).ok_or(UnusedKey);
        }
        match (self.focus, key) {
            (Focus::Plans, Key::Up) => self.selected = (self.selected + count - 1) % count,
            (Focus::Plans, Key::Down | Key::Tab) => self.selected = (self.selected + 1) % count,
            (Focus::Plans, Key::Confirm) => self.focus = Focus::Name,
            (Focus::Plans, _) => {
                let digit = key.letter().and_then(|it| it.to_digit(10)).ok_or(UnusedKey)? as usize;
                self.selected = (1..=count).position(|it| it == digit).ok_or(UnusedKey)?;
                self.focus = Focus::Name;
            }
            (_, Key::Back) => self.focus = Focus::Plans,
            (Focus::Name, Key::Confirm | Key::Down | Key::Tab) if plan == Plan::Join => {
                self.focus = Focus::Invitation
            }
            (Focus::Invitation, Key::Up | Key::Tab) => self.focus = Focus::Name,
            (_, Key::Confirm) => self.start(plan, home),
            (Focus::Name, _) => self.name.press(key)?,
            (Focus::Invitation, _) => {
                if std::mem::take(&mut self.was_tried) && matches!(key, Key::Paste(_)) {
                    self.invitation.text.clear();
                }
                self.invitation.press(key)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, plan: Plan, home: &mut Client) {
        self.was_tried = true;
        let started = match read_name(&self.name.text) {
            Ok(name) => plan.start(name, &self.invitation.text, &mut self.port, home),
            Err(reason) => {
                self.focus = Focus::Name;
                Err(reason)
            }
        };
        match started {
            Ok(joining) => self.joining = Some(joining),
            Err(reason) => self.trouble = Some(reason),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.joining.is_some()
    }

    /// The seat, once it has been given. A refusal shows on the page.
    pub fn take_seat(&mut self, now: Instant) -> Option<Client> {
        let answer = self.joining.as_mut()?.poll(now)?;
        self.joining = None;
        self.trouble = answer.as_ref().err().map(ToString::to_string);
        answer.ok()
    }

    pub fn draw(&self, frame: &mut Frame) {
        let (room, (plan, title)) = (room(frame.size()), PLANS[self.selected]);
        let width = room.width.min(WIDEST);
        let (mut lines, keys) = match self.focus {
            Focus::Plans => {
                (self.plans(), vec![key_tip("↑↓", "Choose"), key_tip("Enter", "Select")])
            }
            _ if self.is_waiting() => (self.form(plan, width), Vec::new()),
            Focus::Name if plan == Plan::Join => {
                (self.form(plan, width), vec![key_tip("Enter", "Next")])
            }
            Focus::Name => (self.form(plan, width), vec![key_tip("Enter", "Open the table")]),
            Focus::Invitation => {
                (self.form(plan, width), vec![key_tip("Enter", "Join"), key_tip("↑", "Name")])
            }
        };
        let (words, ink) = match (&self.trouble, plan) {
            (Some(trouble), _) => (trouble.as_str(), Ink::Warning),
            _ if self.is_waiting() => (WAITING, Ink::Gold),
            (None, Plan::Join) => ("Paste the line that your host sent you.", Ink::Felt),
            (None, Plan::HostMatch | Plan::HostOpenTable) => (LETS_THE_NETWORK_IN, Ink::Felt),
        };
        lines.push(Line::default());
        lines.extend(wrapped(words, ink, width));
        frame.centre(1 + room.height.saturating_sub(8) / 2, &lines);

        let title = if self.focus == Focus::Plans { "Play with friends" } else { title };
        frame.rail(0, &[Line::new(title, Ink::RailGold)]);
        let back = key_tip("Esc", if self.is_waiting() { "Cancel" } else { "Back" });
        frame.bottom_rail(&key_rows(&[&[keys, vec![back]].concat()], frame.size().width));
    }

    fn plans(&self) -> Vec<Line> {
        let entry = |(place, (_, label)): (usize, &(Plan, &str))| {
            let (marker, ink) =
                if place == self.selected { ('►', Ink::Selected) } else { (' ', Ink::Felt) };
            Line::new(format!(" {marker} {}  {label:<24}", place + 1), ink)
        };
        PLANS.iter().enumerate().map(entry).collect()
    }

    fn form(&self, plan: Plan, width: usize) -> Vec<Line> {
        let row = |label: &str, field: &TextField, focus| {
            let field = field.line(width - LABEL_WIDTH, self.focus == focus && !self.is_waiting());
            Line::new(label, Ink::FeltStrong).padded(LABEL_WIDTH).then(&field)
        };
        let mut rows = vec![row("Your name", &self.name, Focus::Name)];
        if plan == Plan::Join {
            rows.extend([Line::default(), row("Invitation", &self.invitation, Focus::Invitation)]);
        }
        rows
    }
}
