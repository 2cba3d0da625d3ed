use crate::BlackjackCard;

pub(crate) const BEST_TOTAL: u32 = 21;

/// What an ace gains by counting 11 rather than 1.
const ACE_BONUS: u32 = 10;

/// The blackjack score of some cards. The default is the score of none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    total: u32,
    is_soft: bool,
}

impl Score {
    /// The score with one more card.
    #[must_use]
    pub fn plus(self, card: BlackjackCard) -> Self {
        let sum_of_values = self.total - bonus(self.is_soft) + card.value();
        let has_ace = self.is_soft || card.value() == 1;
        let is_soft = has_ace && sum_of_values + ACE_BONUS <= BEST_TOTAL;
        Self { total: sum_of_values + bonus(is_soft), is_soft }
    }

    /// The best total: the highest that is not over 21, or else the lowest.
    pub fn total(self) -> u32 {
        self.total
    }

    /// Whether an ace counts 11 in the total.
    pub fn is_soft(self) -> bool {
        self.is_soft
    }
}

/// Two aces at 11 would make 22, so there is never more than one bonus.
fn bonus(is_soft: bool) -> u32 {
    if is_soft { ACE_BONUS } else { 0 }
}
