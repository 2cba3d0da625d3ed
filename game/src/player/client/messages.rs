//! What a display asks of the client, and what it gets to show.

use std::time::Instant;

use super::Outsider;
use crate::host::protocol::{ClockSeconds, Rejection, Scoreboard, Speech, Step, Talk};
use crate::player::journal::{Coaching, Lesson, Record};
use crate::strategy::{Advice, HiLo, Verdict};
use crate::table::{Bet, Command, Setup};

/// What the player wants, whether a key or a line said so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A reset asks first, unless the player is broke. In a kept match it gives the match up.
    Command(Command),
    Hint,
    ToggleGrading,
    ToggleCount,
    Watch(Watch),
    StopWatching,
    /// Leaves a match or a shared table. Asks first if that has a cost, or the table could be kept.
    Leave,
    /// A host's third answer to the question of leaving.
    KeepTable,
    /// A host ends the waiting room.
    Begin,
    Rematch,
    Say(Speech),
    /// Answers a [`Question`] with yes or no. No also skips the count.
    Confirm(bool),
    TellCount(i32),
}

/// For how long the computer has the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    UntilStopped,
    /// A round that is under way counts as the first.
    Rounds(u64),
}

/// Something that the client wants answered before play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Reset,
    /// Whether to drop the kept match for a new one.
    GiveUp,
    /// Whether to bet this, which is all that one has.
    AllIn(Bet),
    /// Whether the computer may have the seat, and bet this much.
    Watch(Bet),
    /// For a host, whether to close the table.
    Leave,
    /// The coach asks for the running count, of which this is the truth.
    Count(HiLo),
}

pub enum Report {
    /// The table has changed, by these steps.
    Steps(Vec<Step>),
    /// The advice, and the bet that it is about.
    Hint(Advice, Bet),
    /// The turn has come after so long a wait that the player may have looked away.
    YourTurnAtLast,
    Talk(Talk),
    /// The display must say when it has shown this.
    MatchOver(Scoreboard),
    /// The player has sat down again at a result that they have already been told.
    MatchStillOver(Scoreboard),
    Remark(Remark),
}

/// Something to put into a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Refused(Rejection),
    /// The last command is still on its way.
    Unanswered,
    Verdict(Verdict),
    Lesson(Lesson),
    Record(Record),
    ComputerPlays(Command),
    SeatIsBack,
    NothingReset,
    NotSaved,
    HintIgnoresPlaces,
    MatchGoesOn,
    MatchGivenUp,
    /// New rules or company come in after the hand that is being played.
    SetupWaits,
    /// This table has given way to another that the player did not choose in the game.
    HowToKeep(Setup),
    Grading(Coaching),
    CountSetting(Coaching),
    CountChecked {
        told: Option<i32>,
        truth: HiLo,
    },
    TalkedTooFast,
    NobodyHears,
    ConnectionLost,
    ConnectionBack,
    TurnedAway(Outsider),
}

/// A shared table's clock, while it runs.
#[derive(Clone, Copy)]
pub struct Countdown {
    pub deadline: Instant,
    pub length: ClockSeconds,
}

impl Countdown {
    /// It stands still while the cards are being dealt.
    pub fn seconds_left(self, now: Instant) -> u64 {
        let left = self.deadline.saturating_duration_since(now).as_secs_f64().ceil() as u64;
        left.min(self.length.get() as u64)
    }
}
