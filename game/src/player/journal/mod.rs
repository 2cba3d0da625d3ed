//! A player's settings, and how they have fared. It is filled in from the
//! updates that their seat gets, so it works the same at any table.

mod history;
mod lesson;
mod saved;
mod statistics;

use std::collections::HashSet;

use history::History;
pub use history::{NotedMove, PastRound};
pub use lesson::Lesson;
pub use saved::SavedJournal;
pub use statistics::{Grades, Record, Records, Run, Statistics, Tally};

use crate::host::protocol::{News, PlayedBy, Step};
use crate::strategy::Verdict;
use crate::table::{Bet, Credits, Decision, Event, SeatNumber};

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    pub last_bet: Bet,
    pub coaching: Coaching,
    pub statistics: Statistics,
    history: History,
    lessons_given: HashSet<Lesson>,
    /// Who has had a hand in the round that is under way.
    pub round_by: PlayedBy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    pub grades_moves: bool,
    /// `None` until the player chooses. Then the count shows whenever moves are graded.
    count_is_shown: Option<bool>,
}

impl Journal {
    pub fn new(credits: Credits) -> Self {
        Self {
            last_bet: Bet::OPENING,
            coaching: Coaching::default(),
            statistics: Statistics::new(credits),
            history: History::default(),
            lessons_given: HashSet::new(),
            round_by: PlayedBy::Person,
        }
    }

    /// For someone who has played before, though not in this journal.
    pub fn skip_lessons(&mut self) {
        self.lessons_given.extend(Lesson::ALL);
    }

    pub fn belongs_to_newcomer(&self) -> bool {
        self.statistics.tally.rounds() == 0 && self.lessons_given.len() < Lesson::ALL.len()
    }

    /// Takes in a step, of which only one's own part counts. Returns a record that it broke.
    pub fn note(&mut self, step: &Step, own_seat: SeatNumber) -> Option<Record> {
        let own = step.seen_from(own_seat).own();
        if step.news == News::Rematch {
            self.last_bet = Bet::OPENING;
        }
        match step.event()? {
            Event::Bet { seat, bet } if seat == own.seat && !own.is_away => self.last_bet = bet,
            Event::Reset { seat } if seat == own.seat => {
                self.last_bet = Bet::OPENING;
                self.statistics.count_reset(own.credits);
            }
            Event::Played { seat, choice } if seat == own.seat => self.history.note_move(choice),
            Event::Settled => {
                self.history.note_round(step.seen_from(own_seat));
                let record = self.statistics.count_round(own, self.round_by);
                self.round_by = PlayedBy::Person;
                return record;
            }
            _ => {}
        }
        None
    }

    /// Takes in the grade of the move that the next step will show.
    pub fn note_grade(&mut self, verdict: &Verdict) {
        if self.coaching.grades_moves {
            self.history.next_mark = verdict.cost.map(|_| verdict.best);
            self.statistics.grades.count(verdict);
        }
    }

    /// The latest rounds, oldest first. Mistakes are marked only while the coach is on.
    pub fn log(&self) -> Vec<PastRound> {
        let mut rounds: Vec<PastRound> = self.history.rounds.iter().cloned().collect();
        if !self.coaching.grades_moves {
            for noted in rounds.iter_mut().flat_map(|round| &mut round.moves) {
                noted.instead_of = None;
            }
        }
        rounds
    }

    /// Something about this decision that has not yet been explained. It is given only once.
    pub fn take_lesson(&mut self, decision: Decision) -> Option<Lesson> {
        let is_due = |it: &Lesson| it.bears_on(decision) && !self.lessons_given.contains(it);
        let lesson = Lesson::ALL.into_iter().find(is_due)?;
        self.lessons_given.insert(lesson);
        Some(lesson)
    }
}

impl Coaching {
    pub fn shows_count(self) -> bool {
        self.count_is_shown.unwrap_or(self.grades_moves)
    }

    /// Whether the player counts in their head, for the coach to check.
    pub fn asks_for_count(self) -> bool {
        self.grades_moves && !self.shows_count()
    }

    pub fn toggle_grading(&mut self) {
        self.grades_moves = !self.grades_moves;
    }

    pub fn toggle_count(&mut self) {
        self.count_is_shown = Some(!self.shows_count());
    }
}
