//! How the dealer's hand ends.

use std::array;

use cards::Score;

use super::Stock;
use super::memo::Memo;
use super::paths::{Paths, Totals};
use crate::table::{DEALER_STANDS, Pile, Rank, Rules};

pub struct DealerSolver {
    rules: Rules,
    upcard: Rank,
    paths: Memo<Score, Paths>,
    known: Memo<Stock, Totals>,
}

impl DealerSolver {
    pub fn new(rules: Rules, upcard: Rank) -> Self {
        Self { rules, upcard, paths: Memo::default(), known: Memo::default() }
    }

    /// The chance of each standing total. A natural is left out of the chance of 21.
    pub fn totals(&mut self, stock: Stock) -> Totals {
        if let Some(&totals) = self.known.get(&stock) {
            return totals;
        }
        let mut totals = self.draw_on(self.upcard.score(), stock.unseen, stock.discards);
        let [.., twenty_one] = &mut totals;
        *twenty_one -= stock.chance_of_natural(self.upcard);
        self.known.insert(stock, totals);
        totals
    }

    fn draw_on(&mut self, score: Score, pile: Pile, discards: Pile) -> Totals {
        let rules = self.rules;
        if !rules.dealer_hits(score) {
            return array::from_fn(|over| f64::from(score.total() == DEALER_STANDS + over as u32));
        }
        // Each card is a point at least, and counting them is quicker than adding them up.
        if pile.len() >= DEALER_STANDS || pile.points() >= DEALER_STANDS {
            return self
                .paths
                .entry(score)
                .or_insert_with(|| Paths::starting_at(score, &rules))
                .totals(pile);
        }
        if pile.len() == 0 && discards.len() > 0 {
            return self.draw_on(score, discards, pile);
        }

        // The shoe may run out, so follow its last cards one by one.
        let mut totals = Totals::default();
        for (rank, chance) in pile.draws() {
            let after = self.draw_on(rank.added_to(score), pile.without(rank), discards);
            for (total, after) in totals.iter_mut().zip(after) {
                *total += chance * after;
            }
        }
        totals
    }
}
