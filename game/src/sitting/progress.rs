//! All that lasts from one sitting to the next.

use super::Statistics;
use crate::table::{Bet, Command, Move, Observer, Refusal, Rules, Table};

pub struct Progress {
    pub table: Table,
    pub round: Option<RoundLog>,
    pub last_bet: Bet,
    pub coaching: Coaching,
    pub statistics: Statistics,
}

/// Whether the coach grades each move and shows the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    On,
    Off,
}

/// How the round on the felt came about. Playing it again gives the same table.
pub struct RoundLog {
    pub table_before: Table,
    pub bet: Bet,
    pub moves: Vec<Move>,
}

impl Progress {
    pub fn new(table: Table) -> Self {
        let statistics = Statistics::new(table.view().credits());
        Self { table, round: None, last_bet: Bet::OPENING, coaching: Coaching::Off, statistics }
    }

    pub fn apply(&mut self, command: Command, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.table.view().check(command)?;
        match command {
            Command::Bet(bet) => {
                self.last_bet = bet;
                self.round =
                    Some(RoundLog { table_before: self.table.clone(), bet, moves: Vec::new() });
            }
            Command::Play(choice) => {
                self.round.iter_mut().for_each(|round| round.moves.push(choice))
            }
            Command::Reset => self.round = None,
        }
        self.table.apply(command, observer)?;
        self.statistics.count(command, self.table.view());
        Ok(())
    }

    /// Only between rounds. The last round cannot be played again from the new shoe.
    pub fn change_rules(&mut self, rules: Rules, observer: &mut impl Observer) {
        self.table.change_rules(rules, observer);
        self.round = None;
    }
}
