//! The one judge of what a hand may do. The table, the odds and the trainer all ask it.

use cards::Score;

use super::{Move, Moves, Rank, Refusal, Rules};

/// A hand as the rules see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandSummary {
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
    pub hand: HandSummary,
    pub upcard: Rank,
    /// There is always more than one.
    pub moves: Moves,
}

impl HandSummary {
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
    pub fn permit(&self, choice: Move, hand: HandSummary, upcard: Rank) -> Result<(), Refusal> {
        let was_split = hand.hand_count > 1;
        let is_split_ace = was_split && hand.first_card == Rank::Ace;
        let is_full = usize::from(hand.hand_count) >= self.max_hands.get();
        let may_have_natural = !self.dealer_peeks() && upcard == Rank::Ace;

        let refusal = match choice {
            Move::Insure | Move::Decline => Refusal::NoInsuranceOffered,
            Move::Hit if is_split_ace && !self.hit_split_aces => Refusal::NotOnSplitAces(choice),
            Move::Hit | Move::Stand => return Ok(()),

            Move::Surrender if !self.surrender => Refusal::NoSurrender,
            _ if hand.card_count != 2 => Refusal::OnlyOnTwoCards(choice),
            Move::Surrender if was_split => Refusal::NotAfterSplit(choice),
            Move::Surrender if may_have_natural => Refusal::NoSurrenderToAnAce,
            Move::Surrender => return Ok(()),

            Move::Double if is_split_ace => Refusal::NotOnSplitAces(choice),
            Move::Double if was_split && !self.double_after_split => Refusal::NotAfterSplit(choice),
            Move::Double if !self.double_on.covers(hand.score) => {
                Refusal::DoubleOnly(self.double_on)
            }
            Move::Double => return Ok(()),

            Move::Split if !hand.is_pair => Refusal::NotAPair,
            Move::Split if is_split_ace && !self.resplit_aces => Refusal::NotOnSplitAces(choice),
            Move::Split if is_full => Refusal::TooManyHands(self.max_hands),
            Move::Split => return Ok(()),
        };
        Err(refusal)
    }

    /// The decision that a hand faces on its turn, credits aside.
    pub fn decision(&self, hand: HandSummary, upcard: Rank) -> Decision {
        let is_permitted = |&choice: &Move| self.permit(choice, hand, upcard).is_ok();
        Decision { hand, upcard, moves: Move::ALL.into_iter().filter(is_permitted).collect() }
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
