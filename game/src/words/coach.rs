//! The coach's advice and verdicts.

use std::fmt::{self, Display, Formatter};

use super::{Named, capitalized, grouped};
use crate::coach::{Advice, Cost, HiLo, Mistake, PositionError};
use crate::sitting::Coaching;
use crate::table::{Command, TWENTY_ONE};

pub const GAINS_TITLE: &str = "Average gain on your bet";

/// An expected gain per bet: `-54.2%`.
pub fn gain(gain: f64) -> String {
    format!("{:+.1}%", 100.0 * gain)
}

/// The best move, the book's if that differs, and the chance of a bust: a short sentence each.
pub fn verdict(advice: &Advice) -> Vec<String> {
    let best = format!("Best: {}.", advice.best.name());
    let book =
        (advice.book != advice.best).then(|| format!("The book says {}.", advice.book.name()));
    let bust = advice.bust.map(|chance| format!("Bust on a hit: {:.0}%.", 100.0 * chance));
    [best].into_iter().chain(book).chain(bust).collect()
}

/// The whole advice as sentences.
pub fn sentences(advice: &Advice) -> Vec<String> {
    let gains = advice
        .gains
        .iter()
        .map(|&(choice, value)| format!("{}: {}.", capitalized(choice.name()), gain(value)));
    [format!("{GAINS_TITLE}:")]
        .into_iter()
        .chain(gains)
        .chain([verdict(advice).join(" ")])
        .collect()
}

pub fn coaching(coaching: Coaching) -> &'static str {
    match coaching {
        Coaching::On => "The coach is on: it grades your moves and counts cards.",
        Coaching::Off => "The coach is off.",
    }
}

/// The running count and the true count: `+3`, `+4.1`.
pub fn counts(count: HiLo) -> (String, String) {
    match count.running {
        0 => ("0".to_owned(), "0".to_owned()),
        running => (format!("{running:+}"), format!("{:+.1}", count.true_count)),
    }
}

pub fn computer_plays(command: Command) -> String {
    match command {
        Command::Bet(bet) => format!("The computer bets {bet}."),
        Command::Play(choice) => format!("The computer {}s.", choice.name()),
        Command::Reset => "The computer resets.".to_owned(),
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let cost = match self.cost.hundredths {
            0 => "under 0.01".to_owned(),
            _ => self.cost.to_string(),
        };
        write!(
            f,
            "Coach: it was better to {}. Your move cost {cost} credits on average.",
            self.better.name()
        )
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}.{:02}", grouped(self.hundredths / 100), self.hundredths % 100)
    }
}

impl Display for PositionError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooFewCards => write!(f, "--hand needs at least two cards"),
            Self::Finished { total: TWENTY_ONE } => {
                write!(f, "this hand is finished: it has 21, and stands by itself")
            }
            Self::Finished { total } => {
                write!(f, "this hand is finished: it is bust, with {total}")
            }
            Self::NoHoleCard => {
                write!(f, "this hand is impossible: no card is left to be the dealer's hole card")
            }
            Self::OnlyNaturalsLeft => {
                write!(f, "this hand is finished: every card left would give the dealer a natural")
            }
        }
    }
}
