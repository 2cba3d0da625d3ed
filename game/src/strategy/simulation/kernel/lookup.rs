//! The rules and the strategy as tables to look things up in. They are filled by asking `Score`, the
//! judge and the book, so the rules still have one source.

use std::array;
use std::cmp::Ordering;

use crate::strategy::simulation::Strategy;
use crate::strategy::{HIGHEST_COUNT, HiLo, Indices};
use crate::table::{
    Bet, Credits, Decision, HandSummary, MaxHands, Move, Outcome, Rank, Rules, TWENTY_ONE, is_bust,
};

/// A hand's number among all that the judge can tell apart.
#[derive(Clone, Copy)]
pub struct Hand(u8);

/// What a finished hand is worth at the showdown: its total, or one of the constants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

/// With a place for every byte, a look-up needs no bounds check.
type ByByte<T> = [T; 1 << u8::BITS];

/// One way to play: a move for each upcard, number of hands at the seat, and hand.
pub struct Plays([[ByByte<Move>; MaxHands::MOST.get()]; Rank::COUNT]);

pub struct Lookup {
    pub rules: Rules,
    pub keeps_count: bool,
    one_card: [Hand; Rank::COUNT],
    with_card: [ByByte<Hand>; Rank::COUNT],
    strength: ByByte<Strength>,
    dealer_hits: ByByte<bool>,
    /// By the player's strength and then the dealer's, at a stake of one bet.
    showdown: [[(Outcome, Credits); Strength::COUNT]; Strength::COUNT],
    pub book: Plays,
    /// The index plays at each floored true count, from the lowest. Empty if none are made.
    by_count: Vec<Plays>,
    pub insures_from: Option<i32>,
}

impl Lookup {
    pub fn new(strategy: &Strategy) -> Self {
        let book = strategy.book();
        let indices = strategy.indices();
        let rules = book.rules();
        let hands = every_hand();
        // A bust hand takes no card, so where that would lead makes no difference.
        let number = |hand| Hand(hands.iter().position(|&known| known == hand).unwrap_or(0) as u8);
        let at_each_count = |indices: &Indices| {
            let at = |count| Plays::new(rules, &hands, |decision| indices.choose(decision, count));
            (-HIGHEST_COUNT..=HIGHEST_COUNT).map(at).collect()
        };
        let showdown = |player: usize, dealer: usize| {
            let outcome = Strength(player as u8).against(Strength(dealer as u8));
            (outcome, outcome.gain(Bet::MIN.credits(), rules.natural_pays))
        };
        Self {
            rules: *rules,
            keeps_count: !matches!(strategy, Strategy::Flat(_)),
            one_card: Rank::ALL.map(|card| number(HandSummary::new(card, 1))),
            with_card: Rank::ALL.map(|card| by_hand(&hands, |hand| number(with(hand, card)))),
            strength: by_hand(&hands, Strength::of),
            dealer_hits: by_hand(&hands, |hand| rules.dealer_hits(hand.score)),
            showdown: array::from_fn(|player| array::from_fn(|dealer| showdown(player, dealer))),
            book: Plays::new(rules, &hands, |decision| book.choose(decision)),
            by_count: indices.map(at_each_count).unwrap_or_default(),
            insures_from: indices.and_then(|indices| indices.insurance()).map(|play| play.index),
        }
    }

    pub fn one_card(&self, card: Rank) -> Hand {
        self.one_card[card as usize]
    }

    pub fn add(&self, hand: Hand, card: Rank) -> Hand {
        self.with_card[card as usize][usize::from(hand.0)]
    }

    pub fn strength(&self, hand: Hand) -> Strength {
        self.strength[usize::from(hand.0)]
    }

    pub fn dealer_hits(&self, hand: Hand) -> bool {
        self.dealer_hits[usize::from(hand.0)]
    }

