//! The expected gain of each move, per initial bet, by weighing every card that could come.
//!
//! The peek tells something about the hole card, and so about every other card. Rather than adjust
//! each draw for that, the sums here draw as if there had been no peek, and count a dealer's
//! natural as a gain of nothing. One division at the end, by the chance of no natural, then
//! gives the exact odds after the peek. With no hole card, what that natural takes is subtracted
//! where each hand ends, since the draws before that may empty the shoe.

mod dealer;
mod hand;
mod memo;
mod paths;
mod spare_bets;
mod split;
mod stock;

pub use stock::Stock;

use super::{Budget, Position};
use crate::table::{Decision, Move, Rank, Rules, TWENTY_ONE, is_bust};
use hand::{HandSolver, Siblings};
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
        let Budget { waiting_hands, .. } = position.budget;
        let siblings = Siblings { waiting_hands, is_splitting: false };
        let gain = match choice {
            Move::Insure => return self.gain_of_insurance(position),
            Move::Decline => return 0.0,
            Move::Surrender => return -0.5,
            Move::Stand => self.hands.stand(score, 1.0, siblings, stock),
            Move::Hit => self.hands.hit(score, siblings, stock),
            Move::Double => {
                let price = SpareBets::new(&mut self.hands, position).price_of_double();
                self.hands.double(score, siblings, stock) - price
            }
            Move::Split => SpareBets::new(&mut self.hands, position).gain_of_split(),
        };
        gain / passes_peek(position, stock)
    }

    /// The chance that the hand wins if it stands.
    pub fn chance_of_win(&mut self, position: &Position) -> f64 {
        let score = position.decision.hand.score;
        let stock = position.stock.after_unseen_draws(position.budget.waiting_hands);
        let wins = self.hands.stand_wins(score, stock);
        wins / passes_peek(position, position.stock)
    }

    /// The side bet's own gain, less what the hand loses if that leaves a spare bet fewer.
    fn gain_of_insurance(&mut self, position: &Position) -> f64 {
        let Budget { spare_bets, spare_bets_if_insured, .. } = position.budget;
        let insured = position.after_insurance(spare_bets_if_insured);
        let natural = self.natural_after_play(&insured);
        // Half a bet, which pays 2:1.
        let side_bet = natural - (1.0 - natural) / 2.0;

        let is_played = passes_peek(position, position.stock);
        let has_natural = position.decision.hand.score.total() == TWENTY_ONE;
        let leaves_enough = spare_bets_if_insured >= spare_bets.min(Budget::ENOUGH);
        if leaves_enough || has_natural || is_played == 0.0 {
            return side_bet;
        }
        let (_, if_declined) = self.best_move(&position.after_insurance(spare_bets));
        let (_, if_insured) = self.best_move(&insured);
        side_bet - is_played * (if_declined - if_insured)
    }

    /// The chance of a natural for the dealer, once the hand has been played at its best.
    fn natural_after_play(&mut self, turn: &Position) -> f64 {
        let Position { rules, decision: Decision { hand, upcard, .. }, stock, .. } = *turn;
        if !stock.may_be_emptied() || hand.score.total() >= TWENTY_ONE {
            return stock.chance_of_natural(upcard);
        }
        match self.best_move(turn) {
            (Move::Hit, _) => stock.average(|rank, rest| {
                let decision = rules.decision(hand.with(rank), upcard);
                self.natural_after_play(&Position { decision, stock: rest, ..*turn })
            }),
            (Move::Double, _) => stock.after_unseen_draws(1).chance_of_natural(upcard),
            (Move::Split, _) => stock.after_unseen_draws(2).chance_of_natural(upcard),
            _ => stock.chance_of_natural(upcard),
        }
    }

    fn best_move(&mut self, turn: &Position) -> (Move, f64) {
        let gains = turn.decision.moves.iter().map(|choice| (choice, self.gain(choice, turn)));
        gains.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a hand may always stand")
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
