//! What one hand gains by standing, hitting or doubling. A dealer's natural counts as 0, less what it
//! takes where there was no peek.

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

/// The other hands of a split. They matter if the dealer has no hole card, since their draws can empty
/// the shoe, and so change the chance of a natural.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Siblings {
    /// Each takes a card before the dealer does.
    pub waiting_hands: usize,
    /// The hand is half of a split, so it bears half of a loss that is limited to one bet.
    pub is_splitting: bool,
}

pub struct HandSolver {
    pub rules: Rules,
    pub upcard: Rank,
    dealer: DealerSolver,
    known: Memo<(Score, Siblings, Stock), f64>,
}

impl HandSolver {
    pub fn new(rules: Rules, upcard: Rank) -> Self {
        Self { rules, upcard, dealer: DealerSolver::new(rules, upcard), known: Memo::default() }
    }

    /// What a hand gains that stands with so many bets on it.
    pub fn stand(&mut self, score: Score, bets: f64, siblings: Siblings, stock: Stock) -> f64 {
        let stock = stock.after_unseen_draws(siblings.waiting_hands);
        let win = self.sure_win(stock);
        let each_bet = if is_bust(score) {
            -win
        } else {
            win - setback(score.total(), self.dealer.totals(stock))
        };
        bets * each_bet - self.loss_to_natural(bets, siblings, stock)
    }

    pub fn stand_wins(&mut self, score: Score, stock: Stock) -> f64 {
        let totals = (DEALER_STANDS..).zip(self.dealer.totals(stock));
        let as_good = totals.filter(|&(theirs, _)| theirs >= score.total());
        (self.sure_win(stock) - as_good.map(|(_, chance)| chance).sum::<f64>()).max(0.0)
    }

    /// What a natural takes on average, if the dealer's second card comes from this stock.
    pub fn loss_to_natural(&self, bets: f64, siblings: Siblings, stock: Stock) -> f64 {
        let bets_lost = match (self.rules.hole_card, siblings.is_splitting) {
            (HoleCard::Peek, _) => return 0.0,
            (HoleCard::None, _) => bets,
            (HoleCard::OriginalBetsOnly, false) => 1.0,
            (HoleCard::OriginalBetsOnly, true) => 0.5,
        };
        bets_lost * stock.chance_of_natural(self.upcard)
    }

    /// One card, and the best play after it.
    pub fn hit(&mut self, score: Score, siblings: Siblings, stock: Stock) -> f64 {
        stock.average(|rank, rest| self.hit_or_stand(rank.added_to(score), siblings, rest))
    }

    pub fn double(&mut self, score: Score, siblings: Siblings, stock: Stock) -> f64 {
        stock.average(|rank, rest| self.stand(rank.added_to(score), 2.0, siblings, rest))
    }

    pub fn hit_or_stand(&mut self, score: Score, siblings: Siblings, stock: Stock) -> f64 {
        if score.total() >= TWENTY_ONE {
            return self.stand(score, 1.0, siblings, stock);
        }
        if let Some(&gain) = self.known.get(&(score, siblings, stock)) {
            return gain;
        }
        let stand = self.stand(score, 1.0, siblings, stock);
        let loss = self.loss_to_natural(1.0, siblings, stock);
        if self.most_that_hit_gains(score, stock).is_some_and(|most| most - loss < stand) {
            // This is quicker to find again than to remember.
            return stand;
        }
        let gain = stand.max(self.hit(score, siblings, stock));
        self.known.insert((score, siblings, stock), gain);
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
