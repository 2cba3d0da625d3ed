//! What a seat can still pay for in this round.

use crate::table::{Bet, Credits, MaxHands};

/// A double or a split takes one spare bet. The hands of a split share them, since nothing is paid
/// out until the round ends.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// How many more stakes of the hand's size the seat could pay.
    pub(super) spare_bets: usize,
    pub(super) spare_bets_if_insured: usize,
    /// The hands of a split that come after the one being played.
    pub(super) waiting_hands: usize,
}

impl Budget {
    /// So many spare bets split to the most hands that any rules allow, and double each of them.
    pub(super) const ENOUGH: usize = 2 * MaxHands::MOST.get() - 1;

    pub const PLENTY: Self =
        Self { spare_bets: Self::ENOUGH, spare_bets_if_insured: Self::ENOUGH, waiting_hands: 0 };

    /// `credits` are those that are not staked.
    pub fn new(credits: Credits, bet: Bet, waiting_hands: usize) -> Self {
        Self {
            spare_bets: bet.times_covered_by(credits),
            spare_bets_if_insured: bet.times_covered_by(credits - bet.insurance()),
            waiting_hands,
        }
    }
}
