//! Every hand that can occur, scored against a second method.

use cards::factory::create_blackjack_card;
use cards::{BlackjackHand, CardFace, CardSuit};

/// Tries every number of aces at 11. Returns the best total, and whether it is soft.
fn by_trial(faces: &[usize]) -> (u32, bool) {
    let aces = faces.iter().filter(|&&face| face == 0).count() as u32;
    let others: u32 =
        faces.iter().filter(|&&face| face > 0).map(|&face| (face as u32 + 1).min(10)).sum();
    let totals = (0..=aces).map(|high| (others + 11 * high + (aces - high), high > 0));
    totals.filter(|&(total, _)| total <= 21).max().unwrap_or((others + aces, false))
}

/// Checks this hand in both orders, then each that one more card makes of it. Returns the count.
fn check_from(faces: &mut Vec<usize>) -> usize {
    let expected = by_trial(faces);
    for order in [faces.clone(), faces.iter().rev().copied().collect()] {
        let mut hand = BlackjackHand::new();
        for face in order {
            hand.add_card(create_blackjack_card(CardFace::ALL[face], CardSuit::Spades));
        }
        assert_eq!((hand.score(), hand.visible_score().is_soft()), expected, "{faces:?}");
    }
    let mut count = 1;
    if expected.0 <= 21 {
        for face in faces.last().copied().unwrap_or(0)..CardFace::ALL.len() {
            faces.push(face);
            count += check_from(faces);
            faces.pop();
        }
    }
    count
}

#[test]
fn every_hand_scores_as_trying_each_ace_both_ways_would() {
    // There are 3,072 live hands of two cards or more by value alone, before pictures and busts.
    assert!(check_from(&mut Vec::new()) > 3072);
}
