//! The count drill: cards go by, and then it asks for the running or the true count.

use std::time::Duration;

use cards::Deck;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt};

use super::{Note, Notebook};
use crate::strategy::tag;
use crate::table::{CARDS_PER_DECK, Decks, PlayingCard, Seed};

/// Every answer is one digit, with its sign.
const LARGEST_ANSWER: i32 = 9;

/// How many cards go by before each question, as a number of pairs.
const PAIRS_IN_A_RUN: std::ops::RangeInclusive<usize> = 4..=7;

/// A whole deck always counts to 0, so a timed one keeps some cards back.
const KEPT_BACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountStep {
    Singles,
    Pairs,
    /// The running count is given, and the discard tray.
    Tray,
    CardsAndTray,
    TimedDeck,
}

/// How long each card or pair is on show. Zero leaves that to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardPace(Duration);

pub struct CountDrill {
    decks: Decks,
    random: Xoshiro256PlusPlus,
    /// The running count goes on from one question to the next, until these cards are used up.
    undealt: Vec<PlayingCard>,
    running: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub step: CountStep,
    /// The running count before the cards.
    pub start: i32,
    pub cards: Vec<PlayingCard>,
    /// Shown after the cards, if the question is the true count.
    pub tray: Option<Tray>,
}

/// The discards of a shoe, as closely as an eye can judge them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tray {
    pub decks: Decks,
    /// In parts of a deck.
    pub filled: usize,
}

impl CountStep {
    pub const ALL: [Self; 5] =
        [Self::Singles, Self::Pairs, Self::Tray, Self::CardsAndTray, Self::TimedDeck];
}

impl CountDrill {
    pub(super) fn new(decks: Decks, seed: Seed) -> Self {
        Self { decks, random: seed.generator(), undealt: Vec::new(), running: 0 }
    }

    pub fn ask(&mut self, step: CountStep) -> Exercise {
        loop {
            let exercise = self.any_exercise(step);
            if exercise.answer().abs() <= LARGEST_ANSWER {
                return exercise;
            }
        }
    }

    fn any_exercise(&mut self, step: CountStep) -> Exercise {
        let run = 2 * self.random.random_range(PAIRS_IN_A_RUN);
        match step {
            CountStep::Singles | CountStep::Pairs => {
                // The last cards would always bring the count back to 0.
                if self.undealt.len() <= run {
                    self.undealt = self.shuffled(CARDS_PER_DECK);
                    self.running = 0;
                }
                let cards = self.undealt.drain(..run).collect();
                let exercise = Exercise { step, start: self.running, cards, tray: None };
                self.running = exercise.running();
                exercise
            }
            CountStep::Tray | CountStep::CardsAndTray => {
                let empty = Tray { decks: self.decks, filled: 0 };
                let tray = Tray { filled: self.random.random_range(1..empty.parts()), ..empty };
                let widest = 3 + 2 * self.decks.get() as i32;
                let start = self.random.random_range(-widest / 2..=widest);
                let cards = self.shuffled(if step == CountStep::Tray { 0 } else { run });
                Exercise { step, start, cards, tray: Some(tray) }
            }
            CountStep::TimedDeck => {
                let cards = self.shuffled(CARDS_PER_DECK - KEPT_BACK);
                Exercise { step, start: 0, cards, tray: None }
            }
        }
    }

    fn shuffled(&mut self, count: usize) -> Vec<PlayingCard> {
        let mut deck = Deck::new();
        deck.shuffle_with_seed(self.random.next_u64());
        deck.cards().map(PlayingCard::of).take(count).collect()
    }
}

impl Exercise {
    /// The cards as they go by.
    pub fn flashes(&self) -> std::slice::Chunks<'_, PlayingCard> {
        let is_in_pairs = matches!(self.step, CountStep::Pairs | CountStep::CardsAndTray);
        self.cards.chunks(if is_in_pairs { 2 } else { 1 })
    }

    /// The running count after the cards.
    pub fn running(&self) -> i32 {
        self.start + self.cards.iter().map(|card| tag(card.rank())).sum::<i32>()
    }

    pub fn answer(&self) -> i32 {
        self.tray.map_or(self.running(), |tray| tray.true_count(self.running()))
    }

    /// Says whether the count told is right. `time` is from the first card to the answer.
    pub fn mark(&self, told: i32, time: Duration, notebook: &mut Notebook) -> bool {
        let is_right = told == self.answer();
        notebook.write(Note::Count { is_right });
        if is_right && self.step == CountStep::TimedDeck {
            notebook.write(Note::DeckCounted(time));
        }
        is_right
    }
}

impl Tray {
    /// A small shoe is judged by quarters of a deck, and a large one by halves.
    pub fn parts_per_deck(self) -> usize {
        if self.decks.get() <= 2 { 4 } else { 2 }
    }

    pub fn parts(self) -> usize {
        self.decks.get() * self.parts_per_deck()
    }

    pub fn decks_dealt(self) -> f64 {
        self.filled as f64 / self.parts_per_deck() as f64
    }

    pub fn decks_left(self) -> f64 {
        self.decks.get() as f64 - self.decks_dealt()
    }

    fn true_count(self, running: i32) -> i32 {
        (f64::from(running) / self.decks_left()).floor() as i32
    }
}

impl CardPace {
    pub const SLOWEST: Self = Self(Duration::from_secs(10));
    const BY_HAND: Self = Self(Duration::ZERO);

    /// What the arrow keys go through, in milliseconds.
    const STOPS: [u64; 8] = [3000, 2000, 1500, 1000, 750, 500, 350, 250];

    pub fn new(each: Duration) -> Option<Self> {
        Some(Self(each)).filter(|&pace| pace <= Self::SLOWEST)
    }

    pub fn each(self) -> Option<Duration> {
        (self != Self::BY_HAND).then_some(self.0)
    }

    pub fn faster(self) -> Self {
        Self::stops().find(|&stop| stop < self || self == Self::BY_HAND).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::stops().rfind(|&stop| stop > self && self != Self::BY_HAND).unwrap_or(Self::BY_HAND)
    }

    fn stops() -> impl DoubleEndedIterator<Item = Self> {
        Self::STOPS.into_iter().map(Duration::from_millis).map(Self)
    }
}

impl Default for CardPace {
    fn default() -> Self {
        Self(Duration::from_secs(1))
    }
}
