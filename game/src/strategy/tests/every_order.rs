//! The odds against a second method: every order of a small shoe, played at the real table.

use std::collections::BTreeMap;

use cards::{CardFace, CardSuit};

use super::*;
use crate::testing::{seated, stacked, with_decks};

/// Each different order of the values once. All are equally likely.
pub fn orders(values: &[usize]) -> Vec<Vec<usize>> {
    if values.is_empty() {
        return vec![Vec::new()];
    }
    let firsts = (0..values.len()).filter(|&place| !values[..place].contains(&values[place]));
    let starting_with = |first: usize| {
        let others = [&values[..first], &values[first + 1..]].concat();
        orders(&others).into_iter().map(move |order| [vec![values[first]], order].concat())
    };
    firsts.flat_map(starting_with).collect()
}

/// The same turn once for each order of the `unseen` values, with all other cards discarded.
fn every_table(rules: Rules, face_up: [usize; 3], unseen: &[usize]) -> Vec<Table> {
    every_table_with(99, rules, face_up, &[], unseen)
}

/// The same for a seat that has so many bets, and whose next cards are `known`.
fn every_table_with(
    bets: i64,
    rules: Rules,
    [first, second, upcard]: [usize; 3],
    known: &[usize],
    unseen: &[usize],
) -> Vec<Table> {
    let table = |unseen: Vec<usize>| {
        let values = match rules.hole_card {
            HoleCard::Peek => [&[first, unseen[0], second, upcard], known, &unseen[1..]].concat(),
            _ => [&[first, upcard, second], known, &unseen[..]].concat(),
        };
        let card = |place: usize| {
            let copies = values[..place].iter().filter(|&&value| value == values[place]).count();
            PlayingCard::new(CardFace::ALL[values[place] - 1], CardSuit::ALL[copies % 4])
        };
        let cards: Vec<_> = (0..values.len()).map(card).collect();
        let discards: Vec<_> =
            Shoe::new(rules.decks, Seed(0), &cards).cards().skip(cards.len()).collect();
        let mut table =
            seated(rules, Shoe::resume(rules.decks, &cards, &discards, Seed(0)).unwrap(), bets, 1);
        deal(&mut table, Bet::MIN);
        let _ = table.apply(FIRST, Command::Play(Move::Decline), &mut |_, _| {});
        table
    };
    orders(unseen).into_iter().map(table).filter(|it| it.phase() != Phase::Bet).collect()
}

/// The average that the tables pay after `choice`, and after the `policy`'s moves from then on.
pub fn paid(tables: &[Table], choice: Move, mut policy: impl FnMut(&Table) -> Move) -> f64 {
    let net = |table: &Table| {
        let mut table = table.clone();
        play(&mut table, choice);
        while table.decision().is_some() {
            let next = policy(&table);
            play(&mut table, next);
        }
        table.seat(FIRST).takings.unwrap().net.to_f64()
    };
    tables.iter().map(net).sum::<f64>() / tables.len() as f64
}

#[track_caller]
pub fn assert_close(gain: f64, paid: f64, what: impl std::fmt::Debug) {
    assert!((gain - paid).abs() < 1e-12, "{what:?}: {gain}, but the table pays {paid}");
}

fn hole(hole_card: HoleCard) -> Rules {
    Rules { hole_card, ..with_decks(2) }
}

#[test]
fn the_odds_of_one_hand_are_what_the_table_pays() {
    let h17 = Rules { soft_17: Soft17::Hit, ..Rules::default() };
    let cases = [
        (Rules::default(), [10, 6, 10], [1, 5, 9, 10, 7]),
        (Rules::default(), [9, 5, 1], [10, 10, 6, 7, 8]),
        (h17, [10, 4, 6], [1, 9, 10, 7, 8]),
        (h17, [1, 7, 9], [10, 10, 8, 9, 10]),
        (hole(HoleCard::None), [6, 5, 10], [1, 10, 9, 10, 7]),
        (hole(HoleCard::None), [9, 5, 1], [10, 10, 6, 7, 8]),
        (hole(HoleCard::OriginalBetsOnly), [6, 5, 10], [1, 10, 9, 10, 7]),
        (hole(HoleCard::OriginalBetsOnly), [10, 6, 1], [10, 5, 6, 7, 8]),
    ];
    for (rules, face_up, unseen) in cases {
        let tables = every_table(rules, face_up, &unseen);
        let first = advice(&tables[0]);
        for &(choice, gain) in &first.gains {
            assert_close(gain, paid(&tables, choice, |it| advice(it).best), (choice, face_up));
        }
        let wins = tables
            .iter()
            .filter(|&it| paid(std::slice::from_ref(it), Move::Stand, |_| Move::Stand) > 0.0);
        assert_close(first.stand_wins.unwrap(), wins.count() as f64 / tables.len() as f64, face_up);
    }
}

