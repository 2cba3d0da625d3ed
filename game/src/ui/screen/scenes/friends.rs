//! The Friends page: go back to a table, host one, or join one.

use std::time::Instant;

use unicode_width::UnicodeWidthStr;

use super::page::room;
use crate::host::protocol::Farewell;
use crate::net::{Invitation, Joining, Lobby, WayBack};
use crate::player::client::{Client, Disconnection};
use crate::ui::common::friends::{self, Plan, holds_address, read_name, usual_name};
use crate::ui::paint::{Frame, Ink, Line, key_rows, key_tip, row_by_row, wrapped};
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::mark::Mark;
use crate::ui::screen::text_field::TextField;
use crate::ui::words::saving;

/// They keep their numbers, whatever stands above them. Joining is the last.
const PLANS: [(Plan, &str); 3] = [
    (Plan::HostMatch, "Host a match"),
    (Plan::HostOpenTable, "Host an open table"),
    (Plan::Join, "Join a friend's table"),
];

const ENTRY_WIDTH: usize = 24;
const WIDEST: usize = 56;
const LABEL_WIDTH: usize = 11;

/// It outlives each visit to the page, so that nothing typed is lost.
pub struct FriendsScene {
    pub lobby: Lobby,
    ways_back: Vec<WayBack>,
    mark: Mark,
    focus: Focus,
    usual_name: String,
    name: TextField,
    invitation: TextField,
    trouble: Option<String>,
    joining: Option<Joining>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Plans,
    Name,
    Invitation,
}

impl FriendsScene {
    pub fn new(lobby: Lobby) -> Self {
        Self {
            lobby,
            ways_back: Vec::new(),
            mark: Mark::default(),
            focus: Focus::Plans,
            usual_name: String::new(),
            name: TextField::default(),
            invitation: TextField::default(),
            trouble: None,
            joining: None,
        }
    }

    pub fn open(&mut self, home: &mut Client) {
        self.focus = Focus::Plans;
        self.trouble = None;
        self.ways_back = self.lobby.ways_back();
        self.mark = Mark { place: 0, unnumbered: self.ways_back.len() };
        self.usual_name = usual_name(home);
        if self.name.text().is_empty() {
            self.name = TextField::holding(&self.usual_name);
        }
    }

    /// The marked entry, unless that is a way back.
    fn plan(&self) -> Option<Plan> {
        let (plan, _) = PLANS[self.mark.place.checked_sub(self.ways_back.len())?];
        Some(plan)
    }

    fn labels(&self) -> Vec<String> {
        let plans = PLANS.map(|(_, label)| label.to_owned());
        self.ways_back.iter().map(friends::label).chain(plans).collect()
    }

    fn turn_to_joining(&mut self, focus: Focus) {
        self.mark.place = self.labels().len() - 1;
        self.focus = focus;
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
        match self.plan().filter(|_| self.focus != Focus::Plans) {
            Some(plan) => self.fill_in(plan, key, home),
            None => self.choose(key, home),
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
        let is_naming_guest = self.focus == Focus::Name && self.plan() == Some(Plan::Join);
        match key {
            Key::Paste(pasted) if holds_address(pasted) => {
                self.invitation = TextField::default();
                let _ = self.invitation.press(&Key::Paste(pasted.trim().to_owned()));
            }
            Key::Confirm if is_naming_guest && holds_address(typed) => {
                self.invitation = TextField::holding(typed);
                self.name = TextField::holding(real_name);
            }
            _ => return false,
        }
        self.turn_to_joining(Focus::Invitation);
        self.trouble = friends::fault_in(self.invitation.text()).map(|fault| fault.to_string());
        true
    }

    fn choose(&mut self, key: &Key, home: &Client) -> Result<(), UnusedKey> {
        let Some(place) = self.mark.press(key, self.labels().len())? else { return Ok(()) };
        match self.ways_back.get(place) {
            Some(way) => {
                let started = friends::go_back(way, &mut self.lobby, home);
                self.follow(started);
            }
            None => self.focus = Focus::Name,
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
            Ok(name) => plan.start(name, self.invitation.text(), &mut self.lobby, home),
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
        if let Err(Disconnection::Told(Farewell::NameTaken)) = answer {
            if let Some(WayBack::Rejoin(last)) = self.ways_back.get(self.mark.place) {
                self.invitation = TextField::holding(&last.invitation);
            }
            self.turn_to_joining(Focus::Name);
        }
        answer.ok()
    }

    pub fn draw(&self, frame: &mut Frame) {
        let room = room(frame.size());
        let labels = self.labels();
        let width = room.width.min(WIDEST);
        let mut lines =
            if self.focus == Focus::Plans { self.list(&labels, width) } else { self.form(width) };
        let (words, ink) = self.advice();
        lines.push(Line::default());
        lines.extend(wrapped(&words, ink, width));
        lines.extend(row_by_row(
            self.lobby.notices().iter().map(saving::brief),
            Ink::Warning,
            width,
        ));
        frame.centre(1 + room.height.saturating_sub(10) / 2, &lines);

        let title =
            if self.focus == Focus::Plans { "Play with friends" } else { &labels[self.mark.place] };
        frame.rail(0, &[Line::new(title, Ink::RailGold)]);
        frame.bottom_rail(&key_rows(&[&self.keys()], frame.size().width));
    }

    fn keys(&self) -> Vec<Line> {
        if self.is_waiting() {
            return vec![key_tip("Esc", "Cancel")];
        }
        let mut keys = match self.focus {
            Focus::Plans if self.trouble.is_some() => vec![key_tip("Enter", "Try again")],
            Focus::Plans => vec![key_tip("↑↓", "Choose"), key_tip("Enter", "Select")],
            Focus::Name if self.plan() == Some(Plan::Join) => vec![key_tip("Enter", "Next")],
            Focus::Name => vec![key_tip("Enter", "Open the table")],
            Focus::Invitation => vec![key_tip("Enter", "Join"), key_tip("↑", "Name")],
        };
        keys.push(key_tip("Esc", "Back"));
        keys
    }

    fn advice(&self) -> (String, Ink) {
        if let Some(trouble) = &self.trouble {
            return (trouble.clone(), Ink::Warning);
        }
        if self.is_waiting() {
            return (friends::WAITING.to_owned(), Ink::Gold);
        }
        let (words, ink) = match (self.plan(), self.focus) {
            (None, _) => {
                return (friends::explanation(&self.ways_back[self.mark.place]), Ink::Felt);
            }
            (_, Focus::Invitation) if self.invitation.text().parse::<Invitation>().is_ok() => {
                ("Enter joins. To change your name, press ↑ first.", Ink::Felt)
            }
            (Some(Plan::Join), _) => ("Paste the line that your host sent you.", Ink::Felt),
            (_, Focus::Name) if friends::has_kept_table(&self.ways_back) => {
                (friends::REPLACES_THE_KEPT_TABLE, Ink::Warning)
            }
            _ => (friends::LETS_THE_NETWORK_IN, Ink::Felt),
        };
        (words.to_owned(), ink)
    }

    fn list(&self, labels: &[String], room: usize) -> Vec<Line> {
        let width = labels.iter().map(|label| label.width() + 1).fold(ENTRY_WIDTH, usize::max);
        let entries = labels.iter().enumerate();
        entries.map(|(place, label)| self.mark.entry(place, label, width).cut(room)).collect()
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
        if self.plan() == Some(Plan::Join) {
            rows.extend([Line::default(), row("Invitation", &self.invitation, Focus::Invitation)]);
        }
        rows
    }
}
