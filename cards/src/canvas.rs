use crate::{CardFace, CardSuit, Score};

/// Something to draw cards on. The units of `x` and `y` are the canvas's own.
pub trait Canvas {
    /// Draws a card face up, with its top left corner at `x`, `y`.
    fn draw_face(&mut self, face: CardFace, suit: CardSuit, x: u16, y: u16);

    /// Draws a card face down, with its top left corner at `x`, `y`.
    fn draw_back(&mut self, x: u16, y: u16);

    /// Labels the hand whose first card is at `x`, `y`.
    fn draw_score(&mut self, score: Score, x: u16, y: u16);

    /// How far apart the cards of a hand lie. Less than a card's width makes them overlap.
    fn card_step(&self) -> u16;
}
