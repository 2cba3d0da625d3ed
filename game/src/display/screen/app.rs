//! Which scene is on show, and how keys lead from one to the next.

use std::time::Duration;

use super::Animation;
use super::key::Key;
use super::paint::{Frame, Ink, Size, wrapped};
use super::scenes::{DeckScene, Menu, Page, PageKind};
use super::table::{Departure, TableScene};
use crate::display::Palette;
use crate::display::menu::MenuEntry;
use crate::sitting::Sitting;

const SMALLEST_SIZE: Size = Size { width: 40, height: 12 };

pub struct App<'a> {
    sitting: &'a mut Sitting,
    size: Size,
    palette: Palette,
    scene: Scene,
    /// Lies over the scene until it is closed.
    page: Option<Page>,
    menu: Menu,
    table: TableScene,
}

enum Scene {
    Menu,
    Table,
    Deck(DeckScene),
    Closed,
}

impl<'a> App<'a> {
    pub fn new(
        sitting: &'a mut Sitting,
        size: Size,
        palette: Palette,
        animation: Animation,
    ) -> Self {
        let table = TableScene::new(palette, animation);
        Self { sitting, size, palette, scene: Scene::Menu, page: None, menu: Menu::new(), table }
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.scene, Scene::Closed)
    }

    /// How long until the next `tick`, if anything is moving.
    pub fn pause(&self) -> Option<Duration> {
        self.table.pause(self.sitting.view()).filter(|_| self.has_room())
    }

    pub fn tick(&mut self) {
        self.table.tick(self.sitting, self.size);
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.table.finish_animation();
    }

    pub fn press(&mut self, key: Key) {
        // Nobody should play cards that they cannot see.
        if !self.has_room() {
            return;
        }
        if let Some(page) = self.page.take() {
            self.page = page.press(&key, self.sitting, self.size);
            return;
        }
        match &mut self.scene {
            Scene::Table => match self.table.press(&key, self.sitting, self.size) {
                Some(Departure::ToMenu) => self.scene = Scene::Menu,
                Some(Departure::ToPage(kind)) => self.page = Some(Page::new(kind)),
                None => {}
            },
            _ if key == Key::Help => self.page = Some(Page::new(PageKind::Help)),
            Scene::Menu => match self.menu.press(&key) {
                Some(MenuEntry::Play) => self.scene = Scene::Table,
                Some(MenuEntry::ShowDeck) => self.scene = Scene::Deck(DeckScene::new()),
                Some(MenuEntry::Exit) => self.scene = Scene::Closed,
                None => {}
            },
            Scene::Deck(_) if key == Key::Back => self.scene = Scene::Menu,
            Scene::Deck(deck) => deck.press(&key),
            Scene::Closed => {}
        }
    }

    pub fn draw(&self) -> Frame {
        let mut frame = Frame::new(self.size);
        match (&self.page, &self.scene) {
            _ if !self.has_room() => ask_for_room(&mut frame),
            (Some(page), _) => page.draw(&mut frame, self.sitting),
            (None, Scene::Table) => self.table.draw(&mut frame, self.sitting),
            (None, Scene::Deck(deck)) => deck.draw(&mut frame, self.palette),
            (None, Scene::Menu | Scene::Closed) => {
                self.menu.draw(&mut frame, self.sitting, self.palette)
            }
        }
        frame
    }

    fn has_room(&self) -> bool {
        self.size.holds(SMALLEST_SIZE)
    }
}

fn ask_for_room(frame: &mut Frame) {
    let Size { width, height } = SMALLEST_SIZE;
    let request = format!("More room, please: {width}x{height} or larger. Ctrl-C quits.");
    let lines = wrapped(&request, Ink::FeltStrong, frame.size().width);
    frame.centre(frame.size().height.saturating_sub(lines.len()) / 2, &lines);
}
