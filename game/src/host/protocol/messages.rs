//! Requests go to the host, and updates come back.

use serde::{Deserialize, Serialize};

use super::{Snapshot, Ticket};
use crate::table::{Command, Event, Refusal, SeatNumber, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Command {
        ticket: Ticket,
        command: Command,
    },
    /// Other rules or company, from the next round on. A shared table takes no notice.
    Choose(Setup),
    Leave,
}

/// What has happened since the last update, and where that leaves the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub steps: Vec<Step>,
    pub snapshot: Snapshot,
    /// How the seat's own command fared, if that is what brought this about.
    pub reply: Option<Result<(), Refusal>>,
}

/// One thing that happened, with the table as it looked just then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub news: News,
    pub snapshot: Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Table(Event),
    Joined(SeatNumber),
    Returned(SeatNumber),
    Dropped(SeatNumber),
    RanOutOfTime(SeatNumber),
    /// The step's snapshot still has them.
    Left(SeatNumber),
    SetupChanged {
        from: Setup,
    },
}

/// Who is at the other end of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    /// A person who watches the cards come one by one, which takes time.
    Viewer,
    /// A person who is shown or told everything at once.
    Reader,
    Program,
}

impl Step {
    pub fn event(&self) -> Option<Event> {
        match self.news {
            News::Table(event) => Some(event),
            _ => None,
        }
    }
}

impl Audience {
    /// A program is told only what a snapshot would not show, which spares the network.
    pub fn wants(self, news: News) -> bool {
        match news {
            _ if self != Self::Program => true,
            News::Table(event) => event.is_shuffle(),
            news => matches!(news, News::SetupChanged { .. } | News::RanOutOfTime(_)),
        }
    }

    /// A program with a stake down is not answered until the table waits for it. Until then, the
    /// other seats' moves would only keep it busy.
    pub fn can_do_without(self, update: &Update) -> bool {
        let own = update.snapshot.own();
        let is_waiting =
            (own.is_playing() || own.next_bet.is_some()) && !update.snapshot.awaits_own_seat();
        self == Self::Program && is_waiting && update.steps.is_empty()
    }
}

/// Why a host turns someone away, or lets them go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    WrongCode,
    OtherVersion,
    NameTaken,
    TableFull,
    /// The same player has connected again.
    Replaced,
    TableClosed,
    /// The answer to leaving.
    Goodbye,
}
