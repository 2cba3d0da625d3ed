//! The view as JSON. These fields are a promise to programs: see `docs/protocol.md`.

use std::iter;

use serde::Serialize;
use serde_json::Number;

use crate::table::{Command, Phase, PlayerHand, View};
use crate::words::{Named, card_code, json_number};

const PROTOCOL_VERSION: u32 = 1;

#[derive(Serialize)]
pub struct State {
    version: u32,
    phase: &'static str,
    credits: Number,
    actions: Vec<&'static str>,
    dealer: Dealer,
    hands: Vec<Hand>,
    active: Option<usize>,
    insurance: Number,
    net: Option<Number>,
    unseen: usize,
}

#[derive(Serialize)]
struct Dealer {
    cards: Vec<Option<String>>,
    score: u32,
}

#[derive(Serialize)]
struct Hand {
    cards: Vec<String>,
    score: u32,
    soft: bool,
    bet: Number,
    outcome: Option<&'static str>,
}

impl State {
    pub fn of(view: View) -> Self {
        let hidden = usize::from(view.hole_is_hidden());
        let face_up = view.dealer_cards().iter().map(|&card| Some(card_code(card)));
        Self {
            version: PROTOCOL_VERSION,
            phase: match view.phase() {
                Phase::Bet => "bet",
                Phase::Insurance => "insurance",
                Phase::Turn { .. } => "turn",
            },
            credits: json_number(view.credits()),
            actions: actions(view),
            dealer: Dealer {
                cards: iter::repeat_n(None, hidden).chain(face_up).collect(),
                score: view.dealer_score().total(),
            },
            hands: view.hands().iter().map(Hand::of).collect(),
            active: view.active_hand(),
            insurance: json_number(view.insurance()),
            net: view.net().map(json_number),
            unseen: view.unseen_count(),
        }
    }
}

fn actions(view: View) -> Vec<&'static str> {
    let bet = view.max_bet().is_ok().then_some("bet");
    let reset = view.check(Command::Reset).is_ok().then_some("reset");
    bet.into_iter().chain(reset).chain(view.moves().map(Named::name)).collect()
}

impl Hand {
    fn of(hand: &PlayerHand) -> Self {
        Self {
            cards: hand.cards.cards().iter().map(|&card| card_code(card)).collect(),
            score: hand.cards.score(),
            soft: hand.cards.visible_score().is_soft(),
            bet: json_number(hand.stake),
            outcome: hand.settlement.map(|settlement| settlement.outcome.name()),
        }
    }
}
