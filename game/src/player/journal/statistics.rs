//! How the player has fared.

use std::cmp::Ordering;

use crate::host::protocol::{PlayedBy, Player};
use crate::strategy::{Cost, Verdict};
use crate::table::{Credits, Ending};

/// A shorter streak is too common to be news.
const SHORTEST_NOTABLE_STREAK: u64 = 3;

/// The record of a saved table's whole life. A reset clears only its `run`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub tally: Tally,
    pub grades: Grades,
    pub records: Records,
    /// Wins since the last loss.
    pub streak: u64,
    pub run: Run,
    pub resets: u64,
    /// The credits after each of the latest rounds and resets, oldest first.
    pub recent: Vec<Credits>,
}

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub best_streak: u64,
    pub biggest_win: Credits,
    pub peak: Credits,
}

/// The play since the last reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub rounds: u64,
    pub records: Records,
}

/// A record that has just been broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Streak(u64),
    Win(Credits),
    Bankroll(Credits),
}

impl Tally {
    pub fn rounds(&self) -> u64 {
        self.wins + self.pushes + self.losses
    }

    /// Counts a round that has just been settled, if the player was in it.
    pub fn count(&mut self, player: &Player) {
        let Some(net) = player.net() else { return };
        match net.cmp(&Credits::ZERO) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.pushes += 1,
            Ordering::Less => self.losses += 1,
        }
        let has_natural = player.hands.iter().any(|hand| hand.ending == Some(Ending::Natural));
        self.naturals += u64::from(has_natural);
        self.net += net;
    }
}

impl Grades {
    pub fn count(&mut self, verdict: &Verdict) {
        self.moves += 1;
        if let Some(cost) = verdict.cost {
            self.mistakes += 1;
            self.cost += cost;
        }
    }
}

impl Records {
    fn starting_with(credits: Credits) -> Self {
        Self { peak: credits, ..Self::default() }
    }

    /// Returns the most telling record that the round broke. A first win is no news.
    fn raise(&mut self, streak: u64, net: Credits, credits: Credits) -> Option<Record> {
        let before = *self;
        self.best_streak = self.best_streak.max(streak);
        self.biggest_win = self.biggest_win.max(net);
        self.peak = self.peak.max(credits);

        let broken = [
            (streak > before.best_streak && streak >= SHORTEST_NOTABLE_STREAK)
                .then_some(Record::Streak(streak)),
            (net > before.biggest_win).then_some(Record::Win(net)),
            (credits > before.peak && net > Credits::ZERO).then_some(Record::Bankroll(credits)),
        ];
        broken.into_iter().flatten().next().filter(|_| before.biggest_win > Credits::ZERO)
    }
}

impl Statistics {
    pub const MOST_RECENT: usize = 100;

    pub fn new(credits: Credits) -> Self {
        let records = Records::starting_with(credits);
        Self {
            tally: Tally::default(),
            grades: Grades::default(),
            records,
            streak: 0,
            run: Run { rounds: 0, records },
            resets: 0,
            recent: vec![credits],
        }
    }

    pub(super) fn count_round(&mut self, player: &Player, by: PlayedBy) -> Option<Record> {
        let net = player.net()?;
        self.tally.count(player);
        self.streak = match net.cmp(&Credits::ZERO) {
            _ if by == PlayedBy::Computer => 0,
            Ordering::Greater => self.streak + 1,
            Ordering::Equal => self.streak,
            Ordering::Less => 0,
        };
        self.chart(player.credits);
        self.run.rounds += 1;
        self.run.records.raise(self.streak, net, player.credits);
        match by {
            PlayedBy::Person => self.records.raise(self.streak, net, player.credits),
            PlayedBy::Computer => None,
        }
    }

    pub(super) fn count_reset(&mut self, credits: Credits) {
        self.resets += 1;
        self.streak = 0;
        self.records.peak = self.records.peak.max(credits);
        self.run = Run { rounds: 0, records: Records::starting_with(credits) };
        self.chart(credits);
    }

    fn chart(&mut self, credits: Credits) {
        self.recent.push(credits);
        self.recent.drain(..self.recent.len().saturating_sub(Self::MOST_RECENT));
    }
}
