//! The count drill: the page on Hi-Lo, the cards going by, the question, and the verdict.

use std::time::{Duration, Instant};

use super::chrome::{Heading, cycled, draw_rails};
use super::count_pictures::{card_back, flash, hi_lo_page, stack_up, tagged_cards, tray};
use crate::player::training::{CardPace, CountStep, Drill, Exercise, Note, Trainer};
use crate::ui::Palette;
use crate::ui::paint::{Frame, Ink, Line, Size, in_rows, key_tip};
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::scenes::{Scroll, room};
use crate::ui::words::training::{
    self as words, count_question, count_verdict, step_name, step_task,
};

/// Time to read the count to go on from, before the cards come by themselves.
const BREATH: Duration = Duration::from_millis(1200);

pub struct CountScene {
    exercise: Exercise,
    state: ExerciseState,
    /// What was said of the exercise before, if it was right.
    praise: Option<String>,
    hi_lo_page: Option<Scroll>,
}

#[derive(Clone, Copy)]
enum ExerciseState {
    /// Waits for a key, or after a right answer for a moment.
    Ready {
        starts_at: Option<Instant>,
    },
    Showing {
        place: usize,
        since: Instant,
        began: Instant,
    },
    Asking {
        has_minus: bool,
        began: Instant,
    },
    Corrected {
        told: i32,
    },
}

impl CountScene {
    pub fn new(trainer: &mut Trainer) -> Self {
        let exercise = trainer.count.ask(CountStep::Singles);
        let state = ExerciseState::Ready { starts_at: None };
        Self { exercise, state, praise: None, hi_lo_page: Some(Scroll::default()) }
    }

    pub fn has_page_open(&self) -> bool {
        self.hi_lo_page.is_some()
    }

    pub fn press(
        &mut self,
        key: &Key,
        trainer: &mut Trainer,
        size: Size,
        now: Instant,
    ) -> Result<(), UnusedKey> {
        if let Some(scroll) = self.hi_lo_page {
            self.hi_lo_page = scroll.after(key, hi_lo_page(room(size).width).len(), size);
            self.restart_wait(now);
            return Ok(());
        }
        let step = self.exercise.step;
        let pace = trainer.learnt().pace;
        match (key, self.state) {
            (Key::Left, _) => self.set(cycled(&CountStep::ALL, step, -1), trainer, now),
            (Key::Right | Key::Tab, _) => self.set(cycled(&CountStep::ALL, step, 1), trainer, now),
            (Key::Up, _) => trainer.notebook.write(Note::Pace(pace.faster())),
            (Key::Down, _) => trainer.notebook.write(Note::Pace(pace.slower())),
            _ if key.asks_for_help() => self.hi_lo_page = Some(Scroll::default()),
            (_, ExerciseState::Asking { has_minus, began }) => match key {
                Key::Symbol('-' | '−') => {
                    self.state = ExerciseState::Asking { has_minus: true, began }
                }
                Key::Symbol('+') | Key::Erase => {
                    self.state = ExerciseState::Asking { has_minus: false, began }
                }
                _ => {
                    let digit =
                        key.letter().and_then(|it| it.to_digit(10)).ok_or(UnusedKey)? as i32;
                    self.answer(if has_minus { -digit } else { digit }, began, trainer, now);
                }
            },
            (Key::Confirm | Key::Symbol(' '), ExerciseState::Corrected { .. }) => {
                self.go_on(trainer, now)
            }
            (Key::Confirm | Key::Symbol(' '), _) => self.show_next(now),
            _ => return Err(UnusedKey),
        }
        Ok(())
    }

    /// What a page has covered gets its full time again.
    fn restart_wait(&mut self, now: Instant) {
        match &mut self.state {
            ExerciseState::Ready { starts_at } => *starts_at = None,
            ExerciseState::Showing { since, .. } => *since = now,
            ExerciseState::Asking { .. } | ExerciseState::Corrected { .. } => {}
        }
    }

    pub fn deadline(&self, pace: CardPace) -> Option<Instant> {
        match self.state {
            _ if self.has_page_open() => None,
            ExerciseState::Ready { starts_at } => pace.each().and(starts_at),
            ExerciseState::Showing { since, .. } => Some(since + pace.each()?),
            ExerciseState::Asking { .. } | ExerciseState::Corrected { .. } => None,
        }
    }

    pub fn advance(&mut self, pace: CardPace, now: Instant) {
        if self.deadline(pace).is_some_and(|deadline| deadline <= now) {
            self.show_next(now);
        }
    }

    fn show_next(&mut self, now: Instant) {
        let (place, began) = match self.state {
            ExerciseState::Showing { place, began, .. } => (place + 1, began),
            _ => (0, now),
        };
        self.state = if place < self.exercise.flashes().len() {
            ExerciseState::Showing { place, since: now, began }
        } else {
            ExerciseState::Asking { has_minus: false, began }
        };
        self.praise = None;
    }

