use proptest::prelude::*;

use super::*;
use crate::testing::{any_table, any_whims, seated, seeded, stacked};

/// A bet of 10 on the stack, and then the moves.
fn after(stack: &str, moves: &[Move]) -> Table {
    let mut table = seated(Rules::default(), stacked(Rules::default(), stack), 1000, 1);
    deal(&mut table, Bet::OPENING);
    moves.iter().for_each(|&choice| play(&mut table, choice));
    table
}

#[test]
fn insurance_is_worth_taking_once_over_a_third_of_the_unseen_cards_are_tens() {
    let fresh = advice(&after("9 9 9 A", &[]));
    assert!((gain(&fresh, Move::Insure) - (1.5 * 16.0 / 49.0 - 0.5)).abs() < 1e-12);
    assert_eq!((fresh.best, gain(&fresh, Move::Decline)), (Move::Decline, 0.0));

    let mut table = after("2 8 3 9  4 9 5 A", &[Move::Stand]);
    deal(&mut table, Bet::OPENING);
    let rich = advice(&table);
    assert!((gain(&rich, Move::Insure) - (1.5 * 16.0 / 45.0 - 0.5)).abs() < 1e-12);
    assert_eq!((rich.best, rich.book), (Move::Insure, Move::Decline));
}

#[test]
fn neither_the_best_move_nor_the_books_is_a_mistake() {
    // A 16 made of small cards has taken its own good draws out of the shoe.
    let advice = advice(&after("4 9 5 T 4 3", &[Move::Hit, Move::Hit]));
    assert_eq!((advice.best, advice.book), (Move::Stand, Move::Hit));
    let cost = |choice| advice.judge(choice, Bet::OPENING).cost;
    assert_eq!((cost(Move::Stand), cost(Move::Hit)), (None, None));
}

#[test]
fn a_mistake_costs_its_shortfall_times_the_bet() {
    let advice = advice(&after("6 9 5 6", &[]));
    let shortfall = gain(&advice, Move::Double) - gain(&advice, Move::Stand);
    let cost = Cost { hundredths: (shortfall * 2500.0).round() as u64 };
    let verdict = advice.judge(Move::Stand, Bet::new(25).unwrap());
    assert_eq!((verdict.best, verdict.cost), (Move::Double, Some(cost)));
}

#[test]
fn the_count_takes_in_the_hole_card_only_once_it_is_shown() {
    let count = |stack, moves| HiLo::with_unseen(unseen(&after(stack, moves)));
    assert_eq!(count("2 K 3 6 4", &[]), HiLo { running: 3, unseen: 49 });
    assert_eq!(count("2 K 3 6 4", &[Move::Stand]), HiLo { running: 3, unseen: 47 });
    assert_eq!(count("A K K 7", &[]).running, -3);
}

#[test]
fn a_true_count_is_floored_toward_minus_infinity() {
    assert_eq!([1, -1].map(|running| HiLo { running, unseen: 104 }.floored()), [0, -1]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn every_decision_gets_sound_advice_and_the_computer_plays_its_book_move(
        mut table in any_table(),
        whims in any_whims(),
    ) {
        let book = Book::new(*table.rules());
        for whim in whims {
            if let Some((_, decision)) = table.decision() {
                let advice = advice(&table);
                prop_assert!(advice.gains.iter().map(|&(choice, _)| choice).eq(decision.moves.iter()));
                let possible = -2.0 - 1e-9..=gain(&advice, advice.best) + 1e-9;
                prop_assert!(advice.gains.iter().all(|(_, gain)| possible.contains(gain)));
                prop_assert!(*possible.end() <= 8.0);
                prop_assert!(decision.allows(advice.book));
                prop_assert_eq!(book.choose(decision), advice.book);
            }
            whim.play_on(&mut table);
        }
    }
}
