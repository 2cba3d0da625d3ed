//! All that the coach can say about one decision.

use super::book::choose_move;
use super::odds::{Odds, chance_of_bust};
use super::{Cost, Entry, Mistake, Position};
use crate::table::{Credits, Move};

/// Gains closer than this are equal but for rounding.
const TIE: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Each allowed move, with its expected gain per initial bet.
    pub gains: Vec<(Move, f64)>,
    /// The move that gains most with these cards left.
    pub best: Move,
    /// Basic strategy's move.
    pub book: Move,
    /// The chance that a hit busts, if a hit is allowed.
    pub bust: Option<f64>,
}

impl Advice {
    pub fn on(position: &Position) -> Self {
        let Position { rules, first_card, score, upcard, .. } = *position;
        let mut odds = Odds::new(rules, upcard);
        let gains = Vec::from_iter(
            position.moves.iter().map(|&choice| (choice, odds.gain(choice, position))),
        );
        // One entry is quicker to work out than the whole book.
        let entry_for = |row| Entry::work_out(row, &mut odds);
        let book = choose_move(|| first_card, score, |choice| position.allows(choice), entry_for);
        let bust = position.allows(Move::Hit).then(|| chance_of_bust(position));

        let mut advice = Self { gains, best: book, book, bust };
        // In a tie, the book's move stays the best.
        for &choice in &position.moves {
            if advice.shortfall(choice) < -TIE {
                advice.best = choice;
            }
        }
        advice
    }

    /// What is wrong with an allowed move, if anything. The book's move is never a mistake.
    pub fn judge(&self, choice: Move, bet: Credits) -> Option<Mistake> {
        let shortfall = self.shortfall(choice);
        let is_mistake = choice != self.book && shortfall > TIE;
        is_mistake.then(|| Mistake { better: self.best, cost: Cost::of(shortfall, bet) })
    }

    /// How much less a move gains than the best one.
    fn shortfall(&self, choice: Move) -> f64 {
        let gain =
            |wanted| self.gains.iter().find(|(one, _)| *one == wanted).map_or(0.0, |one| one.1);
        gain(self.best) - gain(choice)
    }
}
