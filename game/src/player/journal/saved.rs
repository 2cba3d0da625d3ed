//! The journal as files have it, and the way back, trusting nothing.
//!
//! The fields that have a default are missing from a version 1 save.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::{
    Coaching, Grades, History, Journal, Lesson, NotedMove, PastRound, Records, Run, Statistics,
    Tally,
};
use crate::host::protocol::PlayedBy;
use crate::store::Damage::{self, Impossible};
use crate::strategy::Cost;
use crate::table::notation::{
    LARGEST_NUMBER, Named, card_code, json_number, read_card, read_credits,
};
use crate::table::{Bet, Credits, Move, PlayingCard};

/// Stands between a mistake and the move that was better, as in `stand/hit`.
const INSTEAD_OF: char = '/';

#[derive(Serialize, Deserialize)]
pub struct SavedJournal {
    /// The bet that repeats.
    last_bet: u64,
    /// Whether moves are graded.
    coach: bool,
    /// With `null`, the count shows whenever moves are graded.
    #[serde(default)]
    show_count: Option<bool>,
    /// The tips for beginners that have been shown.
    #[serde(default)]
    lessons: Vec<String>,
    statistics: SavedStatistics,
    /// Of the round that is being played.
    #[serde(default)]
    moves_so_far: String,
    /// Oldest first, and at most [`History::MOST_ROUNDS`].
    #[serde(default)]
    history: Vec<SavedPastRound>,
}

#[derive(Serialize, Deserialize)]
struct SavedStatistics {
    wins: u64,
    pushes: u64,
    losses: u64,
    naturals: u64,
    net: Number,
    peak: Number,
    resets: u64,
    graded_moves: u64,
    mistakes: u64,
    mistake_cost_hundredths: u64,
    /// Oldest first, and at most [`Statistics::MOST_RECENT`].
    recent_credits: Vec<Number>,
    #[serde(default)]
    streak: u64,
    #[serde(default)]
    best_streak: u64,
    #[serde(default = "zero")]
    biggest_win: Number,
    /// The play since the last reset.
    #[serde(default)]
    run: Option<SavedRun>,
}

#[derive(Serialize, Deserialize)]
struct SavedRun {
    rounds: u64,
    best_streak: u64,
    biggest_win: Number,
    peak: Number,
}

/// Cards and moves are lists of words, which keeps a hundred rounds short.
#[derive(Serialize, Deserialize)]
struct SavedPastRound {
    bet: u64,
    hands: Vec<String>,
    dealer: String,
    moves: String,
    net: Number,
}

impl SavedJournal {
    pub fn of(journal: &Journal) -> Self {
        let past_round = |round: &PastRound| SavedPastRound {
            bet: round.bet.amount(),
            hands: round.hands.iter().map(|hand| write_cards(hand)).collect(),
            dealer: write_cards(&round.dealer),
            moves: write_moves(&round.moves),
            net: json_number(round.net),
        };
        Self {
            last_bet: journal.last_bet.amount(),
            coach: journal.coaching.grades_moves,
            show_count: journal.coaching.count_is_shown,
            lessons: Lesson::ALL
                .iter()
                .filter(|lesson| journal.lessons_given.contains(lesson))
                .map(|lesson| lesson.name().to_owned())
                .collect(),
            statistics: SavedStatistics::of(&journal.statistics),
            moves_so_far: write_moves(&journal.history.moves),
            history: journal.history.rounds.iter().map(past_round).collect(),
        }
    }

    pub fn restore(&self) -> Result<Journal, Damage> {
        let lessons = self.lessons.iter().map(|name| Lesson::named(name, Lesson::ALL));
        Ok(Journal {
            last_bet: Bet::new(self.last_bet).ok_or(Impossible("last_bet"))?,
            coaching: Coaching { grades_moves: self.coach, count_is_shown: self.show_count },
            statistics: self.statistics.read().ok_or(Impossible("statistics"))?,
            history: self.read_history().ok_or(Impossible("history"))?,
            lessons_given: lessons.collect::<Option<_>>().ok_or(Impossible("lessons"))?,
            round_by: PlayedBy::Person,
        })
    }