    pub fn showdown(&self, player: Strength, dealer: Strength) -> (Outcome, Credits) {
        self.showdown[usize::from(player.0)][usize::from(dealer.0)]
    }

    /// How the first seat plays at this count.
    pub fn own_plays(&self, count: HiLo) -> &Plays {
        if self.by_count.is_empty() {
            return &self.book;
        }
        &self.by_count[(count.floored() + HIGHEST_COUNT) as usize]
    }
}

impl Plays {
    fn new(rules: &Rules, hands: &[HandSummary], choose: impl Fn(Decision) -> Move) -> Self {
        let play = |hand: HandSummary, upcard| {
            let has_turn = hand.card_count > 1 && hand.score.total() < TWENTY_ONE;
            let decision = has_turn.then(|| rules.decision(hand, upcard));
            decision
                .filter(|decision| decision.moves.iter().count() > 1)
                .map_or(Move::Stand, &choose)
        };
        Self(Rank::ALL.map(|upcard| {
            array::from_fn(|splits| {
                let hand_count = splits as u8 + 1;
                by_hand(hands, |hand| play(HandSummary { hand_count, ..hand }, upcard))
            })
        }))
    }

    pub fn choose(&self, hand: Hand, splits: usize, upcard: Rank) -> Move {
        self.0[upcard as usize][splits][usize::from(hand.0)]
    }
}

impl Strength {
    pub const SURRENDERED: Self = Self(0);
    pub const BUST: Self = Self(1);
    pub const TWENTY_ONE: Self = Self(TWENTY_ONE as u8);
    pub const NATURAL: Self = Self(Self::TWENTY_ONE.0 + 1);
    const COUNT: usize = Self::NATURAL.0 as usize + 1;

    fn of(hand: HandSummary) -> Self {
        match hand.score.total() {
            TWENTY_ONE if hand.card_count == 2 => Self::NATURAL,
            total @ ..=TWENTY_ONE => Self(total as u8),
            _ => Self::BUST,
        }
    }

    /// Whether the dealer must draw against it.
    pub fn is_standing(self) -> bool {
        Self::BUST < self && self < Self::NATURAL
    }

    fn against(self, dealer: Self) -> Outcome {
        match (self, self.cmp(&dealer)) {
            (Self::SURRENDERED, _) => Outcome::Surrender,
            (Self::BUST, _) => Outcome::Bust,
            (Self::NATURAL, Ordering::Greater) => Outcome::Blackjack,
            (_, Ordering::Greater) => Outcome::Win,
            (_, Ordering::Equal) => Outcome::Push,
            (_, Ordering::Less) => Outcome::Lose,
        }
    }
}

/// Every hand that cards can lead to, in the order of their numbers.
fn every_hand() -> Vec<HandSummary> {
    let mut hands = Rank::ALL.map(|card| HandSummary::new(card, 1)).to_vec();
    let mut next = 0;
    while let Some(&hand) = hands.get(next) {
        for longer in Rank::ALL.map(|card| with(hand, card)) {
            if !is_bust(hand.score) && !hands.contains(&longer) {
                hands.push(longer);
            }
        }
        next += 1;
    }
    hands
}

/// Forgets what no rule asks about, so that a byte can number the hands: how many cards there are
/// past three, and the first of them unless it is an ace or one of a pair.
fn with(hand: HandSummary, card: Rank) -> HandSummary {
    let mut hand = hand.with(card);
    hand.card_count = hand.card_count.min(3);
    if !hand.is_pair && hand.first_card != Rank::Ace {
        hand.first_card = Rank::Two;
    }
    hand
}

/// The bytes that number no hand repeat the first one's entry.
fn by_hand<T: Copy>(hands: &[HandSummary], entry: impl Fn(HandSummary) -> T) -> ByByte<T> {
    let mut table = [entry(hands[0]); _];
    for (number, &hand) in hands.iter().enumerate() {
        table[number] = entry(hand);
    }
    table
}
