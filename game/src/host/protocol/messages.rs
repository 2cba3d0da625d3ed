//! Requests go to the host, and updates come back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Departed, MatchId, PublicTable, Rejection, Scoreboard, Snapshot, Speech, Talk, Ticket, View,
};
use crate::table::{Bet, Command, Event, SeatNumber, Setup};

/// A table keeps this many results for those who have yet to hear them.
pub const MOST_RESULTS: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Command {
        ticket: Ticket,
        command: Command,
        by: PlayedBy,
    },
    /// Other rules or company, from the next round on. A shared table takes no notice.
    Choose(Setup),
    /// From the host's own seat, ends the waiting room. It is answered as a command is.
    Begin,
    /// Once a match is over, starts the next without a bet.
    Rematch,
    /// Drops the match for a new one. A shared table takes no notice.
    GiveUp,
    /// The result of this match has been shown, and need not be sent again.
    Heard(MatchId),
    Say(Speech),
    Leave,
}

/// What the computer or a program plays sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayedBy {
    Person,
    Computer,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToGuest {
    Update(#[serde(with = "super::packing")] Box<Update>),
    Talk(Talk),
    /// One's last line was not passed on.
    TalkedTooFast,
    /// The last message of a connection.
    Farewell(Farewell),
}

/// What has happened since the last update, and where that leaves the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub steps: Vec<Step>,
    pub snapshot: Snapshot,
    /// Of the seat's own matches, oldest first. Each comes in every update until it has been heard.
    pub results: Vec<Scoreboard>,
    pub departed: Vec<Departed>,
    /// At a shared table, for a sitting that has yet to see one.
    pub last_bet: Option<Bet>,
    /// Until the clock runs out, if it is running. It includes the time to watch the cards come.
    pub time_left: Option<Duration>,
    /// How the seat's own command fared, if that is what brought this about.
    pub reply: Option<Result<(), Rejection>>,
}

/// One thing that happened, with the table as it looked just then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub news: News,
    pub table: PublicTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Table(Event),
    Joined(SeatNumber),
    /// They meant to rejoin the table that this one has taken the place of.
    FoundNewTable(SeatNumber),
    Returned(SeatNumber),
    Dropped(SeatNumber),
    RanOutOfTime(SeatNumber),
    /// They have left on purpose. Their seat stays for as long as a round or a match needs it.
    Quit(SeatNumber),
    /// The seat is free again. The step's table still has its owner.
    Left(SeatNumber),
    BetInSecret(SeatNumber),
    /// The host, in this seat, has ended the waiting room.
    WentOn(SeatNumber),
    /// Nobody is left in the match. The rest of its rounds are played at once, and are not told.
    PlayedOut,
    Rematch,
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

impl News {
    /// Whose bet, move or reset it is.
    pub fn actor(self) -> Option<SeatNumber> {
        match self {
            Self::Table(
                Event::Bet { seat, .. } | Event::Reset { seat } | Event::Played { seat, .. },
            )
            | Self::BetInSecret(seat) => Some(seat),
            _ => None,
        }
    }

    pub fn is_shuffle(self) -> bool {
        matches!(self, Self::Table(Event::ShuffledDiscards | Event::ShuffledShoe))
    }
}

impl Step {
    /// Whether it belongs in the record of a seat's own play.
    pub fn concerns(&self, own_seat: SeatNumber) -> bool {
        match self.news {
            News::RanOutOfTime(seat) => seat == own_seat,
            News::Table(Event::Settled) => {
                self.table.player(own_seat).is_some_and(|player| player.takings.is_some())
            }
            news => news.actor() == Some(own_seat),
        }
    }

    /// Whether a seat has bet, moved or reset. What the table does for someone who is away is not theirs.
    pub fn is_deed_of(&self, seat: SeatNumber) -> bool {
        self.news.actor() == Some(seat) && !self.seen_from(seat).own().is_away
    }

    pub fn seen_from(&self, own_seat: SeatNumber) -> View<'_> {
        View { table: &self.table, own_seat }
    }

    pub fn is_result(&self) -> bool {
        self.news == News::Table(Event::Settled)
    }

    /// Whether that seat's host has just left the waiting room, and finds a finished hand of theirs.
    pub fn shows_result_to_host(&self, seat: SeatNumber) -> bool {
        self.news == News::WentOn(seat) && self.seen_from(seat).own().takings.is_some()
    }

    pub fn event(&self) -> Option<Event> {
        match self.news {
            News::Table(event) => Some(event),
            _ => None,
        }
    }
}

impl Audience {
    /// A program is told only what a snapshot would not show, which spares the network.
    pub fn wants(self, step: &Step) -> bool {
        match step.news {
            _ if self != Self::Program => true,
            News::SetupChanged { .. } | News::RanOutOfTime(_) => true,
            news => news.is_shuffle(),
        }
    }

    /// A program with a stake down is not answered until the table waits for it. Until then, the
    /// other seats' moves would only keep it busy.
    pub fn can_do_without(self, update: &Update) -> bool {
        let own = update.snapshot.own();
        let is_waiting = (own.is_playing() || own.has_bet()) && !update.snapshot.is_free_to_play();
        self == Self::Program && is_waiting && update.steps.is_empty()
    }
}

/// Why a host turns someone away, or lets them go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    NameTaken,
    TableFull,
    /// The same player has connected again.
    Replaced,
    TableClosed,
    /// The table has stopped, but its file stays.
    TableKept,
    /// The answer to leaving.
    Goodbye,
}
