//! The words beside each hand.

use cards::Score;

use crate::host::protocol::{Hand, View};
use crate::table::{Credits, Ending, Outcome};
use crate::ui::paint::{Ink, Line};
use crate::ui::words::{capitalized, round};

/// How much room a result has.
#[derive(Clone, Copy)]
pub enum Fit {
    Tight,
    BesideOthers,
    Alone,
}

/// Points at the hand to play.
pub fn marker() -> Line {
    Line::new("►", Ink::Gold)
}

pub fn ink_of(gain: Credits) -> Ink {
    match gain {
        Credits::ZERO => Ink::FeltStrong,
        gain if gain > Credits::ZERO => Ink::Gain,
        _ => Ink::Loss,
    }
}

pub fn dealer(view: View) -> Line {
    Line::new(round::dealer(&view.table.dealer), Ink::FeltStrong)
}

/// `You · Soft 18 · bet 25`.
pub fn score_and_stake(view: View, index: usize, score: Score) -> Line {
    let stake = view.own().hands[index].stake;
    own_score(view, index, score).and(format!(" · bet {stake}"), Ink::FeltFaint)
}

/// For when there is no row to spare: the result takes the place of the stake.
pub fn score_and_result(view: View, index: usize, score: Score) -> Line {
    match badge(&view.own().hands[index], Fit::Tight) {
        Some(badge) => own_score(view, index, score).and(" ", Ink::Felt).then(&badge),
        None => score_and_stake(view, index, score),
    }
}

/// `▲▲▲ Win +25 ▲▲▲`. Each result has a sign of its own, so that it needs no colour to stand out.
/// A bust shows at once, before the round is paid.
pub fn badge(hand: &Hand, fit: Fit) -> Option<Line> {
    let (outcome, words) = match (hand.settlement, hand.ending) {
        (Some(settled), _) => (settled.outcome, capitalized(&round::settlement(settled))),
        (None, Some(Ending::Surrendered)) => (Outcome::Surrender, "Surrendered".to_owned()),
        (None, _) if hand.is_bust() => (Outcome::Bust, "Bust".to_owned()),
        (None, _) => return None,
    };
    let sign = match outcome {
        Outcome::Blackjack => "★",
        Outcome::Win => "▲",
        Outcome::Push => "=",
        Outcome::Lose => "▼",
        Outcome::Bust => "×",
        Outcome::Surrender => "<",
    };
    let text = match fit {
        Fit::Tight => format!("{sign} {words} "),
        Fit::BesideOthers => format!(" {sign} {words} "),
        Fit::Alone => format!(" {0} {words} {0} ", sign.repeat(3)),
    };
    Some(Line::new(text, Ink::Badge(outcome)))
}

fn own_score(view: View, index: usize, score: Score) -> Line {
    let is_active = view.table.phase.active_hand(view.own_seat) == Some(index);
    let ink = if is_active { Ink::Gold } else { Ink::FeltStrong };
    let owner = if index == 0 { "You · " } else { "" };
    let score = if score.total() == 0 { String::new() } else { capitalized(&round::score(score)) };
    Line::new(format!("{owner}{score}"), ink)
}
