use crate::BlackjackCard;

const BEST_TOTAL: u32 = 21;

/// What an ace gains by counting 11 rather than 1.
const ACE_BONUS: u32 = 10;

/// The blackjack score of some cards. The default is the score of none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    sum_of_values: u32,
    has_ace: bool,
}

impl Score {
    /// The score with one more card.
    #[must_use]
    pub fn plus(self, card: BlackjackCard) -> Self {
        Self {
            sum_of_values: self.sum_of_values + card.value(),
            has_ace: self.has_ace || card.value() == 1,
        }
    }

    /// The best total: the highest that is not over 21, or else the lowest.
    pub fn total(self) -> u32 {
        // Two aces at 11 would make 22, so there is never more than one bonus.
        self.sum_of_values + if self.is_soft() { ACE_BONUS } else { 0 }
    }

    /// Whether an ace counts 11 in the total.
    pub fn is_soft(self) -> bool {
        self.has_ace && self.sum_of_values + ACE_BONUS <= BEST_TOTAL
    }
}
