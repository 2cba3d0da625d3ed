//! A card that can be copied, compared and sent.

use cards::{BlackjackCard, Canvas, Card, CardFace, CardSuit, Deck, Score, factory};
use serde::{Deserialize, Serialize};

use super::{Decks, OutOfRange, Rank, TWENTY_ONE};

/// A copy of one of the lab's cards, for events, files and the wire. It is sent as its place in a new deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct PlayingCard(BlackjackCard);

impl PlayingCard {
    pub fn new(face: CardFace, suit: CardSuit) -> Self {
        Self(BlackjackCard::new(face, suit))
    }

    pub fn of(card: &dyn Card) -> Self {
        Self(card.into())
    }

    pub fn copies(cards: &[&dyn Card]) -> Vec<Self> {
        cards.iter().copied().map(Self::of).collect()
    }

    /// Every card of `decks` decks, unshuffled.
    pub fn all(decks: Decks) -> Vec<Self> {
        Deck::new().cards().map(Self::of).collect::<Vec<_>>().repeat(decks.get())
    }

    /// The same card from the lab's factory, which is what the lab's hands take.
    pub fn lab_card(self) -> &'static dyn Card {
        factory::create_blackjack_card(self.face(), self.suit())
    }

    pub fn rank(self) -> Rank {
        Rank::of(self.face())
    }

    pub fn added_to(self, score: Score) -> Score {
        score.plus(self.0)
    }
}

pub fn score_of(cards: &[PlayingCard]) -> Score {
    cards.iter().fold(Score::default(), |score, card| card.added_to(score))
}

pub fn is_bust(score: Score) -> bool {
    score.total() > TWENTY_ONE
}

impl Card for PlayingCard {
    fn face(&self) -> CardFace {
        self.0.face()
    }

    fn suit(&self) -> CardSuit {
        self.0.suit()
    }

    fn draw(&self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        self.0.draw(canvas, x, y);
    }
}

impl From<PlayingCard> for usize {
    fn from(card: PlayingCard) -> Self {
        card.suit() as usize * CardFace::ALL.len() + card.face() as usize
    }
}

impl TryFrom<usize> for PlayingCard {
    type Error = OutOfRange;

    fn try_from(place: usize) -> Result<Self, OutOfRange> {
        let faces = CardFace::ALL;
        let suit = CardSuit::ALL.get(place / faces.len()).ok_or(OutOfRange)?;
        Ok(Self::new(faces[place % faces.len()], *suit))
    }
}
