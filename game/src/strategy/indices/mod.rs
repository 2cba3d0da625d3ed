//! The true counts at which the best-known plays change.

mod derive;
mod shelf;

pub use shelf::IndexShelf;

use super::{Book, Entry, Row};
use crate::table::{Decision, Move, Rank, Rules};

/// A play that may be worth making at a high count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    row: Option<Row>,
    upcard: Rank,
    play: Move,
    otherwise: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IndexPlay {
    /// `None` for insurance, which is the same for any hand.
    pub row: Option<Row>,
    pub upcard: Rank,
    /// The move when the floored true count is at least `index`.
    pub play: Move,
    pub otherwise: Move,
    pub index: i32,
}

/// A move that the count calls for in place of the book's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub choice: Move,
    pub because: IndexPlay,
}

/// The book as a card counter plays it.
pub struct Indices {
    book: Book,
    plays: Vec<IndexPlay>,
}

impl Candidate {
    const INSURANCE: Self =
        Self { row: None, upcard: Rank::Ace, play: Move::Insure, otherwise: Move::Decline };

    /// Don Schlesinger's "Illustrious 18", the worthiest first, and his "Fab 4".
    const ALL: [Self; 22] = {
        use Move::*;
        use Rank::*;
        const fn hard(total: u32, upcard: Rank, play: Move) -> Candidate {
            Candidate { row: Some(Row::Hard(total)), upcard, play, otherwise: Hit }
        }
        const fn tens(upcard: Rank) -> Candidate {
            Candidate { row: Some(Row::Pair(Ten)), upcard, play: Split, otherwise: Stand }
        }
        [
            Self::INSURANCE,
            hard(16, Ten, Stand),
            hard(15, Ten, Stand),
            tens(Five),
            tens(Six),
            hard(10, Ten, Double),
            hard(12, Three, Stand),
            hard(12, Two, Stand),
            hard(11, Ace, Double),
            hard(9, Two, Double),
            hard(10, Ace, Double),
            hard(9, Seven, Double),
            hard(16, Nine, Stand),
            hard(13, Two, Stand),
            hard(12, Four, Stand),
            hard(12, Five, Stand),
            hard(12, Six, Stand),
            hard(13, Three, Stand),
            hard(14, Ten, Surrender),
            hard(15, Ten, Surrender),
            hard(15, Nine, Surrender),
            hard(15, Ace, Surrender),
        ]
    };

    /// Those that could change a decision. With no decision, there is still the rule on insurance.
    fn bearing_on(decision: Option<Decision>) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |it| match decision {
            Some(decision) => is_about(it.row, it.upcard, decision) && decision.allows(it.play),
            None => *it == Self::INSURANCE,
        })
    }

    /// Some thousandths of a second. `None` if the rules forbid the play, or no usual count calls for it.
    fn work_out(self, rules: Rules) -> Option<IndexPlay> {
        derive::index_play(self, rules)
    }
}

/// A pair goes by its total too.
fn is_about(row: Option<Row>, upcard: Rank, decision: Decision) -> bool {
    upcard == decision.upcard
        && match row {
            None => decision.is_about_insurance(),
            Some(_) if decision.is_about_insurance() => false,
            Some(row) => row == Row::of(decision) || row == Row::by_total(decision.hand.score),
        }
}

impl IndexPlay {
    fn of(Candidate { row, upcard, play, otherwise }: Candidate, index: i32) -> Self {
        Self { row, upcard, play, otherwise, index }
    }

    pub fn at(self, true_count: i32) -> Move {
        if true_count >= self.index { self.play } else { self.otherwise }
    }

    /// With the moves that it comes to for one decision. `None` if a surrender or a split comes first.
    pub fn applied_to(self, decision: Decision, book: &Book) -> Option<Self> {
        let at = |count| counters_move(book.entry_for(decision), &[self], decision, count);
        let applied = Self { play: at(self.index), otherwise: at(self.index - 1), ..self };
        (applied.play != applied.otherwise).then_some(applied)
    }

    /// The book's entry for a decision, as this play changes it. Surrender is weighed first, and a pair
    /// that the book splits is still split.
    fn change(self, entry: Entry, decision: Decision, true_count: i32) -> Entry {
        let Entry { best, fallback } = entry;
        let is_split_by_book = fallback == Move::Split && self.play != Move::Split;
        match (self.play, self.at(true_count)) {
            _ if !is_about(self.row, self.upcard, decision) || is_split_by_book => entry,
            (Move::Surrender, Move::Surrender) => Entry { best: Move::Surrender, fallback },
            (Move::Surrender, _) => Entry { best: fallback, fallback },
            (_, Move::Double) => Entry { best: Move::Double, fallback: self.otherwise },
            (_, choice) if best == Move::Surrender => Entry { best, fallback: choice },
            (_, choice) => Entry { best: choice, fallback: choice },
        }
    }
}

/// A counter's move, where the book has this entry.
fn counters_move(entry: Entry, plays: &[IndexPlay], decision: Decision, true_count: i32) -> Move {
    plays
        .iter()
        .fold(entry, |entry, play| play.change(entry, decision, true_count))
        .choose(decision)
}

impl Departure {
    pub(super) fn from_book(
        entry: Entry,
        plays: &[IndexPlay],
        decision: Decision,
        true_count: i32,
    ) -> Option<Self> {
        let choice = counters_move(entry, plays, decision, true_count);
        let is_enough =
            |play: &&IndexPlay| counters_move(entry, &[**play], decision, true_count) == choice;
        let because = *plays.iter().find(is_enough).or(plays.first())?;
        (choice != entry.choose(decision)).then_some(Self { choice, because })
    }
}

impl Indices {
    pub fn new(book: &Book) -> Self {
        let plays = Candidate::ALL.into_iter().filter_map(|it| it.work_out(*book.rules()));
        Self { book: book.clone(), plays: plays.collect() }
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    /// The worthiest first.
    pub fn plays(&self) -> &[IndexPlay] {
        &self.plays
    }

    pub fn insurance(&self) -> Option<IndexPlay> {
        self.plays.iter().copied().find(|play| play.row.is_none())
    }

    pub fn choose(&self, decision: Decision, true_count: i32) -> Move {
        counters_move(self.book.entry_for(decision), &self.plays, decision, true_count)
    }
}
