//! One sitting at the table: everything that the three displays would otherwise each repeat.

mod progress;
mod save;
mod statistics;

use crate::table::{Bet, Command, Observer, Refusal, Rules, Table, View};
use progress::Progress;
use save::Keeper;
pub use save::{Damage, Notice, OpenError, Origin, Place};
pub use statistics::{Statistics, Tally};

pub struct Sitting {
    progress: Progress,
    /// The rules asked for. An unfinished round from another sitting may still be under others.
    rules: Rules,
    keeper: Keeper,
    /// The rounds of this sitting alone.
    tally: Tally,
}

impl Sitting {
    /// Sits down at the table saved in `place`, or else at `new_table`.
    pub fn open(new_table: Table, origin: Origin, place: Place) -> Result<Self, OpenError> {
        let rules = *new_table.view().rules();
        let (keeper, saved) = Keeper::open(place, origin)?;
        let progress = saved.unwrap_or_else(|| Progress::new(new_table));
        let mut sitting = Self { progress, rules, keeper, tally: Tally::default() };
        sitting.progress.adopt_rules(rules, &mut |_, _| {});
        sitting.keeper.save(&sitting.progress);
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
    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.keeper.notices()
    }

    /// The notices that are new since the last call, for displays that say each thing once.
    pub fn take_new_notices(&mut self) -> Vec<Notice> {
        self.keeper.take_new_notices()
    }

    /// The last bet again, or the most allowed if that is less.
    pub fn repeat_bet(&self) -> Result<Bet, Refusal> {
        Ok(self.progress.last_bet.min(self.view().max_bet()?))
    }

    /// Carries out a command and saves. `observer` must show nothing until this returns, or a
    /// player could see a card and leave before it is saved.
    pub fn play(&mut self, command: Command, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.progress.apply(command, observer)?;
        self.tally.count(self.progress.table.view());
        self.progress.adopt_rules(self.rules, observer);
        self.keeper.forget_old_news();
        self.keeper.save(&self.progress);
        Ok(())
    }
}
