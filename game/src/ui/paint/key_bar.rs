//! The keys on offer, as shown on the bottom rail.

use super::{Ink, Line};
use crate::table::Move;
use crate::table::notation::{Named, key_of};
use crate::ui::words::capitalized;

const ROOMY_GAP: &str = "   ";
const TIGHT_GAP: &str = "  ";

/// A key and what it does.
pub fn key_tip(key: &str, action: &str) -> Line {
    Line::new(key, Ink::RailGold).and(" ", Ink::Rail).and(action, Ink::Rail)
}

pub fn move_tips(moves: impl Iterator<Item = Move>) -> Vec<Line> {
    moves.map(|it| key_tip(&key_of(it).to_string(), &capitalized(it.name()))).collect()
}

/// Fills a row from each list of tips. What overflows a row leads the next; after the last row it
/// is left out, so put the most needed tips first.
pub fn key_rows(lists: &[&[Line]], width: usize) -> Vec<Line> {
    let mut waiting: Vec<Line> = Vec::new();
    let rows = lists.iter().map(|tips| {
        waiting.extend_from_slice(tips);
        let gap = if joined(&waiting, ROOMY_GAP).width() <= width { ROOMY_GAP } else { TIGHT_GAP };
        let fits = |count: &usize| joined(&waiting[..*count], gap).width() <= width;
        let count = (0..=waiting.len()).rfind(fits).unwrap_or(0);
        joined(waiting.drain(..count).as_slice(), gap)
    });
    rows.collect()
}

fn joined(tips: &[Line], gap: &str) -> Line {
    tips.iter().cloned().reduce(|row, tip| row.and(gap, Ink::Rail).then(&tip)).unwrap_or_default()
}
