//! What a person may type at the table: the shared commands, and some shorter and kinder ones.

use crate::input::{
    BetError, Request, RequestError, first_word, move_for_key, request, starts_amount,
};
use crate::sitting::Sitting;
use crate::table::{Command, Phase};
use crate::words::Named;

pub enum Wish {
    Shared(Request),
    Help,
    Statistics,
}

pub const HELP: [&str; 4] = [
    "To bet, type an amount, or all. An empty line repeats the last bet.",
    "Moves: hit (h), stand (s), double (d), split (p), surrender or pass (r).",
    "Under an ace: insure (y) or decline (n).",
    "Also: reset (x) to start again, stats, help, and quit for the menu, which keeps your hand.",
];

pub fn wish(line: &str, sitting: &Sitting) -> Result<Wish, RequestError> {
    let view = sitting.view();
    let (word, rest) = first_word(line);
    let in_full = match (word.as_str(), rest) {
        ("help", "") => return Ok(Wish::Help),
        ("stats", "") => return Ok(Wish::Statistics),
        ("", _) if view.phase() == Phase::Bet => {
            let bet = sitting.repeat_bet().map_err(BetError::Refused).map_err(RequestError::Bet)?;
            return Ok(Wish::Shared(Request::Table(Command::Bet(bet))));
        }
        ("all" | "m", "") => "bet all",
        ("yes", "") => "insure",
        ("no", "") => "decline",
        ("x", "") => "reset",
        _ if line.starts_with(starts_amount) => &format!("bet {line}"),
        _ => line.parse().ok().and_then(move_for_key).map_or(line, |choice| choice.name()),
    };
    request(in_full, view).map(Wish::Shared)
}

pub fn is_yes(line: &str) -> bool {
    ["y", "yes", "reset"].iter().any(|yes| line.eq_ignore_ascii_case(yes))
}
