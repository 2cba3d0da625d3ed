use std::fmt::{self, Display, Formatter};
use std::iter::Copied;
use std::slice;

use crate::score::BEST_TOTAL;
use crate::{BlackjackCard, Canvas, Card, Hand, Score};

/// A plain hand that also keeps its blackjack score, and can hide a dealer's first card.
#[derive(Clone, Debug, Default)]
pub struct BlackjackHand {
    hand: Hand,
    score: Score,
    holder: Holder,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Holder {
    #[default]
    Player,
    DealerHiding,
    DealerShowing,
}

impl BlackjackHand {
    /// A player's empty hand.
    pub fn new() -> Self {
        Self::default()
    }

    /// A dealer's empty hand. Its first card stays hidden until [`reveal`](Self::reveal).
    pub fn dealer() -> Self {
        Self { holder: Holder::DealerHiding, ..Self::default() }
    }

    /// Adds a card and updates the score.
    pub fn add_card(&mut self, card: &'static dyn Card) {
        self.hand.add_card(card);
        self.score = self.score.plus(BlackjackCard::from(card));
    }

    /// The best total of all the cards, hidden or not.
    pub fn score(&self) -> u32 {
        self.score.total()
    }

    /// Whether the [`score`](Self::score) is over 21.
    pub fn is_bust(&self) -> bool {
        self.score() > BEST_TOTAL
    }

    /// Whether an ace counts 11 in the [`score`](Self::score).
    pub fn is_soft(&self) -> bool {
        self.score.is_soft()
    }

    /// How many cards the hand holds, hidden or not.
    pub fn len(&self) -> usize {
        self.hand.len()
    }

    /// Whether the hand holds no card.
    pub fn is_empty(&self) -> bool {
        self.hand.is_empty()
    }

    /// All the cards, hidden or not, from left to right.
    pub fn cards(&self) -> &[&'static dyn Card] {
        self.hand.cards()
    }

    /// Each card in turn, hidden or not, from left to right.
    pub fn iter(&self) -> Copied<slice::Iter<'_, &'static dyn Card>> {
        self.hand.iter()
    }

    /// Whether this is a dealer's hand.
    pub fn is_dealer(&self) -> bool {
        self.holder != Holder::Player
    }

    /// Turns a dealer's first card face up.
    pub fn reveal(&mut self) {
        if self.is_dealer() {
            self.holder = Holder::DealerShowing;
        }
    }

    /// The cards that lie face up.
    pub fn visible_cards(&self) -> &[&'static dyn Card] {
        if self.hides_first_card() { &self.cards()[1..] } else { self.cards() }
    }

    /// The score of the cards that lie face up.
    pub fn visible_score(&self) -> Score {
        let mut score = Score::default();
        for &card in self.visible_cards() {
            score = score.plus(BlackjackCard::from(card));
        }
        score
    }

    /// Draws the cards from `x`, `y`, and the score of those that lie face up.
    pub fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        if self.hides_first_card() {
            let face_up: Hand = self.iter().skip(1).collect();
            canvas.draw_back(x, y);
            let next_x = x.saturating_add(canvas.card_step());
            face_up.draw(canvas, next_x, y);
        } else {
            self.hand.draw(canvas, x, y);
        }
        canvas.draw_score(self.visible_score(), x, y);
    }

    /// Empties the hand for another round. A dealer's first card will be hidden again.
    pub fn clear(&mut self) {
        self.hand.clear();
        self.score = Score::default();
        if self.is_dealer() {
            self.holder = Holder::DealerHiding;
        }
    }

    fn hides_first_card(&self) -> bool {
        self.holder == Holder::DealerHiding && !self.is_empty()
    }
}

/// Card by card and in order, as for a plain hand. Whose hand it is makes no difference.
impl PartialEq for BlackjackHand {
    fn eq(&self, other: &Self) -> bool {
        self.hand == other.hand
    }
}

impl Eq for BlackjackHand {}

/// Lets a `for` loop run over `&hand`.
impl<'a> IntoIterator for &'a BlackjackHand {
    type Item = &'static dyn Card;
    type IntoIter = Copied<slice::Iter<'a, Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The cards with a space between, as in `A♠ 8♥`. A dealer's hidden card is `??`.
impl Display for BlackjackHand {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let mut cards: Vec<String> = self.cards().iter().map(ToString::to_string).collect();
        if self.hides_first_card() {
            cards[0] = "??".to_owned();
        }
        formatter.pad(&cards.join(" "))
    }
}
