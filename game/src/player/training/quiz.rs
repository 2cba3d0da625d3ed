//! The strategy and index drills: which fact to ask next, and how far the player has come.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::flashcards::Flashcard;
use super::{Accuracy, Drill, Fact, Learnt, Mastery, QuizQuestion};
use crate::strategy::Row;
use crate::table::{Rank, Seed};

/// Keeps a fact whose moves are almost tied from having no chance at all.
const LEAST_WORTH: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Everything,
    Hard,
    Soft,
    Pairs,
    Misses,
}

pub struct Quiz {
    flashcards: Vec<Flashcard>,
    random: Xoshiro256PlusPlus,
    last_asked: Option<Fact>,
    /// Of the answers since this quiz was made.
    pub(super) accuracy: Accuracy,
}

/// How many things are known, shaky and unseen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress([usize; Mastery::ALL.len()]);

impl Topic {
    pub fn of(drill: Drill) -> &'static [Self] {
        match drill {
            Drill::Strategy => {
                &[Self::Everything, Self::Hard, Self::Soft, Self::Pairs, Self::Misses]
            }
            Drill::Indices => &[Self::Everything, Self::Misses],
            Drill::Count => &[],
        }
    }

    fn covers(self, fact: Fact, learnt: &Learnt) -> bool {
        match self {
            Self::Everything => true,
            Self::Hard => matches!(fact.row, Some(Row::Hard(_))),
            Self::Soft => matches!(fact.row, Some(Row::Soft(_))),
            Self::Pairs => matches!(fact.row, Some(Row::Pair(_))),
            Self::Misses => learnt.mastery(fact) == Mastery::Shaky,
        }
    }
}

impl Quiz {
    pub(super) fn new(flashcards: Vec<Flashcard>, seed: Seed) -> Self {
        Self {
            flashcards,
            random: seed.generator(),
            last_asked: None,
            accuracy: Accuracy::default(),
        }
    }

    /// A miss that is due; or else something unseen or due for review, the worthier the likelier; or
    /// else whatever is due soonest. `None` means that the topic is empty.
    pub(super) fn ask(&mut self, topic: Topic, learnt: &Learnt) -> Option<QuizQuestion> {
        let mut pool: Vec<_> =
            self.flashcards.iter().filter(|it| topic.covers(it.fact, learnt)).collect();
        if pool.len() > 1 {
            pool.retain(|card| Some(card.fact) != self.last_asked);
        }
        let memory = |card: &&Flashcard| learnt.memory(card.fact);
        let is_due = |card: &&Flashcard| memory(card).is_none_or(|it| it.due <= learnt.answered);
        let due: Vec<_> = pool.iter().copied().filter(is_due).collect();

        let misses = due.iter().copied().filter(|card| Topic::Misses.covers(card.fact, learnt));
        let by_worth = |card: &&Flashcard| card.worth.max(LEAST_WORTH);
        let card = misses
            .min_by_key(memory)
            .or_else(|| due.choose_weighted(&mut self.random, by_worth).ok().copied())
            .or_else(|| pool.into_iter().min_by_key(|card| memory(card).map(|it| it.due)))?;
        self.last_asked = Some(card.fact);
        Some(card.deal(&mut self.random))
    }

    /// A cell is known as well as its hands of two cards are, unless it is shaky on three.
    pub fn mastery(&self, row: Row, upcard: Rank, learnt: &Learnt) -> Mastery {
        let is_in_cell =
            |card: &&Flashcard| (card.fact.row, card.fact.upcard) == (Some(row), upcard);
        let mut cards: Vec<_> = self.flashcards.iter().filter(is_in_cell).collect();
        cards.sort_by_key(|it| (learnt.mastery(it.fact) != Mastery::Shaky, it.fewest_cards()));
        cards.first().map_or(Mastery::Unseen, |card| learnt.mastery(card.fact))
    }

    pub fn progress_by_cell(&self, learnt: &Learnt) -> Progress {
        let row = |row| Rank::ALL.map(|upcard| self.mastery(row, upcard, learnt));
        Row::charted().flat_map(row).collect()
    }

    pub fn progress_by_fact(&self, learnt: &Learnt) -> Progress {
        self.facts().map(|fact| learnt.mastery(fact)).collect()
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.flashcards.iter().map(|card| card.fact)
    }
}

impl Progress {
    pub fn of(self, mastery: Mastery) -> usize {
        self.0[mastery as usize]
    }
}

impl FromIterator<Mastery> for Progress {
    fn from_iter<I: IntoIterator<Item = Mastery>>(masteries: I) -> Self {
        let mut progress = Self::default();
        for mastery in masteries {
            progress.0[mastery as usize] += 1;
        }
        progress
    }
}
