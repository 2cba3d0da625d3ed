//! What a person may type at the table: the commands of programs, and shorter and kinder ones.

use crate::player::client::{Client, Cue, Intent, Question, Watch};
use crate::strategy::Row;
use crate::table::notation::{Named, move_for_key};
use crate::table::{Command, Ending, Move, Payout};
use crate::ui::input::{
    Order, OrderError, first_word, order, row, signed_number, starts_amount, whole_number,
};

const MOST_WATCHED_ROUNDS: u64 = 1_000_000;

pub enum Typed {
    Intent(Intent),
    Quit,
    Help,
    Look,
    Statistics,
    History,
    /// A row of the chart, or else that of the hand in play.
    Chart(Option<Row>),
    Rules,
    Invitation,
}

const HELP: [&str; 5] = [
    "To bet, type an amount, such as 25, 1k, half or all. An empty line repeats the last bet.",
    "Moves: hit (h), stand (s), double (d), split (p), surrender or pass (r).",
    "Under an ace: insure (y) or decline (n).",
    "To look: look for the whole table, stats, and history for the latest rounds.",
    "To learn: hint (?) for the odds, chart or chart 16 for the book, coach (c) to have moves \
     graded, count (k) to show or hide the count, watch 5 (w) to see the computer play 5 rounds.",
];

/// The commands that work at this table.
pub fn help(client: &Client) -> Vec<String> {
    let table = &client.snapshot().table;
    let rules = if table.is_a_visit() { "rules to hear them" } else { "rules to choose a table" };
    let reset = match table.scoreboard {
        None => "reset (x) to start again, ",
        Some(_) if client.can_give_up() => "reset (x) to give the match up, ",
        Some(_) => "",
    };
    let mut lines = HELP.map(str::to_owned).to_vec();
    lines.push(format!("Also: {rules}, {reset}help, and quit."));
    lines.extend(table.sharing.map(|_| "To talk, type say and your words.".to_owned()));
    lines.extend(client.invitation().map(|_| "To repeat the invitation, type invite.".to_owned()));
    lines
}

pub fn is_talk(line: &str) -> bool {
    first_word(line).0 == "say"
}

pub fn read(line: &str, client: &Client) -> Result<Typed, OrderError> {
    if is_talk(line) {
        return Ok(Typed::Intent(Intent::Say(
            first_word(line).1.parse().map_err(OrderError::Speech)?,
        )));
    }
    if let Some(intent) = meaning_at_prompt(line, client)? {
        return Ok(Typed::Intent(intent));
    }
    let snapshot = client.snapshot();
    let (word, rest) = first_word(line);
    let in_full = match (word.as_str(), rest) {
        ("help", "") => return Ok(Typed::Help),
        ("look" | "status" | "hand", "") => return Ok(Typed::Look),
        ("stats" | "standings", "") => return Ok(Typed::Statistics),
        ("history" | "l", "") => return Ok(Typed::History),
        ("rules", "") => return Ok(Typed::Rules),
        ("invite" | "invitation" | "v", "") => return Ok(Typed::Invitation),
        ("chart" | "b", "") => return Ok(Typed::Chart(None)),
        ("chart" | "b", hand) => {
            let row = row(hand).ok_or_else(|| OrderError::NoSuchRow(hand.to_owned()))?;
            return Ok(Typed::Chart(Some(row)));
        }
        ("coach" | "c", "") => return Ok(Typed::Intent(Intent::ToggleGrading)),
        ("count" | "k", "") => return Ok(Typed::Intent(Intent::ToggleCount)),
        ("watch" | "w", rounds) => return watch(rounds),
        ("?", "") if snapshot.decision().is_none() => return Ok(Typed::Help),
        // The table says why there is no bet to repeat.
        ("", _) if !snapshot.own().is_playing() => "bet",
        ("even", money) if money.eq_ignore_ascii_case("money") => {
            if snapshot.table.rules.natural_pays != Payout::ThreeToTwo {
                return Err(OrderError::NoEvenMoneyAt(snapshot.table.rules.natural_pays));
            }
            let has_natural =
                snapshot.own().hands.iter().any(|it| it.ending == Some(Ending::Natural));
            has_natural.then_some(Move::Insure.name()).ok_or(OrderError::EvenMoneyWithoutNatural)?
        }
        ("m", "") => return Err(OrderError::BareM),
        ("?", "") => "hint",
        ("x", "") => "reset",
        ("q", "") => "quit",
        _ if is_amount(line) => &format!("bet {line}"),
        _ => short_move(line).map_or(line, |choice| choice.name()),
    };
    Ok(match order(in_full, snapshot)? {
        Order::Quit => Typed::Quit,
        Order::Hint => Typed::Intent(Intent::Hint),
        Order::Table(command) => Typed::Intent(Intent::Command(command)),
    })
}

