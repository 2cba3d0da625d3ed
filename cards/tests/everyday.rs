//! What a Rust user expects of cards and hands: that they print, compare and sort.

use std::collections::HashSet;

use cards::CardFace::*;
use cards::CardSuit::*;
use cards::factory::{create_blackjack_card, create_card};
use cards::{BlackjackCard, BlackjackHand, Card, CardFace, CardSuit, Deck, Hand, plain};

fn with_spades(mut hand: BlackjackHand, faces: &[CardFace]) -> BlackjackHand {
    for &face in faces {
        hand.add_card(create_card(face, Spades));
    }
    hand
}

#[test]
fn faces_and_suits_print_as_on_a_card() {
    assert_eq!(CardFace::ALL.map(|face| face.to_string()).join(" "), "A 2 3 4 5 6 7 8 9 10 J Q K");
    assert_eq!(CardSuit::ALL.map(|suit| suit.to_string()).concat(), "♠♥♣♦");
    assert_eq!(format!("{Ten:>3}|{Hearts:^3}|"), " 10| ♥ |");
}

#[test]
fn every_kind_of_card_prints_with_width_and_alignment() {
    let plain = plain::Card::new(Ten, Hearts);
    let blackjack = BlackjackCard::new(Ten, Hearts);
    let borrowed: &dyn Card = &plain;
    assert_eq!(format!("{plain:>4}|{blackjack:<4}|{borrowed:^5}|"), " 10♥|10♥ | 10♥ |");
}

#[test]
fn cards_of_any_kind_are_equal_by_face_and_suit() {
    let ace = create_card(Ace, Spades);
    assert_eq!(ace, create_blackjack_card(Ace, Spades));
    assert_ne!(ace, create_card(Ace, Hearts));
    assert_ne!(ace, create_card(King, Spades));

    let deck: HashSet<_> = Deck::new().cards().collect();
    assert_eq!(deck.len(), 52);
    assert!(deck.contains(&ace));
}

#[test]
fn faces_and_suits_sort_as_a_new_deck_does() {
    assert!(CardFace::ALL.is_sorted() && CardSuit::ALL.is_sorted());
    assert!(Ace < Two && Spades < Diamonds);
}

#[test]
fn hands_are_equal_if_they_hold_the_same_cards_in_the_same_order() {
    let spades = |faces: &[CardFace]| faces.iter().map(|&face| create_card(face, Spades)).collect();
    let dealt: Hand = Deck::new().cards().take(2).collect();
    assert_eq!(dealt, spades(&[Ace, Two]));
    assert_ne!(dealt, spades(&[Two, Ace]));
    assert_ne!(dealt, spades(&[Ace]));
}

#[test]
fn blackjack_hands_are_compared_by_their_cards_and_not_by_their_score_or_holder() {
    let hand = with_spades(BlackjackHand::new(), &[Ten, Six]);
    assert_eq!(hand, with_spades(BlackjackHand::dealer(), &[Ten, Six]));
    assert_ne!(hand, with_spades(BlackjackHand::new(), &[Nine, Seven]));
}

#[test]
fn a_card_can_be_played_from_a_hand() {
    let mut hand: Hand = Deck::new().cards().take(3).collect();
    assert_eq!(hand.remove(1), create_card(Two, Spades));
    assert_eq!(hand.to_string(), "A♠ 3♠");
    assert_eq!(hand.len(), 2);
    hand.clear();
    assert!(hand.is_empty());
}

#[test]
fn a_hand_is_searched_by_face_and_suit_whatever_the_kind_of_card() {
    let hand: Hand = Deck::new().cards().take(3).collect();
    assert!(hand.contains(create_card(Three, Spades)));
    assert!(hand.contains(&plain::Card::new(Ace, Spades)));
    assert!(!hand.contains(create_card(Three, Hearts)));
    assert!(!hand.contains(create_card(Four, Spades)));
}

#[test]
fn a_hand_is_extended_on_the_right_and_looped_over_from_the_left() {
    let mut hand: Hand = Deck::new().cards().take(2).collect();
    let other: Hand = Deck::new().cards().skip(2).take(2).collect();
    hand.extend(&other);
    assert!(hand.iter().eq(Deck::new().cards().take(4)));
}

#[test]
fn a_loop_over_a_dealers_hand_includes_the_hidden_card() {
    let dealer = with_spades(BlackjackHand::dealer(), &[Ace, Six]);
    assert_eq!(Hand::from_iter(&dealer).to_string(), "A♠ 6♠");
}

#[test]
fn sorting_a_hand_keeps_the_order_of_cards_that_tie() {
    for seed in 0..20 {
        let dealt: Hand = seeded(seed).cards().collect();
        let mut sorted = dealt.clone();
        sorted.sort_by_key(|card| card.suit());
        let of_suit = |suit| dealt.iter().filter(move |card| card.suit() == suit);
        assert!(sorted.iter().eq(CardSuit::ALL.into_iter().flat_map(of_suit)));
    }
}

fn three_packs_from(mut deck: Deck) -> [Vec<&'static dyn Card>; 3] {
    [(); 3].map(|()| (0..52).map(|_| deck.deal()).collect())
}

fn seeded(seed: u64) -> Deck {
    let mut deck = Deck::new();
    deck.shuffle_with_seed(seed);
    deck
}

#[test]
fn a_seeded_deck_stays_seeded_through_its_refills() {
    let mut different = HashSet::new();
    for seed in 0..100 {
        let packs = three_packs_from(seeded(seed));
        assert_eq!(packs, three_packs_from(seeded(seed)));
        different.extend(packs);
    }
    assert_eq!(different.len(), 300);
}

#[test]
fn a_seeded_refill_is_the_same_in_every_release() {
    let [_, refill, _] = three_packs_from(seeded(7));
    assert_eq!(
        Hand::from_iter(refill).to_string(),
        "K♦ J♣ 2♣ Q♣ 7♥ A♦ 6♦ 7♠ 9♣ Q♦ 5♠ 3♥ J♦ 9♠ J♥ Q♠ 5♦ 2♥ 8♥ 2♠ 3♦ A♠ 9♦ Q♥ 5♣ 4♦ \
         7♦ 7♣ 5♥ 10♦ 10♣ K♥ 4♣ 9♥ A♥ 8♠ 10♥ 10♠ 3♣ 8♣ 6♥ 4♠ J♠ 4♥ K♠ K♣ 2♦ 8♦ 3♠ A♣ 6♣ 6♠"
    );
}

#[test]
fn a_shuffle_with_no_seed_makes_the_refills_random_again() {
    let mut deck = seeded(7);
    deck.shuffle();
    assert_ne!(three_packs_from(deck.clone())[1], three_packs_from(deck)[1]);
}

#[test]
fn a_dealers_hand_prints_without_its_hidden_card_but_counts_it() {
    assert_eq!(BlackjackHand::dealer().to_string(), "");
    let mut dealer = with_spades(BlackjackHand::dealer(), &[Ace, Six]);
    assert_eq!(dealer.to_string(), "?? 6♠");
    assert_eq!(dealer.len(), 2);
    assert!(dealer.is_soft());
    dealer.reveal();
    assert_eq!(dealer.to_string(), "A♠ 6♠");
}

#[test]
fn a_hand_is_bust_only_over_21() {
    assert!(!with_spades(BlackjackHand::new(), &[King, Queen, Ace]).is_bust());
    assert!(with_spades(BlackjackHand::dealer(), &[King, Queen, Two]).is_bust());
}
