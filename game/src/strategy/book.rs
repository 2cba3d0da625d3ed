//! Basic strategy by total, derived from the odds of a full shoe. Computer players follow it.
//!
//! Each entry is the best move on average over the two-card hands that make its total. The odds leave
//! out splitting a second time, which changes no entry under any rules and saves most of the work.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Row, RowOdds};
use crate::table::{Decision, Move, Rank, Rules};

/// Books are small, but a program can change the rules without end.
const MOST_KEPT: usize = 64;

/// The books that were last worked out, oldest first.
static KEPT: Mutex<Vec<Arc<Book>>> = Mutex::new(Vec::new());

#[derive(Clone)]
pub struct Book {
    rules: Rules,
    /// By upcard and then by row. Totals that no hand can have stay empty.
    entries: [[Option<Entry>; Row::COUNT]; Rank::COUNT],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub best: Move,
    /// For when `best` is a double or a surrender that is not allowed. Otherwise the same move.
    pub fallback: Move,
}

impl Book {
    pub fn new(rules: Rules) -> Self {
        Self::of(rules, &RowOdds::all(rules))
    }

    /// A book takes a moment to work out, so every table and coach shares one copy.
    pub fn cached(rules: Rules) -> Arc<Self> {
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(book) = kept.iter().find(|book| book.rules == rules) {
            return Arc::clone(book);
        }
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        let book = Arc::new(Self::new(rules));
        kept.push(Arc::clone(&book));
        book
    }

    pub fn of(rules: Rules, cells: &[RowOdds]) -> Self {
        let mut book = Self { rules, entries: [[None; Row::COUNT]; Rank::COUNT] };
        for cell in cells {
            book.entries[cell.upcard as usize][cell.row.index()] = Some(cell.entry());
        }
        book
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn entry(&self, row: Row, upcard: Rank) -> Entry {
        self.entries[upcard as usize][row.index()].expect("some hand under 21 is in this row")
    }

    pub(super) fn entry_for(&self, decision: Decision) -> Entry {
        if decision.is_about_insurance() {
            Entry::ON_INSURANCE
        } else {
            self.entry(Row::of(decision), decision.upcard)
        }
    }

    pub fn choose(&self, decision: Decision) -> Move {
        self.entry_for(decision).choose(decision)
    }
}

impl Entry {
    /// Under a third of a full shoe is tens, so the side bet loses.
    pub(super) const ON_INSURANCE: Self = Self { best: Move::Decline, fallback: Move::Decline };

    /// The first of its moves that is allowed.
    pub(super) fn choose(self, decision: Decision) -> Move {
        let choice = if decision.allows(self.best) { self.best } else { self.fallback };
        // Only a pair of split aces can be denied a hit, and standing on them is worse still.
        if decision.allows(choice) { choice } else { Move::Split }
    }
}
