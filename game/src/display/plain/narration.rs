//! The view and its events as sentences.

use cards::Card;

use crate::coach::HiLo;
use crate::input::key_of;
use crate::sitting::{Coaching, Sitting, Statistics};
use crate::table::{Credits, Event, View};
use crate::words::statistics::figures;
use crate::words::{Named, card_name, coach, counted, round};

const SPOKEN_POINTS: usize = 10;

pub fn card_list(cards: &[&dyn Card]) -> String {
    Vec::from_iter(cards.iter().map(|&card| card_name(card))).join(", ")
}

/// What there is to say of an event. The first four cards are told together, after the last.
pub fn event(event: Event, view: View) -> Vec<String> {
    let dealer_cards = view.dealer_cards();
    match event {
        Event::DealtToDealer | Event::DealtToHand(_) if dealer_cards.is_empty() => Vec::new(),
        Event::DealtToDealer if view.hole_is_hidden() => round_so_far(view),
        Event::DealtToDealer => {
            vec![format!("Dealer draws {}.", card_list(&dealer_cards[dealer_cards.len() - 1..]))]
        }
        Event::DealtToHand(index) => vec![hand(view, index)],
        Event::Split => vec![format!("You split. You now have {} hands.", view.hands().len())],
        Event::Revealed => vec![format!("Dealer turns over {}.", card_list(&dealer_cards[..1]))],
        Event::Settled => results(view),
        Event::Peeked | Event::ShuffledDiscards | Event::ShuffledShoe => {
            Vec::from_iter(round::news(event, view).map(str::to_owned))
        }
    }
}

/// The cards of an unfinished round.
pub fn round_so_far(view: View) -> Vec<String> {
    if !view.hole_is_hidden() {
        return Vec::new();
    }
    let dealer = format!("Dealer shows {}.", card_list(view.dealer_cards()));
    [dealer].into_iter().chain((0..view.hands().len()).map(|index| hand(view, index))).collect()
}

/// What the table is waiting for.
pub fn question(sitting: &Sitting) -> String {
    let view = sitting.view();
    let count = match sitting.coaching() {
        Coaching::On => {
            let (running, true_count) = coach::counts(HiLo::of(view));
            format!("Running count {running}, true count {true_count}. ")
        }
        Coaching::Off => String::new(),
    };
    let moves = view
        .moves()
        .map(|choice| format!("{} ({})", choice.name(), key_of(choice).to_ascii_lowercase()));
    let moves = Vec::from_iter(moves).join(", ");
    if let Some(cost) = view.insurance_offer() {
        return format!("{count}Insurance costs {cost}: {moves}?");
    }
    if let Some(index) = view.active_hand() {
        let score = round::score(view.hands()[index].cards.visible_score());
        return format!("{count}{}, {score}: {moves}?", hand_name(view, index));
    }
    let shoe = counted(view.cards_in_shoe() as u64, "card");
    let standing = format!("\n{count}Credits {}. {shoe} in the shoe.", view.credits());
    match (view.max_bet(), sitting.repeat_bet()) {
        (Ok(most), Ok(repeat)) => {
            format!("{standing} Bet 1 to {most}, or press Enter for {repeat}.")
        }
        (Err(refusal), _) | (_, Err(refusal)) => format!("{standing} {refusal}"),
    }
}

/// The figures, and the chart as a few of its points: a drawing is noise to a screen reader.
pub fn statistics(statistics: &Statistics) -> Vec<String> {
    let recent = &statistics.recent;
    let stride = recent.len().div_ceil(SPOKEN_POINTS).max(1);
    let points = Vec::from_iter(recent.iter().rev().step_by(stride).rev().map(Credits::to_string));
    let chart = format!(
        "Recent credits, {} apart: {}.",
        counted(stride as u64, "round"),
        points.join("; ")
    );
    let figures =
        figures(statistics).into_iter().map(|(label, figure)| format!("{label}: {figure}."));
    figures.chain([chart]).collect()
}

fn hand_name(view: View, index: usize) -> String {
    match view.hands().len() {
        1 => "Your hand".to_owned(),
        count => format!("Hand {} of {count}", index + 1),
    }
}

fn hand(view: View, index: usize) -> String {
    let hand = &view.hands()[index];
    format!(
        "{}: {}. Total {}{}. Bet {}.",
        hand_name(view, index),
        card_list(hand.cards.cards()),
        round::score(hand.cards.visible_score()),
        if hand.is_bust() { ", bust" } else { "" },
        hand.stake,
    )
}

fn results(view: View) -> Vec<String> {
    let dealer = round::dealer(view, view.dealer_score()) + ".";
    let hands = view.hands().iter().enumerate().filter_map(|(index, hand)| {
        let settlement = round::settlement(hand.settlement?);
        Some(format!("{}, {}: {settlement}.", hand_name(view, index), hand.cards.score()))
    });
    [dealer].into_iter().chain(hands).chain(round::result(view)).collect()
}