/// The best move for a split hand that knows its own cards, the upcard and the other pair card.
fn best_alone(table: &Table, before_split: Pile) -> Move {
    let (_, mut decision) = table.decision().unwrap();
    let Phase::Turn { hand, .. } = table.phase() else { unreachable!() };
    let drawn = table.seat(FIRST).hands[hand].hand.cards().iter().skip(1);
    let unseen = drawn.fold(before_split, |pile, card| pile.without(Rank::of(card.face())));
    decision.moves = decision.moves.iter().filter(|&it| it != Move::Split).collect();
    let discards = table.shoe().discards().map(PlayingCard::rank).collect();
    let position = Position::new(*table.rules(), decision, unseen, discards);
    let mut odds = odds::Odds::new(*table.rules(), decision.upcard);
    let gains: Vec<_> = decision.moves.iter().map(|it| (it, odds.gain(it, &position))).collect();
    gains.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0
}

/// Plays each hand of a split by [`best_alone`], as the cards stand at `start`.
fn each_alone(start: &Table) -> impl FnMut(&Table) -> Move {
    let before = unseen(start);
    let mut known = BTreeMap::new();
    move |table| {
        let Phase::Turn { hand, .. } = table.phase() else { unreachable!() };
        let cards = table.seat(FIRST).hands[hand].hand.cards().iter();
        let hand: Vec<_> = cards.map(|card| Rank::of(card.face())).collect();
        let can_double = table.moves(FIRST).contains(Move::Double);
        *known.entry((hand, can_double)).or_insert_with(|| best_alone(table, before))
    }
}

#[test]
fn the_odds_of_a_split_are_what_the_table_pays_under_each_rule() {
    let two_hands = |rules| Rules { max_hands: MaxHands::LEAST, ..rules };
    let usual = two_hands(with_decks(2));
    let mixed = [10, 10, 10, 10, 9, 9, 9, 1];
    let low = [2, 3, 10, 10, 10, 10, 10, 10];
    let cases = [
        (usual, [8, 8, 10], mixed),
        (usual, [7, 7, 6], low),
        (usual, [1, 1, 10], mixed),
        (Rules { double_after_split: false, ..usual }, [7, 7, 6], low),
        (Rules { double_on: DoubleOn::TenToEleven, ..usual }, [7, 7, 6], low),
        (Rules { double_on: DoubleOn::NineToEleven, ..usual }, [6, 6, 5], low),
        (Rules { hit_split_aces: true, ..usual }, [1, 1, 9], [4, 5, 10, 10, 10, 10, 10, 10]),
        (Rules { natural_pays: Payout::EvenMoney, ..usual }, [1, 1, 10], mixed),
        (two_hands(hole(HoleCard::None)), [8, 8, 10], [3, 1, 10, 10, 10, 10, 10, 10]),
        (two_hands(hole(HoleCard::OriginalBetsOnly)), [8, 8, 10], [3, 1, 10, 10, 10, 10, 10, 10]),
    ];
    for (rules, face_up, values) in cases {
        let tables = every_table(rules, face_up, &[&values[..], &[9, 9]].concat());
        let split = gain(&advice(&tables[0]), Move::Split);
        assert_close(split, paid(&tables, Move::Split, each_alone(&tables[0])), (rules, face_up));
    }
}

#[test]
fn the_odds_of_resplitting_aces_are_what_the_table_pays() {
    for hole_card in HoleCard::ALL {
        let rules = Rules { resplit_aces: true, ..hole(hole_card) };
        let tables = every_table(rules, [1, 1, 10], &[1, 1, 1, 10, 10, 10, 10, 9, 9]);
        let split = gain(&advice(&tables[0]), Move::Split);
        assert_close(split, paid(&tables, Move::Split, |_| Move::Split), hole_card);
        assert!(split > paid(&tables, Move::Split, |_| Move::Stand));
    }
}

