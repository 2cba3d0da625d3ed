//! What one hand gains by standing, hitting or doubling, with a dealer's natural counted as 0.

use std::cmp::Ordering;

use cards::Score;

use super::Stock;
use super::dealer::DealerSolver;
use super::memo::Memo;
use super::paths::{MOST_DRAWS, Totals};
use crate::table::{DEALER_STANDS, HoleCard, Rank, Rules, TWENTY_ONE, is_bust};

/// From here up, no card makes a hard hand soft.
const LOWEST_STIFF_TOTAL: u32 = 12;

/// The dealer's cards, and those that a stiff hand can take before its last.
const MOST_CARDS_TO_COME: u32 = MOST_DRAWS + (TWENTY_ONE - 1 - LOWEST_STIFF_TOTAL);

pub struct HandSolver {
    pub rules: Rules,
    pub upcard: Rank,
    dealer: DealerSolver,
    known: Memo<(Score, Stock), f64>,
}

impl HandSolver {
    pub fn new(rules: Rules, upcard: Rank) -> Self {
        Self { rules, upcard, dealer: DealerSolver::new(rules, upcard), known: Memo::default() }
    }

    pub fn stand(&mut self, score: Score, stock: Stock) -> f64 {
        let win = self.sure_win(stock);
        if is_bust(score) { -win } else { win - setback(score.total(), self.dealer.totals(stock)) }
    }

    pub fn stand_wins(&mut self, score: Score, stock: Stock) -> f64 {
        let totals = (DEALER_STANDS..).zip(self.dealer.totals(stock));
        let as_good = totals.filter(|&(theirs, _)| theirs >= score.total());
        (self.sure_win(stock) - as_good.map(|(_, chance)| chance).sum::<f64>()).max(0.0)
    }

    /// What each stake loses on average to a dealer's natural, where that takes every stake.
    pub fn loss_to_natural(&self, stock: Stock) -> f64 {
        let takes_all = self.rules.hole_card == HoleCard::None;
        if takes_all { stock.chance_of_natural(self.upcard) } else { 0.0 }
    }

    /// One card, and the best play after it.
    pub fn hit(&mut self, score: Score, stock: Stock) -> f64 {
        stock.average(|rank, rest| self.hit_or_stand(rank.added_to(score), rest))
    }

    pub fn double(&mut self, score: Score, stock: Stock) -> f64 {
        2.0 * stock.average(|rank, rest| self.stand(rank.added_to(score), rest))
    }

    pub fn hit_or_stand(&mut self, score: Score, stock: Stock) -> f64 {
        if score.total() >= TWENTY_ONE {
            return self.stand(score, stock);
        }
        if let Some(&gain) = self.known.get(&(score, stock)) {
            return gain;
        }
        let stand = self.stand(score, stock);
        if self.most_that_hit_gains(score, stock).is_some_and(|most| most < stand) {
            // This is quicker to find again than to remember.
            return stand;
        }
        let gain = stand.max(self.hit(score, stock));
        self.known.insert((score, stock), gain);
        gain
    }

    /// A quick ceiling on a stiff hand's hit, which spares much search and changes no result.
    ///
    /// It leaves the dealer's odds as they are now, and makes up for that by overstating the chance
    /// of each card: by at least as much as taking that card out could favour any run of cards.
    fn most_that_hit_gains(&mut self, score: Score, stock: Stock) -> Option<f64> {
        let is_stiff = !score.is_soft() && score.total() >= LOWEST_STIFF_TOTAL;
        let fewest_left = stock.unseen.len().saturating_sub(MOST_CARDS_TO_COME);
        if !is_stiff || fewest_left == 0 {
            return None;
        }
        let win = self.sure_win(stock);
        let dealer = self.dealer.totals(stock);

        // What comes back from each total, stake included, so that overstating can only add.
        let mut returns = [0.0; TWENTY_ONE as usize + 1];
        let mut hit = 0.0;
        for total in (score.total()..=TWENTY_ONE).rev() {
            let higher = Rank::ALL.into_iter().zip(&returns[total as usize + 1..]);
            let weighed = higher.map(|(rank, back)| f64::from(stock.unseen.count(rank)) * back);
            hit = weighed.sum::<f64>() / f64::from(fewest_left);
            returns[total as usize] = hit.max(2.0 * win - setback(total, dealer));
        }
        Some(hit - win)
    }

    fn sure_win(&self, stock: Stock) -> f64 {
        1.0 - stock.chance_of_natural(self.upcard)
    }
}

/// How far standing on `total` falls short of a sure win: by one bet on a push, by two on a loss.
fn setback(total: u32, dealer: Totals) -> f64 {
    let setbacks = (DEALER_STANDS..).zip(dealer).map(|(theirs, chance)| match total.cmp(&theirs) {
        Ordering::Greater => 0.0,
        Ordering::Equal => chance,
        Ordering::Less => 2.0 * chance,
    });
    setbacks.sum()
}
