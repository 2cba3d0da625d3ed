//! Which part of the game is on show, and how keys lead from one to the next.

use std::ops::DerefMut;
use std::time::Instant;

use super::Animation;
use super::key::{Key, UnusedKey};
use super::scenes::{Content, DeckScene, FriendsScene, Menu, MenuChoice, Page, RulesScene};
use super::table::{TableScene, WayOut};
use super::text_field::TextField;
use super::training::TrainingScene;
use super::window::Application;
use crate::net::Lobby;
use crate::player::client::{Client, LinkState};
use crate::ui::Palette;
use crate::ui::common::menu::MenuEntry;
use crate::ui::paint::{Frame, Size};
use crate::ui::words::standings;

const RULES_DROPPED: &str = "Your changes were dropped. On the Rules page, only Enter keeps them.";

pub struct App<Home> {
    /// The table that the game was started at: a client, borrowed or boxed.
    pub home: Home,
    pub table: TableScene,
    palette: Palette,
    animation: Animation,
    showing: Showing,
    /// Lies over what is showing until it is closed.
    page: Option<Page>,
    menu: Menu,
    pub friends: FriendsScene,
}

enum Showing {
    Menu,
    Table,
    Visit(Box<Visit>),
    Deck(DeckScene),
    Rules(RulesScene),
    Friends,
    Training(Box<TrainingScene>),
    Nothing,
}

/// A match or a shared table that was reached from the menu.
struct Visit {
    client: Client,
    table: TableScene,
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.client.end_sitting();
    }
}

impl<Home: DerefMut<Target = Client>> App<Home> {
    /// A game that starts at a match or a shared table has no menu: the player is already seated.
    pub fn new(
        mut home: Home,
        lobby: Lobby,
        palette: Palette,
        animation: Animation,
        now: Instant,
    ) -> Self {
        let showing = Self::first_showing(&home);
        let table = TableScene::new(&home, palette, animation, now);
        let mut friends = FriendsScene::new(lobby);
        let menu = Menu::new(&mut home, &mut friends.lobby);
        Self { home, table, palette, animation, showing, page: None, menu, friends }
    }

    fn open(&mut self, choice: MenuChoice, now: Instant) {
        self.menu.news.clear();
        self.showing = match choice {
            MenuChoice::Entry(MenuEntry::Play) => Showing::Table,
            MenuChoice::Entry(MenuEntry::ShowDeck) => Showing::Deck(DeckScene::new()),
            MenuChoice::Entry(MenuEntry::Exit) => Showing::Nothing,
            MenuChoice::Match => self.visit(self.home.start_match(), now),
            MenuChoice::Friends => {
                self.friends.open(&mut self.home);
                Showing::Friends
            }
            MenuChoice::Rules => Showing::Rules(RulesScene::new(self.home.chosen_setup())),
            MenuChoice::Training => {
                let rules = self.home.chosen_setup().rules;
                let scene =
                    TrainingScene::new(self.home.coach().trainer(rules), None, self.palette);
                Showing::Training(Box::new(scene))
            }
        };
    }

    fn visit(&self, client: Client, now: Instant) -> Showing {
        let table = TableScene::new(&client, self.palette, self.animation, now);
        Showing::Visit(Box::new(Visit { client, table }))
    }

    /// As the game ends, hands whatever is on show back to the table that it was started at.
    pub fn close(&mut self) {
        if let Showing::Training(training) = &self.showing {
            self.home.coach().keep_notes_of(&training.trainer);
        }
        self.end_visit();
    }

    /// Goes back to the menu, if a table has been reached from there.
    pub fn end_visit(&mut self) {
        let Showing::Visit(visit) = &mut self.showing else { return };
        // A table that has closed has shown its own last words.
        let has_left = *visit.client.connection() == LinkState::Left;
        let news = if has_left { standings::in_brief(&visit.client) } else { Vec::new() };
        self.home.return_from(&mut visit.client);
        self.page = None;
        self.return_from_friends();
        self.menu.news = news;
    }

    /// A game that started at a shared table has no menu, and goes back to how that table ended.
    fn return_from_friends(&mut self) {
        self.showing = Self::first_showing(&self.home);
        self.menu = Menu::new(&mut self.home, &mut self.friends.lobby);
    }

    fn first_showing(home: &Client) -> Showing {
        if home.snapshot().table.is_a_visit() { Showing::Table } else { Showing::Menu }
    }

    /// In a game with no menu, the new seat takes the place of the one that was lost.
    fn sit_with_friends(&mut self, client: Client, now: Instant) -> Showing {
        if !self.home.snapshot().table.is_a_visit() {
            return self.visit(client, now);
        }
        self.table = TableScene::new(&client, self.palette, self.animation, now);
        *self.home = client;
        Showing::Table
    }

    /// The table that one sits at just now.
    fn seat(&self) -> (&Client, &TableScene) {
        match &self.showing {
            Showing::Visit(visit) => (&visit.client, &visit.table),
            _ => (&self.home, &self.table),
        }
    }

