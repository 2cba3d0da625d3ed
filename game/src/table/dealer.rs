//! The dealer's hand.

use cards::Score;

use super::{PlayingCard, TWENTY_ONE};

#[derive(Clone, Debug, Default)]
pub(super) struct DealerHand {
    cards: Vec<PlayingCard>,
    /// Of all the cards, hidden or not.
    score: Score,
    hides_first_card: bool,
}

/// What the dealer's hand came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DealerResult {
    Natural,
    /// A bust dealer has 0, which every standing hand beats.
    ToBeat(u32),
}

impl DealerHand {
    pub fn cards(&self) -> &[PlayingCard] {
        &self.cards
    }

    pub fn visible_cards(&self) -> &[PlayingCard] {
        &self.cards[usize::from(self.hides_first_card)..]
    }

    pub fn hole_is_hidden(&self) -> bool {
        self.hides_first_card
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn is_natural(&self) -> bool {
        // Unlike `&&`, this needs no branch that a simulation would often guess wrong.
        (self.score.total() == TWENTY_ONE) & (self.cards.len() == 2)
    }

    pub fn result(&self) -> DealerResult {
        match self.score.total() {
            _ if self.is_natural() => DealerResult::Natural,
            total @ ..=TWENTY_ONE => DealerResult::ToBeat(total),
            _ => DealerResult::ToBeat(0),
        }
    }

    #[inline(always)]
    pub fn add_card(&mut self, card: PlayingCard) {
        self.cards.push(card);
        self.score = card.added_to(self.score);
    }

    /// The first card of a dealer who peeks.
    #[inline(always)]
    pub fn add_hole_card(&mut self, card: PlayingCard) {
        self.add_card(card);
        self.hides_first_card = true;
    }

    /// Turns the hole card over, and gives it.
    pub fn reveal(&mut self) -> PlayingCard {
        self.hides_first_card = false;
        self.cards()[0]
    }

    pub fn clear(&mut self) {
        self.cards.clear();
        self.score = Score::default();
    }
}
