//! The words beside each hand.

use cards::Score;

use crate::display::screen::paint::{Ink, Line};
use crate::table::{Credits, PlayerHand, View};
use crate::words::{capitalized, round};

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

pub fn dealer(view: View, score: Score) -> Line {
    Line::new(round::dealer(view, score), Ink::FeltStrong)
}

/// `Soft 18 · bet 25`.
pub fn score_and_stake(view: View, index: usize, score: Score) -> Line {
    let stake = view.hands()[index].stake;
    score_of(view, index, score).and(format!(" · bet {stake}"), Ink::FeltFaint)
}

/// For when there is no row to spare: the result takes the place of the stake.
pub fn score_and_result(view: View, index: usize, score: Score) -> Line {
    match result(&view.hands()[index]) {
        Some(result) => score_of(view, index, score).and(" · ", Ink::FeltFaint).then(&result),
        None => score_and_stake(view, index, score),
    }
}

/// `Win +25`. A bust shows at once, before the round is paid.
pub fn result(hand: &PlayerHand) -> Option<Line> {
    match hand.settlement {
        Some(settled) => {
            Some(Line::new(capitalized(&round::settlement(settled)), ink_of(settled.gain)))
        }
        None => hand.is_bust().then(|| Line::new("Bust", Ink::Loss)),
    }
}

fn score_of(view: View, index: usize, score: Score) -> Line {
    let ink = if view.active_hand() == Some(index) { Ink::Gold } else { Ink::FeltStrong };
    Line::new(capitalized(&round::score(score)), ink)
}
