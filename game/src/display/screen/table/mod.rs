//! The table on the screen: what each key does there.

mod animation;
mod bet_field;
mod captions;
mod felt;
mod header;
mod list;
mod picture;
mod prompt;

use std::time::Duration;

use super::Animation;
use super::key::Key;
use super::paint::{Frame, Palette, Size};
use super::scenes::PageKind;
use crate::input::move_for_key;
use crate::sitting::Sitting;
use crate::table::{Command, Phase};
use crate::words::round;
use animation::Reel;
use bet_field::BetField;
use picture::{Backdrop, Message, Picture};
use prompt::Prompt;

pub struct TableScene {
    palette: Palette,
    animation: Animation,
    mode: Mode,
    bet: BetField,
    /// What the last command brought about, beyond the cards.
    news: Vec<&'static str>,
    /// The answer to the last key.
    message: Option<Message>,
    reel: Reel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Playing,
    ConfirmingReset,
}

/// Where a key leads, away from the table.
pub enum Departure {
    ToMenu,
    ToPage(PageKind),
}

impl TableScene {
    pub fn new(palette: Palette, animation: Animation) -> Self {
        Self {
            palette,
            animation,
            mode: Mode::Playing,
            bet: BetField::Repeat,
            news: Vec::new(),
            message: None,
            reel: Reel::default(),
        }
    }

    pub fn pause(&self) -> Option<Duration> {
        self.reel.pause()
    }

    pub fn tick(&mut self) {
        self.reel.advance();
    }

    pub fn finish_animation(&mut self) {
        self.reel = Reel::default();
    }

    pub fn press(&mut self, key: &Key, sitting: &mut Sitting, size: Size) -> Option<Departure> {
        let was_dealing = self.reel.frame().is_some();
        self.finish_animation();
        // Nobody plays on cards that they have not yet seen.
        if was_dealing && (*key == Key::Confirm || key.letter().and_then(move_for_key).is_some()) {
            return None;
        }
        if !was_dealing {
            self.message = None;
        }

        match std::mem::replace(&mut self.mode, Mode::Playing) {
            Mode::Playing => return self.press_in_play(key, sitting, size),
            Mode::ConfirmingReset if key.letter() == Some('Y') => {
                self.play(Command::Reset, sitting, size)
            }
            Mode::ConfirmingReset => self.refuse("Nothing was reset."),
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame, sitting: &Sitting) {
        if let Some(moment) = self.reel.frame() {
            return frame.paste(0, 0, moment);
        }
        let view = sitting.view();
        let prompt = match (self.mode, view.phase()) {
            (Mode::ConfirmingReset, _) => Prompt::Reset,
            (Mode::Playing, Phase::Bet) => {
                self.bet.text(sitting).map_or(Prompt::Broke, Prompt::Bet)
            }
            (Mode::Playing, Phase::Insurance | Phase::Turn { .. }) => Prompt::Moves,
        };
        let backdrop = Backdrop::of(sitting, self.palette);
        let picture = Picture {
            news: &self.news,
            message: self.message.as_ref(),
            ..Picture::new(view, &backdrop, prompt)
        };
        picture.draw(frame);
    }

    fn press_in_play(&mut self, key: &Key, sitting: &mut Sitting, size: Size) -> Option<Departure> {
        // Letters go into an amount that is being typed, so that "1e3" cannot turn into 13.
        let choice = key.letter().and_then(move_for_key).filter(|_| !self.bet.is_being_typed());
        match (key, key.letter(), choice) {
            (Key::Back, ..) => return Some(Departure::ToMenu),
            (Key::Help, ..) => return Some(Departure::ToPage(PageKind::Help)),
            (Key::Statistics, ..) => return Some(Departure::ToPage(PageKind::Statistics)),
            (_, _, Some(choice)) => self.play(Command::Play(choice), sitting, size),
            (_, Some('X'), _) => match sitting.view().check(Command::Reset) {
                Ok(()) => self.mode = Mode::ConfirmingReset,
                Err(refusal) => self.refuse(refusal),
            },
            (Key::Confirm, ..) => match self.bet.read(sitting) {
                Ok(bet) => self.play(Command::Bet(bet), sitting, size),
                Err(reason) => self.refuse(reason),
            },
            _ => {
                if let Err(reason) = self.bet.edit(key, sitting) {
                    self.refuse(reason);
                }
            }
        }
        None
    }

    fn play(&mut self, command: Command, sitting: &mut Sitting, size: Size) {
        let (mut moments, mut news) = (Vec::new(), Vec::new());
        let backdrop = Backdrop::of(sitting, self.palette);
        let played = sitting.play(command, &mut |event, view| {
            news.extend(round::news(event, view));
            if self.animation == Animation::On {
                let mut frame = Frame::new(size);
                Picture::new(view, &backdrop, Prompt::Dealing).draw(&mut frame);
                moments.push((event, frame));
            }
        });
        match played {
            Ok(()) => {
                self.bet = BetField::Repeat;
                self.news = news;
                self.reel = Reel::new(moments);
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.bet.select();
        self.message = Some(Message::Refusal(reason.to_string()));
    }
}
