//! What a double or a split gains when the hands of a split must share too few spare bets.
//!
//! A spare bet has a price: what the hands that wait would gain with it, less what they gain
//! without. A hand takes one only if it gains more than that.

#[cfg(test)]
mod best_play;
#[cfg(test)]
mod tests;

use super::Stock;
use super::hand::HandSolver;
use super::memo::Memo;
use super::split::Split;
use crate::strategy::Position;

/// The hands of a split that have only one card, and what they have between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Waiting {
    hands: usize,
    resplits: usize,
    spare_bets: usize,
}

impl Waiting {
    /// Once the first of them has its turn.
    fn after_first(self) -> Self {
        Self { hands: self.hands - 1, ..self }
    }

    /// Once the hand before them has doubled.
    fn after_double(self) -> Self {
        Self { spare_bets: self.spare_bets - 1, ..self }
    }

    /// Once the hand before them has split, and both of its halves wait too.
    fn after_split(self) -> Self {
        let resplits = self.resplits.saturating_sub(1);
        Self { hands: self.hands + 2, resplits, spare_bets: self.spare_bets - 1 }
    }
}

/// The hand being played, and those that wait behind it. There must be a spare bet.
pub struct SpareBets<'a> {
    split: Split<'a>,
    waiting: Waiting,
    stock: Stock,
    known: Memo<(Waiting, Stock), f64>,
}

impl<'a> SpareBets<'a> {
    pub fn new(hands: &'a mut HandSolver, position: &Position) -> Self {
        let split = Split::new(hands, position);
        let waiting = Waiting {
            hands: position.budget.waiting_hands,
            resplits: split.splits_left,
            spare_bets: position.budget.spare_bets,
        };
        Self { split, waiting, stock: position.stock, known: Memo::default() }
    }

    /// What a double takes from the hands that wait.
    pub fn price_of_double(&mut self) -> f64 {
        if self.has_plenty(self.waiting.after_double()) {
            return 0.0;
        }
        let loss = -self.change_by(Waiting::after_double);
        // It is an estimate, and must not make a double worth more than with plenty.
        loss.max(0.0)
    }

    /// What both halves of the pair gain. Short of credits, that is less the spare bet and the split
    /// that it takes from the hands that wait. With plenty, those hands are left out.
    pub fn gain_of_split(&mut self) -> f64 {
        let after = self.waiting.after_split();
        let with_plenty = self.split.gain_with_plenty(2, after.resplits, self.stock);
        if self.has_plenty(after) {
            return with_plenty;
        }
        self.change_by(Waiting::after_split).min(with_plenty)
    }

    /// How much more the hands that wait gain after a move than before it. This is an estimate, so
    /// fewer spare bets are tried too, which keeps it from ever falling as credits rise.
    fn change_by(&mut self, after_move: fn(Waiting) -> Waiting) -> f64 {
        let mut best = f64::NEG_INFINITY;
        for spare_bets in 1..=self.waiting.spare_bets {
            let before = Waiting { spare_bets, ..self.waiting };
            let change = self.gain(after_move(before), self.stock) - self.gain(before, self.stock);
            best = best.max(change);
        }
        best
    }

    /// Whether they can pay for every split and every double that the rules allow.
    fn has_plenty(&self, Waiting { hands, resplits, spare_bets }: Waiting) -> bool {
        if hands == 0 {
            return true;
        }
        let doubles = if self.split.allows_doubling() { hands + resplits } else { 0 };
        spare_bets >= resplits + doubles
    }

    fn gain(&mut self, waiting: Waiting, stock: Stock) -> f64 {
        if let Some(&gain) = self.known.get(&(waiting, stock)) {
            return gain;
        }
        let gain = if self.has_plenty(waiting) {
            self.split.gain_with_plenty(waiting.hands, waiting.resplits, stock)
        } else {
            self.gain_when_short(waiting, stock)
        };
        self.known.insert((waiting, stock), gain);
        gain
    }

    /// Plays the first hand whatever it draws. Then adds what splitting it again would gain, for the
    /// case that it draws a pair.
    fn gain_when_short(&mut self, waiting: Waiting, stock: Stock) -> f64 {
        let later = waiting.after_first();
        let later_stock = stock.after_unseen_draws(1);
        let later_gain = self.gain(later, later_stock);
        let price = (later.spare_bets > 0)
            .then(|| later_gain - self.gain(later.after_double(), later_stock));
        let first = stock.average(|second, rest| self.split.two_card_gain(second, rest, price));
        let played = first + later_gain;

        let pair = self.split.pair();
        let pairs_up = stock.source().chance_of(pair);
        if later.resplits == 0 || later.spare_bets == 0 || pairs_up == 0.0 {
            return played;
        }
        let rest = stock.after(pair);
        let pair_played = self.split.two_card_gain(pair, rest, price) + self.gain(later, rest);
        let pair_split = self.gain(later.after_split(), rest) + self.split.overcharge(rest);
        played + pairs_up * (pair_split - pair_played).max(0.0)
    }
}
