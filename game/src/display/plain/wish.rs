//! What a person may type at the table: the shared commands, and some shorter and kinder ones.

use crate::input::{
    BetError, Request, RequestError, first_word, move_for_key, request, starts_amount, whole_number,
};
use crate::sitting::Sitting;
use crate::table::{Command, Phase};
use crate::words::Named;

const MOST_WATCHED_ROUNDS: u64 = 1_000_000;

pub enum Wish {
    Shared(Request),
    Help,
    Statistics,
    Coach,
    Watch { rounds: u64 },
}

pub const HELP: [&str; 5] = [
    "To bet, type an amount, or all. An empty line repeats the last bet.",
    "Moves: hit (h), stand (s), double (d), split (p), surrender or pass (r).",
    "Under an ace: insure (y) or decline (n).",
    "To learn: hint (?) for the odds, coach (c) to have moves graded, watch 5 (w) to see the \
     computer play 5 rounds.",
    "Also: reset (x) to start again, stats, help, and quit for the menu, which keeps your hand.",
];

pub fn wish(line: &str, sitting: &Sitting) -> Result<Wish, RequestError> {
    let view = sitting.view();
    let (word, rest) = first_word(line);
    let in_full = match (word.as_str(), rest) {
        ("help", "") => return Ok(Wish::Help),
        ("stats", "") => return Ok(Wish::Statistics),
        ("coach" | "c", "") => return Ok(Wish::Coach),
        ("watch" | "w", rounds) => return watch(rounds),
        ("", _) if view.phase() == Phase::Bet => {
            let bet = sitting.repeat_bet().map_err(BetError::Refused).map_err(RequestError::Bet)?;
            return Ok(Wish::Shared(Request::Table(Command::Bet(bet))));
        }
        ("all" | "m", "") => "bet all",
        ("?", "") => "hint",
        ("yes", "") => "insure",
        ("no", "") => "decline",
        ("x", "") => "reset",
        _ if line.starts_with(starts_amount) => &format!("bet {line}"),
        _ => line.parse().ok().and_then(move_for_key).map_or(line, |choice| choice.name()),
    };
    request(in_full, view).map(Wish::Shared)
}

fn watch(typed: &str) -> Result<Wish, RequestError> {
    match whole_number(if typed.is_empty() { "1" } else { typed }) {
        Ok(rounds @ 1..=MOST_WATCHED_ROUNDS) => Ok(Wish::Watch { rounds }),
        _ => Err(RequestError::Rounds { typed: typed.to_owned(), most: MOST_WATCHED_ROUNDS }),
    }
}

pub fn is_yes(line: &str) -> bool {
    ["y", "yes", "reset"].iter().any(|yes| line.eq_ignore_ascii_case(yes))
}
