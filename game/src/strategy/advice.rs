//! All that the coach can say about one decision.

use super::odds::{Odds, chance_of_bust};
use super::{Cost, Departure, Entry, HiLo, IndexPlay, Position, Row, RowOdds, Shortage, Verdict};
use crate::table::{Bet, Decision, Move};

/// Gains closer than this are equal but for rounding.
const TIE: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub decision: Decision,
    /// Each allowed move, with its expected gain per initial bet.
    pub gains: Vec<(Move, f64)>,
    /// The move that gains most with these cards left.
    pub best: Move,
    /// Basic strategy's move.
    pub book: Move,
    /// A counter's move, where that is not the book's.
    pub departure: Option<Departure>,
    pub shortage: Shortage,
    /// The chance that a hit busts, if a hit is allowed.
    pub hit_busts: Option<f64>,
    /// The chance that standing wins, if standing is allowed.
    pub stand_wins: Option<f64>,
}

impl Advice {
    /// `index_plays` are those to weigh at the position's true count.
    pub fn on(position: &Position, index_plays: &[IndexPlay]) -> Self {
        let mut odds = Odds::new(position.rules, position.decision.upcard);
        let mut advice = Self::without_reasons(position, index_plays, &mut odds);
        if let Some(rich) = position.with_plenty() {
            let with_plenty = Self::without_reasons(&rich, &[], &mut odds);
            advice.shortage = Shortage::of(&advice, &with_plenty, &position.rules);
        }
        advice
    }

    fn without_reasons(position: &Position, index_plays: &[IndexPlay], odds: &mut Odds) -> Self {
        let decision = position.decision;
        let gains = decision.moves.iter().map(|it| (it, odds.gain(it, position))).collect();
        let entry = if decision.is_about_insurance() {
            Entry::ON_INSURANCE
        } else {
            // One entry is quicker to work out than the whole book.
            RowOdds::work_out(Row::of(decision), odds).entry()
        };
        let book = entry.choose(decision);
        let true_count = HiLo::with_unseen(position.stock.unseen).floored();
        let departure = Departure::from_book(entry, index_plays, decision, true_count);
        let hit_busts = decision.allows(Move::Hit).then(|| chance_of_bust(position));
        let stand_wins = decision.allows(Move::Stand).then(|| odds.chance_of_win(position));

        let shortage = Shortage::NONE;
        let mut advice =
            Self { decision, gains, best: book, book, departure, shortage, hit_busts, stand_wins };
        // In a tie, the book's move stays the best.
        for choice in decision.moves.iter() {
            if advice.shortfall(choice) < -TIE {
                advice.best = choice;
            }
        }
        advice
    }

    /// Grades an allowed move. The best move, the book's and a counter's are never mistakes.
    pub fn judge(&self, choice: Move, bet: Bet) -> Verdict {
        let Self { decision, book, best, departure, shortage, .. } = *self;
        let is_taught = choice == book || departure.is_some_and(|it| it.choice == choice);
        let is_mistake = !is_taught && !self.is_best(choice);
        let cost = is_mistake.then(|| Cost::of(self.shortfall(choice), bet));
        Verdict { decision, choice, book, best, departure, shortage, cost }
    }

    /// A move that ties with the best is as good.
    pub(super) fn is_best(&self, choice: Move) -> bool {
        self.shortfall(choice) <= TIE
    }

    /// Whether a move is not the best, and gains less than it would with plenty of credits.
    pub(super) fn is_spoilt(&self, choice: Move, with_plenty: &Self) -> bool {
        !self.is_best(choice) && self.gain(choice) < with_plenty.gain(choice) - TIE
    }

    /// How much less a move gains than the best one.
    fn shortfall(&self, choice: Move) -> f64 {
        self.gain(self.best) - self.gain(choice)
    }

    fn gain(&self, choice: Move) -> f64 {
        self.gains.iter().find(|(one, _)| *one == choice).map_or(0.0, |&(_, gain)| gain)
    }
}
