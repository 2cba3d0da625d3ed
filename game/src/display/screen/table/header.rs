//! The top rail: the credits always, and as much else as fits.

use super::felt::Placard;
use crate::coach::HiLo;
use crate::display::screen::paint::{Frame, Ink, Line};
use crate::table::View;
use crate::words::{coach, rules};

const WIDEST: usize = 118;
const GAUGE_WIDTH: usize = 10;
const GAP: usize = 2;

pub fn draw(frame: &mut Frame, view: View, placard: Placard, count: Option<HiLo>) {
    let width = WIDEST.min(frame.size().width - 2);
    let name = Line::new("BLACKJACK", Ink::RailGold);
    let shorthand =
        |count| Line::new(rules::shorthand(view.rules())[..count].join(" "), Ink::RailFaint);
    let (every_rule, main_rules) = (shorthand(6), shorthand(3));
    let (gauge, shoe) = (shoe_line(view, GAUGE_WIDTH), shoe_line(view, 0));
    let credits =
        Line::new("Credits ", Ink::RailFaint).and(view.credits().to_string(), Ink::RailGold);

    let long_count = count.map(|count| count_line(count, "Count ", ", true "));
    let short_count = count.map(|count| count_line(count, "RC ", " TC "));
    let (long_count, short_count) = (long_count.as_ref(), short_count.as_ref());
    let unplaced_rules = (placard == Placard::NoRoom).then_some(&every_rule);

    let choices = [
        vec![Some(&name), unplaced_rules, long_count, Some(&gauge)],
        vec![Some(&every_rule), long_count, Some(&shoe)],
        vec![Some(&main_rules), short_count, Some(&shoe)],
        vec![short_count, Some(&shoe)],
        vec![short_count],
    ];
    let row = choices.into_iter().find_map(|parts| {
        spread(&Vec::from_iter(parts.into_iter().flatten().chain([&credits])), width)
    });
    frame.rail(0, &[row.unwrap_or(credits)]);
}

fn count_line(count: HiLo, running_label: &str, true_label: &str) -> Line {
    let (running, true_count) = coach::counts(count);
    Line::new(running_label, Ink::RailFaint)
        .and(running, Ink::Rail)
        .and(true_label, Ink::RailFaint)
        .and(true_count, Ink::Rail)
}

fn shoe_line(view: View, gauge_width: usize) -> Line {
    let cards = view.cards_in_shoe();
    let full = (cards * gauge_width).div_ceil(view.rules().shoe_size());
    let gauge = "■".repeat(full) + &"·".repeat(gauge_width - full);
    Line::new(format!("Shoe {gauge}").trim_end(), Ink::RailFaint)
        .and(format!(" {cards:<2}"), Ink::Rail)
}

/// The parts from edge to edge with even gaps, if they fit.
fn spread(parts: &[&Line], width: usize) -> Option<Line> {
    let (last, others) = parts.split_last()?;
    let spare = width.checked_sub(parts.iter().map(|part| part.width()).sum())?;
    let gap = spare.checked_div(others.len()).filter(|&gap| gap >= GAP)?;
    let row = others
        .iter()
        .fold(Line::default(), |row, part| row.then(part).and(" ".repeat(gap), Ink::Rail));
    Some(row.and(" ".repeat(spare % others.len()), Ink::Rail).then(last))
}