#[test]
fn a_split_that_takes_the_last_bet_is_worth_what_the_table_pays() {
    for hole_card in HoleCard::ALL {
        let cards = [3, 8, 10, 10, 10, 10, 10, 10, 9];
        let tables = every_table_with(2, hole(hole_card), [8, 8, 6], &[], &cards);
        let split = gain(&advice(&tables[0]), Move::Split);
        assert_close(split, paid(&tables, Move::Split, each_alone(&tables[0])), hole_card);
        let rich = every_table(hole(hole_card), [8, 8, 6], &cards);
        assert!(split < gain(&advice(&rich[0]), Move::Split) - 0.1);
    }
}

#[test]
fn aces_that_can_pay_to_split_once_more_are_worth_what_the_table_pays() {
    for hole_card in HoleCard::ALL {
        let rules = Rules { resplit_aces: true, ..hole(hole_card) };
        let tables = every_table_with(3, rules, [1, 1, 10], &[], &[1, 1, 1, 10, 10, 10, 10, 9, 9]);
        let split = gain(&advice(&tables[0]), Move::Split);
        assert_close(split, paid(&tables, Move::Split, |_| Move::Split), hole_card);
    }
}

#[test]
fn in_a_split_the_last_spare_bet_costs_what_the_waiting_hand_loses_without_it() {
    let cards = [3, 3, 10, 10, 10, 10, 10, 10, 9];
    for (second, choice) in [(2, Move::Double), (8, Move::Split)] {
        let mut tables = every_table_with(3, with_decks(2), [8, 8, 6], &[second], &cards);
        tables.iter_mut().for_each(|table| play(table, Move::Split));
        let advice = advice(&tables[0]);
        let said = gain(&advice, choice) - gain(&advice, Move::Stand);
        let pays = |choice| paid(&tables, choice, each_alone(&tables[0]));
        assert_close(said, pays(choice) - pays(Move::Stand), choice);
    }
}

#[test]
fn insurance_that_leaves_too_little_to_double_is_worth_what_the_table_pays() {
    let rules = Rules { surrender: false, ..Rules::default() };
    let offered = |unseen: Vec<usize>| {
        let stack =
            format!("6 {} 5 A {} {} {} {}", unseen[0], unseen[1], unseen[2], unseen[3], unseen[4]);
        let cards: Vec<_> = stacked(rules, &stack).cards().collect();
        let shoe = Shoe::resume(rules.decks, &cards[..8], &cards[8..], Seed(0)).unwrap();
        let mut table = seated(rules, shoe, 2, 1);
        deal(&mut table, Bet::MIN);
        table
    };
    let tables: Vec<_> = orders(&[10, 10, 9, 8, 7]).into_iter().map(offered).collect();
    let pays = |choice| paid(&tables, choice, |table| advice(table).best);
    let insure = gain(&advice(&tables[0]), Move::Insure);
    assert_close(insure, pays(Move::Insure) - pays(Move::Decline), "insure");
    assert!(insure < 0.0, "the side bet alone gains 0.1");
}

#[test]
fn the_chance_of_a_bust_allows_for_a_peek_only_if_there_was_one() {
    let bust =
        |rules| advice(&every_table(rules, [10, 6, 10], &[1, 1, 9, 10])[0]).hit_busts.unwrap();
    // The hole card is no ace, so it is the 9 or the 10: two aces and one of those are left.
    assert_close(bust(Rules::default()), 1.0 / 3.0, "peek");
    assert_close(bust(hole(HoleCard::None)), 1.0 / 2.0, "none");
}

#[test]
fn a_shoe_with_only_the_hole_card_left_draws_from_the_discards() {
    let advice = advice(&every_table(Rules::default(), [8, 8, 10], &[9])[0]);
    assert_eq!(gain(&advice, Move::Stand), -1.0);
    // Of the 48 discards, four each of 4 and 5 beat the dealer's 19, and four 3s push.
    assert_close(gain(&advice, Move::Double), 2.0 * (8.0 - 36.0) / 48.0, "double");
    assert!(gain(&advice, Move::Split) > -2.0);
}
