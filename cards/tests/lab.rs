//! The lab's parts, by their public names.

use std::collections::HashSet;

use cards::CardFace::*;
use cards::CardSuit::*;
use cards::factory::{create_blackjack_card, create_card};
use cards::{
    BlackjackCard, BlackjackHand, Canvas, Card, CardFace, CardSuit, Deck, Hand, Score, plain,
};

#[derive(Default)]
struct Recorder(Vec<String>);

impl Canvas for Recorder {
    fn draw_face(&mut self, face: CardFace, suit: CardSuit, x: u16, y: u16) {
        self.0.push(format!("{face:?} {suit:?} {x},{y}"));
    }

    fn draw_back(&mut self, x: u16, y: u16) {
        self.0.push(format!("back {x},{y}"));
    }

    fn draw_score(&mut self, score: Score, x: u16, y: u16) {
        self.0.push(format!("score {} {x},{y}", score.total()));
    }

    fn card_step(&self) -> u16 {
        8
    }
}

fn drawn(hand: &BlackjackHand) -> Vec<String> {
    let mut canvas = Recorder::default();
    hand.draw(&mut canvas, 0, 1);
    canvas.0
}

fn deal(deck: &mut Deck, count: usize) -> HashSet<BlackjackCard> {
    (0..count).map(|_| deck.deal().into()).collect()
}

#[test]
fn ace_and_eight_score_19_and_with_a_ten_still_19() {
    let mut hand = BlackjackHand::new();
    hand.add_card(create_blackjack_card(Ace, Spades));
    hand.add_card(create_blackjack_card(Eight, Hearts));
    assert_eq!(hand.score(), 19);
    hand.add_card(create_blackjack_card(Ten, Clubs));
    assert_eq!(hand.score(), 19);
}

#[test]
fn every_kind_of_card_keeps_its_face_and_suit_and_draws_itself() {
    for (face, suit) in
        CardFace::ALL.into_iter().flat_map(|face| CardSuit::ALL.map(|suit| (face, suit)))
    {
        let plain = plain::Card::new(face, suit);
        let blackjack = BlackjackCard::new(face, suit);
        for card in [
            &plain as &dyn Card,
            &blackjack,
            create_card(face, suit),
            create_blackjack_card(face, suit),
        ] {
            let mut canvas = Recorder::default();
            card.draw(&mut canvas, 3, 4);
            assert_eq!((card.face(), card.suit()), (face, suit));
            assert_eq!(canvas.0, [format!("{face:?} {suit:?} 3,4")]);
        }
    }
}

#[test]
fn pictures_are_worth_ten_and_an_ace_one() {
    let values = CardFace::ALL.map(|face| BlackjackCard::new(face, Clubs).value());
    assert_eq!(values, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]);
}

#[test]
fn a_deck_deals_52_different_cards_and_then_rebuilds_itself_shuffled() {
    let mut deck = Deck::new();
    assert_eq!(deal(&mut deck, 52).len(), 52);
    assert!(deck.is_empty());
    let second: Vec<BlackjackCard> = (0..52).map(|_| deck.deal().into()).collect();
    assert_eq!(HashSet::<_>::from_iter(&second).len(), 52);
    assert!(Deck::new().cards().map(BlackjackCard::from).ne(second));
}

/// The interface hides a card's type, but its debug text names it.
fn is_blackjack_card(card: &dyn Card) -> bool {
    format!("{card:?}").starts_with("BlackjackCard")
}

#[test]
fn a_deck_is_made_of_blackjack_cards_and_so_is_its_refill() {
    assert!(!is_blackjack_card(create_card(Ace, Spades)));
    let mut deck = Deck::new();
    assert!((0..2 * 52).all(|_| is_blackjack_card(deck.deal())));
}

#[test]
fn a_shuffle_does_not_bring_dealt_cards_back() {
    let mut deck = Deck::new();
    let first = deal(&mut deck, 10);
    deck.shuffle();
    assert_eq!(deck.len(), 42);
    assert!(deal(&mut deck, 42).is_disjoint(&first));
}

#[test]
fn a_hand_places_its_cards_side_by_side() {
    let mut hand = Hand::new();
    let mut canvas = Recorder::default();
    hand.add_card(create_card(Two, Clubs));
    hand.add_card(create_card(King, Hearts));
    hand.draw(&mut canvas, 5, 2);
    assert_eq!(canvas.0, ["Two Clubs 5,2", "King Hearts 13,2"]);
}

#[test]
fn a_dealer_hides_the_first_card_and_its_points_until_the_reveal() {
    let mut hand = BlackjackHand::dealer();
    assert_eq!(drawn(&hand), ["score 0 0,1"]);
    for _round in 0..2 {
        hand.add_card(create_card(King, Hearts));
        hand.add_card(create_card(Six, Clubs));
        assert_eq!((hand.is_dealer(), hand.score()), (true, 16));
        assert_eq!(drawn(&hand), ["back 0,1", "Six Clubs 8,1", "score 6 0,1"]);
        hand.reveal();
        assert_eq!(drawn(&hand), ["King Hearts 0,1", "Six Clubs 8,1", "score 16 0,1"]);
        hand.clear();
    }
}

#[test]
fn a_player_hides_nothing() {
    let mut hand = BlackjackHand::new();
    hand.add_card(create_card(Ace, Hearts));
    assert_eq!(drawn(&hand), ["Ace Hearts 0,1", "score 11 0,1"]);
    hand.reveal();
    assert!(!hand.is_dealer());
}
