//! What can be asked: each fact of a table, with all the hands that put it.

use std::collections::BTreeMap;

use cards::Deck;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Fact;
use crate::strategy::{Book, IndexPlay, Indices, Row, RowOdds};
use crate::table::{
    Decision, HandSummary, Move, Moves, Pile, PlayingCard, Rank, Rules, TWENTY_ONE,
};

/// An index is asked at counts that are at most this far from the line it draws.
const NEAR_INDEX: i32 = 3;

/// A mistake that costs much over this share of the bet, like hitting 20, is too plain to be made.
const COSTLIEST_LIKELY_MISS: f64 = 0.25;

/// Where the two best moves nearly tie, as on 15 against 10, someone who guesses still loses this.
const CHEAPEST_MISS: f64 = 0.05;

pub(super) struct Flashcard {
    pub fact: Fact,
    /// How much it pays to know this, beside the other cards.
    pub worth: f64,
    hands: Vec<Hand>,
    source: Source,
}

/// Where a question's answer comes from.
#[derive(Clone, Debug)]
pub enum Source {
    Book(RowOdds),
    Index(IndexPlay),
}

#[derive(Clone)]
struct Hand {
    ranks: Vec<Rank>,
    decision: Decision,
    true_count: Option<i32>,
}

#[derive(Clone, Debug)]
pub struct QuizQuestion {
    pub fact: Fact,
    pub cards: Vec<PlayingCard>,
    pub upcard: PlayingCard,
    pub decision: Decision,
    /// Given in a question about an index.
    pub true_count: Option<i32>,
    pub source: Source,
}

/// A card for each cell of the chart, and another where a third card changes the answer.
pub(super) fn of_strategy(book: &Book, cells: &[RowOdds]) -> Vec<Flashcard> {
    let shoe = Pile::shoe(book.rules().decks);
    let mut hands_by_fact: BTreeMap<Fact, Vec<Hand>> = BTreeMap::new();
    for upcard in Rank::ALL {
        for hand in every_hand(book.rules(), upcard) {
            let row = Some(Row::of(hand.decision));
            let answer = book.choose(hand.decision);
            hands_by_fact.entry(Fact { row, upcard, index: None, answer }).or_default().push(hand);
        }
    }

    let flashcard = |(fact, hands): (Fact, Vec<Hand>)| {
        let cell = cells.iter().find(|it| (Some(it.row), it.upcard) == (fact.row, fact.upcard))?;
        let others = hands[0].decision.moves.iter().filter(|&choice| choice != fact.answer);
        let costs = others.filter_map(|choice| shortfall(cell, fact.answer, choice));
        let cost = costs.reduce(f64::min)?.max(CHEAPEST_MISS);
        let chance: f64 = hands.iter().map(|hand| hand.chance(shoe)).sum();
        let likelihood = 1.0 / (1.0 + (cost / COSTLIEST_LIKELY_MISS).powi(4));
        let worth = chance * shoe.chance_of(fact.upcard) * cost * likelihood;
        Some(Flashcard { fact, worth, hands, source: Source::Book(cell.clone()) })
    };
    hands_by_fact.into_iter().filter_map(flashcard).collect()
}

/// A card for each side of each index. The plays come in the order of their worth.
pub(super) fn of_indices(rules: &Rules, indices: &Indices) -> Vec<Flashcard> {
    let side = |place: usize, play: IndexPlay, answer: Move| {
        let IndexPlay { row, upcard, index, .. } = play;
        let hands: Vec<_> = every_hand(rules, upcard)
            .filter_map(|hand| match row {
                Some(row) => (Row::of(hand.decision) == row).then_some(hand),
                None => hand.offered_insurance(),
            })
            .collect();
        let counts = (index - NEAR_INDEX..index + NEAR_INDEX).filter(|&it| play.at(it) == answer);
        // Where two cards would surrender, only three ask whether to stand.
        let at_count = |count| {
            let fitting =
                hands.iter().filter(move |it| indices.choose(it.decision, count) == answer);
            fitting.map(move |hand| Hand { true_count: Some(count), ..hand.clone() })
        };
        Flashcard {
            fact: Fact { row, upcard, index: Some(index), answer },
            worth: 1.0 / (1 + place) as f64,
            hands: counts.flat_map(at_count).collect(),
            source: Source::Index(play),
        }
    };
    let plays = indices.plays().iter().copied().enumerate();
    let sides = plays.flat_map(|(place, it)| [it.play, it.otherwise].map(|to| side(place, it, to)));
    sides.filter(|flashcard| !flashcard.hands.is_empty()).collect()
}

