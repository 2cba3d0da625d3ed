//! The canvas that the `cards` library draws on.

use cards::{Canvas, CardFace, CardSuit, Score};

use super::card_art::{CardArt, CardSize};
use super::{Frame, Line};
use crate::display::Palette;

pub struct CardCanvas<'a> {
    frame: &'a mut Frame,
    art: CardArt,
    has_face: bool,
    caption: Option<&'a dyn Fn(Score) -> Line>,
}

impl<'a> CardCanvas<'a> {
    pub fn new(frame: &'a mut Frame, palette: Palette, size: CardSize, step: usize) -> Self {
        Self { frame, art: CardArt { size, palette, step }, has_face: false, caption: None }
    }

    /// Gives the words to put around a hand's score.
    pub fn captioned(self, caption: &'a dyn Fn(Score) -> Line) -> Self {
        Self { caption: Some(caption), ..self }
    }

    fn stamp(&mut self, picture: &Frame, x: u16, y: u16) {
        self.frame.paste(x.into(), y.into(), picture);
    }
}

impl Canvas for CardCanvas<'_> {
    fn draw_face(&mut self, face: CardFace, suit: CardSuit, x: u16, y: u16) {
        let mut card = self.art.face(face, suit);
        if self.has_face {
            self.art.add_edge(&mut card);
        }
        self.has_face = true;
        self.stamp(&card, x, y);
    }

    fn draw_back(&mut self, x: u16, y: u16) {
        self.stamp(&self.art.back(), x, y);
    }

    fn draw_score(&mut self, score: Score, x: u16, y: u16) {
        let Some(caption) = self.caption.map(|caption| caption(score)) else { return };
        self.frame.put(x.into(), usize::from(y).saturating_sub(1), &caption);
    }

    fn card_step(&self) -> u16 {
        self.art.step as u16
    }
}
