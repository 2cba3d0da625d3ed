//! What splitting a pair gains, as a weighted sum of the gains of single hands.
//!
//! Cards that are drawn but not looked at change no odds. So each hand can be valued as if it
//! were played first, knowing only how many cards of the pair's rank are out.

use super::Stock;
use super::hand::HandSolver;
use crate::strategy::Position;
use crate::table::{HandSummary, Move, Rank, TWENTY_ONE};

/// The better of never splitting again and always splitting again.
pub fn gain(hands: &mut HandSolver, position: &Position) -> f64 {
    let Position { rules, decision, stock } = *position;
    let HandSummary { first_card: pair, hand_count, .. } = decision.hand;
    let mut split = Split { hands, one_card: HandSummary::new(pair, hand_count + 1) };
    let never = split.hands_gain(2, 0, stock);

    let may_split_with = |&hand_count: &u8| {
        let paired_again = HandSummary::new(pair, hand_count).with(pair);
        rules.permit(Move::Split, paired_again, decision.upcard).is_ok()
    };
    let resplits = (hand_count + 1..).take_while(may_split_with).count();
    // The sum below takes the order of the cards to be unknown, which is untrue of a shoe that
    // runs out before every hand has two.
    let has_cards_for_all = stock.unseen.len() as usize > 2 * rules.max_hands.get();
    if resplits == 0 || !has_cards_for_all {
        return never;
    }
    never.max(split.hands_gain(2, resplits, stock))
}

struct Split<'a> {
    hands: &'a mut HandSolver,
    /// Each hand, as the split leaves it.
    one_card: HandSummary,
}

impl Split<'_> {
    /// The gain of `waiting` hands of one card, with up to `resplits` more splits among them.
    fn hands_gain(&mut self, waiting: u32, resplits: usize, stock: Stock) -> f64 {
        if waiting == 0 {
            return 0.0;
        }
        let pair = self.one_card.first_card;
        let one_hand = stock.average(|second, rest| self.two_card_gain(second, rest));
        let pairs_up = stock.source().chance_of(pair);
        if resplits == 0 || pairs_up == 0.0 {
            return f64::from(waiting) * one_hand;
        }

        // Play the first hand whatever it draws. Then, for the case that it draws a pair, replace
        // what that gains with what splitting gains.
        let rest = stock.after(pair);
        let played = one_hand + self.hands_gain(waiting - 1, resplits, stock);
        let pair_played =
            self.two_card_gain(pair, rest) + self.hands_gain(waiting - 1, resplits, rest);
        let pair_split = self.hands_gain(waiting + 1, resplits - 1, rest);
        played + pairs_up * (pair_split - pair_played)
    }

    /// The gain of one split hand with its second card, played at its best without splitting.
    fn two_card_gain(&mut self, second: Rank, stock: Stock) -> f64 {
        let hand @ HandSummary { score, .. } = self.one_card.with(second);
        let decision = self.hands.rules.decision(hand, self.hands.upcard);
        let allows = |choice| score.total() < TWENTY_ONE && decision.allows(choice);
        let each_stake = self.hands.loss_to_natural(stock);

        let undoubled = if allows(Move::Hit) {
            self.hands.hit_or_stand(score, stock) - each_stake
        } else {
            self.hands.stand(score, stock) - each_stake
        };
        if allows(Move::Double) {
            undoubled.max(self.hands.double(score, stock) - 2.0 * each_stake)
        } else {
            undoubled
        }
    }
}
