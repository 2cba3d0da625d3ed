//! A decision to make, at this table or at another.

use super::Budget;
use super::odds::Stock;
use crate::table::{Decision, HandSummary, Move, Pile, Rank, Rules, TWENTY_ONE};

/// All that bears on the odds of one decision.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) decision: Decision,
    pub(super) stock: Stock,
    pub(super) budget: Budget,
}

/// Why some cards are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    TooFewCards,
    Finished { total: u32 },
    NoHoleCard,
    OnlyNaturalsLeft,
}

impl Position {
    /// For a seat with plenty of credits.
    pub fn new(rules: Rules, decision: Decision, unseen: Pile, discards: Pile) -> Self {
        let stock = Stock::new(&rules, unseen, discards);
        Self { rules, decision, stock, budget: Budget::PLENTY }
    }

    pub fn within(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The same for a seat that can pay for anything, unless this one can.
    pub(super) fn with_plenty(self) -> Option<Self> {
        let Self { rules, mut decision, budget, .. } = self;
        if !decision.is_about_insurance() {
            decision = rules.decision(decision.hand, decision.upcard);
        }
        let plenty = Budget { waiting_hands: budget.waiting_hands, ..Budget::PLENTY };
        let is_short = budget.spare_bets_if_insured < Budget::ENOUGH;
        is_short.then_some(Self { decision, budget: plenty, ..self })
    }

    /// The turn that follows an offer of insurance, if that leaves so many spare bets.
    pub(super) fn after_insurance(self, spare_bets: usize) -> Self {
        let turn = self.rules.decision(self.decision.hand, self.decision.upcard);
        let can_pay = |choice: &Move| spare_bets > 0 || !choice.takes_a_bet();
        let moves = turn.moves.iter().filter(can_pay).collect();
        let budget = Budget { spare_bets, ..self.budget };
        Self { decision: Decision { moves, ..turn }, budget, ..self }
    }

    /// An unsplit hand, after any peek. The cards must all come from one shoe of the rules' decks.
    pub fn described(
        rules: Rules,
        hand: &[Rank],
        upcard: Rank,
        discards: &[Rank],
    ) -> Result<Self, PositionError> {
        let score = hand.iter().fold(Default::default(), |score, rank| rank.added_to(score));
        if score.total() >= TWENTY_ONE {
            return Err(PositionError::Finished { total: score.total() });
        }
        let summary = HandSummary::of(hand.iter().copied(), 1).filter(|hand| hand.card_count > 1);
        let decision = rules.decision(summary.ok_or(PositionError::TooFewCards)?, upcard);
        let seen = [hand, &[upcard], discards].concat();
        let unseen = seen.into_iter().fold(Pile::shoe(rules.decks), Pile::without);
        let position = Self::new(rules, decision, unseen, discards.iter().copied().collect());

        if rules.dealer_peeks() && unseen.len() == 0 {
            return Err(PositionError::NoHoleCard);
        }
        if rules.dealer_peeks() && position.stock.chance_of_natural(upcard) == 1.0 {
            return Err(PositionError::OnlyNaturalsLeft);
        }
        Ok(position)
    }
}
