//! One sitting at the table: everything that the three displays would otherwise each repeat.

use crate::table::{Bet, Command, Observer, Refusal, Table, View};

pub struct Sitting {
    table: Table,
    last_bet: Bet,
}

impl Sitting {
    pub fn new(table: Table) -> Self {
        Self { table, last_bet: Bet::OPENING }
    }

    pub fn view(&self) -> View<'_> {
        self.table.view()
    }

    /// The last bet again, or the most allowed if that is less.
    pub fn repeat_bet(&self) -> Result<Bet, Refusal> {
        Ok(self.last_bet.min(self.view().max_bet()?))
    }

    pub fn play(&mut self, command: Command, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.table.apply(command, observer)?;
        if let Command::Bet(bet) = command {
            self.last_bet = bet;
        }
        Ok(())
    }
}