/// What an answer, an empty line or a bare amount means depends on the prompt. Any other line means
/// the same at all of them, and gives `None`.
fn meaning_at_prompt(line: &str, client: &Client) -> Result<Option<Intent>, OrderError> {
    let is_watch = is_one_of(&first_word(line).0, &["watch", "w"]);
    let intent = match client.cue() {
        Cue::Answer(Question::Leave)
            if client.can_keep_table() && is_one_of(line, &["k", "keep", "quit"]) =>
        {
            Intent::KeepTable
        }
        Cue::Answer(question) => return answer(question, line),
        Cue::Rematch if is_one_of(line, &["", "rematch"]) => Intent::Rematch,
        Cue::Rematch if is_amount(line) || is_watch => return Err(OrderError::MatchIsOver),
        Cue::Begin if line.is_empty() => Intent::Begin,
        Cue::Bet(repeat) if line.is_empty() => Intent::Command(Command::Bet(repeat)),
        Cue::Rematch
        | Cue::Begin
        | Cue::Bet(_)
        | Cue::Out
        | Cue::Broke
        | Cue::Wait
        | Cue::Move(_)
        | Cue::Watch
        | Cue::Closed => return Ok(None),
    };
    Ok(Some(intent))
}

fn is_amount(line: &str) -> bool {
    line.starts_with(starts_amount) || is_one_of(line, &["all", "max", "half"])
}

fn is_one_of(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.eq_ignore_ascii_case(word))
}

/// A move by its name, its key, or another word for it.
pub fn short_move(line: &str) -> Option<Move> {
    match line.to_ascii_lowercase().as_str() {
        "stay" => Some(Move::Stand),
        "pass" => Some(Move::Surrender),
        "yes" => Some(Move::Insure),
        "no" => Some(Move::Decline),
        word => word.parse().ok().and_then(move_for_key).or(Move::named(word, Move::ALL)),
    }
}

/// The line as an answer. The coach's question gives way to a command, and the others take it as no.
fn answer(question: Question, line: &str) -> Result<Option<Intent>, OrderError> {
    let confirm = |words| Intent::Confirm(is_one_of(line, words));
    Ok(Some(match question {
        Question::Reset | Question::GiveUp => confirm(&["y", "yes", "reset"]),
        Question::Leave => confirm(&["y", "yes", "quit"]),
        Question::AllIn(_) | Question::Watch(_) => confirm(&["y", "yes"]),
        Question::Count(_) if line.is_empty() => Intent::Confirm(false),
        Question::Count(_) => match signed_number(line) {
            Some(count) => Intent::TellCount(count),
            None if is_amount(line) => return Err(OrderError::NoCount(line.to_owned())),
            None => return Ok(None),
        },
    }))
}

fn watch(typed: &str) -> Result<Typed, OrderError> {
    match whole_number(if typed.is_empty() { "1" } else { typed }) {
        Ok(rounds @ 1..=MOST_WATCHED_ROUNDS) => {
            Ok(Typed::Intent(Intent::Watch(Watch::Rounds(rounds))))
        }
        _ => Err(OrderError::Rounds { typed: typed.to_owned(), most: MOST_WATCHED_ROUNDS }),
    }
}
