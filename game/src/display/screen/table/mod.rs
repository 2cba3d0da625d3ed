//! The table on the screen: what each key does there.

mod animation;
mod bet_field;
mod captions;
mod felt;
mod header;
mod hint;
mod list;
mod picture;
mod prompt;

use std::time::Duration;

use super::Animation;
use super::key::Key;
use super::paint::{Frame, Size};
use super::scenes::PageKind;
use crate::display::Palette;
use crate::input::move_for_key;
use crate::sitting::Sitting;
use crate::table::{Command, Event, Phase, View};
use crate::words::{coach, round};
use animation::Reel;
use bet_field::BetField;
use picture::{Backdrop, Message, Picture};
use prompt::Prompt;

/// How long the computer leaves a hand on show before its move, and a result before its next bet.
const WATCHED_MOVE: Duration = Duration::from_millis(900);
const WATCHED_RESULT: Duration = Duration::from_millis(1600);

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
    /// The computer has the seat.
    Watching,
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

    pub fn pause(&self, view: View) -> Option<Duration> {
        let thinking = if view.phase() == Phase::Bet { WATCHED_RESULT } else { WATCHED_MOVE };
        self.reel.pause().or((self.mode == Mode::Watching).then_some(thinking))
    }

    pub fn tick(&mut self, sitting: &mut Sitting, size: Size) {
        if self.reel.frame().is_some() {
            self.reel.advance();
        } else if self.mode == Mode::Watching {
            match sitting.computer_command() {
                Ok(command) => self.play(command, sitting, size),
                Err(_broke) => self.mode = Mode::Playing,
            }
        }
    }

    pub fn finish_animation(&mut self) {
        self.reel = Reel::default();
    }

    pub fn press(&mut self, key: &Key, sitting: &mut Sitting, size: Size) -> Option<Departure> {
        let was_dealing = self.reel.frame().is_some();
        self.finish_animation();
        if self.mode == Mode::Watching {
            self.mode = Mode::Playing;
            self.tell("The seat is yours again.");
            return None;
        }
        // Nobody plays on cards that they have not yet seen.
        if was_dealing && (*key == Key::Confirm || key.letter().and_then(move_for_key).is_some()) {
            return None;
        }
        if !was_dealing {
            self.message = None;
        }

        match std::mem::replace(&mut self.mode, Mode::Playing) {
            Mode::Playing | Mode::Watching => return self.press_in_play(key, sitting, size),
            Mode::ConfirmingReset if key.letter() == Some('Y') => {
                self.play(Command::Reset, sitting, size)
            }
            Mode::ConfirmingReset => self.tell("Nothing was reset."),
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
            (Mode::Watching, _) => Prompt::Watching,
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
        let is_command = |letter: &char| matches!(letter, 'W' | 'X') || !self.bet.is_being_typed();
        let letter = key.letter().filter(is_command);
        match (key, letter, letter.and_then(move_for_key)) {
            (Key::Back, ..) => return Some(Departure::ToMenu),
            (Key::Help, ..) => return Some(Departure::ToPage(PageKind::Help)),
            (Key::Tab, ..) => return Some(Departure::ToPage(PageKind::Statistics)),
            (Key::Confirm, ..) => self.deal(Mode::Playing, sitting, size),
            (_, _, Some(choice)) => self.play(Command::Play(choice), sitting, size),
            (_, Some('?'), _) => match sitting.advice() {
                Ok(advice) => self.message = Some(Message::Hint(advice)),
                Err(refusal) => self.tell(refusal),
            },
            (_, Some('C'), _) => {
                sitting.toggle_coaching();
                self.tell(coach::coaching(sitting.coaching()));
            }
            (_, Some('W'), _) if sitting.view().phase() == Phase::Bet => {
                self.deal(Mode::Watching, sitting, size)
            }
            (_, Some('W'), _) => self.mode = Mode::Watching,
            (_, Some('X'), _) => match sitting.view().check(Command::Reset) {
                Ok(()) => self.mode = Mode::ConfirmingReset,
                Err(refusal) => self.tell(refusal),
            },
            _ => {
                if let Err(reason) = self.bet.edit(key, sitting) {
                    self.tell(reason);
                }
            }
        }
        None
    }

    /// Bets what the field holds, and goes on in `mode`.
    fn deal(&mut self, mode: Mode, sitting: &mut Sitting, size: Size) {
        match self.bet.read(sitting) {
            Ok(bet) => {
                self.mode = mode;
                self.play(Command::Bet(bet), sitting, size);
            }
            Err(reason) => self.tell(reason),
        }
    }

    fn play(&mut self, command: Command, sitting: &mut Sitting, size: Size) {
        let is_watching = self.mode == Mode::Watching;
        let (mut moments, mut news) = (Vec::new(), Vec::new());
        let backdrop = Backdrop::of(sitting, self.palette);
        let mut observer = |event: Event, view: View| {
            news.extend(round::news(event, view));
            if self.animation == Animation::On {
                let mut frame = Frame::new(size);
                let prompt = if is_watching { Prompt::Watching } else { Prompt::Dealing };
                Picture::new(view, &backdrop, prompt).draw(&mut frame);
                moments.push((event, frame));
            }
        };
        let remark = if is_watching {
            sitting.play(command, &mut observer).map(|()| Some(coach::computer_plays(command)))
        } else {
            let mistake = sitting.play_graded(command, &mut observer);
            mistake.map(|mistake| mistake.as_ref().map(ToString::to_string))
        };
        match remark {
            Ok(remark) => {
                self.bet = BetField::Repeat;
                self.news = news;
                self.message = remark.map(Message::Note);
                self.reel = Reel::new(moments);
            }
            Err(refusal) => self.tell(refusal),
        }
    }

    fn tell(&mut self, note: impl ToString) {
        self.bet.select();
        self.message = Some(Message::Note(note.to_string()));
    }
}
