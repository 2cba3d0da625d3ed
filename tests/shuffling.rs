//! The shuffle is fair, and a seed's deal never changes.

use std::collections::HashMap;

use cards::{BlackjackCard, Deck};
use serde_json::json;

use crate::support::{run, script};

/// Pearson's statistic, for counts that should all be equal.
fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

fn order(deck: &Deck) -> Vec<BlackjackCard> {
    deck.cards().map(BlackjackCard::from).collect()
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    let mut counts = vec![0; 52 * 52];
    for seed in 0..20_000 {
        let mut deck = Deck::new();
        deck.shuffle_with_seed(seed);
        for (place, card) in deck.cards().enumerate() {
            counts[place * 52 + card.suit() as usize * 13 + card.face() as usize] += 1;
        }
    }
    // A fair shuffle gives 2,652 on average, give or take 74.
    assert!((2350.0..2950.0).contains(&chi_squared(&counts)), "{}", chi_squared(&counts));
}

#[test]
fn every_order_of_five_cards_is_as_likely() {
    let mut counts = HashMap::new();
    for seed in 0..60_000 {
        let mut deck: Deck = Deck::new().cards().take(5).collect();
        deck.shuffle_with_seed(seed);
        *counts.entry(order(&deck)).or_insert(0) += 1;
    }
    // A fair shuffle gives 119 on average, give or take 15.
    assert_eq!(counts.len(), 120);
    assert!(chi_squared(&counts.into_values().collect::<Vec<_>>()) < 180.0);
}

#[test]
fn a_look_at_a_deck_shows_what_it_will_deal() {
    let mut deck = Deck::new();
    deck.shuffle_with_seed(1);
    deck.deal();
    let seen = order(&deck);
    assert_eq!(seen, (0..51).map(|_| BlackjackCard::from(deck.deal())).collect::<Vec<_>>());
}

#[test]
fn a_second_shuffle_starts_from_the_order_that_the_first_left() {
    let mut twice = Deck::new();
    twice.shuffle_with_seed(1);
    let mut copy: Deck = twice.cards().collect();
    twice.shuffle_with_seed(2);
    copy.shuffle_with_seed(2);
    assert_eq!(order(&twice), order(&copy));
}

/// Seeded deals are a promise. If this fails, mend the code and leave the test alone.
#[test]
fn seeded_deals_are_pinned() {
    let last_cards = |flags: &str, rounds| {
        let commands = script("bet 1, decline, hit, stand, ").repeat(rounds);
        let state = run(&format!("--json --seed 42 {flags}"), commands).last_answer();
        json!([state["hands"][0]["cards"], state["dealer"]["cards"], state["credits"]])
    };
    assert_eq!(last_cards("", 1), json!([["TS", "3S", "AH"], ["TC", "5H", "QH"], 1001]));
    assert_eq!(
        last_cards("--decks 6 --stack 'A K'", 200),
        json!([["5S", "7S", "KD"], ["TC", "2S"], 953.5])
    );
    assert_eq!(
        last_cards("--penetration 100", 200),
        json!([["TS", "8D", "AH"], ["7C", "6H", "9D"], 936])
    );
}
