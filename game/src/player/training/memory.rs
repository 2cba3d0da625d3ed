//! Spaced repetition: how well one fact is known, and when to ask it again.
//!
//! Time is counted in questions, so a pause of a week and one of a minute are alike.

use crate::table::Bounded;

/// How many questions pass before a fact returns, at each level.
const WAITS: [u64; 7] = [2, 10, 30, 150, 500, 1500, 5000];

/// A miss is mended by this many right answers in a row.
const KNOWN_FROM: usize = 3;

/// A fact that is right the first time needs no such proof.
const KNOWN_AT_SIGHT: usize = 4;

pub type Level = Bounded<0, { WAITS.len() - 1 }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub level: Level,
    /// It may be asked again once this many questions have been answered.
    pub due: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    Known,
    Shaky,
    Unseen,
}

impl Memory {
    pub fn after_miss(now: u64) -> Self {
        Self::at(Level::LEAST, now)
    }

    pub fn after_right_answer(before: Option<Self>, now: u64) -> Self {
        let level = before.map_or(KNOWN_AT_SIGHT, |memory| memory.level.get() + 1);
        Self::at(Level::clamped(level), now)
    }

    fn at(level: Level, now: u64) -> Self {
        Self { level, due: now.saturating_add(WAITS[level.get()]) }
    }

    /// Whether a memory that is due so late can have been made by `now`.
    pub fn is_possible(self, now: u64) -> bool {
        self.due <= Self::at(self.level, now).due
    }
}

impl Mastery {
    pub const ALL: [Self; 3] = [Self::Known, Self::Shaky, Self::Unseen];

    pub fn of(memory: Option<Memory>) -> Self {
        match memory {
            None => Self::Unseen,
            Some(memory) if memory.level.get() < KNOWN_FROM => Self::Shaky,
            Some(_) => Self::Known,
        }
    }
}
