//! What differs from one casino to the next.

use cards::{Card, Score};

use super::{Credits, Move, Rank, Refusal};

/// The best total. A hand stands by itself here, and is bust above it.
pub const TWENTY_ONE: u32 = 21;

/// The lowest total that a dealer stands on.
pub const DEALER_STANDS: u32 = 17;

pub const CARDS_PER_DECK: usize = 52;

pub type Decks = Within<1, 8>;
pub type MaxHands = Within<2, 4>;

/// The percentage of the shoe that lies before the cut card.
pub type Penetration = Within<0, 100>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub decks: Decks,
    pub soft_17: Soft17,
    pub natural_pays: Payout,
    pub double_after_split: bool,
    pub max_hands: MaxHands,
    pub surrender: bool,
    pub penetration: Penetration,
}

/// What the dealer does with a soft 17.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soft17 {
    Stand,
    Hit,
}

/// What a natural wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payout {
    ThreeToTwo,
    SixToFive,
}

/// A number known to lie in `MIN..=MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Within<const MIN: usize, const MAX: usize>(usize);

impl Rules {
    pub fn shoe_size(&self) -> usize {
        self.decks.get() * CARDS_PER_DECK
    }

    pub fn dealer_hits(&self, score: Score) -> bool {
        let hits_17 = self.soft_17 == Soft17::Hit && score.is_soft();
        score.total() < DEALER_STANDS + u32::from(hits_17)
    }

    /// Whether a hand of `cards`, one of `hand_count`, may make a move on its turn, credits aside.
    #[inline(always)]
    pub fn permit(
        &self,
        choice: Move,
        cards: &[&dyn Card],
        hand_count: usize,
    ) -> Result<(), Refusal> {
        let was_split = hand_count > 1;
        match choice {
            Move::Hit | Move::Stand => Ok(()),
            Move::Insure | Move::Decline => Err(Refusal::NoInsuranceOffered),
            Move::Surrender if !self.surrender => Err(Refusal::NoSurrender),
            _ if cards.len() != 2 => Err(Refusal::OnlyOnTwoCards(choice)),
            Move::Double if was_split && !self.double_after_split => {
                Err(Refusal::NotAfterSplit(choice))
            }
            Move::Surrender if was_split => Err(Refusal::NotAfterSplit(choice)),
            Move::Split if Rank::of(cards[0]) != Rank::of(cards[1]) => Err(Refusal::NotAPair),
            Move::Split if hand_count >= self.max_hands.get() => {
                Err(Refusal::TooManyHands(self.max_hands))
            }
            Move::Double | Move::Split | Move::Surrender => Ok(()),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            decks: Within(1),
            soft_17: Soft17::Stand,
            natural_pays: Payout::ThreeToTwo,
            double_after_split: true,
            max_hands: Within(4),
            surrender: true,
            penetration: Within(75),
        }
    }
}

impl Payout {
    pub const ALL: [Self; 2] = [Self::ThreeToTwo, Self::SixToFive];

    pub fn on(self, stake: Credits) -> Credits {
        match self {
            Self::ThreeToTwo => stake.part(3, 2),
            Self::SixToFive => stake.part(6, 5),
        }
    }
}

impl<const MIN: usize, const MAX: usize> Within<MIN, MAX> {
    pub const MOST: usize = MAX;

    pub fn new(number: usize) -> Option<Self> {
        (MIN..=MAX).contains(&number).then_some(Self(number))
    }

    pub fn nearest(number: usize) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub fn get(self) -> usize {
        self.0
    }
}