    fn answer(&mut self, told: i32, began: Instant, trainer: &mut Trainer, now: Instant) {
        self.praise = None;
        if self.exercise.mark(told, now - began, &mut trainer.notebook) {
            let praise = count_verdict(&self.exercise, told, now - began);
            self.go_on(trainer, now);
            self.praise = Some(praise);
        } else {
            self.state = ExerciseState::Corrected { told };
        }
    }

    /// A timed deck starts only when the player says.
    fn go_on(&mut self, trainer: &mut Trainer, now: Instant) {
        self.set(self.exercise.step, trainer, now);
        if let ExerciseState::Ready { starts_at } = &mut self.state {
            *starts_at = (self.exercise.step != CountStep::TimedDeck).then_some(now + BREATH);
        }
    }

    fn set(&mut self, step: CountStep, trainer: &mut Trainer, now: Instant) {
        self.exercise = trainer.count.ask(step);
        self.praise = None;
        self.state = if self.exercise.cards.is_empty() {
            ExerciseState::Asking { has_minus: false, began: now }
        } else {
            ExerciseState::Ready { starts_at: None }
        };
    }

    pub fn draw(&self, frame: &mut Frame, trainer: &Trainer, palette: Palette) {
        let width = room(frame.size()).width;
        if let Some(scroll) = self.hi_lo_page {
            let title = Line::new("The Hi-Lo count", Ink::RailGold);
            return scroll.draw(frame, title, &hi_lo_page(width), vec![key_tip("Enter", "Go on")]);
        }
        let tabs = CountStep::ALL.map(|it| (step_name(it), it == self.exercise.step)).into();
        let title = words::drill_name(Drill::Count);
        let score = words::count_record(trainer.learnt());
        let pace = key_tip("↑↓", &format!("Pace: {}", words::pace(trainer.learnt().pace)));
        let others = [key_tip("Esc", "Back"), key_tip("←→", "Step"), pace, key_tip("?", "Hi-Lo")];
        let keys = [&self.keys()[..], &others];
        let felt =
            draw_rails(frame, &Heading { title, tabs, score }, keys, trainer.notebook.notices());

        let words = in_rows(self.words(), width);
        let room = Size { width, height: felt.len().saturating_sub(words.len()) };
        stack_up(frame, felt, &self.pictures(room, palette), &words);
    }

    fn keys(&self) -> Vec<Line> {
        match self.state {
            ExerciseState::Ready { .. } => vec![key_tip("Enter", "Start")],
            ExerciseState::Showing { .. } => vec![key_tip("Space", "Next card now")],
            ExerciseState::Asking { .. } => {
                vec![key_tip("0-9", "Answer"), key_tip("-", "first, if below 0")]
            }
            ExerciseState::Corrected { .. } => vec![key_tip("Enter", "Next")],
        }
    }

    fn words(&self) -> Vec<(String, Ink)> {
        let exercise = &self.exercise;
        let praise = self.praise.clone().map(|praise| (praise, Ink::Gain));
        let start = (words::start(exercise), Ink::FeltStrong);
        match self.state {
            ExerciseState::Ready { .. } => {
                vec![start, praise.unwrap_or((step_task(exercise.step).to_owned(), Ink::Felt))]
            }
            // The number tells one card from the next, when they are alike.
            ExerciseState::Showing { place, .. } => {
                vec![(format!("{} of {}", place + 1, exercise.flashes().len()), Ink::FeltFaint)]
            }
            ExerciseState::Asking { has_minus, .. } => {
                let tick = praise.map_or(String::new(), |(tick, _)| tick + " ");
                let given = exercise.cards.is_empty().then_some((tick + &start.0, start.1));
                let typed = if has_minus { "-_" } else { "_" };
                let question = (format!("{} {typed}", count_question(exercise)), Ink::Gold);
                given.into_iter().chain([question]).collect()
            }
            ExerciseState::Corrected { told } => {
                vec![(count_verdict(exercise, told, Duration::ZERO), Ink::Loss)]
            }
        }
    }

    fn pictures(&self, room: Size, palette: Palette) -> Frame {
        let exercise = &self.exercise;
        match (self.state, exercise.tray) {
            (ExerciseState::Showing { place, .. }, _) => {
                flash(exercise.flashes().nth(place).unwrap_or_default(), room, palette)
            }
            (ExerciseState::Corrected { .. }, _) if !exercise.cards.is_empty() => {
                tagged_cards(exercise, room)
            }
            (ExerciseState::Asking { .. } | ExerciseState::Corrected { .. }, Some(discards)) => {
                tray(discards, room)
            }
            _ => card_back(room, palette),
        }
    }
}
