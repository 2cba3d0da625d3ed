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

/// Whether a rule applies, the moves that it then forbids, and the reason that it gives.
type Ban = (bool, Moves, fn(&Rules, Move) -> Refusal);

impl Rules {
    /// Whether a hand may make a move on its turn, credits aside.
    pub fn permit(&self, choice: Move, hand: Holding, upcard: Rank) -> Result<(), Refusal> {
        let bans = self.bans(hand, upcard);
        let ban = bans.into_iter().find(|(applies, moves, _)| *applies && moves.contains(choice));
        ban.map_or(Ok(()), |(.., reason)| Err(reason(self, choice)))
    }

    /// The decision that a hand faces on its turn, credits aside.
    #[inline(always)]
    pub fn decision(&self, holding: Holding, upcard: Rank) -> Decision {
        // The arms agree. Told the counts of the usual hands, the compiler drops most of their bans.
        let moves = match (holding.hand_count, holding.card_count) {
            (1, 2) => self.allowed(Holding { hand_count: 1, card_count: 2, ..holding }, upcard),
            (1, _) => self.allowed(Holding { hand_count: 1, card_count: 3, ..holding }, upcard),
            _ => self.allowed(holding, upcard),
        };
        Decision { holding, upcard, moves }
    }

    #[inline(always)]
    fn allowed(&self, holding: Holding, upcard: Rank) -> Moves {
        let mut moves = Moves::of(&Move::ALL);
        for (applies, banned, _) in self.bans(holding, upcard) {
            moves = moves.without(if applies { banned } else { Moves::NONE });
        }
        moves
    }

    /// A move is allowed unless one of these forbids it. The first that does gives the reason.
    #[inline(always)]
    fn bans(&self, hand: Holding, upcard: Rank) -> [Ban; 12] {
        use Move::*;
        use Refusal::*;
        let was_split = hand.hand_count > 1;
        let is_split_ace = was_split && (hand.first_card == Rank::Ace);
        let is_full = usize::from(hand.hand_count) >= self.max_hands.get();
        let may_have_natural = !self.dealer_peeks() && (upcard == Rank::Ace);
        let of = Moves::of;
        [
            (true, Moves::INSURANCE, |_, _| NoInsuranceOffered),
            (is_split_ace && !self.hit_split_aces, of(&[Hit]), |_, it| NotOnSplitAces(it)),
            (!self.surrender, of(&[Surrender]), |_, _| NoSurrender),
            (hand.card_count != 2, of(&[Double, Split, Surrender]), |_, it| OnlyOnTwoCards(it)),
            (was_split, of(&[Surrender]), |_, it| NotAfterSplit(it)),
            (may_have_natural, of(&[Surrender]), |_, _| NoSurrenderToAnAce),
            (is_split_ace, of(&[Double]), |_, it| NotOnSplitAces(it)),
            (was_split && !self.double_after_split, of(&[Double]), |_, it| NotAfterSplit(it)),
            (!self.double_on.covers(hand.score), of(&[Double]), |rules, _| {
                DoubleOnly(rules.double_on)
            }),
            (!hand.is_pair, of(&[Split]), |_, _| NotAPair),
            (is_split_ace && !self.resplit_aces, of(&[Split]), |_, it| NotOnSplitAces(it)),
            (is_full, of(&[Split]), |rules, _| TooManyHands(rules.max_hands)),
        ]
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
