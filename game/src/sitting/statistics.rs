//! How the player has fared.

use std::cmp::Ordering;

use crate::coach::{Cost, Mistake};
use crate::table::{Command, Credits, Phase, View};

/// Rounds, by whether each ended up, even or down as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub pushes: u64,
    pub losses: u64,
    pub naturals: u64,
    pub net: Credits,
}

/// The moves that the coach has graded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grades {
    pub moves: u64,
    pub mistakes: u64,
    pub cost: Cost,
}

/// The record of a saved table's whole life. A reset does not clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub tally: Tally,
    pub grades: Grades,
    pub peak: Credits,
    pub resets: u64,
    /// The credits after each of the latest rounds and resets, oldest first.
    pub recent: Vec<Credits>,
}

impl Tally {
    pub fn rounds(&self) -> u64 {
        self.wins + self.pushes + self.losses
    }

    /// Counts the round that a command has just ended, if it ended one.
    pub(super) fn count(&mut self, view: View) {
        let Some(net) = view.net() else { return };
        match net.cmp(&Credits::ZERO) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.pushes += 1,
            Ordering::Less => self.losses += 1,
        }
        self.naturals += u64::from(view.has_natural());
        self.net += net;
    }
}

impl Grades {
    pub(super) fn count(&mut self, mistake: Option<Mistake>) {
        self.moves += 1;
        if let Some(mistake) = mistake {
            self.mistakes += 1;
            self.cost += mistake.cost;
        }
    }
}

impl Statistics {
    pub const MOST_RECENT: usize = 100;

    pub(super) fn new(credits: Credits) -> Self {
        Self {
            tally: Tally::default(),
            grades: Grades::default(),
            peak: credits,
            resets: 0,
            recent: vec![credits],
        }
    }

    /// Counts a command that has just been carried out.
    pub(super) fn count(&mut self, command: Command, view: View) {
        if view.phase() != Phase::Bet {
            return;
        }
        self.tally.count(view);
        self.resets += u64::from(command == Command::Reset);
        self.peak = self.peak.max(view.credits());
        self.recent.push(view.credits());
        self.recent.drain(..self.recent.len().saturating_sub(Self::MOST_RECENT));
    }
}
