//! What the game and the trainer share: a least size, and a word about keys that do nothing.

use std::time::{Duration, Instant};

use super::key::{Key, UnusedKey};
use super::text_field::TextField;
use crate::ui::paint::{Frame, Ink, Line, Size, wrapped};

const SMALLEST_SIZE: Size = Size { width: 40, height: 12 };

/// A note may cover some of the keys, so it does not stay.
const NOTE_TIME: Duration = Duration::from_millis(2500);

/// All that fills the screen: it takes keys, and gives frames.
pub trait Application {
    /// `pressed` is when the key went down, which may be a while ago.
    fn press(&mut self, key: &Key, size: Size, pressed: Instant) -> Result<(), UnusedKey>;

    /// Takes in whatever has happened by `now`.
    fn advance(&mut self, now: Instant);

    /// When the picture will next change by itself.
    fn deadline(&self) -> Option<Instant>;

    fn draw(&self, frame: &mut Frame);

    fn is_running(&self) -> bool;

    /// Called on Ctrl-C. An application that has a question first puts it now.
    fn asks_before_quitting(&mut self) -> bool {
        false
    }

    /// How many people would be held up if the game were suspended.
    fn guests(&self) -> usize {
        0
    }

    /// The field that keys go to. While there is one, every key counts, however fast it repeats.
    fn text_field(&self) -> Option<&TextField> {
        None
    }

    fn take_bell(&mut self) -> bool {
        false
    }
}

pub struct Window<A> {
    pub app: A,
    pub size: Size,
    /// Shows until the next key, or this time.
    pub note: Option<(String, Instant)>,
}

impl<A: Application> Window<A> {
    pub fn new(app: A, size: Size) -> Self {
        Self { app, size, note: None }
    }

    pub fn press(&mut self, key: &Key, now: Instant) {
        // Nobody should play cards that they cannot see.
        if self.size.holds(SMALLEST_SIZE) {
            let pressed = self.app.press(key, self.size, now);
            self.note = None;
            if let Err(UnusedKey) = pressed {
                self.show_note(key.does_nothing(), now);
            }
        }
    }

    pub fn show_note(&mut self, note: String, now: Instant) {
        self.note = Some((note, now + NOTE_TIME));
    }

    pub fn advance(&mut self, now: Instant) {
        self.note.take_if(|(_, until)| *until <= now);
        self.app.advance(now);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.app.deadline().into_iter().chain(self.note.as_ref().map(|&(_, until)| until)).min()
    }

    pub fn draw(&self) -> Frame {
        let mut frame = Frame::new(self.size);
        if !self.size.holds(SMALLEST_SIZE) {
            ask_for_room(&mut frame);
            return frame;
        }
        self.app.draw(&mut frame);
        if let Some((note, _)) = &self.note {
            draw_note(&mut frame, note);
        }
        frame
    }
}

/// Just above the bottom rail if the felt is bare there, or else over the last row of keys.
fn draw_note(frame: &mut Frame, note: &str) {
    let Size { width, height } = frame.size();
    let is_rail = |y: &usize| frame.rows()[*y][0].ink == Ink::Rail;
    let last_felt_row = (0..height).rev().find(|y| !is_rail(y));
    match last_felt_row.filter(|&y| frame.is_bare(0, y, Size { width, height: 1 })) {
        Some(y) => frame.centre(y, &[Line::new(note, Ink::Gold)]),
        None => frame.bottom_rail(&[Line::new(note, Ink::RailGold)]),
    }
}

fn ask_for_room(frame: &mut Frame) {
    let Size { width, height } = SMALLEST_SIZE;
    let request = format!("More room, please: {width}x{height} or larger. Ctrl-C quits.");
    let lines = wrapped(&request, Ink::FeltStrong, frame.size().width);
    frame.centre(frame.size().height.saturating_sub(lines.len()) / 2, &lines);
}
