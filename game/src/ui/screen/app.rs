//! Which part of the game is on show, and how keys lead from one to the next.

use std::time::Instant;

use super::Animation;
use super::key::Key;
use super::scenes::{Content, DeckScene, Menu, MenuChoice, Page, RulesScene};
use super::table::{Departure, TableScene};
use super::training::TrainingScene;
use super::window::{Scene, UnusedKey};
use crate::player::client::{Client, Intent};
use crate::ui::Palette;
use crate::ui::menu::MenuEntry;
use crate::ui::paint::{Frame, Size};

pub struct App<'a> {
    client: &'a mut Client,
    palette: Palette,
    showing: Showing,
    /// Lies over what is showing until it is closed.
    page: Option<Page>,
    menu: Menu,
    table: TableScene,
}

enum Showing {
    Menu,
    Table,
    Deck(DeckScene),
    Rules(RulesScene),
    Training(Box<TrainingScene>),
    Nothing,
}

impl<'a> App<'a> {
    /// A match or a shared table has no menu: the player is already seated.
    pub fn new(
        client: &'a mut Client,
        palette: Palette,
        animation: Animation,
        now: Instant,
    ) -> Self {
        let showing =
            if client.snapshot().table.is_a_visit() { Showing::Table } else { Showing::Menu };
        let table = TableScene::new(client, palette, animation, now);
        Self { client, palette, showing, page: None, menu: Menu::new(), table }
    }

    fn open(&mut self, choice: MenuChoice) {
        self.showing = match choice {
            MenuChoice::Entry(MenuEntry::Play) => Showing::Table,
            MenuChoice::Entry(MenuEntry::ShowDeck) => Showing::Deck(DeckScene::new()),
            MenuChoice::Entry(MenuEntry::Exit) => Showing::Nothing,
            MenuChoice::Rules => Showing::Rules(RulesScene::new(self.client.chosen_setup())),
            MenuChoice::Training => {
                let rules = self.client.chosen_setup().rules;
                let scene =
                    TrainingScene::new(self.client.coach().trainer(rules), None, self.palette);
                Showing::Training(Box::new(scene))
            }
        };
    }
}

impl Scene for App<'_> {
    fn press(&mut self, key: &Key, size: Size, now: Instant) -> Result<(), UnusedKey> {
        if let Some(page) = self.page.take() {
            self.page = page.press(key, self.client, &self.table, size);
            return Ok(());
        }
        match &mut self.showing {
            Showing::Table => match self.table.press(key, self.client, now)? {
                Some(Departure::ToMenu) => self.showing = Showing::Menu,
                Some(Departure::ToPage(content)) => self.page = Some(Page::new(content, size)),
                None => {}
            },
            Showing::Training(training) => {
                training.press(key, size, now)?;
                if !training.is_running() {
                    self.client.coach().keep_notes_of(&training.trainer);
                    self.showing = Showing::Menu;
                }
            }
            _ if key.asks_for_help() => self.page = Some(Page::new(Content::Help, size)),
            Showing::Menu => {
                if let Some(choice) = self.menu.press(key)? {
                    self.open(choice);
                }
            }
            Showing::Deck(_) if key.goes_back() => self.showing = Showing::Menu,
            Showing::Deck(deck) => deck.press(key)?,
            Showing::Rules(rules) if key.goes_back() || *key == Key::Confirm => {
                if rules.setup() != self.client.chosen_setup() {
                    self.table.announce(self.client.choose(rules.setup()));
                }
                self.showing = Showing::Menu;
            }
            Showing::Rules(rules) => rules.press(key, self.client)?,
            Showing::Nothing => {}
        }
        Ok(())
    }

    fn advance(&mut self, now: Instant) -> bool {
        let table_changed = self.table.advance(self.client, now);
        match &mut self.showing {
            Showing::Rules(rules) => rules.take_cost(),
            Showing::Training(training) => training.advance(now),
            _ => table_changed,
        }
    }

    fn deadline(&self) -> Option<Instant> {
        match &self.showing {
            Showing::Training(training) => training.deadline(),
            _ => self.table.deadline(self.client),
        }
    }

    fn draw(&self, frame: &mut Frame) {
        match (&self.page, &self.showing) {
            (Some(page), _) => page.draw(frame, self.client, &self.table),
            (None, Showing::Table) => self.table.draw(frame, self.client),
            (None, Showing::Deck(deck)) => deck.draw(frame, self.palette),
            (None, Showing::Rules(rules)) => rules.draw(frame, &self.client.notices()),
            (None, Showing::Training(training)) => training.draw(frame),
            (None, Showing::Menu | Showing::Nothing) => {
                self.menu.draw(frame, self.client, self.table.announcements(), self.palette);
            }
        }
    }

    fn is_running(&self) -> bool {
        self.client.is_seated() && !matches!(self.showing, Showing::Nothing)
    }

    fn asks_before_quitting(&mut self) -> bool {
        self.page = None;
        self.client.act(Intent::Leave);
        self.client.is_seated()
    }

    fn guests(&self) -> usize {
        self.client.guests()
    }

    fn is_taking_text(&self) -> bool {
        self.table.is_taking_text()
    }

    fn take_bell(&mut self) -> bool {
        self.table.take_bell()
    }
}
