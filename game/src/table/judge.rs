//! The one judge of what a hand may do. The table, the odds and the trainer all ask it.

use cards::Score;

use super::{Move, Moves, Rank, Refusal, Rules};

/// A hand as the rules see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub first_card: Rank,
    pub score: Score,
    pub card_count: u8,
    /// Whether it is just two cards, of one rank.
    pub is_pair: bool,
    /// How many hands the seat has, this one among them.
    pub hand_count: u8,
}

/// What a seat is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub holding: Holding,
    pub upcard: Rank,
    /// There is always more than one.
    pub moves: Moves,
}

impl Holding {
    pub fn new(first_card: Rank, hand_count: u8) -> Self {
        Self { first_card, score: first_card.score(), card_count: 1, is_pair: false, hand_count }
    }

    /// The hand of these cards, if there are any.
    pub fn of(cards: impl IntoIterator<Item = Rank>, hand_count: u8) -> Option<Self> {
        let mut cards = cards.into_iter();
        let first = Self::new(cards.next()?, hand_count);
        Some(cards.fold(first, Self::with))
    }

    pub fn with(self, card: Rank) -> Self {
        let is_pair = self.card_count == 1 && card == self.first_card;
        Self { score: card.added_to(self.score), card_count: self.card_count + 1, is_pair, ..self }
    }
}

impl Rules {
    /// Whether a hand may make a move on its turn, credits aside.
    pub fn permit(&self, choice: Move, hand: Holding, upcard: Rank) -> Result<(), Refusal> {
        let mut verdict = Ok(());
        self.each_ban(hand, upcard, |applies, banned, reason| {
            if applies && banned == choice {
                verdict = verdict.and(Err(reason));
            }
        });
        verdict
    }

    /// The decision that a hand faces on its turn, credits aside.
    #[inline(always)]
    pub fn decision(&self, holding: Holding, upcard: Rank) -> Decision {
        let mut moves = Moves::of(&Move::ALL);
        self.each_ban(holding, upcard, |applies, banned, _| {
            moves = moves.without(if applies { Moves::of(&[banned]) } else { Moves::NONE });
        });
        Decision { holding, upcard, moves }
    }

    /// Tells `ban` whether each rule applies, the move that it then forbids, and why. A move is
    /// allowed unless some rule forbids it, and the first that does gives the reason.
    #[inline(always)]
    fn each_ban(&self, hand: Holding, upcard: Rank, mut ban: impl FnMut(bool, Move, Refusal)) {
        use Move::*;
        use Refusal::*;
        let was_split = hand.hand_count > 1;
        let is_split_ace = was_split && hand.first_card == Rank::Ace;

        ban(true, Insure, NoInsuranceOffered);
        ban(true, Decline, NoInsuranceOffered);
        ban(is_split_ace && !self.hit_split_aces, Hit, NotOnSplitAces(Hit));
        ban(!self.surrender, Surrender, NoSurrender);
        if hand.card_count != 2 {
            for choice in [Double, Split, Surrender] {
                ban(true, choice, OnlyOnTwoCards(choice));
            }
            return;
        }

        ban(!hand.is_pair, Split, NotAPair);
        if was_split {
            let is_full = usize::from(hand.hand_count) >= self.max_hands.get();
            ban(true, Surrender, NotAfterSplit(Surrender));
            ban(is_split_ace, Double, NotOnSplitAces(Double));
            ban(!self.double_after_split, Double, NotAfterSplit(Double));
            ban(is_split_ace && !self.resplit_aces, Split, NotOnSplitAces(Split));
            ban(is_full, Split, TooManyHands(self.max_hands));
        }
        ban(!self.dealer_peeks() && upcard == Rank::Ace, Surrender, NoSurrenderToAnAce);
        ban(!self.double_on.covers(hand.score), Double, DoubleOnly(self.double_on));
    }
}

impl Decision {
    pub fn allows(self, choice: Move) -> bool {
        self.moves.contains(choice)
    }

    pub fn is_about_insurance(self) -> bool {
        self.allows(Move::Insure)
    }
}
