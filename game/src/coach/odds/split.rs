//! What splitting a pair gains, as a weighted sum of the gains of single hands.
//!
//! Cards that are drawn but not looked at change no odds. So each hand can be valued as if it
//! were played first, knowing only how many cards of the pair's rank are out.

use super::Stock;
use super::hand::HandSolver;
use crate::coach::Position;
use crate::table::{Rank, TWENTY_ONE};

/// The better of never splitting again and always splitting again.
pub fn gain(hands: &mut HandSolver, position: &Position) -> f64 {
    let Position { rules, first_card: pair, hand_count, stock, .. } = *position;
    let max_hands = rules.max_hands.get();
    let mut split = Split { hands, pair };
    let never = split.hands_gain(2, 0, stock);

    // The sum below takes the order of the cards to be unknown, which is untrue of a shoe that
    // runs out before every hand has two.
    let has_cards_for_all = stock.unseen.len() as usize > 2 * max_hands;
    if pair == Rank::Ace || !has_cards_for_all {
        return never;
    }
    never.max(split.hands_gain(2, max_hands - (hand_count + 1), stock))
}

struct Split<'a> {
    hands: &'a mut HandSolver,
    pair: Rank,
}

impl Split<'_> {
    /// The gain of `waiting` hands of one card, with up to `resplits` more splits among them.
    fn hands_gain(&mut self, waiting: u32, resplits: usize, stock: Stock) -> f64 {
        if waiting == 0 {
            return 0.0;
        }
        let one_hand = stock.average(|second, rest| self.two_card_gain(second, rest));
        let pairs_up = stock.source().chance_of(self.pair);
        if resplits == 0 || pairs_up == 0.0 {
            return f64::from(waiting) * one_hand;
        }

        // Play the first hand whatever it draws. Then, for the case that it draws a pair, replace
        // what that gains with what splitting gains.
        let rest = stock.after(self.pair);
        let played = one_hand + self.hands_gain(waiting - 1, resplits, stock);
        let pair_played =
            self.two_card_gain(self.pair, rest) + self.hands_gain(waiting - 1, resplits, rest);
        let pair_split = self.hands_gain(waiting + 1, resplits - 1, rest);
        played + pairs_up * (pair_split - pair_played)
    }

    /// The gain of one split hand with its second card, played at its best without splitting.
    fn two_card_gain(&mut self, second: Rank, stock: Stock) -> f64 {
        let score = self.pair.score().plus(second.card());
        if self.pair == Rank::Ace || score.total() == TWENTY_ONE {
            return self.hands.stand(score, stock);
        }
        let gain = self.hands.hit_or_stand(score, stock);
        if self.hands.rules.double_after_split {
            gain.max(self.hands.double(score, stock))
        } else {
            gain
        }
    }
}
