//! Finds the true count at which a play turns, from the exact odds of shoes at each count it tries.
//!
//! For a count, it makes up shoes that are typical of it. In those it averages the odds of the play and
//! of the usual move over the hands that could make the play, which for standing include those of
//! three cards and more. The index is the count at which the play starts to beat the usual move.

use std::collections::{BTreeMap, HashMap};

use super::{Candidate, IndexPlay};
use crate::strategy::odds::Odds;
use crate::strategy::{Position, Row, tag};
use crate::table::{
    CARDS_PER_DECK, DEALER_STANDS, Decision, HandSummary, MaxHands, Move, Pile, Rank, Rules,
};

/// A play that does not turn within this of zero is too rare to learn.
const FARTHEST_INDEX: i32 = 10;

/// Shoes are tried with this share of their cards unseen, as in the average round.
const SHARE_UNSEEN: f64 = 0.62;

/// A hand that is a smaller share of its row than this is left out.
const RAREST_HAND: f64 = 0.004;

/// Its multiples spread evenly between 0 and 1.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// `None` if the rules forbid the play, or it does not turn.
pub(super) fn index_play(candidate: Candidate, rules: Rules) -> Option<IndexPlay> {
    let Candidate { row, upcard, play, otherwise } = candidate;
    // Resplits take most of the time, and change nothing near the turn.
    let rules = Rules { max_hands: MaxHands::LEAST, ..rules };
    let shoe = Pile::shoe(rules.decks).without(upcard);
    let mut odds = Odds::new(rules, upcard);
    let size = (rules.shoe_size() as f64 * SHARE_UNSEEN).round();
    let Some(row) = row else {
        let tens = |count| typical_shares(shoe, count)[Rank::Ten as usize];
        return Some(IndexPlay::of(candidate, turning_point(|count| 3.0 * tens(count) - 1.0)?));
    };

    let hands = hands_of(row, play, upcard, &rules);
    // One card more or less tells more in a small shoe, so more ways of rounding it are tried.
    let tries = 6.0 + 24.0 / rules.decks.get() as f64;
    let advantage = |count| {
        let mut total = 0.0;
        let mut rounding = 0.5;
        for &(cards, decision, share) in &hands {
            let shares = typical_shares(shoe.without_all(cards).unwrap_or(shoe), count);
            let ways = (share * tries).ceil();
            rounding = (rounding + GOLDEN_RATIO) % 1.0;
            for way in 0..ways as usize {
                let unseen = rounded(shares, size, (way as f64 + rounding) / ways);
                let position = Position::new(rules, decision, unseen, Pile::default());
                total +=
                    share / ways * (odds.gain(play, &position) - odds.gain(otherwise, &position));
            }
        }
        total
    };
    if hands.is_empty() {
        return None;
    }
    Some(IndexPlay::of(candidate, turning_point(advantage)?))
}

/// The lowest floored count at which a play gains. A straight line gives a first guess, which stands
/// only once the play is seen to gain there and to lose just below.
fn turning_point(mut advantage_at: impl FnMut(f64) -> f64) -> Option<i32> {
    let mut known = HashMap::new();
    // A floored count stands for counts half a point higher on average.
    let mut advantage =
        |count: i32| *known.entry(count).or_insert_with(|| advantage_at(f64::from(count) + 0.5));
    let slope = (advantage(3) - advantage(0)) / 3.0;
    let guess = (-advantage(0) / slope).ceil() as i32;
    let mut index = guess.clamp(-FARTHEST_INDEX, FARTHEST_INDEX);
    while index.abs() <= FARTHEST_INDEX {
        if advantage(index) <= 0.0 {
            index += 1;
        } else if advantage(index - 1) > 0.0 {
            index -= 1;
        } else {
            return Some(index);
        }
    }
    None
}

/// Each hand of the row that may make the play, with its share of them. Longer hands come by hitting
/// much as the book does.
fn hands_of(row: Row, play: Move, upcard: Rank, rules: &Rules) -> Vec<(Pile, Decision, f64)> {
    let shoe = Pile::shoe(rules.decks).without(upcard);
    let lowest_stand = if (Rank::Two..=Rank::Six).contains(&upcard) { 12 } else { DEALER_STANDS };
    let mut waiting: Vec<_> = shoe
        .draws()
        .map(|(rank, chance)| (Pile::default().with(rank), HandSummary::new(rank, 1), chance))
        .collect();
    let mut found: BTreeMap<Pile, (Decision, f64)> = BTreeMap::new();
    while let Some((cards, hand, chance)) = waiting.pop() {
        let decision = rules.decision(hand, upcard);
        if hand.card_count > 1 && Row::of(decision) == row && decision.allows(play) {
            found.entry(cards).or_insert((decision, 0.0)).1 += chance;
        }
        let stands_at = if hand.score.is_soft() { DEALER_STANDS + 1 } else { lowest_stand };
        let hits = play == Move::Stand && hand.score.total() < stands_at && hand.card_count < 5;
        if hand.card_count == 1 || hits {
            let draws = shoe.without_all(cards).unwrap_or_default().draws();
            waiting.extend(
                draws.map(|(rank, next)| (cards.with(rank), hand.with(rank), chance * next)),
            );
        }
    }
    let total: f64 = found.values().map(|&(_, chance)| chance).sum();
    let hands =
        found.into_iter().map(|(cards, (decision, chance))| (cards, decision, chance / total));
    hands.filter(|&(.., share)| share >= RAREST_HAND).collect()
}

/// Each rank's share of what is left of a pile, on average, when the true count has come to this.
fn typical_shares(pile: Pile, true_count: f64) -> [f64; Rank::COUNT] {
    let average = |of: &dyn Fn(f64) -> f64| -> f64 {
        pile.draws().map(|(rank, share)| share * of(tag(rank).into())).sum()
    };
    let mean = average(&|tag| tag);
    let tilt = (mean + true_count / CARDS_PER_DECK as f64) / average(&|tag| (tag - mean).powi(2));
    Rank::ALL.map(|rank| pile.chance_of(rank) * (1.0 - tilt * (f64::from(tag(rank)) - mean)))
}

/// A pile of `size` whole cards. Over all values of `rounding` from 0 to 1, it averages to the shares.
fn rounded(shares: [f64; Rank::COUNT], size: f64, rounding: f64) -> Pile {
    let mut counts = [0; Rank::COUNT];
    let mut owed = rounding;
    for (count, share) in counts.iter_mut().zip(shares) {
        owed += share * size;
        *count = owed as u8;
        owed -= f64::from(*count);
    }
    counts.into()
}
