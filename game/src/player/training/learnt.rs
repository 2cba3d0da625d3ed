//! All that the trainer knows of a player.

use std::collections::BTreeMap;
use std::time::Duration;

use super::memory::Memory;
use super::{CardPace, Mastery};
use crate::strategy::{Row, Verdict};
use crate::table::{Move, Rank};

/// More than all rules together have, so it bounds only a file that someone has filled.
pub(super) const MOST_FACTS: usize = 5000;

/// One thing to know. It holds its answer and no rules, so it is the same fact at every table where
/// the answer is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    /// `None` for insurance.
    pub row: Option<Row>,
    pub upcard: Rank,
    /// The true count at which the answer changes, for a side of an index play.
    pub index: Option<i32>,
    pub answer: Move,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learnt {
    /// How many questions about facts have ever been answered.
    pub(super) answered: u64,
    pub(super) memories: BTreeMap<Fact, Memory>,
    pub counts: Accuracy,
    pub best_deck: Option<Duration>,
    pub pace: CardPace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub asked: u64,
    pub right: u64,
}

/// Something that changes what is learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Answer { fact: Fact, is_right: bool },
    MistakeAtTable(Fact),
    Count { is_right: bool },
    DeckCounted(Duration),
    Pace(CardPace),
}

impl Fact {
    /// What a move at the table shows to be unknown. The book has no row for insurance.
    pub fn missed_in(verdict: &Verdict) -> Option<Self> {
        let Verdict { decision, book: answer, cost, .. } = *verdict;
        let row = Some(Row::of(decision));
        let upcard = decision.upcard;
        let is_missed = cost.is_some() && !decision.is_about_insurance();
        is_missed.then_some(Self { row, upcard, index: None, answer })
    }
}

impl Learnt {
    pub fn mastery(&self, fact: Fact) -> Mastery {
        Mastery::of(self.memory(fact))
    }

    pub(super) fn memory(&self, fact: Fact) -> Option<Memory> {
        self.memories.get(&fact).copied()
    }

    pub(super) fn take(&mut self, note: Note) {
        match note {
            Note::Answer { fact, is_right } => {
                self.answered = self.answered.saturating_add(1);
                let memory = if is_right {
                    Memory::after_right_answer(self.memory(fact), self.answered)
                } else {
                    Memory::after_miss(self.answered)
                };
                self.remember(fact, memory);
            }
            Note::MistakeAtTable(fact) => {
                let due = self.answered;
                self.remember(fact, Memory { due, ..Memory::after_miss(due) });
            }
            Note::Count { is_right } => self.counts.count(is_right),
            Note::DeckCounted(time) => {
                self.best_deck = Some(self.best_deck.map_or(time, |best| best.min(time)));
            }
            Note::Pace(pace) => self.pace = pace,
        }
    }

    fn remember(&mut self, fact: Fact, memory: Memory) {
        if self.memories.len() < MOST_FACTS || self.memories.contains_key(&fact) {
            self.memories.insert(fact, memory);
        }
    }
}

impl Accuracy {
    pub(super) fn count(&mut self, is_right: bool) {
        self.asked = self.asked.saturating_add(1);
        self.right = self.right.saturating_add(is_right.into());
    }
}
