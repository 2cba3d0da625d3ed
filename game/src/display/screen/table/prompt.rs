//! The keys that the table is waiting for.

use crate::display::screen::paint::{Ink, Line, key_rows, key_tip};
use crate::input::key_of;
use crate::table::View;
use crate::words::{Named, capitalized};

/// Room for the largest bet. Of anything longer, the end shows.
const FIELD_WIDTH: usize = 9;

pub enum Prompt {
    Bet(String),
    Broke,
    Moves,
    Reset,
    Dealing,
    Watching,
}

impl Prompt {
    /// The two rows of the bottom rail.
    pub fn rows(&self, view: View, width: usize) -> Vec<Line> {
        let (help, menu) = (key_tip("F1", "Help"), key_tip("Esc", "Menu"));
        let statistics = key_tip("Tab", "Stats");
        let (coach, watch) = (key_tip("C", "Coach"), key_tip("W", "Watch"));
        let (first, second) = match self {
            Self::Bet(text) => (
                vec![
                    field(text),
                    key_tip("Enter", "Deal"),
                    key_tip("↑↓", "Change"),
                    key_tip("M", "Most"),
                ],
                vec![help, menu, statistics, coach, watch, key_tip("X", "Reset")],
            ),
            Self::Broke => (vec![key_tip("X", "Reset")], vec![help, menu, statistics]),
            Self::Moves => {
                let moves = view.moves().map(|choice| {
                    key_tip(&key_of(choice).to_string(), &capitalized(choice.name()))
                });
                (moves.collect(), vec![help, key_tip("?", "Hint"), menu, statistics, coach, watch])
            }
            Self::Reset => {
                (vec![key_tip("Y", "Yes, reset"), key_tip("N", "No, play on")], Vec::new())
            }
            Self::Dealing => (Vec::new(), Vec::new()),
            Self::Watching => (
                vec![Line::new("The computer is playing the book", Ink::Rail)],
                vec![key_tip("Any key", "Take the seat back")],
            ),
        };
        key_rows(&[&first, &second], width)
    }
}

fn field(text: &str) -> Line {
    // A wide or invisible character would break the grid. The refusal will quote it in full.
    let symbols = text.chars().map(|symbol| if matches!(symbol, ' '..='~') { symbol } else { '?' });
    let mut shown = String::from_iter(symbols);
    if shown.len() > FIELD_WIDTH {
        shown.replace_range(..=shown.len() - FIELD_WIDTH, "<");
    }
    Line::new("Bet ", Ink::Rail).and(format!(" {shown:>4} "), Ink::Selected)
}
