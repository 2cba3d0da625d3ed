//! The rows of the book, and the odds that decide each of their cells.

use cards::Score;

use super::odds::Odds;
use super::{Entry, Position};
use crate::table::{Decision, MaxHands, Move, Pile, Rank, Rules, TWENTY_ONE};

/// Two twos, and two aces.
const LOWEST_HARD: u32 = 4;
const LOWEST_SOFT: u32 = 12;

const TOTALS: usize = TWENTY_ONE as usize;

/// What the book goes by, besides the upcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Hard(u32),
    Soft(u32),
    /// A pair that may be split. Any other goes by its total.
    Pair(Rank),
}

/// Each move's gain in one cell, weighed over its two-card hands by how often each is dealt.
#[derive(Clone, Debug)]
pub struct RowOdds {
    pub row: Row,
    pub upcard: Rank,
    /// Best first.
    pub gains: Vec<(Move, f64)>,
}

impl Row {
    pub(super) const COUNT: usize = 2 * TOTALS + Rank::COUNT;

    /// The row that decides a turn.
    pub fn of(decision: Decision) -> Self {
        if decision.allows(Move::Split) {
            Self::Pair(decision.hand.first_card)
        } else {
            Self::by_total(decision.hand.score)
        }
    }

    pub fn by_total(score: Score) -> Self {
        if score.is_soft() { Self::Soft(score.total()) } else { Self::Hard(score.total()) }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let hard = (LOWEST_HARD..TWENTY_ONE).map(Self::Hard);
        let soft = (LOWEST_SOFT..TWENTY_ONE).map(Self::Soft);
        hard.chain(soft).chain(Rank::ACE_LAST.map(Self::Pair))
    }

    /// The rows that a chart shows. The lowest totals come only from a pair that may not be split.
    pub fn charted() -> impl Iterator<Item = Self> {
        Self::all().filter(|row| !matches!(row, Self::Hard(LOWEST_HARD) | Self::Soft(LOWEST_SOFT)))
    }

    pub(super) fn index(self) -> usize {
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
        let (pairs, others): (Vec<_>, Vec<_>) = Rank::every_two()
            .filter(|[first, second]| Self::by_total(second.added_to(first.score())) == self)
            .partition(|[first, second]| first == second);
        if others.is_empty() { pairs } else { others }
    }
}

impl RowOdds {
    /// Every cell of the book, which takes some hundredths of a second.
    pub fn all(rules: Rules) -> Vec<Self> {
        let column = |upcard| {
            let mut odds = Odds::new(rules, upcard);
            Row::all().map(move |row| Self::work_out(row, &mut odds))
        };
        Rank::ACE_LAST.into_iter().flat_map(column).collect()
    }

    /// The odds off the top of a full shoe.
    pub(super) fn work_out(row: Row, odds: &mut Odds) -> Self {
        // Resplits take most of the time, and under no rules do they change an entry.
        let rules = Rules { max_hands: MaxHands::LEAST, ..odds.rules() };
        let upcard = odds.upcard();
        let shoe = Pile::shoe(rules.decks).without(upcard);
        let hands: Vec<_> = row
            .hands()
            .into_iter()
            .map(|hand| {
                let position = Position::described(rules, &hand, upcard, &[]);
                (position.expect("a row holds only hands under 21"), shoe.chance_of_two(hand))
            })
            .collect();

        let chance: f64 = hands.iter().map(|(_, chance)| chance).sum();
        let is_pair_row = matches!(row, Row::Pair(_));
        let (any_hand, _) = hands[0];
        let moves = any_hand.decision.moves.iter().filter(|&it| is_pair_row || it != Move::Split);
        let mut gains: Vec<_> = moves
            .map(|choice| {
                let weighed = hands.iter().map(|(hand, chance)| chance * odds.gain(choice, hand));
                (choice, weighed.sum::<f64>() / chance)
            })
            .collect();
        gains.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        Self { row, upcard, gains }
    }

    pub fn gain(&self, choice: Move) -> Option<f64> {
        self.gains.iter().find(|(one, _)| *one == choice).map(|&(_, gain)| gain)
    }

    pub fn entry(&self) -> Entry {
        let ranking = self.gains.iter().map(|&(choice, _)| choice);
        let mut sure = ranking.filter(|choice| !matches!(choice, Move::Double | Move::Surrender));
        let (best, _) = self.gains[0];
        Entry { best, fallback: sure.next().unwrap_or(Move::Stand) }
    }
}
