use std::fmt::{self, Display, Formatter};
use std::iter::Copied;
use std::slice;

use crate::{Canvas, Card};

/// The cards that someone holds, from left to right.
///
/// Two hands are equal if they hold equal cards in the same order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

    /// Puts the cards in the order of their keys. Cards with equal keys keep their order.
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&'static dyn Card) -> K) {
        self.cards.sort_by_key(|&card| key(card));
    }

    /// The cards as a slice, from left to right.
    pub fn cards(&self) -> &[&'static dyn Card] {
        &self.cards
    }

    /// Each card in turn, from left to right.
    pub fn iter(&self) -> Copied<slice::Iter<'_, &'static dyn Card>> {
        self.cards.iter().copied()
    }

    /// Whether the hand holds a card with the same face and suit.
    pub fn contains(&self, card: &dyn Card) -> bool {
        self.cards.contains(&card)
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

/// Lets a `for` loop run over `&hand`.
impl<'a> IntoIterator for &'a Hand {
    type Item = &'static dyn Card;
    type IntoIter = Copied<slice::Iter<'a, Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// A hand of exactly the given cards, leftmost first.
impl FromIterator<&'static dyn Card> for Hand {
    fn from_iter<I: IntoIterator<Item = &'static dyn Card>>(cards: I) -> Self {
        Self { cards: cards.into_iter().collect() }
    }
}

/// Adds the cards to the right of the others.
impl Extend<&'static dyn Card> for Hand {
    fn extend<I: IntoIterator<Item = &'static dyn Card>>(&mut self, cards: I) {
        self.cards.extend(cards);
    }
}

/// The cards with a space between, as in `A♠ 8♥`.
impl Display for Hand {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let cards: Vec<String> = self.cards.iter().map(ToString::to_string).collect();
        formatter.pad(&cards.join(" "))
    }
}
