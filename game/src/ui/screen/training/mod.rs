//! The trainer on the full screen: the list of drills, and the one that is open.

mod chrome;
mod count;
mod count_pictures;
mod list;
mod map;
mod quiz;

use std::time::Instant;

use super::key::{Key, UnusedKey};
use super::window::Application;
use crate::player::training::{Drill, Trainer};
use crate::ui::Palette;
use crate::ui::paint::{Frame, Size};
use count::CountScene;
use list::DrillList;
use quiz::QuizScene;

pub struct TrainingScene {
    pub trainer: Trainer,
    palette: Palette,
    list: DrillList,
    showing: Showing,
}

enum Showing {
    List,
    Quiz(QuizScene),
    Count(CountScene),
    Nothing,
}

impl TrainingScene {
    pub fn new(trainer: Trainer, drill: Option<Drill>, palette: Palette) -> Self {
        let list = DrillList::at(drill.unwrap_or(Drill::Strategy));
        let mut scene = Self { trainer, palette, list, showing: Showing::List };
        if let Some(drill) = drill {
            scene.open(drill);
        }
        scene
    }

    fn open(&mut self, drill: Drill) {
        self.showing = match drill {
            Drill::Count => Showing::Count(CountScene::new(&mut self.trainer)),
            Drill::Strategy | Drill::Indices => {
                Showing::Quiz(QuizScene::new(drill, &mut self.trainer))
            }
        };
    }
}

impl Application for TrainingScene {
    fn press(&mut self, key: &Key, size: Size, now: Instant) -> Result<(), UnusedKey> {
        match &mut self.showing {
            Showing::List if key.goes_back() => self.showing = Showing::Nothing,
            Showing::List => {
                if let Some(drill) = self.list.press(key)? {
                    self.open(drill);
                }
            }
            Showing::Quiz(quiz) if !key.goes_back() || quiz.has_page_open() => {
                quiz.press(key, &mut self.trainer, size, now)?;
            }
            Showing::Count(count) if !key.goes_back() || count.has_page_open() => {
                count.press(key, &mut self.trainer, size, now)?;
            }
            Showing::Quiz(_) | Showing::Count(_) => self.showing = Showing::List,
            Showing::Nothing => {}
        }
        Ok(())
    }

    fn advance(&mut self, now: Instant) {
        if let Showing::Count(count) = &mut self.showing {
            count.advance(self.trainer.learnt().pace, now);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let Showing::Count(count) = &self.showing else { return None };
        count.deadline(self.trainer.learnt().pace)
    }

    fn draw(&self, frame: &mut Frame) {
        match &self.showing {
            Showing::Quiz(quiz) => quiz.draw(frame, &self.trainer, self.palette),
            Showing::Count(count) => count.draw(frame, &self.trainer, self.palette),
            Showing::List | Showing::Nothing => self.list.draw(frame, &self.trainer),
        }
    }

    fn is_running(&self) -> bool {
        !matches!(self.showing, Showing::Nothing)
    }
}
