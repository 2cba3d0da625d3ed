//! The canvas that the `cards` library draws on.

use cards::{BlackjackHand, Canvas, Card, CardFace, CardSuit, Score};

use super::card_art::{CardArt, CardSize, tiny_face};
use super::{Frame, Line};
use crate::host::protocol::Dealer;
use crate::table::PlayingCard;
use crate::ui::Palette;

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

    /// Has the lab's hand place the cards from `x`, `y`, and each card draw itself.
    pub fn draw_hand(&mut self, cards: &[PlayingCard], x: usize, y: usize) {
        let mut hand = BlackjackHand::new();
        for card in cards {
            hand.add_card(card.lab_card());
        }
        hand.draw(self, x as u16, y as u16);
    }

    /// The dealer's real hand never leaves the host, so that no guest can learn the hole card. A
    /// snapshot says only that there is one, so its back is drawn here and not by the hand.
    pub fn draw_dealer(&mut self, dealer: &Dealer, x: usize, y: usize) {
        if dealer.has_hidden_card {
            self.draw_back(x as u16, y as u16);
        }
        self.draw_hand(&dealer.cards, x + usize::from(dealer.has_hidden_card) * self.art.step, y);
    }

    fn stamp(&mut self, picture: &Frame, x: u16, y: u16) {
        self.frame.paste(x.into(), y.into(), picture);
    }
}

/// Each card as a piece of a line of text.
pub fn tiny_cards(cards: &[PlayingCard]) -> impl Iterator<Item = Line> {
    cards.iter().map(|card| tiny_face(card.face(), card.suit()))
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
