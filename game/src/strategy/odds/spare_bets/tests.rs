//! The odds of a split against the search for its best play.

use std::collections::BTreeMap;

use super::best_play::{self, MAY_RUN_OUT};
use crate::strategy::odds::Odds;
use crate::strategy::{Advice, Position};
use crate::table::*;
use crate::testing::{FIRST, position_at, seated, with_decks};

/// How far the value of splitting is from the best play's, with so many spare bets before the split.
fn error(rules: Rules, pair: Rank, upcard: Rank, spare_bets: usize) -> f64 {
    let mut position = Position::described(rules, &[pair, pair], upcard, &[]).unwrap();
    position.budget.spare_bets = spare_bets;
    let odds = Odds::new(rules, upcard).gain(Move::Split, &position);
    (odds - best_play::gain(Move::Split, &position, &[])).abs()
}

#[test]
fn a_split_with_few_spare_bets_is_worth_what_the_best_play_earns() {
    for (pair, upcard, spare_bets) in [(Rank::Eight, Rank::Six, 2), (Rank::Seven, Rank::Five, 3)] {
        assert!(error(with_decks(6), pair, upcard, spare_bets) < 0.001);
        assert!(error(with_decks(1), pair, upcard, spare_bets) < 0.002);
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_split_with_few_spare_bets_is_within_its_tolerance() {
    for (decks, tolerance) in [(1, 0.01), (6, 0.005)] {
        let mut worst = 0.0_f64;
        for (pair, upcard) in Rank::ALL.into_iter().flat_map(|pair| Rank::ALL.map(|up| (pair, up)))
        {
            for spare_bets in 2..=4 {
                worst = worst.max(error(with_decks(decks), pair, upcard, spare_bets));
            }
        }
        println!("With {decks} decks, the largest error is {worst:.4} of a bet.");
        assert!(worst < tolerance);
    }
}

/// How much less the advised move gains than the best. Moves that the coach puts far behind are not searched.
fn loss_by(advice: &Advice, table: &Table) -> f64 {
    let top = advice.gains.iter().map(|&(_, gain)| gain).fold(f64::MIN, f64::max);
    let rivals =
        advice.gains.iter().filter(|&&(choice, gain)| choice != advice.best && gain > top - 0.15);
    let finished = &table.seat(FIRST).hands[..table.phase().active_hand(FIRST).unwrap()];
    let searched = |choice| best_play::gain(choice, &position_at(table), finished);
    let best_rival = rivals.map(|&(choice, _)| searched(choice)).reduce(f64::max);
    best_rival.map_or(0.0, |rival| (rival - searched(advice.best)).max(0.0))
}

#[derive(Debug, Default)]
struct Findings {
    decisions: u32,
    worse_by_a_hundredth: u32,
    largest_loss: f64,
}

#[test]
#[ignore = "takes minutes"]
fn benchmark_of_advice_in_a_split_and_at_the_end_of_the_shoe() {
    let rules = Rules::default();
    let mut table = seated(rules, Shoe::new(rules.decks, Seed(1), &[]), 1_000_000, 1);
    let mut findings = BTreeMap::<_, Findings>::new();
    for _ in 0..200_000 {
        table.apply(FIRST, Command::Bet(Bet::MIN), &mut |_, _| {}).unwrap();
        table.deal(&mut |_, _| {});
        while let Some((_, decision)) = table.decision() {
            let position = position_at(&table);
            let advice = Advice::on(&position, &[]);
            let unseen = position.stock.unseen.len();
            let is_in_split = decision.hand.hand_count > 1;
            if is_in_split || (unseen <= MAY_RUN_OUT && !decision.is_about_insurance()) {
                let loss = loss_by(&advice, &table);
                let found = findings.entry((is_in_split, unseen.next_multiple_of(4))).or_default();
                found.decisions += 1;
                found.worse_by_a_hundredth += u32::from(loss >= 0.01);
                found.largest_loss = found.largest_loss.max(loss);
            }
            table.apply(FIRST, Command::Play(advice.best), &mut |_, _| {}).unwrap();
        }
    }
    for ((is_in_split, unseen), found) in findings {
        let when = if is_in_split { "In a split" } else { "Otherwise" };
        println!("{when}, with up to {unseen} cards unseen: {found:?}");
        assert!(unseen <= 24 || found.worse_by_a_hundredth == 0);
    }
}
