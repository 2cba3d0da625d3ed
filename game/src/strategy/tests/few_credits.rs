//! Advice for a seat that cannot pay for everything.

use std::collections::HashMap;

use cards::{CardFace, CardSuit};
use proptest::prelude::*;

use super::*;
use crate::testing::{any_rules, seated, seeded, with_decks};

fn with_spare_bets(position: Position, spare_bets: i64, waiting_hands: usize) -> Position {
    position.within(Budget::new(Credits::whole(spare_bets), Bet::MIN, waiting_hands))
}

prop_compose! {
    /// A hand that may have come of a split, from a shoe that is partly dealt. With the hands that wait.
    fn any_two_cards()(
        rules in any_rules(),
        [first, second, upcard] in [0..Rank::COUNT, 0..Rank::COUNT, 0..Rank::COUNT],
        is_pair in any::<bool>(),
        [other_hands, waiting] in [0..4usize, 0..4usize],
        percent_dealt in 0..95usize,
        seed in any::<u64>(),
    ) -> (Position, usize) {
        let other_hands = other_hands % rules.max_hands.get();
        let ranks = [first, if is_pair { first } else { second }, upcard].map(|at| Rank::ALL[at]);
        let hand = HandSummary::of([ranks[0], ranks[1]], 1 + other_hands as u8).unwrap();
        let shoe = Shoe::new(rules.decks, Seed(seed), &[]);
        let shoe: Vec<_> = shoe.cards().map(PlayingCard::rank).collect();
        let (discards, unseen) = shoe.split_at(shoe.len() * percent_dealt / 100);
        let [discards, unseen] = [discards, unseen].map(|cards| cards.iter().copied().collect());
        let position = Position::new(rules, rules.decision(hand, ranks[2]), unseen, discards);
        (position, waiting.min(other_hands))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    /// Insurance is left out. It is valued against declining, which may gain more from a spare bet.
    #[test]
    fn no_value_of_a_turn_falls_as_credits_rise((position, waiting) in any_two_cards()) {
        let Position { rules, decision, stock, .. } = position;
        prop_assume!(decision.hand.score.total() < TWENTY_ONE);
        prop_assume!(stock.chance_of_natural(decision.upcard) < 1.0);
        let mut odds = odds::Odds::new(rules, decision.upcard);
        for choice in decision.moves.iter() {
            let gain = |spare| odds.gain(choice, &with_spare_bets(position, spare, waiting));
            let gains: Vec<_> = (1..=7).map(gain).collect();
            prop_assert!(gains.is_sorted(), "{choice:?}: {gains:?}");
            prop_assert_eq!(gains[6], odds.gain(choice, &position));
        }
    }
}

#[test]
fn a_table_that_allows_less_needs_fewer_spare_bets_for_its_full_value() {
    let usual = with_decks(6);
    let cases = [
        (usual, Rank::Eight, 7),
        (usual, Rank::Ace, 1),
        (Rules { resplit_aces: true, ..usual }, Rank::Ace, 3),
        (Rules { double_after_split: false, ..usual }, Rank::Eight, 3),
        (Rules { max_hands: MaxHands::LEAST, ..usual }, Rank::Eight, 3),
    ];
    for (rules, pair, needed) in cases {
        let position = Position::described(rules, &[pair, pair], Rank::Six, &[]).unwrap();
        let split = |position| gain(&Advice::on(&position, &[]), Move::Split);
        assert_eq!(split(with_spare_bets(position, needed, 0)), split(position));
        assert!(needed == 1 || split(with_spare_bets(position, needed - 1, 0)) < split(position));
    }
}

/// The pair against the upcard, with a bet of 1, from a shoe that is otherwise shuffled.
fn dealt(rules: Rules, [pair, upcard]: [CardFace; 2], credits: i64, seed: &mut Seed) -> Table {
    let [first, second, upcard] =
        [(pair, CardSuit::Spades), (pair, CardSuit::Hearts), (upcard, CardSuit::Clubs)]
            .map(|(face, suit)| PlayingCard::new(face, suit));
    let hole = Shoe::new(rules.decks, seed.branch(), &[first, second, upcard]).cards().nth(3);
    let shoe = Shoe::new(rules.decks, seed.branch(), &[first, hole.unwrap(), second, upcard]);
    let mut table = seated(rules, shoe, credits, 1);
    deal(&mut table, Bet::MIN);
    table
}

#[test]
#[ignore = "takes minutes"]
fn a_long_run_of_splits_with_few_credits_pays_what_the_coach_says() {
    use CardFace::*;
    const ROUNDS: u32 = 4_000_000;
    let cases = [
        (6, [Eight, Six], 3, 0.005),
        (6, [Four, Five], 4, 0.005),
        (8, [Seven, Three], 3, 0.005),
        (1, [Three, Two], 3, 0.01),
        (1, [Two, Six], 5, 0.01),
    ];
    let mut seed = Seed(1);
    for (decks, faces, credits, tolerance) in cases {
        let rules = with_decks(decks);
        let said = gain(&advice(&dealt(rules, faces, credits, &mut seed)), Move::Split);
        let mut known = HashMap::new();
        let mut net = Credits::ZERO;
        for _ in 0..ROUNDS {
            let mut table = dealt(rules, faces, credits, &mut seed);
            play(&mut table, Move::Split);
            while let Some((_, Decision { hand, moves, .. })) = table.decision() {
                let Position { stock, budget, .. } = position_at(&table);
                let moves: Vec<_> = moves.iter().map(|choice| choice as u8).collect();
                let seen = (
                    stock,
                    hand.score,
                    hand.hand_count,
                    moves,
                    budget.spare_bets,
                    budget.waiting_hands,
                );
                let choice = *known.entry(seen).or_insert_with(|| advice(&table).best);
                play(&mut table, choice);
            }
            net += table.seat(FIRST).takings.unwrap().net;
        }
        let paid = net.to_f64() / f64::from(ROUNDS);
        println!("{faces:?}, {decks} decks, {credits} bets: said {said:.4}, paid {paid:.4}");
        assert!((said - paid).abs() < tolerance);
    }
}
