//! The true counts at which the best-known plays change, derived from the odds.
//!
//! Taking one card out of the shoe changes a play's advantage by that card's "effect of removal".
//! A straight line fitted to those effects over the Hi-Lo tags says what one point of true count is
//! worth, and so at which count the advantage passes zero.

use super::odds::Odds;
use super::{Book, Entry, HIGHEST_COUNT, HiLo, Row, RowOdds, tag};
use crate::table::{CARDS_PER_DECK, Decision, Decks, Move, Pile, Rank, Rules};

/// The plays of Don Schlesinger's "Illustrious 18" and "Fab 4", but for insurance: each with its
/// upcard, its move at a high count, and its move at a low one.
const PLAYS: [(Row, Rank, Move, Move); 21] = {
    use Move::*;
    use Rank::*;
    use Row::*;
    [
        (Hard(16), Ten, Stand, Hit),
        (Hard(15), Ten, Stand, Hit),
        (Pair(Ten), Five, Split, Stand),
        (Pair(Ten), Six, Split, Stand),
        (Hard(10), Ten, Double, Hit),
        (Hard(12), Three, Stand, Hit),
        (Hard(12), Two, Stand, Hit),
        (Hard(11), Ace, Double, Hit),
        (Hard(9), Two, Double, Hit),
        (Hard(10), Ace, Double, Hit),
        (Hard(9), Seven, Double, Hit),
        (Hard(16), Nine, Stand, Hit),
        (Hard(13), Two, Stand, Hit),
        (Hard(12), Four, Stand, Hit),
        (Hard(12), Five, Stand, Hit),
        (Hard(12), Six, Stand, Hit),
        (Hard(13), Three, Stand, Hit),
        (Hard(14), Ten, Surrender, Hit),
        (Hard(15), Ten, Surrender, Hit),
        (Hard(15), Nine, Surrender, Hit),
        (Hard(15), Ace, Surrender, Hit),
    ]
};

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

/// The book as a card counter plays it.
pub struct Indices {
    plays: Vec<IndexPlay>,
    /// The book to follow at each floored true count, from the lowest that can be.
    books: Vec<Book>,
}

impl Indices {
    /// Leaves out the plays that the book's rules forbid, and any that no count can make right.
    pub fn new(book: &Book) -> Self {
        let rules = *book.rules();
        let others = PLAYS.into_iter().filter_map(|play| work_out(rules, play));
        let plays: Vec<_> = insurance(rules).into_iter().chain(others).collect();
        let books = (-HIGHEST_COUNT..=HIGHEST_COUNT).map(|count| book_at(count, book, &plays));
        Self { books: books.collect(), plays }
    }

    pub fn plays(&self) -> &[IndexPlay] {
        &self.plays
    }

    pub fn insurance(&self) -> Option<IndexPlay> {
        self.plays.iter().copied().find(|play| play.row.is_none())
    }

    pub fn choose(&self, decision: Decision, true_count: i32) -> Move {
        let count = true_count.clamp(-HIGHEST_COUNT, HIGHEST_COUNT);
        if decision.is_about_insurance() {
            return self.insurance().map_or(Move::Decline, |play| play.at(count));
        }
        self.books[(count + HIGHEST_COUNT) as usize].choose(decision)
    }
}

impl IndexPlay {
    pub fn at(self, true_count: i32) -> Move {
        if true_count >= self.index { self.play } else { self.otherwise }
    }
}

fn insurance(rules: Rules) -> Option<IndexPlay> {
    let shoe = Pile::shoe(rules.decks).without(Rank::Ace);
    let advantage = |removed: &[Rank]| {
        let tens = removed.iter().copied().fold(shoe, Pile::without).chance_of(Rank::Ten);
        Some(2.0 * tens - (1.0 - tens))
    };
    let count = HiLo::with_unseen(shoe);
    let index = index_of(advantage, count.running.into(), count.unseen)?;
    let (play, otherwise) = (Move::Insure, Move::Decline);
    Some(IndexPlay { row: None, upcard: Rank::Ace, play, otherwise, index })
}

fn work_out(rules: Rules, cell: (Row, Rank, Move, Move)) -> Option<IndexPlay> {
    let (row, upcard, play, otherwise) = cell;
    let mut odds = Odds::new(rules, upcard);
    let advantage = |removed: &[Rank]| {
        let odds = RowOdds::work_out(row, &mut odds, removed);
        Some(odds.gain(play)? - odds.gain(otherwise)?)
    };

    // The hand and the upcard are already in the count.
    let shoe = Pile::shoe(rules.decks).without(upcard);
    let (mut chance, mut tags) = (0.0, 0.0);
    for hand @ [first, second] in row.hands() {
        chance += shoe.chance_of_two(hand);
        tags += shoe.chance_of_two(hand) * f64::from(tag(first) + tag(second) + tag(upcard));
    }
    let index = index_of(advantage, tags / chance, shoe.len() as usize - 2)?;
    Some(IndexPlay { row: Some(row), upcard, play, otherwise, index })
}

/// The index of a play, given its `advantage` with some cards removed from a shoe of `unseen`
/// cards, in which the count already stands at `running`.
fn index_of(
    mut advantage: impl FnMut(&[Rank]) -> Option<f64>,
    running: f64,
    unseen: usize,
) -> Option<i32> {
    let (now, deck) = (advantage(&[])?, Pile::shoe(Decks::LEAST));
    let (mut covariance, mut variance) = (0.0, 0.0);
    for (rank, share) in deck.draws().filter(|&(rank, _)| tag(rank) != 0) {
        let tag = f64::from(tag(rank));
        covariance += share * tag * (advantage(&[rank])? - now);
        variance += share * tag * tag;
    }
    let gain_per_point = covariance / variance;
    let turning_point = (running - now / gain_per_point) * CARDS_PER_DECK as f64 / unseen as f64;
    // A floored count stands for counts half a point higher on average, so this rounds.
    let index = (turning_point.round() as i32).max(-HIGHEST_COUNT);
    (gain_per_point > 0.0 && index <= HIGHEST_COUNT).then_some(index)
}

/// Surrender is weighed first, and a pair that the book splits is still split.
fn book_at(count: i32, book: &Book, plays: &[IndexPlay]) -> Book {
    let mut changed = book.clone();
    for play in plays {
        let Some(row) = play.row else { continue };
        let unsplit_pairs = Rank::ALL.into_iter().filter(|&rank| {
            let is_split = book.entry(Row::Pair(rank), play.upcard).fallback == Move::Split;
            Row::by_total(rank.added_to(rank.score())) == row && !is_split
        });
        for row in unsplit_pairs.map(Row::Pair).chain([row]) {
            let Entry { best, fallback } = changed.entry(row, play.upcard);
            let entry = match (play.play, play.at(count)) {
                (Move::Surrender, Move::Surrender) => Entry { best: Move::Surrender, fallback },
                (Move::Surrender, _) => Entry { best: fallback, fallback },
                (_, Move::Double) => Entry { best: Move::Double, fallback: play.otherwise },
                (_, choice) if best == Move::Surrender => Entry { best, fallback: choice },
                (_, choice) => Entry { best: choice, fallback: choice },
            };
            changed.set(row, play.upcard, entry);
        }
    }
    changed
}
