//! The Friends page: host a table, or join one.

use std::time::Instant;

use super::page::room;
use crate::net::Joining;
use crate::player::client::Client;
use crate::ui::common::friends::{self, Plan, Port, is_invitation, read_name, usual_name};
use crate::ui::paint::{Frame, Ink, Line, key_rows, key_tip, wrapped};
use crate::ui::screen::key::Key;
use crate::ui::screen::mark::Mark;
use crate::ui::screen::text_field::TextField;
use crate::ui::screen::window::UnusedKey;

/// The first is offered only when there is a table to reopen. Joining is always the last.
const ENTRIES: [(FriendsChoice, &str); 4] = [
    (FriendsChoice::Reopen, "Reopen your last table"),
    (FriendsChoice::Form(Plan::HostMatch), "Host a match"),
    (FriendsChoice::Form(Plan::HostOpenTable), "Host an open table"),
    (FriendsChoice::Form(Plan::Join), "Join a friend's table"),
];

const ENTRY_WIDTH: usize = 24;
const WIDEST: usize = 56;
const LABEL_WIDTH: usize = 11;

/// It outlives each visit to the page, so that nothing typed is lost.
#[derive(Default)]
pub struct FriendsScene {
    pub port: Port,
    has_kept_table: bool,
    mark: Mark,
    focus: Focus,
    usual_name: String,
    name: TextField,
    invitation: TextField,
    trouble: Option<String>,
    joining: Option<Joining>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FriendsChoice {
    Reopen,
    Form(Plan),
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
        self.focus = Focus::Plans;
        self.trouble = None;
        let has_kept_table = friends::has_kept_table(home);
        if self.has_kept_table != has_kept_table {
            self.has_kept_table = has_kept_table;
            self.mark = Mark::default();
        }
        self.usual_name = usual_name(home);
        if self.name.text().is_empty() {
            self.name = TextField::holding(&self.usual_name);
        }
    }

