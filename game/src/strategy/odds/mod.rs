//! The expected gain of each move, per initial bet, by weighing every card that could come.
//!
//! The peek tells something about the hole card, and so about every other card. Rather than adjust
//! each draw for that, the sums here draw as if there had been no peek, and count a dealer's
//! natural as a gain of nothing. One division at the end, by the chance of no natural, then
//! gives the exact odds after the peek. With no hole card, what that natural takes is subtracted instead.

mod dealer;
mod hand;
mod memo;
mod paths;
mod spare_bets;
mod split;
mod stock;

pub use stock::Stock;

use super::{Budget, Position};
use crate::table::{HoleCard, Move, Rank, Rules, TWENTY_ONE, is_bust};
use hand::HandSolver;
use spare_bets::SpareBets;

/// The odds against one upcard. It remembers what it has worked out, so like questions are cheap.
pub struct Odds {
    hands: HandSolver,
}

impl Odds {
    pub fn new(rules: Rules, upcard: Rank) -> Self {
        Self { hands: HandSolver::new(rules, upcard) }
    }

    pub fn rules(&self) -> Rules {
        self.hands.rules
    }

    pub fn upcard(&self) -> Rank {
        self.hands.upcard
    }

    /// What a move gains on average, less what paying for it takes from the rest of the round.
    pub fn gain(&mut self, choice: Move, position: &Position) -> f64 {
        let score = position.decision.hand.score;
        let stock = position.stock;
        let natural = stock.chance_of_natural(self.upcard());
        let each_stake = self.hands.loss_to_natural(stock);
        let gain = match choice {
            Move::Insure => {
                // Half a bet, which pays 2:1.
                let side_bet = natural - (1.0 - natural) / 2.0;
                return side_bet - self.price_of_insurance(position);
            }
            Move::Decline => return 0.0,
            Move::Surrender => return -0.5,
            Move::Stand => self.hands.stand(score, stock) - each_stake,
            Move::Hit => self.hands.hit(score, stock) - each_stake,
            Move::Double => {
                let price = SpareBets::new(&mut self.hands, position).price_of_double();
                self.hands.double(score, stock) - 2.0 * each_stake - price
            }
            Move::Split => SpareBets::new(&mut self.hands, position).gain_of_split(),
        };
        match position.rules.hole_card {
            HoleCard::Peek => gain / (1.0 - natural),
            HoleCard::None => gain,
            HoleCard::OriginalBetsOnly => gain - natural,
        }
    }

    /// The chance that the hand wins if it stands.
    pub fn chance_of_win(&mut self, position: &Position) -> f64 {
        let wins = self.hands.stand_wins(position.decision.hand.score, position.stock);
        wins / passes_peek(position, position.stock)
    }

    /// What the hand loses if insuring it leaves a spare bet fewer.
    fn price_of_insurance(&mut self, position: &Position) -> f64 {
        let Budget { spare_bets, spare_bets_if_insured, .. } = position.budget;
        let is_played = passes_peek(position, position.stock);
        let has_natural = position.decision.hand.score.total() == TWENTY_ONE;
        let leaves_enough = spare_bets_if_insured >= spare_bets.min(Budget::ENOUGH);
        if leaves_enough || has_natural || is_played == 0.0 {
            return 0.0;
        }
        let declined = self.best_gain(&position.after_insurance(spare_bets));
        let insured = self.best_gain(&position.after_insurance(spare_bets_if_insured));
        is_played * (declined - insured)
    }

    fn best_gain(&mut self, position: &Position) -> f64 {
        let gains = position.decision.moves.iter().map(|choice| self.gain(choice, position));
        gains.fold(f64::NEG_INFINITY, f64::max)
    }
}

/// The chance that one more card busts the hand.
pub fn chance_of_bust(position: &Position) -> f64 {
    let score = position.decision.hand.score;
    let before_peek = position.stock.average(|rank, rest| {
        if is_bust(rank.added_to(score)) { passes_peek(position, rest) } else { 0.0 }
    });
    before_peek / passes_peek(position, position.stock)
}

/// The chance that no peek ends the round.
fn passes_peek(position: &Position, stock: Stock) -> f64 {
    let natural = stock.chance_of_natural(position.decision.upcard);
    if position.rules.dealer_peeks() { 1.0 - natural } else { 1.0 }
}
