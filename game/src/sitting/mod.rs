//! One sitting at the table: everything that the three displays would otherwise each repeat.

mod progress;
mod save;
mod statistics;

use std::cell::OnceCell;

use crate::coach::{Advice, Book, Mistake, Player, Position};
use crate::store::{Destination, IfSaved, Notice, OpenError, Store};
use crate::table::{Bet, Command, Observer, Phase, Refusal, Rules, Table, View};
pub use progress::Coaching;
use progress::Progress;
use save::SavedGame;
pub use statistics::{Grades, Statistics, Tally};

pub struct Sitting {
    progress: Progress,
    /// The rules asked for. An unfinished round from another sitting may still be under others.
    rules: Rules,
    store: Store<Progress>,
    told: Vec<Notice>,
    /// For the rules of the table as it stands, once the computer has needed it.
    book: OnceCell<Book>,
    /// The rounds of this sitting alone.
    tally: Tally,
}

impl Sitting {
    /// Sits down at the table saved in `place`, or else at `new_table`.
    pub fn open(
        new_table: Table,
        if_saved: IfSaved,
        place: Destination,
    ) -> Result<Self, OpenError> {
        let rules = *new_table.view().rules();
        let (store, saved) = Store::open(&place, if_saved)?;
        let progress = saved.unwrap_or_else(|| Progress::new(new_table));
        let book = OnceCell::new();
        let mut sitting =
            Self { progress, rules, store, told: Vec::new(), book, tally: Tally::default() };
        sitting.adopt_rules(&mut |_, _| {});
        sitting.store.save(|| SavedGame::of(&sitting.progress));
        Ok(sitting)
    }

    pub fn view(&self) -> View<'_> {
        self.progress.table.view()
    }

    pub fn statistics(&self) -> &Statistics {
        &self.progress.statistics
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// What the player should know about the saved game just now.
    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.store.notices().into_iter()
    }

    /// The notices that are new since the last call, for displays that say each thing once.
    pub fn take_new_notices(&mut self) -> Vec<Notice> {
        let told = std::mem::replace(&mut self.told, self.store.notices());
        self.notices().filter(|notice| !told.contains(notice)).collect()
    }

    /// The last bet again, or the most allowed if that is less.
    pub fn repeat_bet(&self) -> Result<Bet, Refusal> {
        Ok(self.progress.last_bet.min(self.view().max_bet()?))
    }

    pub fn coaching(&self) -> Coaching {
        self.progress.coaching
    }

    pub fn toggle_coaching(&mut self) {
        self.progress.coaching = match self.coaching() {
            Coaching::On => Coaching::Off,
            Coaching::Off => Coaching::On,
        };
        self.store.save(|| SavedGame::of(&self.progress));
    }

    pub fn advice(&self) -> Result<Advice, Refusal> {
        Ok(Advice::on(&Position::at_table(self.view())?))
    }

    /// What the computer would do in the seat: repeat the bet, or play the book.
    pub fn computer_command(&self) -> Result<Command, Refusal> {
        match self.view().phase() {
            Phase::Bet => self.repeat_bet().map(Command::Bet),
            Phase::Insurance | Phase::Turn { .. } => {
                let book = self.book.get_or_init(|| Book::new(*self.view().rules()));
                Ok(Command::Play(book.choose(self.view())))
            }
        }
    }

    /// Like [`play`](Self::play), for a person's own command: the coach grades it, if it is on.
    pub fn play_graded(
        &mut self,
        command: Command,
        observer: &mut impl Observer,
    ) -> Result<Option<Mistake>, Refusal> {
        self.view().check(command)?;
        let mut mistake = None;
        if let (Command::Play(choice), Coaching::On) = (command, self.coaching()) {
            mistake = self.advice()?.judge(choice, self.progress.last_bet.credits());
            self.progress.statistics.grades.count(mistake);
        }
        self.play(command, observer)?;
        Ok(mistake)
    }

    /// Carries out a command and saves. `observer` must show nothing until this returns, or a
    /// player could see a card and leave before it is saved.
    pub fn play(&mut self, command: Command, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.progress.apply(command, observer)?;
        self.tally.count(self.progress.table.view());
        self.adopt_rules(observer);
        self.store.forget_old_news();
        self.store.save(|| SavedGame::of(&self.progress));
        Ok(())
    }

    /// Changes to the rules asked for, unless a round must first finish under those that dealt it.
    fn adopt_rules(&mut self, observer: &mut impl Observer) {
        if self.view().phase() == Phase::Bet && *self.view().rules() != self.rules {
            self.progress.change_rules(self.rules, observer);
            self.book.take();
        }
    }
}