/// How much less of the bet `choice` gains than `answer` does.
fn shortfall(cell: &RowOdds, answer: Move, choice: Move) -> Option<f64> {
    Some(cell.gain(answer)? - cell.gain(choice)?)
}

/// The hands of two and three cards that have a decision to make. Nobody hits a pair they might
/// split, or a hard 17.
fn every_hand(rules: &Rules, upcard: Rank) -> impl Iterator<Item = Hand> {
    let hand = move |ranks: Vec<Rank>| {
        let hand = HandSummary::of(ranks.iter().copied(), 1)?;
        let decision = rules.decision(hand, upcard);
        (hand.score.total() < TWENTY_ONE).then_some(Hand { ranks, decision, true_count: None })
    };
    let dealt = move || Rank::every_two().filter_map(move |ranks| hand(ranks.into()));
    let may_hit = |hand: &Hand| matches!(Row::of(hand.decision), Row::Hard(..17) | Row::Soft(..19));
    let with_a_third = move |two: Hand| Rank::ALL.map(|third| [&two.ranks[..], &[third]].concat());
    dealt().chain(dealt().filter(may_hit).flat_map(with_a_third).filter_map(hand))
}

impl QuizQuestion {
    pub(super) fn cost_of(&self, choice: Move) -> Option<f64> {
        match &self.source {
            Source::Book(cell) => shortfall(cell, self.fact.answer, choice),
            Source::Index(_) => None,
        }
    }
}

impl Hand {
    /// Roughly how often it is met: only some hands take a third card.
    fn chance(&self, shoe: Pile) -> f64 {
        const SHARE_THAT_HIT: f64 = 0.3;
        let drawn: f64 = self.ranks.iter().map(|&rank| shoe.chance_of(rank)).product();
        if self.ranks.len() > 2 { drawn * SHARE_THAT_HIT } else { drawn }
    }

    fn offered_insurance(self) -> Option<Self> {
        let decision = Decision { moves: Moves::INSURANCE, ..self.decision };
        (self.ranks.len() == 2).then_some(Self { decision, ..self })
    }
}

impl Flashcard {
    pub fn fewest_cards(&self) -> Option<usize> {
        self.hands.iter().map(|hand| hand.ranks.len()).min()
    }

    /// Deals one of its hands from a fresh deck, each as often as a table would.
    pub fn deal(&self, random: &mut impl Rng) -> QuizQuestion {
        let mut deck = Deck::new();
        deck.shuffle_with_seed(random.next_u64());
        let mut cards: Vec<_> = deck.cards().map(PlayingCard::of).collect();
        let whole: Pile = cards.iter().map(|card| card.rank()).collect();
        let hand = self.hands.choose_weighted(random, |hand| hand.chance(whole));
        let Hand { ranks, decision, true_count } = hand.expect("a flashcard has hands").clone();

        let mut take = |rank| {
            let place = cards.iter().position(|card| card.rank() == rank);
            cards.remove(place.expect("a deck has four of each rank"))
        };
        let upcard = take(decision.upcard);
        let cards = ranks.into_iter().map(take).collect();
        QuizQuestion {
            fact: self.fact,
            cards,
            upcard,
            decision,
            true_count,
            source: self.source.clone(),
        }
    }
}
