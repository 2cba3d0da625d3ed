//! What the trainer asks and says.

use std::time::Duration;

use super::chart::{cell_name, index_rule, row_rule};
use super::{RIGHT, capitalized, counted, grouped, signed_count};
use crate::player::training::{
    Accuracy, CardPace, CountStep, Drill, Exercise, Learnt, Mastery, Miss, Progress, QuizQuestion,
    Source, Topic, Trainer, Tray,
};
use crate::strategy::{Book, Row};
use crate::table::notation::Named;

pub const NO_MISSES: &str = "No misses are waiting. Those made here or at the table gather here.";

pub const HI_LO_AIM: &str = "Tens and aces favour you, and small cards the dealer. Hi-Lo tells \
                             which are left. Add up a tag for each card you see:";

/// Some faces, and their tag.
pub const HI_LO_TAGS: [(&str, &str); 3] = [("2 to 6", "+1"), ("7 to 9", "0"), ("10 to ace", "-1")];

pub const HI_LO_USE: [&str; 2] = [
    "The sum is the running count. It starts at 0 after a shuffle. Take pairs at a glance: a high \
     card and a low one cancel out.",
    "Divide it by the decks not yet dealt, and round down: that is the true count. +7 with 2 decks \
     left is +3, and -7 is -4. The higher it is, the better the game is for you.",
];

pub fn drill_name(drill: Drill) -> &'static str {
    match drill {
        Drill::Strategy => "Strategy",
        Drill::Count => "Count",
        Drill::Indices => "Indices",
    }
}

pub fn purpose(drill: Drill) -> &'static str {
    match drill {
        Drill::Strategy => "The best move for every hand. Start here.",
        Drill::Count => "Keep the Hi-Lo count as cards go by.",
        Drill::Indices => "The plays that change with the count.",
    }
}

/// How far the player has come in a drill.
pub fn record(drill: Drill, trainer: &Trainer) -> String {
    let learnt = trainer.learnt();
    match drill {
        Drill::Strategy => progress(trainer.strategy.progress_by_cell(learnt)),
        Drill::Count => count_record(learnt),
        Drill::Indices => progress(trainer.indices.progress_by_fact(learnt)),
    }
}

pub fn count_record(learnt: &Learnt) -> String {
    let best = learnt.best_deck.map(|time| format!(", best deck {}", seconds(time)));
    accuracy(learnt.counts) + &best.unwrap_or_default()
}

pub fn mastery_name(mastery: Mastery) -> &'static str {
    match mastery {
        Mastery::Known => "known",
        Mastery::Shaky => "shaky",
        Mastery::Unseen => "unseen",
    }
}

/// `120 known, 4 shaky, 216 unseen`.
pub fn progress(progress: Progress) -> String {
    Mastery::ALL.map(|it| format!("{} {}", progress.of(it), mastery_name(it))).join(", ")
}

pub fn accuracy(Accuracy { asked, right }: Accuracy) -> String {
    match asked {
        0 => "No answers yet".to_owned(),
        _ => format!("{} of {} right", grouped(right), grouped(asked)),
    }
}

pub fn topic_name(topic: Topic) -> &'static str {
    match topic {
        Topic::Everything => "All",
        Topic::Hard => "Hard",
        Topic::Soft => "Soft",
        Topic::Pairs => "Pairs",
        Topic::Misses => "Misses",
    }
}

/// `Hard 12 against 4`, with any true count.
pub fn situation(question: &QuizQuestion) -> String {
    let cell = match question.decision {
        decision if decision.is_about_insurance() => "insurance against an ace".to_owned(),
        decision => cell_name(Row::of(decision), decision.upcard),
    };
    let count = question.true_count.map(|it| format!(", true count {}", signed_count(it)));
    capitalized(&cell) + &count.unwrap_or_default()
}

/// The right move with what the miss costs, and then the rule to remember.
pub fn correction(question: &QuizQuestion, miss: Miss, book: &Book) -> [String; 2] {
    let answer = capitalized(question.fact.answer.name());
    let choice = miss.choice.name();
    let cost = match miss.cost.map(|share| 100.0 * share) {
        None => String::new(),
        Some(..0.1) => " That miss costs under 0.1% of the bet.".to_owned(),
        Some(percent) => format!(" That miss costs {percent:.1}% of the bet."),
    };
    let rule = match &question.source {
        Source::Book(cell) => row_rule(book, cell.row),
        Source::Index(play) => index_rule(play),
    };
    [format!("{answer}, not {choice}.{cost}"), rule]
}

pub fn step_name(step: CountStep) -> &'static str {
    match step {
        CountStep::Singles => "Singles",
        CountStep::Pairs => "Pairs",
        CountStep::Tray => "Tray",
        CountStep::CardsAndTray => "Both",
        CountStep::TimedDeck => "Deck",
    }
}

pub fn step_task(step: CountStep) -> &'static str {
    match step {
        CountStep::Singles => "Count the cards, one at a time.",
        CountStep::Pairs => "Count the cards, two at a time.",
        CountStep::Tray => "Turn a running count into the true count.",
        CountStep::CardsAndTray => "Keep the running count, then give the true count.",
        CountStep::TimedDeck => "Count a deck against the clock. Three cards are kept back.",
    }
}

/// What the player is told before the cards.
pub fn start(exercise: &Exercise) -> String {
    let lead = if exercise.cards.is_empty() { "The running count is" } else { "Count on from" };
    format!("{lead} {}.", signed_count(exercise.start))
}

pub fn count_question(exercise: &Exercise) -> &'static str {
    if exercise.tray.is_some() { "True count, rounded down?" } else { "Running count?" }
}

pub fn tray(tray: Tray) -> String {
    let shoe = counted(tray.decks.get() as u64, "deck");
    format!("The discard tray holds {} of {shoe}.", tray.decks_dealt())
}

/// The verdict on a count, and after a wrong true count the working.
pub fn count_verdict(exercise: &Exercise, told: i32, time: Duration) -> String {
    let answer = signed_count(exercise.answer());
    let running = signed_count(exercise.running());
    match exercise.tray {
        _ if told == exercise.answer() && exercise.step == CountStep::TimedDeck => {
            format!("{RIGHT} A deck in {}.", seconds(time))
        }
        _ if told == exercise.answer() => RIGHT.to_owned(),
        None => format!("It is {answer}, not {}.", signed_count(told)),
        Some(tray) => format!(
            "It is {answer}, not {}. Decks left: {left}. {running} / {left} = {:.1}.",
            signed_count(told),
            f64::from(exercise.running()) / tray.decks_left(),
            left = tray.decks_left(),
        ),
    }
}

pub fn pace(pace: CardPace) -> String {
    pace.each().map_or("no timer".to_owned(), |each| format!("{} s", each.as_secs_f64()))
}

fn seconds(time: Duration) -> String {
    format!("{:.1} s", time.as_secs_f64())
}
