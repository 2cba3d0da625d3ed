use crate::{Canvas, Card};

/// The cards that someone holds, in the order they came.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    cards: Vec<&'static dyn Card>,
}

impl Hand {
    /// An empty hand.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a card to the right of the others.
    pub fn add_card(&mut self, card: &'static dyn Card) {
        self.cards.push(card);
    }

    /// The cards, from left to right.
    pub fn cards(&self) -> &[&'static dyn Card] {
        &self.cards
    }

    /// Places the cards side by side from `x`, `y`. Each card draws itself.
    pub fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        self.draw_hiding(0, canvas, x, y);
    }

    /// Like `draw`, but the first `face_down` cards show their backs.
    pub(crate) fn draw_hiding(
        &self,
        face_down: usize,
        canvas: &mut dyn Canvas,
        mut x: u16,
        y: u16,
    ) {
        for (place, card) in self.cards.iter().enumerate() {
            if place < face_down {
                canvas.draw_back(x, y);
            } else {
                card.draw(canvas, x, y);
            }
            x = x.saturating_add(canvas.card_step());
        }
    }

    pub(crate) fn clear(&mut self) {
        self.cards.clear();
    }
}
