//! What differs from one casino to the next.

use cards::Score;
use serde::{Deserialize, Serialize};

use super::{Bounded, Credits, MOST_SEATS};

/// The best total. A hand stands by itself here, and is bust above it.
pub const TWENTY_ONE: u32 = 21;

/// The lowest total that a dealer stands on.
pub const DEALER_STANDS: u32 = 17;

pub const CARDS_PER_DECK: usize = 52;

pub type Decks = Bounded<1, 8>;
pub type MaxHands = Bounded<2, 4>;

/// The percentage of the shoe that lies before the cut card.
pub type Penetration = Bounded<0, 100>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub decks: Decks,
    pub soft_17: Soft17,
    pub natural_pays: Payout,
    pub hole_card: HoleCard,
    pub double_on: DoubleOn,
    pub double_after_split: bool,
    pub max_hands: MaxHands,
    pub resplit_aces: bool,
    pub hit_split_aces: bool,
    pub surrender: bool,
    pub penetration: Penetration,
}

/// What the dealer does with a soft 17.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Soft17 {
    Stand,
    Hit,
}

/// What a natural wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payout {
    ThreeToTwo,
    SixToFive,
    EvenMoney,
}

/// When the dealer's second card comes, and so what a dealer's natural can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HoleCard {
    /// It is dealt face down, and checked before anyone plays.
    Peek,
    /// It comes last, and a natural takes every stake.
    None,
    /// It comes last, and a natural takes one initial bet from each seat.
    OriginalBetsOnly,
}

/// Which two cards may be doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoubleOn {
    Any,
    NineToEleven,
    TenToEleven,
}

impl Rules {
    pub fn shoe_size(&self) -> usize {
        self.decks.get() * CARDS_PER_DECK
    }

    /// The shoe is shuffled after a round that leaves no more cards than this.
    pub fn cards_behind_cut_card(&self) -> usize {
        self.shoe_size() * (100 - self.penetration.get()) / 100
    }

    /// As many as can never use up every card in one round.
    pub fn seat_count(&self) -> usize {
        match self.decks.get() {
            1 => 2,
            2 => 5,
            _ => MOST_SEATS,
        }
    }

    pub fn dealer_hits(&self, score: Score) -> bool {
        let is_soft_17 = score.total() == DEALER_STANDS && score.is_soft();
        score.total() < DEALER_STANDS || (is_soft_17 && self.soft_17 == Soft17::Hit)
    }

    pub fn dealer_peeks(&self) -> bool {
        self.hole_card == HoleCard::Peek
    }
}

/// The classic table.
impl Default for Rules {
    fn default() -> Self {
        Self {
            decks: Decks::LEAST,
            soft_17: Soft17::Stand,
            natural_pays: Payout::ThreeToTwo,
            hole_card: HoleCard::Peek,
            double_on: DoubleOn::Any,
            double_after_split: true,
            max_hands: MaxHands::MOST,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: true,
            penetration: Penetration::of(75),
        }
    }
}

impl Payout {
    pub const ALL: [Self; 3] = [Self::ThreeToTwo, Self::SixToFive, Self::EvenMoney];

    pub fn on(self, stake: Credits) -> Credits {
        match self {
            Self::ThreeToTwo => stake.part(3, 2),
            Self::SixToFive => stake.part(6, 5),
            Self::EvenMoney => stake,
        }
    }
}

impl HoleCard {
    pub const ALL: [Self; 3] = [Self::Peek, Self::None, Self::OriginalBetsOnly];
}

impl DoubleOn {
    pub const ALL: [Self; 3] = [Self::Any, Self::NineToEleven, Self::TenToEleven];

    /// Two cards that make a soft total make 12 or more, so these totals are all hard.
    pub(super) fn covers(self, score: Score) -> bool {
        match self {
            Self::Any => true,
            Self::NineToEleven => (9..=11).contains(&score.total()),
            Self::TenToEleven => (10..=11).contains(&score.total()),
        }
    }
}
