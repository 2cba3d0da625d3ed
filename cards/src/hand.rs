use std::fmt::{self, Display, Formatter};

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

    /// Takes a card out of the hand. The leftmost is number 0, and those to its right close the gap.
    ///
    /// # Panics
    ///
    /// If `index` is not less than [`len`](Self::len), as on a `Vec`.
    pub fn remove(&mut self, index: usize) -> &'static dyn Card {
        self.cards.remove(index)
    }

    /// Takes every card out of the hand.
    pub fn clear(&mut self) {
        self.cards.clear();
    }

    /// The cards, from left to right.
    pub fn cards(&self) -> &[&'static dyn Card] {
        &self.cards
    }

    /// How many cards the hand holds.
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether the hand holds no card.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// Places the cards side by side from `x`, `y`. Each card draws itself.
    pub fn draw(&self, canvas: &mut dyn Canvas, mut x: u16, y: u16) {
        for card in &self.cards {
            card.draw(canvas, x, y);
            x = x.saturating_add(canvas.card_step());
        }
    }
}

/// The cards with a space between, as in `A♠ 8♥`.
impl Display for Hand {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let cards: Vec<String> = self.cards.iter().map(ToString::to_string).collect();
        formatter.pad(&cards.join(" "))
    }
}
