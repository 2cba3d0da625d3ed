//! Every order of a shoe that runs dry before a dealer with no hole card has drawn.
//!
//! A table cannot be told how to shuffle its discards, so here they are stacked behind the last cards.

use cards::{CardFace, CardSuit};

use super::every_order::{assert_close, orders, paid};
use super::*;
use crate::testing::{seated, with_decks};

const DISCARDS: [usize; 8] = [10, 10, 10, 10, 10, 8, 8, 1];

const NO_HOLE_CARD: [HoleCard; 2] = [HoleCard::None, HoleCard::OriginalBetsOnly];

struct DryShoe {
    tables: Vec<Table>,
    /// How many cards lie behind the discards, and are never reached.
    unused: usize,
}

impl DryShoe {
    fn dealt(hole_card: HoleCard, [first, second, upcard]: [usize; 3], last: &[usize]) -> Self {
        let rules = Rules { hole_card, ..with_decks(4) };
        let card = |(place, value): (usize, usize)| {
            PlayingCard::new(CardFace::ALL[value - 1], CardSuit::ALL[place % 4])
        };
        let mut tables = Vec::new();
        for last in orders(last) {
            for discards in orders(&DISCARDS) {
                let values = [vec![first, upcard, second], last.clone(), discards].concat();
                let stack: Vec<_> = values.into_iter().enumerate().map(card).collect();
                let mut table = seated(rules, Shoe::new(rules.decks, Seed(0), &stack), 99, 1);
                deal(&mut table, Bet::MIN);
                tables.push(table);
            }
        }
        let unused = tables[0].shoe().cards().count() - last.len() - DISCARDS.len();
        Self { tables, unused }
    }

    fn after(mut self, choice: Move) -> Self {
        self.tables.iter_mut().for_each(|table| play(table, choice));
        self
    }

    fn position(&self, table: &Table) -> Position {
        let shoe: Vec<_> = table.shoe().cards().map(PlayingCard::rank).collect();
        let left = &shoe[..shoe.len() - self.unused];
        let (last, discards) = left.split_at(left.len().saturating_sub(DISCARDS.len()));
        let [last, discards] = [last, discards].map(|cards| cards.iter().copied().collect());
        Position { stock: odds::Stock::new(table.rules(), last, discards), ..position_at(table) }
    }

    fn advice(&self) -> Advice {
        Advice::on(&self.position(&self.tables[0]), &[])
    }

    /// After that move, it follows the odds, but does not split.
    fn pays(&self, choice: Move) -> f64 {
        let Position { rules, decision, .. } = self.position(&self.tables[0]);
        let mut odds = odds::Odds::new(rules, decision.upcard);
        paid(&self.tables, choice, |table| {
            let position = self.position(table);
            let moves = position.decision.moves.iter().filter(|&next| next != Move::Split);
            let gains = moves.map(|next| (next, odds.gain(next, &position)));
            gains.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0
        })
    }
}

#[test]
fn the_odds_of_one_hand_are_what_the_table_pays() {
    let cases: [(_, &[_]); 6] = [
        ([5, 3, 10], &[1]),
        ([5, 3, 10], &[2]),
        ([2, 3, 10], &[1, 1, 4]),
        ([6, 5, 1], &[10]),
        ([4, 3, 1], &[10, 2]),
        ([10, 6, 1], &[10, 10, 3]),
    ];
    for hole_card in NO_HOLE_CARD {
        for (face_up, last) in cases {
            let mut shoe = DryShoe::dealt(hole_card, face_up, last);
            if shoe.advice().decision.is_about_insurance() {
                shoe = shoe.after(Move::Decline);
            }
            for (choice, gain) in shoe.advice().gains {
                assert_close(gain, shoe.pays(choice), (hole_card, face_up, last, choice));
            }
        }
    }
}

#[test]
fn insurance_is_worth_what_the_table_pays() {
    let cases: [(_, &[_]); 4] =
        [([6, 5, 1], &[10]), ([5, 3, 1], &[10]), ([4, 3, 1], &[10, 2]), ([5, 4, 1], &[2])];
    for hole_card in NO_HOLE_CARD {
        for (face_up, last) in cases {
            let shoe = DryShoe::dealt(hole_card, face_up, last);
            let pays = shoe.pays(Move::Insure) - shoe.pays(Move::Decline);
            assert_close(gain(&shoe.advice(), Move::Insure), pays, (hole_card, face_up, last));
        }
    }
}

#[test]
fn a_split_whose_second_cards_empty_the_shoe_is_worth_what_the_table_pays() {
    let cases: [(_, &[_]); 4] =
        [([9, 9, 10], &[1]), ([1, 1, 10], &[1, 7]), ([9, 9, 1], &[10]), ([1, 1, 1], &[10, 10])];
    for hole_card in NO_HOLE_CARD {
        for (face_up, last) in cases {
            let mut shoe = DryShoe::dealt(hole_card, face_up, last);
            if shoe.advice().decision.is_about_insurance() {
                shoe = shoe.after(Move::Decline);
            }
            let said = gain(&shoe.advice(), Move::Split);
            assert_close(said, shoe.pays(Move::Split), (hole_card, face_up, last));
        }
    }
}

#[test]
fn the_chance_of_winning_allows_for_a_hand_that_waits_for_the_last_card() {
    for hole_card in NO_HOLE_CARD {
        let mut shoe = DryShoe::dealt(hole_card, [10, 10, 10], &[1, 9]).after(Move::Split);
        shoe.tables.retain(|table| table.phase().active_hand(FIRST) == Some(0));
        let said = shoe.advice().stand_wins.unwrap();
        let ended = shoe.after(Move::Stand).tables;
        let outcome = |table: &Table| table.seat(FIRST).hands[0].settlement.unwrap().outcome;
        let wins = ended.iter().filter(|table| outcome(table) == Outcome::Win).count();
        assert!(wins > 0);
        assert_close(said, wins as f64 / ended.len() as f64, hole_card);
    }
}
