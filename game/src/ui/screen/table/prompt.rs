//! The keys that the table is waiting for.

use crate::player::client::Client;
use crate::table::Phase;
use crate::ui::paint::{Ink, Line, key_rows, key_tip, move_tips};

/// Room for the largest bet. Of anything longer, the end shows.
const FIELD_WIDTH: usize = 9;

pub enum Prompt {
    Bet(String),
    Broke,
    Moves,
    /// With what yes means.
    YesOrNo(&'static str),
    Count(String),
    /// For the others, with the next bet if one can be typed.
    Waiting(Option<String>),
    Dealing,
    /// The match is over, and Enter will soon start another.
    Podium {
        /// What Enter does, once it does anything.
        enter: Option<&'static str>,
    },
    OutOfTheMatch,
    Watching,
    /// The line so far.
    Talk(Line),
}

impl Prompt {
    /// The two rows of the bottom rail.
    pub fn rows(&self, client: &Client, width: usize) -> Vec<Line> {
        let snapshot = client.snapshot();
        let first = match self {
            Self::Bet(text) => {
                let deals_at_once =
                    snapshot.table.sharing.is_none() && snapshot.table.phase == Phase::Bet;
                let enter = key_tip("Enter", if deals_at_once { "Deal" } else { "Bet" });
                vec![field("Bet", text), enter, key_tip("↑↓", "Change")]
            }
            Self::Broke => {
                vec![key_tip(
                    "Enter",
                    &format!("Start again with {}", snapshot.table.starting_credits),
                )]
            }
            Self::Moves => move_tips(snapshot.offer.moves.iter()),
            Self::YesOrNo(yes) => vec![key_tip("Y", yes), key_tip("N", "No, play on")],
            Self::Count(text) => {
                vec![
                    field("Count", text),
                    key_tip("Enter", if text.is_empty() { "Skip" } else { "Answer" }),
                ]
            }
            Self::Waiting(Some(text)) => vec![field("Next bet", text), key_tip("↑↓", "Change")],
            Self::Waiting(None) => vec![Line::new("Your bet is down", Ink::Rail)],
            Self::Podium { enter: Some(label) } => vec![key_tip("Enter", label)],
            Self::Dealing | Self::Podium { .. } | Self::OutOfTheMatch => Vec::new(),
            Self::Talk(line) => vec![Line::new("Say ", Ink::Rail).then(line)],
            Self::Watching => vec![Line::new("The computer is playing the book", Ink::Rail)],
        };
        key_rows(&[&first, &self.other_keys(client)], width)
    }

    /// The most needed first, since the last may not fit.
    fn other_keys(&self, client: &Client) -> Vec<Line> {
        let is_a_visit = client.snapshot().table.is_a_visit();
        let mut keys = match self {
            Self::Dealing if client.snapshot().table.has_company() => {
                return vec![key_tip("Any key", "Skip")];
            }
            Self::Dealing | Self::YesOrNo(_) => return Vec::new(),
            Self::Talk(_) => return vec![key_tip("Enter", "Send"), key_tip("Esc", "Drop it")],
            Self::Watching => return vec![key_tip("Any key", "Take the seat back")],
            Self::Moves => vec![key_tip("?", "Hint"), key_tip("I/F1", "Help")],
            _ => vec![key_tip("?/F1", "Help")],
        };
        keys.push(key_tip("Esc", if is_a_visit { "Leave" } else { "Menu" }));
        if client.snapshot().table.has_company() {
            keys.push(key_tip("Tab", "Standings"));
        }
        if client.snapshot().table.sharing.is_some() {
            keys.push(key_tip("T", "Talk"));
        }
        if client.can_give_up() {
            keys.push(key_tip("X", "Give up"));
        }
        let coaching = client.journal().coaching;
        if coaching.grades_moves {
            keys.push(key_tip("C", "Coach off"));
        }
        if coaching.shows_count() {
            keys.push(key_tip("K", "Hide count"));
        }
        keys
    }
}

fn field(label: &str, text: &str) -> Line {
    // A wide or invisible character would break the grid. The refusal will quote it in full.
    let symbols = text.chars().map(|symbol| if matches!(symbol, ' '..='~') { symbol } else { '?' });
    let mut shown: String = symbols.collect();
    if shown.len() > FIELD_WIDTH {
        shown.replace_range(..=shown.len() - FIELD_WIDTH, "<");
    }
    Line::new(format!("{label} "), Ink::Rail).and(format!(" {shown:>4} "), Ink::Selected)
}
