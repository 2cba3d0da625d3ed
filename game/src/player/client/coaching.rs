//! The coach at the table: hints, grades, the count, and the way to the trainer.

use super::{Client, Question, Remark};
use crate::host::protocol::{Audience, Snapshot, Step};
use crate::player::training::{Fact, Note, Trainer};
use crate::strategy::{Advice, Book, HiLo, Position, Verdict};
use crate::table::{Command, Event, Refusal, Seed};

/// For a player who counts in their head, the coach checks after every so many rounds.
const ROUNDS_BETWEEN_CHECKS: u64 = 5;

impl Client {
    pub fn advice(&self) -> Result<Advice, Refusal> {
        let snapshot = &self.snapshot;
        let decision = snapshot.decision().ok_or_else(|| snapshot.why_no_decision())?;
        Ok(Advice::on(&Position::new(
            snapshot.table.rules,
            decision,
            snapshot.table.unseen(),
            snapshot.table.discards,
        )))
    }

    /// The book for these rules. A look at it in mid-hand is as good as a hint.
    pub fn consult_book(&mut self) -> &Book {
        self.hinted = Some(self.snapshot.offer.ticket);
        self.books.book(&self.snapshot.table.rules)
    }

    /// The count of a table, if the player wants it shown.
    pub fn shown_count(&self, snapshot: &Snapshot) -> Option<HiLo> {
        self.journal.coaching.shows_count().then(|| HiLo::with_unseen(snapshot.table.unseen()))
    }

    /// How the count ended, if it is shown and the shoe has just been shuffled.
    pub fn final_count(&self) -> Option<HiLo> {
        self.final_count.filter(|_| self.journal.coaching.shows_count())
    }

    /// A move made after a hint says nothing of what the player knows, and is not graded.
    pub(super) fn grade(&self, command: Command) -> Option<Verdict> {
        let Command::Play(choice) = command else { return None };
        let offer = self.snapshot.offer;
        let is_graded = self.hinted != Some(offer.ticket) && offer.moves.contains(choice);
        let bet = self.snapshot.own().bet.filter(|_| is_graded)?;
        Some(self.advice().ok()?.judge(choice, bet))
    }

    /// The trainer and the history hear of every mistake. The player does only if the coach is on.
    pub(super) fn record_grade(&mut self, verdict: Verdict) -> Option<Remark> {
        if verdict.cost.is_some() {
            self.journal.history.mark_next_move(verdict.book);
        }
        if let Some(fact) = Fact::missed_in(&verdict) {
            self.notebook.write(Note::MistakeAtTable(fact));
        }
        self.journal.coaching.grades_moves.then(|| {
            self.journal.statistics.grades.count(&verdict);
            Remark::Verdict(verdict)
        })
    }

    /// A trainer for the chosen rules, which knows the mistakes made here.
    pub fn trainer(&self) -> Trainer {
        let mut notebook = self.notebook.clone();
        let _ = notebook.open();
        Trainer::new(self.chosen_setup().rules, Seed::random(), notebook)
    }

    /// Where nothing is saved, what was learnt still lasts as long as the sitting.
    pub fn keep_notes_of(&mut self, trainer: &Trainer) {
        self.notebook = trainer.notebook.clone();
    }

    /// Keeps the last count of a shoe, and now and then has the coach ask for the count.
    pub(super) fn follow_count(&mut self, steps: &[Step]) {
        let mut settled = None;
        for step in steps {
            match step.event() {
                Some(Event::Dealt { .. } | Event::Reset { .. }) => self.final_count = None,
                Some(Event::Settled) => settled = Some(&step.snapshot),
                Some(Event::ShuffledShoe) => {
                    self.final_count = settled.map(|it| HiLo::with_unseen(it.table.unseen()));
                }
                _ => {}
            }
        }

        let Some(settled) = settled.filter(|it| it.own().takings.is_some()) else { return };
        let is_due =
            self.final_count.is_some() || self.tally.rounds().is_multiple_of(ROUNDS_BETWEEN_CHECKS);
        let may_ask = self.audience != Audience::Program && !self.is_watching() && !self.is_broke();
        if is_due && may_ask && self.journal.coaching.asks_for_count() {
            self.question.get_or_insert(Question::Count(HiLo::with_unseen(settled.table.unseen())));
        }
    }
}
