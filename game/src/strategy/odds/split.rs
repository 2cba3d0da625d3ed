//! What the hands of a split gain, as a weighted sum of the gains of single hands.
//!
//! Cards that are drawn but not looked at change no odds. So each hand can be valued as if it
//! were played first, knowing only how many cards of the pair's rank are out.

use super::Stock;
use super::hand::{HandSolver, Siblings};
use crate::strategy::Position;
use crate::table::{HandSummary, Move, Rank, TWENTY_ONE};

/// The price of a double that takes nothing from any other hand.
const FREE: Option<f64> = Some(0.0);

/// The hands that come of splitting one pair.
pub struct Split<'a> {
    hands: &'a mut HandSolver,
    /// Each hand, as the split leaves it.
    one_card: HandSummary,
    siblings: Siblings,
    /// How many more times the seat may split, from the hands that it has now. A nearly empty shoe
    /// counts as allowing none.
    pub splits_left: usize,
}

impl<'a> Split<'a> {
    /// The position's hand is a pair, or has come of one.
    pub fn new(hands: &'a mut HandSolver, position: &Position) -> Self {
        let Position { rules, decision, stock, .. } = *position;
        let HandSummary { first_card: pair, hand_count, .. } = decision.hand;
        let may_split_with = |&hand_count: &u8| {
            let paired = HandSummary::new(pair, hand_count).with(pair);
            rules.permit(Move::Split, paired, decision.upcard).is_ok()
        };
        // The sums take the order of the cards to be unknown, which is untrue of a shoe that runs
        // out before every hand has two.
        let has_cards_for_all = stock.unseen.len() as usize > 2 * rules.max_hands.get();
        let splits_left =
            if has_cards_for_all { (hand_count..).take_while(may_split_with).count() } else { 0 };
        let waiting_hands = position.budget.waiting_hands + 1;
        let siblings = Siblings { waiting_hands, is_splitting: true };
        Self { hands, one_card: HandSummary::new(pair, hand_count + 1), siblings, splits_left }
    }

    pub fn pair(&self) -> Rank {
        self.one_card.first_card
    }

    /// Whether any second card would let a hand double.
    pub fn allows_doubling(&self) -> bool {
        Rank::ALL.into_iter().any(|second| self.allows(Move::Double, self.one_card.with(second)))
    }

    /// The gain of `waiting` hands of one card that can pay for anything: the better of never
    /// splitting again, and of doing so up to `resplits` times.
    pub fn gain_with_plenty(&mut self, waiting: usize, resplits: usize, stock: Stock) -> f64 {
        let never = self.hands_gain(waiting, 0, stock);
        if resplits == 0 { never } else { never.max(self.hands_gain(waiting, resplits, stock)) }
    }

    /// The gain of `waiting` hands of one card, which split again whenever they may.
    fn hands_gain(&mut self, waiting: usize, resplits: usize, stock: Stock) -> f64 {
        if waiting == 0 {
            return 0.0;
        }
        let pair = self.pair();
        let one_hand = stock.average(|second, rest| self.two_card_gain(second, rest, FREE));
        let pairs_up = stock.source().chance_of(pair);
        let later_stock = stock.after_unseen_draws(1);
        let takes_last_card = later_stock != stock;
        if takes_last_card {
            return one_hand + self.hands_gain(waiting - 1, 0, later_stock);
        }
        if resplits == 0 || pairs_up == 0.0 {
            return waiting as f64 * one_hand;
        }

        // Play the first hand whatever it draws. Then, for the case that it draws a pair, replace
        // what that gains with what splitting gains.
        let rest = stock.after(pair);
        let played = one_hand + self.hands_gain(waiting - 1, resplits, stock);
        let pair_played =
            self.two_card_gain(pair, rest, FREE) + self.hands_gain(waiting - 1, resplits, rest);
        let pair_split = self.hands_gain(waiting + 1, resplits - 1, rest) + self.overcharge(rest);
        played + pairs_up * (pair_split - pair_played)
    }

    /// A split after the first makes one hand more, but a loss that is limited to one bet does not grow.
    /// So that hand gets back what it would lose with nothing staked.
    pub fn overcharge(&self, stock: Stock) -> f64 {
        self.hands.loss_to_natural(0.0, self.siblings, stock)
    }

    /// The gain of one split hand with its second card, played at its best without splitting. A
    /// double costs the other hands its `price`, and with `None` cannot be paid for.
    pub fn two_card_gain(&mut self, second: Rank, stock: Stock, price: Option<f64>) -> f64 {
        let hand @ HandSummary { score, .. } = self.one_card.with(second);
        let undoubled = if self.allows(Move::Hit, hand) {
            self.hands.hit_or_stand(score, self.siblings, stock)
        } else {
            self.hands.stand(score, 1.0, self.siblings, stock)
        };
        match price.filter(|_| self.allows(Move::Double, hand)) {
            Some(price) => undoubled.max(self.hands.double(score, self.siblings, stock) - price),
            None => undoubled,
        }
    }

    fn allows(&self, choice: Move, hand: HandSummary) -> bool {
        hand.score.total() < TWENTY_ONE
            && self.hands.rules.permit(choice, hand, self.hands.upcard).is_ok()
    }
}
