//! The coach's advice as a small bar chart.

use super::captions;
use crate::coach::Advice;
use crate::display::screen::paint::{Ink, Line};
use crate::words::{Named, capitalized, coach};

/// What is free beside the dealer's cards at 80 columns.
pub const WIDTH: usize = 27;

/// As many as the smallest window has room for.
const MOST_ROWS: usize = 7;

const NAME_WIDTH: usize = 9;
const GAIN_WIDTH: usize = 7;

/// What the marker, the name, the gain, a space and the axis leave for the bars.
const BARS_WIDTH: usize = WIDTH - 2 - NAME_WIDTH - GAIN_WIDTH - 2;

/// The title, the bars and the verdict, for beside the dealer's cards.
pub fn panel(advice: &Advice) -> Vec<Line> {
    let title = Line::new(coach::GAINS_TITLE, Ink::FeltFaint);
    [vec![title], chart(advice)].concat()
}

/// The bars and the verdict alone.
pub fn chart(advice: &Advice) -> Vec<Line> {
    let mut lines = bars(advice);
    let mut verdict = coach::verdict(advice);
    // The marker tells the best move, so that sentence can go where rows are scarce.
    if lines.len() + verdict.len() > MOST_ROWS {
        verdict.remove(0);
    }
    lines.extend(verdict.iter().map(|sentence| Line::new(sentence, Ink::Felt)));
    lines
}

/// Losses run left from an axis, and gains right.
fn bars(advice: &Advice) -> Vec<Line> {
    let gains = || advice.gains.iter().map(|&(_, gain)| gain);
    let (low, high) = (gains().fold(0.0, f64::min), gains().fold(0.0, f64::max));
    let cells = |gain: f64| (gain.abs() / (high - low) * BARS_WIDTH as f64).round() as usize;
    let left = cells(low);
    let right = BARS_WIDTH - left;

    let row = |&(choice, gain): &(_, f64)| {
        let (marker, ink) = if choice == advice.best {
            (captions::marker(), Ink::Gold)
        } else {
            (Line::new(" ", Ink::Felt), Ink::Felt)
        };
        let (name, figure) = (capitalized(Named::name(choice)), coach::gain(gain));
        let bar = |gain| "■".repeat(cells(gain));
        marker
            .and(format!(" {name:NAME_WIDTH$}{figure:>GAIN_WIDTH$} "), ink)
            .and(format!("{:>left$}", bar(gain.min(0.0))), Ink::Loss)
            .and("│", Ink::FeltFaint)
            .and(format!("{:right$.right$}", bar(gain.max(0.0))), Ink::Gain)
    };
    advice.gains.iter().map(row).collect()
}