    fn read_history(&self) -> Option<History> {
        let past_round = |saved: &SavedPastRound| {
            Some(PastRound {
                bet: Bet::new(saved.bet)?,
                hands: saved.hands.iter().map(|hand| read_cards(hand)).collect::<Option<_>>()?,
                dealer: read_cards(&saved.dealer)?,
                moves: read_moves(&saved.moves)?,
                net: read_credits(&saved.net, ..)?,
            })
        };
        let rounds = self.history.iter().map(past_round).collect::<Option<_>>()?;
        let history = History { rounds, moves: read_moves(&self.moves_so_far)?, next_mark: None };
        (history.rounds.len() <= History::MOST_ROUNDS).then_some(history)
    }
}

impl SavedStatistics {
    fn of(statistics: &Statistics) -> Self {
        let Statistics { tally, grades, records, run, .. } = statistics;
        Self {
            wins: tally.wins,
            pushes: tally.pushes,
            losses: tally.losses,
            naturals: tally.naturals,
            net: json_number(tally.net),
            peak: json_number(records.peak),
            resets: statistics.resets,
            graded_moves: grades.moves,
            mistakes: grades.mistakes,
            mistake_cost_hundredths: grades.cost.hundredths,
            recent_credits: statistics.recent.iter().copied().map(json_number).collect(),
            streak: statistics.streak,
            best_streak: records.best_streak,
            biggest_win: json_number(records.biggest_win),
            run: Some(SavedRun {
                rounds: run.rounds,
                best_streak: run.records.best_streak,
                biggest_win: json_number(run.records.biggest_win),
                peak: json_number(run.records.peak),
            }),
        }
    }

    fn read(&self) -> Option<Statistics> {
        let tally = Tally {
            wins: count(self.wins)?,
            pushes: count(self.pushes)?,
            losses: count(self.losses)?,
            naturals: self.naturals,
            net: read_credits(&self.net, ..)?,
        };
        let grades = Grades {
            moves: count(self.graded_moves)?,
            mistakes: self.mistakes,
            cost: Cost { hundredths: count(self.mistake_cost_hundredths)? },
        };
        let records = read_records(self.best_streak, &self.biggest_win, &self.peak)?;
        let run = match &self.run {
            Some(run) => Run {
                rounds: count(run.rounds)?,
                records: read_records(run.best_streak, &run.biggest_win, &run.peak)?,
            },
            None if self.resets == 0 => Run { rounds: tally.rounds(), records },
            // Version 1 did not keep when its last reset was, so the run starts here.
            None => Run { rounds: 0, records: Records::default() },
        };
        let recent = self.recent_credits.iter().map(|it| read_credits(it, Credits::ZERO..));
        let is_possible = tally.naturals <= tally.rounds()
            && grades.mistakes <= grades.moves
            && recent.len() <= Statistics::MOST_RECENT;
        let streak = count(self.streak)?;
        let resets = count(self.resets)?;
        let recent = recent.collect::<Option<_>>()?;
        is_possible.then_some(Statistics { tally, grades, records, streak, run, resets, recent })
    }
}

fn read_records(best_streak: u64, biggest_win: &Number, peak: &Number) -> Option<Records> {
    Some(Records {
        best_streak: count(best_streak)?,
        biggest_win: read_credits(biggest_win, Credits::ZERO..)?,
        peak: read_credits(peak, Credits::ZERO..)?,
    })
}

fn count(number: u64) -> Option<u64> {
    (number <= LARGEST_NUMBER).then_some(number)
}

fn zero() -> Number {
    0.into()
}

fn write_cards(cards: &[PlayingCard]) -> String {
    cards.iter().copied().map(card_code).collect::<Vec<_>>().join(" ")
}

fn read_cards(codes: &str) -> Option<Vec<PlayingCard>> {
    codes.split_whitespace().map(read_card).collect()
}

fn write_moves(moves: &[NotedMove]) -> String {
    let word = |noted: &NotedMove| match noted.instead_of {
        Some(better) => format!("{}{INSTEAD_OF}{}", noted.choice.name(), better.name()),
        None => noted.choice.name().to_owned(),
    };
    moves.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn read_moves(words: &str) -> Option<Vec<NotedMove>> {
    let named = |name| Move::named(name, Move::ALL);
    let noted = |word| match str::split_once(word, INSTEAD_OF) {
        Some((choice, better)) => {
            Some(NotedMove { choice: named(choice)?, instead_of: Some(named(better)?) })
        }
        None => Some(NotedMove { choice: named(word)?, instead_of: None }),
    };
    words.split_whitespace().map(noted).collect()
}