    fn entries(&self) -> &'static [(FriendsChoice, &'static str)] {
        if self.has_kept_table { &ENTRIES } else { &ENTRIES[1..] }
    }

    pub fn is_at_its_list(&self) -> bool {
        self.focus == Focus::Plans && !self.is_waiting()
    }

    pub fn text_field(&self) -> Option<&TextField> {
        match self.focus {
            Focus::Plans => None,
            Focus::Name => Some(&self.name),
            Focus::Invitation => Some(&self.invitation),
        }
    }

    pub fn press(&mut self, key: &Key, home: &mut Client) -> Result<(), UnusedKey> {
        self.trouble = None;
        if self.joining.is_some() {
            return self.joining.take_if(|_| *key == Key::Back).map(drop).ok_or(UnusedKey);
        }
        if self.take_invitation(key) {
            return Ok(());
        }
        match self.entries()[self.mark.place].0 {
            FriendsChoice::Form(plan) if self.focus != Focus::Plans => {
                self.fill_in(plan, key, home)
            }
            _ => self.choose(key, home),
        }
    }

    /// An invitation goes where it belongs, wherever it was pasted. Some terminals paste by typing, so
    /// Enter looks for one in the name too. Says whether there was any.
    fn take_invitation(&mut self, key: &Key) -> bool {
        let name = self.name.text();
        let usual_length =
            if name.starts_with(&self.usual_name) { self.usual_name.len() } else { 0 };
        let (real_name, typed) = name.split_at(name.find("game join").unwrap_or(usual_length));
        // On the way to any other form, a digit of the address was taken for a choice.
        let is_naming_guest =
            self.focus == Focus::Name && self.mark.place == self.entries().len() - 1;
        match key {
            Key::Paste(pasted) if is_invitation(pasted) => {
                self.invitation = TextField::default();
                let _ = self.invitation.press(&Key::Paste(pasted.trim().to_owned()));
            }
            Key::Confirm if is_naming_guest && is_invitation(typed) => {
                self.invitation = TextField::holding(typed);
                self.name = TextField::holding(real_name);
            }
            _ => return false,
        }
        self.mark.place = self.entries().len() - 1;
        self.focus = Focus::Invitation;
        true
    }

    fn choose(&mut self, key: &Key, home: &Client) -> Result<(), UnusedKey> {
        match self.mark.press(key, self.entries())? {
            None => {}
            Some((FriendsChoice::Form(_), _)) => self.focus = Focus::Name,
            Some((FriendsChoice::Reopen, _)) => {
                let started = friends::reopen(&mut self.port, home);
                self.follow(started);
            }
        }
        Ok(())
    }

    fn fill_in(&mut self, plan: Plan, key: &Key, home: &mut Client) -> Result<(), UnusedKey> {
        match (self.focus, key) {
            (_, Key::Back) => self.focus = Focus::Plans,
            (Focus::Name, Key::Confirm | Key::Down | Key::Tab) if plan == Plan::Join => {
                self.focus = Focus::Invitation
            }
            (Focus::Invitation, Key::Up | Key::Tab) => self.focus = Focus::Name,
            (_, Key::Confirm) => self.start(plan, home),
            (Focus::Plans | Focus::Name, _) => self.name.press(key)?,
            (Focus::Invitation, _) => self.invitation.press(key)?,
        }
        Ok(())
    }

    fn start(&mut self, plan: Plan, home: &mut Client) {
        let started = match read_name(self.name.text()) {
            Ok(name) => plan.start(name, self.invitation.text(), &mut self.port, home),
            Err(reason) => {
                self.focus = Focus::Name;
                Err(reason)
            }
        };
        self.follow(started);
    }

    fn follow(&mut self, started: Result<Joining, String>) {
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
        let room = room(frame.size());
        let (entry, title) = self.entries()[self.mark.place];
        let is_to_join = entry == FriendsChoice::Form(Plan::Join);
        let width = room.width.min(WIDEST);
        let (mut lines, keys) = match self.focus {
            Focus::Plans => {
                (self.plans(), vec![key_tip("↑↓", "Choose"), key_tip("Enter", "Select")])
            }
            _ if self.is_waiting() => (self.form(width), Vec::new()),
            Focus::Name if is_to_join => (self.form(width), vec![key_tip("Enter", "Next")]),
            Focus::Name => (self.form(width), vec![key_tip("Enter", "Open the table")]),
            Focus::Invitation => {
                (self.form(width), vec![key_tip("Enter", "Join"), key_tip("↑", "Name")])
            }
        };
        let (words, ink) = match &self.trouble {
            Some(trouble) => (trouble.as_str(), Ink::Warning),
            None if self.is_waiting() => (friends::WAITING, Ink::Gold),
            None if self.focus == Focus::Invitation && is_invitation(self.invitation.text()) => {
                ("Enter joins. To change your name, press ↑ first.", Ink::Felt)
            }
            None if is_to_join => ("Paste the line that your host sent you.", Ink::Felt),
            None if entry == FriendsChoice::Reopen => (friends::REOPENS, Ink::Felt),
            None if self.has_kept_table && self.focus == Focus::Name => {
                (friends::REPLACES_THE_KEPT_TABLE, Ink::Warning)
            }
            None => (friends::LETS_THE_NETWORK_IN, Ink::Felt),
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
        let entries = self.entries().iter().enumerate();
        entries.map(|(place, (_, label))| self.mark.entry(place, label, ENTRY_WIDTH)).collect()
    }

    fn form(&self, width: usize) -> Vec<Line> {
        let row = |label: &str, field: &TextField, focus| {
            let field = if self.focus == focus && !self.is_waiting() {
                field.with_cursor(width - LABEL_WIDTH)
            } else {
                field.at_rest(width - LABEL_WIDTH)
            };
            Line::new(label, Ink::FeltStrong).padded(LABEL_WIDTH).then(&field)
        };
        let mut rows = vec![row("Your name", &self.name, Focus::Name)];
        if self.entries()[self.mark.place].0 == FriendsChoice::Form(Plan::Join) {
            rows.extend([Line::default(), row("Invitation", &self.invitation, Focus::Invitation)]);
        }
        rows
    }
}