    fn seat_mut(&mut self) -> (&mut Client, &mut TableScene) {
        match &mut self.showing {
            Showing::Visit(visit) => (&mut visit.client, &mut visit.table),
            _ => (&mut self.home, &mut self.table),
        }
    }
}

impl<Home: DerefMut<Target = Client>> Application for App<Home> {
    fn press(&mut self, key: &Key, size: Size, pressed: Instant) -> Result<(), UnusedKey> {
        if let Some(page) = self.page.take() {
            let (client, table) = self.seat();
            if !table.opens_talk(key, client) {
                self.page = page.press(key, client, table, size);
                return Ok(());
            }
        }
        match &mut self.showing {
            Showing::Table | Showing::Visit(_) => {
                let (client, table) = self.seat_mut();
                match table.press(key, client, pressed)? {
                    Some(WayOut::Menu) if !self.home.is_seated() => {
                        self.showing = Showing::Nothing;
                    }
                    Some(WayOut::Menu) if matches!(self.showing, Showing::Visit(_)) => {
                        self.end_visit();
                    }
                    Some(WayOut::Menu) => self.showing = Showing::Menu,
                    Some(WayOut::Friends) => {
                        self.seat_mut().0.end_sitting();
                        self.end_visit();
                        self.open(MenuChoice::Friends, pressed);
                    }
                    Some(WayOut::Page(content)) => self.page = Some(Page::new(content, size)),
                    None => {}
                }
            }
            Showing::Training(training) => {
                training.press(key, size, pressed)?;
                if !training.is_running() {
                    self.home.coach().keep_notes_of(&training.trainer);
                    self.showing = Showing::Menu;
                }
            }
            Showing::Friends if key.goes_back() && self.friends.is_at_its_list() => {
                self.return_from_friends()
            }
            Showing::Friends => self.friends.press(key, &mut self.home)?,
            _ if key.asks_for_help() => self.page = Some(Page::new(Content::Help, size)),
            Showing::Menu => {
                if let Some(choice) = self.menu.press(key)? {
                    self.open(choice, pressed);
                }
            }
            Showing::Deck(_) if key.goes_back() => self.showing = Showing::Menu,
            Showing::Deck(deck) => deck.press(key)?,
            Showing::Rules(rules) if *key == Key::Confirm => {
                if rules.setup() != self.home.chosen_setup() {
                    self.home.remember(rules.setup());
                    self.table.announce(self.home.choose(rules.setup()));
                }
                self.showing = Showing::Menu;
            }
            Showing::Rules(rules) if key.goes_back() => {
                if rules.setup() != self.home.chosen_setup() {
                    self.menu.news = vec![RULES_DROPPED.to_owned()];
                }
                self.showing = Showing::Menu;
            }
            Showing::Rules(rules) => rules.press(key)?,
            Showing::Nothing => {}
        }
        Ok(())
    }

    fn advance(&mut self, now: Instant) {
        if !self.seat().0.is_seated() {
            self.page = None;
        }
        let is_covered = self.page.is_some();
        let (client, table) = self.seat_mut();
        table.advance(client, now);
        if !is_covered {
            table.note_on_show(client);
        }
        match &mut self.showing {
            Showing::Rules(rules) => rules.take_cost(),
            Showing::Training(training) => training.advance(now),
            Showing::Friends => {
                if let Some(client) = self.friends.take_seat(now) {
                    self.showing = self.sit_with_friends(client, now);
                    self.advance(now);
                }
            }
            Showing::Visit(visit) if *visit.client.connection() == LinkState::Left => {
                self.end_visit();
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let (client, table) = self.seat();
        match &self.showing {
            Showing::Training(training) => training.deadline(),
            _ => table.deadline(client),
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (client, table) = self.seat();
        match (&self.page, &self.showing) {
            (Some(page), _) => page.draw(frame, client, table),
            (None, Showing::Table | Showing::Visit(_)) => table.draw(frame, client),
            (None, Showing::Deck(deck)) => deck.draw(frame, self.palette),
            (None, Showing::Rules(rules)) => rules.draw(frame, &client.notices()),
            (None, Showing::Friends) => self.friends.draw(frame),
            (None, Showing::Training(training)) => training.draw(frame),
            (None, Showing::Menu | Showing::Nothing) => {
                self.menu.draw(frame, client, table.announcements(), self.palette)
            }
        }
    }

    fn is_running(&self) -> bool {
        *self.home.connection() != LinkState::Left && !matches!(self.showing, Showing::Nothing)
    }

    fn asks_before_quitting(&mut self) -> bool {
        self.page = None;
        let (client, table) = self.seat_mut();
        table.drop_draft();
        client.asks_before_quitting()
    }

    fn guests(&self) -> usize {
        self.seat().0.guests()
    }

    fn text_field(&self) -> Option<&TextField> {
        match self.showing {
            Showing::Friends => self.friends.text_field(),
            _ => self.seat().1.draft(),
        }
    }

    fn take_bell(&mut self) -> bool {
        self.seat_mut().1.take_bell()
    }
}
