//! The coach's advice and verdicts.

use std::fmt::{self, Display, Formatter};

use super::{RIGHT, capitalized, chart, grouped, signed_count};
use crate::player::journal::Coaching;
use crate::strategy::{Advice, Cost, Departure, HiLo, Lack, PositionError, Row, Verdict};
use crate::table::notation::Named;
use crate::table::{Bet, Decision, Move, TWENTY_ONE};

/// `hard 15 against 10`, or `insurance`.
pub fn situation(decision: Decision) -> String {
    if decision.is_about_insurance() {
        return "insurance".to_owned();
    }
    chart::cell_name(Row::of(decision), decision.upcard)
}

/// An expected gain as credits on a bet: `-5.42`, `+12,345`.
pub fn gain_in_credits(gain: f64, bet: Bet) -> String {
    match gain * bet.credits().to_f64() {
        credits if credits.abs() < 1000.0 => format!("{credits:+.2}"),
        credits => {
            let sign = if credits < 0.0 { '-' } else { '+' };
            format!("{sign}{}", grouped(credits.abs().round() as u64))
        }
    }
}

/// The best move, and the book's and a counter's where they differ: a short sentence each.
pub fn recommendation(advice: &Advice) -> Vec<String> {
    let book =
        (advice.book != advice.best).then(|| format!("The book says {}.", advice.book.name()));
    let urged = advice.departure.filter(|play| !advice.shortage.spoilt.contains(play.choice));
    let index = urged.map(|play| format!("Index: {}.", departure(play)));
    [format!("Best: {}.", advice.best.name())].into_iter().chain(book).chain(index).collect()
}

/// Only if credits are why the best move is best.
pub fn reason(advice: &Advice) -> Option<String> {
    advice.shortage.reason.map(lack)
}

fn lack(lack: Lack) -> String {
    let (choice, later) = match lack {
        Lack::Now(choice) => return format!("You cannot afford to {}.", choice.name()),
        Lack::After(choice, later) => (choice, later),
    };
    let names = later.iter().map(Move::name).collect::<Vec<_>>().join(" or ");
    let name = if choice == Move::Insure { "Insurance" } else { &format!("A {}", choice.name()) };
    // Where there may be several hands, the credits may do for some of them.
    let is_sure = choice == Move::Insure && !later.contains(Move::Split);
    let leaves = if is_sure { "leaves" } else { "may leave" };
    let again = if later.iter().last() == Some(choice) { " again" } else { "" };
    format!("{name} {leaves} too few credits to {names}{again}.")
}

/// `stand from +4`, `hit below 0`.
fn departure(Departure { choice, because }: Departure) -> String {
    let side = if choice == because.play { "from" } else { "below" };
    format!("{} {side} {}", choice.name(), signed_count(because.index))
}

/// Why the best move is best, where its loss would puzzle a beginner: two short lines.
pub fn consolation(advice: &Advice) -> Vec<String> {
    if advice.gains.iter().any(|&(_, gain)| gain >= 0.0) {
        return Vec::new();
    }
    vec!["Any move is likely to".to_owned(), "lose. This loses least.".to_owned()]
}

/// The chances that standing wins and that a hit busts: a short sentence each.
pub fn chances(advice: &Advice) -> Vec<String> {
    let stand = advice.stand_wins.map(|it| format!("Standing wins: {:.0}%.", 100.0 * it));
    let hit = advice.hit_busts.map(|it| format!("Bust on a hit: {:.0}%.", 100.0 * it));
    stand.into_iter().chain(hit).collect()
}

/// The whole advice on a bet, as a sentence or two for each of its parts.
pub fn hint(advice: &Advice, bet: Bet) -> [String; 3] {
    let gain = |&(choice, gain): &(_, f64)| {
        format!("{} {}", Named::name(choice), gain_in_credits(gain, bet))
    };
    let gains = advice.gains.iter().map(gain).collect::<Vec<_>>().join(", ");
    let gains = format!("Credits on average: {gains}.");
    let mut opening = recommendation(advice);
    opening.extend(reason(advice));
    [opening.join(" "), gains, chances(advice).join(" ")]
}

/// The advice for a hand met elsewhere, where no bet is known.
pub fn odds(advice: &Advice) -> Vec<String> {
    let gain = |&(choice, gain): &(_, f64)| {
        format!("{}: {:+.1}%.", capitalized(Named::name(choice)), 100.0 * gain)
    };
    let opening = [recommendation(advice).join(" "), "Average gain on your bet:".to_owned()];
    let lines = opening.into_iter().chain(advice.gains.iter().map(gain));
    lines.chain([chances(advice).join(" ")]).collect()
}

/// It leads with the book, and says where the cards, the credits or the count call for another move.
pub fn verdict(verdict: &Verdict) -> String {
    let Verdict { choice, shortage, cost, .. } = *verdict;
    let is_right = cost.is_none() && !shortage.spoilt.contains(choice);
    let unpaid = shortage.unpaid.map(Lack::Now).filter(|&lack| Some(lack) != shortage.reason);
    let price = cost.map(|cost| match cost.hundredths {
        0 => "Your move cost under 0.01.".to_owned(),
        _ => format!("Your move cost {cost} on average."),
    });
    let tick = is_right.then(|| RIGHT.to_owned());
    let sentences = [tick, teaching(verdict), unpaid.map(lack), shortage.reason.map(lack), price];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What the book or the count says, unless that is just what was played and is best.
fn teaching(verdict: &Verdict) -> Option<String> {
    let Verdict { decision, choice, best, shortage, cost, .. } = *verdict;
    let book = shortage.unpaid.unwrap_or(verdict.book);
    let moves = decision.moves.iter().chain([book]).collect();
    let situation = situation(Decision { moves, ..decision });
    let here = format!("; here, {} is best", best.name());
    let of_book = format!("the book says {}{}", book.name(), if book == best { "" } else { &here });
    if cost.is_some() {
        return Some(format!("Coach: on {situation}, {of_book}."));
    }
    match verdict.departure.map(|play| (play, shortage.spoilt.contains(play.choice))) {
        Some((play, is_spoilt)) if play.choice == choice => {
            let but = if is_spoilt { &here } else { "" };
            Some(format!("The index play: {}{but}.", departure(play)))
        }
        Some((play, false)) => {
            Some(format!("Note: on {situation}, the index play is {}.", departure(play)))
        }
        Some((_, true)) | None => (book != best).then(|| format!("On {situation}, {of_book}.")),
    }
}

pub fn grading(coaching: Coaching) -> &'static str {
    if coaching.asks_for_count() {
        "The coach is on: it grades your moves, and will ask you the count."
    } else if coaching.grades_moves {
        "The coach is on, and grades your moves. K hides the count."
    } else {
        "The coach is off."
    }
}

pub fn count_setting(coaching: Coaching) -> &'static str {
    if coaching.shows_count() {
        "The count is shown."
    } else if coaching.asks_for_count() {
        "The count is hidden. The coach will ask you for it."
    } else {
        "The count is hidden."
    }
}

/// The running count and the true count: `+3`, `+4.1`.
pub fn counts(count: HiLo) -> (String, String) {
    // Rounding must not carry it up to an index that it has not reached.
    let true_count = format!("{:+.1}", count.true_count().min(f64::from(count.floored()) + 0.9));
    (signed_count(count.running), if count.running == 0 { "0".to_owned() } else { true_count })
}

pub fn final_count(count: HiLo) -> String {
    let (running, true_count) = counts(count);
    format!("That shoe ended at {running}, true {true_count}.")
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
