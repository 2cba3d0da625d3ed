//! Other people at the table, and the way to a shared one.

use std::fmt::{self, Display, Formatter};

use super::names::name;
use super::{counted, listed, rules, without_controls};
use crate::host::protocol::{
    Farewell, Name, NameError, News, Player, Presence, PublicTable, Snapshot, Speech, SpeechError,
    Step,
};
use crate::net::InvitationError;
use crate::player::client::{Disconnection, Invite, Outsider, Reach};
use crate::table::{Event, MOST_SEATS, Phase, SeatNumber};

pub const ARRANGED: &str = "This shoe is seeded or stacked, so the host may know the cards.";

pub const SEATS_IN_USE: &str = "the saved table has a player in a seat that these decks or computer \
 players would take away. Leave out --decks and --computers to host it as it was";

pub const WHERE_TO_PASTE: &str = "They paste it under Friends, in the menu.";

pub const NOT_HOSTING: &str = "Only a host has an invitation. To host, choose Friends in the menu.";

/// Why a person is not at their seat, if they are not.
pub fn absence(player: &Player) -> Option<&'static str> {
    match player.presence {
        Presence::Dropped => Some("dropped"),
        Presence::Leaving => Some("leaving"),
        Presence::Here | Presence::Computer => player.is_away.then_some("away"),
    }
}

/// Who came or went in a step, as it is told to one's own seat.
pub fn news(step: &Step, own_seat: SeatNumber) -> Option<String> {
    let (seat, told) = coming_or_going(step.news, &step.table)?;
    match step.news {
        _ if seat != own_seat => Some(told),
        News::RanOutOfTime(_) => {
            Some("Your time ran out. The table plays on until you next bet.".to_owned())
        }
        _ => None,
    }
}

/// Whose seat a step is about, and what they did, if it is more than play.
pub fn coming_or_going(news: News, table: &PublicTable) -> Option<(SeatNumber, String)> {
    let (seat, deed) = match news {
        News::Joined(seat) => (seat, "sits down"),
        News::Returned(seat) => (seat, "is back"),
        News::Dropped(seat) => (seat, "has lost the connection"),
        News::RanOutOfTime(seat) => (seat, "ran out of time, and is away"),
        News::Left(seat) => (seat, "has left"),
        News::Table(Event::Reset { seat }) => (seat, "starts afresh"),
        News::Table(_)
        | News::BetInSecret(_)
        | News::PlayedOut
        | News::Rematch
        | News::SetupChanged { .. } => {
            return None;
        }
    };
    Some((seat, format!("{} {deed}.", name(table.player(seat)?))))
}

/// Whom the table is waiting for, unless one is among them.
pub fn waiting(snapshot: &Snapshot) -> Option<String> {
    if snapshot.awaited.is_empty() || snapshot.awaits_own_seat() {
        return None;
    }
    let awaited = snapshot.awaited.iter().filter_map(|&seat| snapshot.table.player(seat));
    let deed = if snapshot.table.phase == Phase::Bet { "bet" } else { "play" };
    Some(format!("Waiting for {} to {deed}.", listed(awaited.map(name))))
}

pub fn join_command(invite: &Invite) -> String {
    format!("game join {}", invite.text)
}

pub fn how_to_invite(invite: &Invite) -> Vec<String> {
    vec![format!("Send your friends this: {}", join_command(invite)), WHERE_TO_PASTE.to_owned()]
}

pub fn invitation(invite: &Invite) -> Vec<String> {
    [how_to_invite(invite), caveats(invite)].concat()
}

/// What a host should know before passing the invitation on.
pub fn caveats(invite: &Invite) -> Vec<String> {
    let reach = match &invite.reach {
        Reach::ThisMachine => {
            "Only this machine can join. Host with --lan to let your network in.".to_owned()
        }
        Reach::NoNetwork => "Only this machine can join, because it is on no network.".to_owned(),
        Reach::Network { other_addresses } if other_addresses.is_empty() => {
            "If they can't get in, check your firewall.".to_owned()
        }
        Reach::Network { other_addresses } => format!(
            "If they can't get in, check your firewall. Your other addresses: {}.",
            listed(other_addresses)
        ),
    };
    let from = invite.saved_setup;
    let to = invite.setup;
    let seats = to.rules.seat_count();
    let room = (seats < MOST_SEATS)
        .then(|| format!("This shoe seats only {seats}. Three decks or more seat {MOST_SEATS}."));
    let change = (from != to).then(|| rules::coming_change(from, to));
    [Some(reach), room, change].into_iter().flatten().collect()
}

pub fn turned_away(Outsider { address, called }: Outsider) -> String {
    format!(
        "Turned away {address}, from outside your network. To let it in, host with --listen {called}."
    )
}

pub fn close_question(guests: usize) -> String {
    format!("Close the table on {}?", counted(guests as u64, "guest"))
}

pub fn freezes(guests: usize) -> String {
    format!("Ctrl-Z freezes {}.", counted(guests as u64, "guest"))
}

/// `0:24`.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Display for Disconnection {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Told(Farewell::WrongCode) => "That code is wrong. Check the invitation.",
            Self::Told(Farewell::OtherVersion) => {
                "The host runs another version of the game. Both of you need the same one."
            }
            Self::Told(Farewell::NameTaken) => {
                "That name is someone else's at this table. Choose another."
            }
            Self::Told(Farewell::TableFull) => "The table is full.",
            Self::Told(Farewell::Replaced) => {
                "You have joined from somewhere else, and your seat has gone there."
            }
            Self::Told(Farewell::TableClosed) => "The host has closed the table.",
            Self::Told(Farewell::Goodbye) => "You have left the table.",
            Self::Nonsense => "What answers at that address is not a table of this game.",
            Self::Unreachable(reason) => {
                let reason = without_controls(reason);
                return write!(
                    f,
                    "Nobody answers at that address ({reason}). Is the host running, and on your network?"
                );
            }
        })
    }
}

impl Display for SpeechError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "That was not sent: a line is 1 to {} printable characters.", Speech::LONGEST)
    }
}

impl Display for NameError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "a name is 1 to {} printable characters", Name::LONGEST)
    }
}

impl std::error::Error for NameError {}

impl Display for InvitationError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let part = match self {
            Self::Several => return f.write_str("That holds two different invitations. Give one."),
            Self::Address => "HOST:PORT",
            Self::Code => "code",
        };
        write!(
            f,
            "The invitation's {part} is missing or malformed. It should be HOST:PORT/CODE, as the host shows it."
        )
    }
}
