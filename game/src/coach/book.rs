//! Basic strategy by total, derived from the odds of a full shoe.

use std::sync::OnceLock;

use cards::{Card, Score, factory};

use super::odds::Odds;
use super::pile::Pile;
use super::{Position, Rank};
use crate::table::{Move, Rules, TWENTY_ONE};

const TOTALS: usize = TWENTY_ONE as usize;
const ROWS: usize = 2 * TOTALS + Rank::COUNT;

/// Each entry is worked out when it is first needed.
pub struct Book {
    rules: Rules,
    entries: [[OnceLock<Entry>; Rank::COUNT]; ROWS],
}

/// What the book goes by, besides the upcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Hard(u32),
    Soft(u32),
    /// A pair that may be split. Any other goes by its total.
    Pair(Rank),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Move,
    /// For when `best` is a double or a surrender that is not allowed. Otherwise the same move.
    pub fallback: Move,
}

impl Book {
    pub fn new(rules: Rules) -> Self {
        Self { rules, entries: std::array::from_fn(|_| Default::default()) }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The entry for a row that some hand under 21 belongs to.
    pub fn entry(&self, row: Row, upcard: Rank) -> Entry {
        *self.entries[row.index()][upcard as usize].get_or_init(|| self.work_out(row, upcard))
    }

    pub(super) fn choose_move(
        &self,
        first_card: Rank,
        score: Score,
        upcard: Rank,
        allows: impl Fn(Move) -> bool,
    ) -> Move {
        // Under a third of a full shoe is tens, so the side bet loses.
        if allows(Move::Decline) {
            return Move::Decline;
        }
        let row = if allows(Move::Split) { Row::Pair(first_card) } else { Row::by_total(score) };
        let entry = self.entry(row, upcard);
        if allows(entry.best) { entry.best } else { entry.fallback }
    }

    /// Weighs each move over the two-card hands of the row, by how often each is dealt.
    fn work_out(&self, row: Row, upcard: Rank) -> Entry {
        let mut odds = Odds::new(self.rules, upcard);
        let hands = Vec::from_iter(row.hands().into_iter().map(|hand| self.deal(hand, upcard)));
        let is_pair_row = matches!(row, Row::Pair(_));
        let moves = hands[0].0.moves.iter().filter(|&&choice| is_pair_row || choice != Move::Split);
        let mut gains = Vec::from_iter(moves.map(|&choice| {
            let weighed =
                hands.iter().map(|(position, chance)| chance * odds.gain(choice, position));
            (choice, weighed.sum::<f64>())
        }));
        gains.sort_by(|(_, one), (_, other)| other.total_cmp(one));

        let ranking = gains.iter().map(|&(choice, _)| choice);
        let mut sure = ranking.filter(|choice| !matches!(choice, Move::Double | Move::Surrender));
        Entry { best: gains[0].0, fallback: sure.next().unwrap_or(Move::Stand) }
    }

    /// The position off the top of a full shoe, and the chance of those two cards.
    fn deal(&self, [first, second]: [Rank; 2], upcard: Rank) -> (Position, f64) {
        let shoe = Pile::shoe(self.rules.decks).without(upcard);
        let chance = shoe.chance_of(first) * shoe.without(first).chance_of(second);
        let card =
            |rank: Rank| factory::create_blackjack_card(rank.card().face(), rank.card().suit());
        let position =
            Position::described(self.rules, &[card(first), card(second)], card(upcard), &[]);
        (position.expect("a row holds only hands under 21"), chance)
    }
}

impl Row {
    fn by_total(score: Score) -> Self {
        if score.is_soft() { Self::Soft(score.total()) } else { Self::Hard(score.total()) }
    }

    fn index(self) -> usize {
        match self {
            Self::Hard(total) => total as usize,
            Self::Soft(total) => TOTALS + total as usize,
            Self::Pair(rank) => 2 * TOTALS + rank as usize,
        }
    }

    /// The two-card hands that decide the row. A pair counts toward a total only if nothing else
    /// makes that total, since it has a row of its own.
    fn hands(self) -> Vec<[Rank; 2]> {
        if let Self::Pair(rank) = self {
            return vec![[rank, rank]];
        }
        let all = Rank::ALL.into_iter().flat_map(|first| Rank::ALL.map(|second| [first, second]));
        let (pairs, others): (Vec<_>, Vec<_>) = all
            .filter(|[first, second]| Self::by_total(first.score().plus(second.card())) == self)
            .partition(|[first, second]| first == second);
        if others.is_empty() { pairs } else { others }
    }
}
