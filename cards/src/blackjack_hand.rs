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

    /// All the cards, hidden or not, from left to right.
    pub fn cards(&self) -> &[&'static dyn Card] {
        self.hand.cards()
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
        self.cards().get(self.face_down()..).unwrap_or_default()
    }

    /// The score of the cards that lie face up.
    pub fn visible_score(&self) -> Score {
        if self.face_down() == 0 {
            return self.score;
        }
        let cards = self.visible_cards().iter().map(|&card| BlackjackCard::from(card));
        cards.fold(Score::default(), Score::plus)
    }

    /// Draws the cards from `x`, `y`, and the score of those that lie face up.
    pub fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        self.hand.draw_hiding(self.face_down(), canvas, x, y);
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

    fn face_down(&self) -> usize {
        usize::from(self.holder == Holder::DealerHiding)
    }
}
