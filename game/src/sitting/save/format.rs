//! Version 1 of the format, and how a game is written in it.
//!
//! These types are a promise to every file ever saved, so they hold only plain numbers and strings
//! and none of the engine's own types, which stay free to change.

use cards::Card;
use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::sitting::progress::{Coaching, Progress};
use crate::table::Soft17;
use crate::words::{Named, card_code, json_number};

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub credits: Number,
    pub starting_credits: Number,
    pub last_bet: u64,
    pub coach: bool,
    pub rules: SavedRules,
    // Without this, serde would take a missing field for "no round", and so drop a stake.
    #[serde(deserialize_with = "Option::deserialize")]
    pub round: Option<SavedRound>,
    /// As it was before `round`, if there is one.
    pub shoe: SavedShoe,
    pub statistics: SavedStatistics,
}

#[derive(Serialize, Deserialize)]
pub struct SavedRules {
    pub decks: usize,
    pub h17: bool,
    pub blackjack_pays: String,
    pub das: bool,
    pub max_hands: usize,
    pub surrender: bool,
    pub penetration: usize,
}

/// A round is saved as its commands. The table then plays them again, so that a file can hold no
/// position that the rules could not reach.
#[derive(Serialize, Deserialize)]
pub struct SavedRound {
    pub credits_before: Number,
    pub bet: u64,
    pub moves: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedShoe {
    pub cards: Vec<String>,
    pub discards: Vec<String>,
    /// A string, because many JSON tools round numbers this long.
    pub next_shuffle: String,
}

#[derive(Serialize, Deserialize)]
pub struct SavedStatistics {
    pub wins: u64,
    pub pushes: u64,
    pub losses: u64,
    pub naturals: u64,
    pub net: Number,
    pub peak: Number,
    pub resets: u64,
    pub graded_moves: u64,
    pub mistakes: u64,
    pub mistake_cost_hundredths: u64,
    pub recent_credits: Vec<Number>,
}

impl SavedGame {
    pub fn of(progress: &Progress) -> Self {
        let Progress { table, round, last_bet, coaching, statistics } = progress;
        let shoe = round.as_ref().map_or(table, |round| &round.table_before).shoe();
        let (view, rules, tally) = (table.view(), table.view().rules(), &statistics.tally);
        Self {
            credits: json_number(view.credits()),
            starting_credits: json_number(view.starting_credits()),
            last_bet: last_bet.amount(),
            coach: *coaching == Coaching::On,
            rules: SavedRules {
                decks: rules.decks.get(),
                h17: rules.soft_17 == Soft17::Hit,
                blackjack_pays: rules.natural_pays.name().to_owned(),
                das: rules.double_after_split,
                max_hands: rules.max_hands.get(),
                surrender: rules.surrender,
                penetration: rules.penetration.get(),
            },
            round: round.as_ref().map(|round| SavedRound {
                credits_before: json_number(round.table_before.view().credits()),
                bet: round.bet.amount(),
                moves: round.moves.iter().map(|choice| choice.name().to_owned()).collect(),
            }),
            shoe: SavedShoe {
                cards: codes(shoe.cards()),
                discards: codes(shoe.discards().iter().copied()),
                next_shuffle: shoe.next_seed().0.to_string(),
            },
            statistics: SavedStatistics {
                wins: tally.wins,
                pushes: tally.pushes,
                losses: tally.losses,
                naturals: tally.naturals,
                net: json_number(tally.net),
                peak: json_number(statistics.peak),
                resets: statistics.resets,
                graded_moves: statistics.grades.moves,
                mistakes: statistics.grades.mistakes,
                mistake_cost_hundredths: statistics.grades.cost.hundredths,
                recent_credits: statistics.recent.iter().copied().map(json_number).collect(),
            },
        }
    }
}

fn codes(cards: impl Iterator<Item = &'static dyn Card>) -> Vec<String> {
    cards.map(card_code).collect()
}
