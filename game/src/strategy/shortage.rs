//! How advice differs from what a seat with plenty of credits would get.

use super::Advice;
use crate::table::{HandSummary, Move, Moves, Rank, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortage {
    /// Why the best move is another than with plenty, if it is.
    pub reason: Option<Lack>,
    /// The book's move, if that cannot be paid for.
    pub unpaid: Option<Move>,
    /// The moves that are not the best, and are worth less than with plenty.
    pub spoilt: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// This move cannot be paid for.
    Now(Move),
    /// This move can, but then not all of those.
    After(Move, Moves),
}

impl Shortage {
    pub(super) const NONE: Self = Self { reason: None, unpaid: None, spoilt: Moves::NONE };

    pub(super) fn of(advice: &Advice, with_plenty: &Advice, rules: &Rules) -> Self {
        let decision = advice.decision;
        let is_spoilt = |&choice: &Move| advice.is_spoilt(choice, with_plenty);
        let spoilt: Moves = decision.moves.iter().filter(is_spoilt).collect();
        let wanted = with_plenty.best;
        let reason = if with_plenty.is_best(advice.best) {
            None
        } else if decision.allows(wanted) {
            spoilt.contains(wanted).then(|| Lack::After(wanted, bets_after(wanted, advice, rules)))
        } else {
            Some(Lack::Now(wanted))
        };
        let unpaid = Some(with_plenty.book).filter(|&book| !decision.allows(book));
        Self { reason, unpaid, spoilt }
    }
}

/// The moves that the rules may still allow in this round, and that take a bet.
fn bets_after(choice: Move, advice: &Advice, rules: &Rules) -> Moves {
    let hand = advice.decision.hand;
    let hands = if choice == Move::Insure {
        vec![hand]
    } else {
        let hand_count = hand.hand_count + u8::from(choice == Move::Split);
        Rank::ALL.map(|second| HandSummary::new(hand.first_card, hand_count).with(second)).into()
    };
    let allowed = |hand| rules.decision(hand, advice.decision.upcard).moves.iter();
    hands.into_iter().flat_map(allowed).filter(|later| later.takes_a_bet()).collect()
}
