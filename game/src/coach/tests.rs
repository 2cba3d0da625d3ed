//! The odds against a second method: every order of a small shoe, played at the real table.

use cards::{Card, CardFace, CardSuit, factory};
use proptest::prelude::*;

use super::*;
use crate::table::*;
use crate::testing::{any_table, any_wishes, seeded, stacked, with_decks};

type Cards = Vec<&'static dyn Card>;

fn advice(table: &Table) -> Advice {
    Advice::on(&Position::at_table(table.view()).unwrap())
}

fn gain(advice: &Advice, choice: Move) -> f64 {
    advice.gains.iter().find(|(one, _)| *one == choice).unwrap().1
}

fn apply(table: &mut Table, command: Command) {
    table.apply(command, &mut |_, _| {}).unwrap();
}

/// A bet of 10 on the stack, and then the moves.
fn after(stack: &str, moves: &[Move]) -> Table {
    let mut table = stacked(Rules::default(), 1000, stack);
    apply(&mut table, Command::Bet(Bet::OPENING));
    moves.iter().for_each(|&choice| apply(&mut table, Command::Play(choice)));
    table
}

fn orders(cards: &[&'static dyn Card]) -> Vec<Cards> {
    if cards.is_empty() {
        return vec![Vec::new()];
    }
    let ending_in = |last| {
        let mut others = cards.to_vec();
        let last = others.remove(last);
        orders(&others).into_iter().map(move |order| [order, vec![last]].concat())
    };
    (0..cards.len()).flat_map(ending_in).collect()
}

/// The same turn once for each order of the unseen cards. The first three values are face up.
fn every_table(rules: Rules, values: &[usize]) -> Vec<Table> {
    let card = |place: usize| {
        let copies = values[..place].iter().filter(|&&value| value == values[place]).count();
        factory::create_blackjack_card(CardFace::ALL[values[place] - 1], CardSuit::ALL[copies % 4])
    };
    let cards = Vec::from_iter((0..values.len()).map(card));
    let discards =
        Vec::from_iter(Shoe::new(rules.decks, Seed(0), &cards).cards().skip(cards.len()));
    let tables = orders(&cards[3..]).into_iter().map(|unseen| {
        let shoe = [&[cards[0], unseen[0], cards[1], cards[2]], &unseen[1..]].concat();
        let shoe = Shoe::resume(rules.decks, shoe, discards.clone(), Seed(0)).unwrap();
        let mut table = Table::new(rules, shoe, Credits::whole(10));
        apply(&mut table, Command::Bet(Bet::MIN));
        let _ = table.apply(Command::Play(Move::Decline), &mut |_, _| {});
        table
    });
    tables.filter(|table| table.view().phase() != Phase::Bet).collect()
}

/// The sum of what the tables pay after `choice`, and after the coach's best move from then on.
fn played_out(tables: &[Table], choice: Move) -> f64 {
    let net = |table: &Table| {
        let (mut table, mut choice) = (table.clone(), choice);
        loop {
            apply(&mut table, Command::Play(choice));
            match table.view().net() {
                Some(net) => return net.to_f64(),
                None => choice = advice(&table).best,
            }
        }
    };
    tables.iter().map(net).sum()
}

#[test]
fn the_odds_are_what_the_table_pays_over_every_order_of_the_shoe() {
    let h17 = Rules { soft_17: Soft17::Hit, ..Rules::default() };
    let cases = [
        (Rules::default(), [10, 6, 10, 1, 5, 9, 10, 7]),
        (Rules::default(), [9, 5, 1, 10, 10, 6, 7, 8]),
        (h17, [10, 4, 6, 1, 9, 10, 7, 8]),
        (h17, [1, 7, 9, 10, 10, 8, 9, 10]),
    ];
    for (rules, values) in cases {
        let tables = every_table(rules, &values);
        for (choice, gain) in advice(&tables[0]).gains {
            let paid = played_out(&tables, choice) / tables.len() as f64;
            assert!((gain - paid).abs() < 1e-12, "{choice:?} of {values:?}: {gain}, not {paid}");
        }
    }
}

#[test]
fn the_chance_of_a_bust_allows_for_the_peek() {
    // The hole card is no ace, so it is the 9 or the 10: two aces and one of those are left.
    let table = &every_table(Rules::default(), &[10, 6, 10, 1, 1, 9, 10])[0];
    assert!((advice(table).bust.unwrap() - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn insurance_is_worth_taking_once_over_a_third_of_the_unseen_cards_are_tens() {
    let fresh = advice(&after("9 9 9 A", &[]));
    assert!((gain(&fresh, Move::Insure) - (1.5 * 16.0 / 49.0 - 0.5)).abs() < 1e-12);
    assert_eq!((fresh.best, gain(&fresh, Move::Decline)), (Move::Decline, 0.0));

    let mut table = after("2 8 3 9  4 9 5 A", &[Move::Stand]);
    apply(&mut table, Command::Bet(Bet::OPENING));
    let rich = advice(&table);
    assert!((gain(&rich, Move::Insure) - (1.5 * 16.0 / 45.0 - 0.5)).abs() < 1e-12);
    assert_eq!((rich.best, rich.book), (Move::Insure, Move::Decline));
}

#[test]
fn neither_the_best_move_nor_the_books_is_a_mistake() {
    // A 16 made of small cards has taken its own good draws out of the shoe.
    let advice = advice(&after("4 9 5 T 4 3", &[Move::Hit, Move::Hit]));
    assert_eq!((advice.best, advice.book), (Move::Stand, Move::Hit));
    let judge = |choice| advice.judge(choice, Credits::whole(10));
    assert_eq!((judge(Move::Stand), judge(Move::Hit)), (None, None));
}

#[test]
fn a_mistake_costs_its_shortfall_times_the_bet() {
    let advice = advice(&after("6 9 5 6", &[]));
    let shortfall = gain(&advice, Move::Double) - gain(&advice, Move::Stand);
    let cost = Cost { hundredths: (shortfall * 2500.0).round() as u64 };
    let mistake = Mistake { better: Move::Double, cost };
    assert_eq!(advice.judge(Move::Stand, Credits::whole(25)), Some(mistake));
}

#[test]
fn the_count_takes_in_the_hole_card_only_once_it_is_shown() {
    let count = |moves| HiLo::of(after("2 K 3 6 4", moves).view());
    assert_eq!(count(&[]), HiLo { running: 3, true_count: 3.0 / (49.0 / 52.0) });
    assert_eq!(count(&[Move::Stand]), HiLo { running: 3, true_count: 3.0 / (47.0 / 52.0) });
    assert_eq!(HiLo::of(after("A K K 7", &[]).view()).running, -3);
}

#[test]
fn the_book_follows_the_rules() {
    let s17 = Book::new(with_decks(6));
    let h17 = Book::new(Rules { soft_17: Soft17::Hit, double_after_split: false, ..with_decks(6) });
    let moves = |book: &Book, row, upcard| {
        let Entry { best, fallback } = book.entry(row, upcard);
        [best, fallback]
    };
    use Move::*;
    for (row, upcard, under_s17, under_h17) in [
        (Row::Hard(11), Rank::Ace, [Hit, Hit], [Double, Hit]),
        (Row::Hard(17), Rank::Ace, [Stand, Stand], [Surrender, Stand]),
        (Row::Soft(19), Rank::Six, [Stand, Stand], [Double, Stand]),
        (Row::Pair(Rank::Eight), Rank::Ace, [Split, Split], [Surrender, Split]),
        (Row::Pair(Rank::Four), Rank::Five, [Split, Split], [Hit, Hit]),
    ] {
        assert_eq!([moves(&s17, row, upcard), moves(&h17, row, upcard)], [under_s17, under_h17]);
    }
}

#[test]
#[ignore = "works out every pair under 64 sets of rules"]
fn the_book_plays_each_pair_as_the_full_odds_do_although_it_leaves_out_resplits() {
    for (decks, options) in (1..=8).flat_map(|decks| (0..8).map(move |options| (decks, options))) {
        let rules = Rules {
            soft_17: if options & 1 == 0 { Soft17::Stand } else { Soft17::Hit },
            double_after_split: options & 2 == 0,
            surrender: options & 4 == 0,
            ..with_decks(decks)
        };
        let cards = Vec::from_iter(cards::Deck::new().cards().take(Rank::COUNT));
        for (&pair, &upcard) in cards.iter().flat_map(|pair| cards.iter().map(move |up| (pair, up)))
        {
            let advice =
                Advice::on(&Position::described(rules, &[pair, pair], upcard, &[]).unwrap());
            assert_eq!(advice.book, advice.best, "{pair:?} against {upcard:?} under {rules:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

    #[test]
    fn every_decision_gets_sound_advice_and_the_computer_plays_its_book_move(
        mut table in any_table(),
        wishes in any_wishes(),
    ) {
        let book = Book::new(*table.view().rules());
        for wish in wishes {
            let command = wish.command(table.view());
            if table.view().phase() != Phase::Bet {
                let (view, advice) = (table.view(), advice(&table));
                prop_assert!(advice.gains.iter().map(|&(choice, _)| choice).eq(view.moves()));
                let possible = -2.0 - 1e-9..=gain(&advice, advice.best) + 1e-9;
                prop_assert!(advice.gains.iter().all(|(_, gain)| possible.contains(gain)));
                prop_assert!(*possible.end() <= 8.0);
                prop_assert!(view.allows(advice.book));
                prop_assert_eq!(book.choose(view), advice.book);
            }
            apply(&mut table, command);
        }
    }
}

#[test]
fn a_shoe_with_only_the_hole_card_left_draws_from_the_discards() {
    let table = &every_table(Rules::default(), &[8, 8, 10, 9])[0];
    let advice = advice(table);
    assert_eq!(gain(&advice, Move::Stand), -1.0);
    // Of the 48 discards, four each of 4 and 5 beat the dealer's 19, and four 3s push.
    assert!((gain(&advice, Move::Double) - 2.0 * (8.0 - 36.0) / 48.0).abs() < 1e-12);
    assert!(gain(&advice, Move::Split) > -2.0);
}
