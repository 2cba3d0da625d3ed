//! What an evening came to: its story, its rare moments, and any rules that it broke.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

/// A story is told up to the first fault, and from this many lines before it.
const LONGEST_STORY: usize = 80;

/// What the evenings are there for. Each must come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Situation {
    LateComerWatches,
    OutAndWatching,
    OutInDifferentRounds,
    RoundByTheClock,
    NobodyIsIn,
    EndWhileCutOff,
    ResultHeardAfterRematch,
    RematchEndsOnTheDeal,
    SharedWin,
    ComputerPlayedForSomeone,
    SeatFoundByKeyAlone,
    TableFull,
    HostKilledInMidRound,
    HundredRoundsMissed,
    ProgramTooLate,
    WindowClosedOnMatchAtHome,
    MatchGivenUp,
    StrayKeyAtTheCount,
    TalkBegunFromAPage,
    QuestionWhileWatching,
    BrokeAndWaiting,
    BetInTheWaitingRoom,
    TableClosed,
    SecondTable,
    MatchKept,
    HostReopens,
    KeptTableReplaced,
    BackByRejoin,
    HostInterrupted,
    DropBeforeTheFirstDeal,
    ResultFromAnEarlierTable,
    TroubleWithSavingOnShow,
    TroubleWithSavingInPlainMode,
}

#[derive(Default)]
pub struct Notes {
    /// Since the evening began.
    pub time: Duration,
    pub situations: BTreeSet<Situation>,
    pub broken_rules: BTreeSet<&'static str>,
    story: Vec<String>,
}

impl Situation {
    pub const ALL: &[Self] = &[
        Self::LateComerWatches,
        Self::OutAndWatching,
        Self::OutInDifferentRounds,
        Self::RoundByTheClock,
        Self::NobodyIsIn,
        Self::EndWhileCutOff,
        Self::ResultHeardAfterRematch,
        Self::RematchEndsOnTheDeal,
        Self::SharedWin,
        Self::ComputerPlayedForSomeone,
        Self::SeatFoundByKeyAlone,
        Self::TableFull,
        Self::HostKilledInMidRound,
        Self::HundredRoundsMissed,
        Self::ProgramTooLate,
        Self::WindowClosedOnMatchAtHome,
        Self::MatchGivenUp,
        Self::StrayKeyAtTheCount,
        Self::TalkBegunFromAPage,
        Self::QuestionWhileWatching,
        Self::BrokeAndWaiting,
        Self::BetInTheWaitingRoom,
        Self::TableClosed,
        Self::SecondTable,
        Self::MatchKept,
        Self::HostReopens,
        Self::KeptTableReplaced,
        Self::BackByRejoin,
        Self::HostInterrupted,
        Self::DropBeforeTheFirstDeal,
        Self::ResultFromAnEarlierTable,
        Self::TroubleWithSavingOnShow,
        Self::TroubleWithSavingInPlainMode,
    ];
}

impl Notes {
    pub fn tell(&mut self, line: impl Display) {
        if self.broken_rules.is_empty() {
            self.story.push(format!("{:8.2}  {line}", self.time.as_secs_f64()));
        }
    }

    pub fn count(&mut self, situation: Situation, has_come_up: bool) {
        if has_come_up {
            self.situations.insert(situation);
        }
    }

    pub fn check(&mut self, holds: bool, rule: &'static str, details: impl FnOnce() -> String) {
        if !holds {
            self.tell(format!("BROKEN: {rule}. {}", details()));
            self.broken_rules.insert(rule);
        }
    }

    /// Without the story, which the seed can tell again.
    pub fn in_brief(self) -> Self {
        Self { story: Vec::new(), ..self }
    }
}

/// The plan, which is the first line, and the end of the story.
impl Display for Notes {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some((plan, rest)) = self.story.split_first() else { return Ok(()) };
        let skipped = rest.len().saturating_sub(LONGEST_STORY);
        writeln!(f, "{}", plan.trim_start())?;
        if skipped > 0 {
            writeln!(f, "          ({skipped} lines are left out)")?;
        }
        rest[skipped..].iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
