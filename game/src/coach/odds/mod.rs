//! The expected gain of each move, per initial bet, by weighing every card that could come.
//!
//! The peek tells something about the hole card, and so about every other card. Rather than adjust
//! each draw for that, the sums here draw as if there had been no peek, and count a dealer's
//! natural as a gain of nothing. One division at the end, by the chance of no natural, then
//! gives the exact odds after the peek.

mod dealer;
mod hand;
mod memo;
mod paths;
mod split;
mod stock;

pub use stock::Stock;

use cards::Score;

use super::Position;
use crate::table::{Move, Rank, Rules, TWENTY_ONE};
use hand::HandSolver;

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

    /// What a move gains on average. For insurance, that is the side bet alone.
    pub fn gain(&mut self, choice: Move, position: &Position) -> f64 {
        let Position { score, stock, upcard, .. } = *position;
        let natural = stock.chance_of_natural(upcard);
        let before_peek = match choice {
            // Half a bet, which pays 2:1.
            Move::Insure => return natural - (1.0 - natural) / 2.0,
            Move::Decline => return 0.0,
            Move::Surrender => return -0.5,
            Move::Stand => self.hands.stand(score, stock),
            Move::Hit => self.hands.hit(score, stock),
            Move::Double => self.hands.double(score, stock),
            Move::Split => split::gain(&mut self.hands, position),
        };
        before_peek / (1.0 - natural)
    }
}

/// The chance that one more card busts the hand, given that the dealer has no natural.
pub fn chance_of_bust(position: &Position) -> f64 {
    let Position { score, stock, upcard, .. } = *position;
    let before_peek = stock.average(|rank, rest| {
        if is_bust(score.plus(rank.card())) { 1.0 - rest.chance_of_natural(upcard) } else { 0.0 }
    });
    before_peek / (1.0 - stock.chance_of_natural(upcard))
}

fn is_bust(score: Score) -> bool {
    score.total() > TWENTY_ONE
}
