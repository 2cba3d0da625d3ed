//! Basic strategy by total, derived from the odds of a full shoe.

use cards::{Card, Score, factory};

use super::Position;
use super::odds::Odds;
use super::pile::Pile;
use crate::table::{MaxHands, Move, Rank, Rules, TWENTY_ONE};

/// Two twos, and two aces.
const LOWEST_HARD: u32 = 4;
const LOWEST_SOFT: u32 = 12;

const TOTALS: usize = TWENTY_ONE as usize;
const ROWS: usize = 2 * TOTALS + Rank::COUNT;

pub struct Book {
    rules: Rules,
    /// By upcard and then by row. Totals that no hand can have stay empty.
    entries: [[Option<Entry>; ROWS]; Rank::COUNT],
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
    /// Works out every entry, which takes some hundredths of a second.
    pub fn new(rules: Rules) -> Self {
        let mut entries = [[None; ROWS]; Rank::COUNT];
        for upcard in Rank::ALL {
            let mut odds = Odds::new(rules, upcard);
            for row in Row::all() {
                entries[upcard as usize][row.index()] = Some(Entry::work_out(row, &mut odds));
            }
        }
        Self { rules, entries }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn entry(&self, row: Row, upcard: Rank) -> Entry {
        self.entries[upcard as usize][row.index()].expect("some hand under 21 is in this row")
    }
}

/// Basic strategy's move for a hand, given a way to get the entry for its row.
#[inline(always)]
pub(super) fn choose_move(
    pair: impl FnOnce() -> Rank,
    score: Score,
    allows: impl Fn(Move) -> bool,
    entry_for: impl FnOnce(Row) -> Entry,
) -> Move {
    // Under a third of a full shoe is tens, so the side bet loses.
    if allows(Move::Decline) {
        return Move::Decline;
    }
    let row = if allows(Move::Split) { Row::Pair(pair()) } else { Row::by_total(score) };
    let entry = entry_for(row);
    if allows(entry.best) { entry.best } else { entry.fallback }
}

impl Entry {
    /// Weighs each move over the two-card hands of the row, by how often each is dealt.
    pub(super) fn work_out(row: Row, odds: &mut Odds) -> Self {
        let deals = row.hands().into_iter().map(|hand| deal(odds.rules(), hand, odds.upcard()));
        let hands = Vec::from_iter(deals);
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
        Self { best: gains[0].0, fallback: sure.next().unwrap_or(Move::Stand) }
    }
}

/// The position off the top of a full shoe, and the chance of those two cards.
fn deal(rules: Rules, [first, second]: [Rank; 2], upcard: Rank) -> (Position, f64) {
    // Resplits take most of the time, and under no rules do they change an entry.
    let rules = Rules { max_hands: MaxHands::nearest(2), ..rules };
    let shoe = Pile::shoe(rules.decks).without(upcard);
    let chance = shoe.chance_of(first) * shoe.without(first).chance_of(second);
    let card = |rank: Rank| factory::create_blackjack_card(rank.card().face(), rank.card().suit());
    let position = Position::described(rules, &[card(first), card(second)], card(upcard), &[]);
    (position.expect("a row holds only hands under 21"), chance)
}

impl Row {
    fn all() -> impl Iterator<Item = Self> {
        let hard = (LOWEST_HARD..TWENTY_ONE).map(Self::Hard);
        let soft = (LOWEST_SOFT..TWENTY_ONE).map(Self::Soft);
        hard.chain(soft).chain(Rank::ALL.map(Self::Pair))
    }

    fn index(self) -> usize {
        match self {
            Self::Hard(total) => total as usize,
            Self::Soft(total) => TOTALS + total as usize,
            Self::Pair(rank) => 2 * TOTALS + rank as usize,
        }
    }

    fn by_total(score: Score) -> Self {
        if score.is_soft() { Self::Soft(score.total()) } else { Self::Hard(score.total()) }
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
