//! The coach at the table: hints, grades, the count, and the way to the trainer. It knows only what
//! is public.

use std::sync::Arc;

use super::journal::Coaching;
use super::training::{Fact, Note, Notebook, Trainer};
use crate::host::protocol::{Rejection, Snapshot, Step, Ticket, View};
use crate::store::SideFiles;
use crate::strategy::{Advice, Book, Budget, HiLo, IndexPlay, IndexShelf, Position, Verdict};
use crate::table::{Decision, Event, Move, Refusal, Rules, SeatNumber, Seed};

pub struct Coach {
    indices: IndexShelf,
    pub notebook: Notebook,
    /// The offer for which a hint was given.
    hinted: Option<Ticket>,
    /// How the count stood when the shoe was last shuffled, until the next cards come.
    final_count: Option<HiLo>,
}

impl Coach {
    pub fn new(files: SideFiles) -> Self {
        let notebook = Notebook::new(files);
        Self { indices: IndexShelf::default(), notebook, hinted: None, final_count: None }
    }

    /// A look at the book in mid-hand is as good as a hint.
    pub fn consult_book(&mut self, snapshot: &Snapshot) -> Arc<Book> {
        self.hinted = Some(snapshot.offer.ticket);
        Book::cached(snapshot.table.rules)
    }

    /// Called as a decision comes up, so that no key has to wait for an index.
    pub fn think_ahead(&mut self, rules: Rules, decision: Decision) {
        self.indices.prepare(rules, decision);
    }

    /// Those that bear on the decision, if the player keeps the count.
    pub fn index_plays(&mut self, snapshot: &Snapshot, coaching: Coaching) -> Vec<IndexPlay> {
        if !coaching.shows_count() && !coaching.asks_for_count() {
            return Vec::new();
        }
        self.indices.plays(snapshot.table.rules, snapshot.decision())
    }

    pub fn hint(&mut self, snapshot: &Snapshot, coaching: Coaching) -> Result<Advice, Rejection> {
        self.hinted = Some(snapshot.offer.ticket);
        advice(snapshot, &self.index_plays(snapshot, coaching))
    }

    /// A move made after a hint says nothing of what the player knows, and is not graded.
    pub fn grade(&mut self, choice: Move, snapshot: &Snapshot) -> Option<Verdict> {
        if self.hinted == Some(snapshot.offer.ticket) || !snapshot.offer.moves.contains(choice) {
            return None;
        }
        // A player may be counting without a word to the coach.
        let index_plays = self.indices.plays(snapshot.table.rules, snapshot.decision());
        Some(advice(snapshot, &index_plays).ok()?.judge(choice, snapshot.own().bet?))
    }

    /// The trainer hears of every mistake, whether the player does or not.
    pub fn pass_on(&mut self, verdict: &Verdict) {
        if let Some(fact) = Fact::missed_in(verdict) {
            self.notebook.write(Note::MistakeAtTable(fact));
        }
    }

    /// A trainer that knows the mistakes made here.
    pub fn trainer(&self, rules: Rules) -> Trainer {
        let mut notebook = self.notebook.clone();
        let _ = notebook.open();
        Trainer::new(rules, Seed::random(), notebook)
    }

    /// Where nothing is saved, what was learnt still lasts as long as the sitting.
    pub fn keep_notes_of(&mut self, trainer: &Trainer) {
        self.notebook = trainer.notebook.clone();
    }

    pub fn final_count(&self) -> Option<HiLo> {
        self.final_count
    }

    /// Keeps the last count of a shoe. Returns the count after one's own round, if that has ended.
    pub fn follow_count(&mut self, steps: &[Step], own_seat: SeatNumber) -> Option<HiLo> {
        let count = |view: View| HiLo::with_unseen(view.table.unseen());
        let mut settled = None;
        for step in steps {
            match step.event() {
                Some(Event::Dealt { .. } | Event::Reset { .. }) => self.final_count = None,
                Some(Event::Settled) => settled = Some(step.seen_from(own_seat)),
                Some(Event::ShuffledShoe) => self.final_count = settled.map(count),
                _ => {}
            }
        }
        settled.filter(|view| view.own().takings.is_some()).map(count)
    }
}

fn advice(snapshot: &Snapshot, index_plays: &[IndexPlay]) -> Result<Advice, Rejection> {
    let table = &snapshot.table;
    let decision = snapshot.decision().ok_or_else(|| snapshot.why_no_decision())?;
    let position = Position::new(table.rules, decision, table.unseen(), table.discards);
    let own = snapshot.own();
    let waiting_hands = own.hands.iter().filter(|hand| hand.cards.len() == 1).count();
    let budget = Budget::new(own.credits, own.bet.ok_or(Refusal::NoRound)?, waiting_hands);
    Ok(Advice::on(&position.within(budget), index_plays))
}
