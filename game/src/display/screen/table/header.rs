//! The top rail: the credits always, and as much else as fits.

use super::felt::Placard;
use crate::display::screen::paint::{Frame, Ink, Line};
use crate::table::View;
use crate::words::rules;

const WIDEST: usize = 118;
const GAUGE_WIDTH: usize = 10;
const GAP: usize = 2;

pub fn draw(frame: &mut Frame, view: View, placard: Placard) {
    let width = WIDEST.min(frame.size().width - 2);
    let name = Line::new("BLACKJACK", Ink::RailGold);
    let shorthand =
        |count| Line::new(rules::shorthand(view.rules())[..count].join(" "), Ink::RailFaint);
    let (every_rule, main_rules) = (shorthand(6), shorthand(3));
    let (gauge, shoe) = (shoe_line(view, GAUGE_WIDTH), shoe_line(view, 0));
    let credits =
        Line::new("Credits ", Ink::RailFaint).and(view.credits().to_string(), Ink::RailGold);

    let fullest = match placard {
        Placard::Shown => vec![&name, &gauge, &credits],
        Placard::NoRoom => vec![&name, &every_rule, &gauge, &credits],
    };
    let choices = [
        fullest,
        vec![&every_rule, &shoe, &credits],
        vec![&main_rules, &shoe, &credits],
        vec![&shoe, &credits],
    ];
    let row = choices.iter().find_map(|parts| spread(parts, width));
    frame.rail(0, &[row.unwrap_or(credits)]);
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
