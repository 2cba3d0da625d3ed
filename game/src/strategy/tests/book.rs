use Move::*;

use super::*;
use crate::testing::with_decks;

fn moves(book: &Book, row: Row, upcard: Rank) -> [Move; 2] {
    let Entry { best, fallback } = book.entry(row, upcard);
    [best, fallback]
}

#[test]
fn the_book_follows_the_rules() {
    let s17 = Book::new(with_decks(6));
    let h17 = Book::new(Rules { soft_17: Soft17::Hit, double_after_split: false, ..with_decks(6) });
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
fn with_no_hole_card_the_book_risks_no_second_stake_against_a_ten_or_an_ace() {
    let book = Book::new(Rules { hole_card: HoleCard::None, surrender: false, ..with_decks(6) });
    for row in [Row::Hard(11), Row::Pair(Rank::Eight)] {
        assert_eq!([Rank::Ten, Rank::Ace].map(|upcard| book.entry(row, upcard).best), [Hit, Hit]);
    }
}

#[test]
#[ignore = "works out every pair under hundreds of sets of rules"]
fn the_book_plays_each_pair_as_the_full_odds_do_although_it_leaves_out_resplits() {
    let sets = [1, 2, 4, 8].into_iter().flat_map(|decks| (0..144).map(move |set| (decks, set)));
    for (decks, set) in sets {
        let rules = Rules {
            soft_17: if set & 1 == 0 { Soft17::Stand } else { Soft17::Hit },
            double_after_split: set & 2 == 0,
            surrender: set & 4 == 0,
            hit_split_aces: set & 8 == 0,
            resplit_aces: true,
            hole_card: HoleCard::ALL[set / 16 % 3],
            double_on: DoubleOn::ALL[set / 48],
            ..with_decks(decks)
        };
        for [pair, upcard] in Rank::every_two() {
            let advice =
                Advice::on(&Position::described(rules, &[pair, pair], upcard, &[]).unwrap(), &[]);
            assert_eq!(advice.book, advice.best, "{pair:?} against {upcard:?} under {rules:?}");
        }
    }
}

/// Don Schlesinger's Illustrious 18 and Fab 4, as commonly quoted, in the order of the plays.
#[test]
fn the_six_deck_indices_are_the_published_ones_or_next_to_them() {
    let published = [3, 0, 4, 5, 4, 4, 2, 3, 1, 1, 4, 3, 5, -1, 0, -2, -1, -2, 3, 0, 2, 1];
    let indices = Indices::new(&Book::new(with_decks(6)));
    assert_eq!((indices.plays().len(), indices.plays()[1].index), (published.len(), 0));
    assert!(
        indices.plays().iter().zip(published).filter(|(play, it)| play.index == *it).count() >= 18
    );
    for (play, published) in indices.plays().iter().zip(published) {
        assert!((play.index - published).abs() <= 1, "{play:?}");
    }
}

#[test]
fn a_play_that_turns_at_no_usual_count_is_left_out() {
    let indices = Indices::new(&Book::new(Rules { hole_card: HoleCard::None, ..with_decks(6) }));
    let is_risky = |it: &IndexPlay| it.play == Double && matches!(it.upcard, Rank::Ten | Rank::Ace);
    assert!(indices.plays().iter().all(|it| !is_risky(it) && it.index.abs() <= 10));
}

#[test]
fn index_plays_that_the_rules_forbid_are_left_out() {
    let rules = Rules { surrender: false, double_on: DoubleOn::TenToEleven, ..with_decks(6) };
    let indices = Indices::new(&Book::new(rules));
    assert_eq!(indices.plays().len(), 22 - 4 - 2);
    assert!(indices.plays().iter().all(|it| it.play != Surrender && it.row != Some(Row::Hard(9))));
}

#[test]
fn a_counter_weighs_surrender_first_and_still_splits_eights() {
    let rules = with_decks(6);
    let indices = Indices::new(&Book::new(rules));
    let against_ten = |hand: &[Rank], running| {
        let decision = rules.decision(HandSummary::of(hand.iter().copied(), 1).unwrap(), Rank::Ten);
        indices.choose(decision, running)
    };
    use Rank::*;
    assert_eq!([-4, 8].map(|count| against_ten(&[Ten, Five], count)), [Hit, Surrender]);
    assert_eq!([-4, 8].map(|count| against_ten(&[Ten, Two, Three], count)), [Hit, Stand]);
    assert_eq!([-4, 8].map(|count| against_ten(&[Five, Five], count)), [Hit, Double]);
    assert_eq!([-4, 8].map(|count| against_ten(&[Eight, Eight], count)), [Split, Split]);
}
