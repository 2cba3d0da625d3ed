//! Other people at the table, and the way to a shared one.

use std::fmt::{self, Display, Formatter};

use super::names::name;
use super::{counted, listed, rules};
use crate::host::protocol::{
    Farewell, Name, NameError, News, Player, Presence, PublicTable, Snapshot, Speech, SpeechError,
    Stage, Step,
};
use crate::net::{HostingError, InvitationError, OLD_CODE_LENGTH};
use crate::player::client::{Disconnection, Familiarity, Invite, Mismatch, Outsider, Reach};
use crate::table::{Event, MOST_SEATS, Phase, SeatNumber};

pub const ARRANGED: &str = "This shoe is seeded or stacked, so the host may know the cards.";

pub const NOT_HOSTING: &str = "Only a host has an invitation. To host, choose Friends in the menu.";

/// Why a person is not at their seat, if they are not.
pub fn absence(player: &Player) -> Option<&'static str> {
    match player.presence {
        Presence::Dropped => Some("dropped"),
        Presence::Leaving => Some("gone"),
        Presence::Here | Presence::Computer => player.is_away.then_some("away"),
    }
}

/// Who came or went in a step, as it is told to one's own seat.
pub fn news(step: &Step, own_seat: SeatNumber) -> Option<String> {
    if step.news == News::FoundNewTable(own_seat) {
        return Some("This is a new table. The one that you were at is closed.".to_owned());
    }
    let (seat, told) = coming_or_going(step.news, &step.table)?;
    match step.news {
        _ if seat != own_seat => Some(told),
        News::RanOutOfTime(_) => {
            Some("Your time ran out. The table played on without you.".to_owned())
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
        // Their quitting was the news, and is not told twice.
        News::Left(seat) if table.player(seat)?.presence == Presence::Leaving => return None,
        News::Quit(seat) | News::Left(seat) => (seat, "has left"),
        News::Table(Event::Reset { seat }) => (seat, "starts afresh"),
        News::Table(_)
        | News::BetInSecret(_)
        | News::WentOn(_)
        | News::FoundNewTable(_)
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
    // Then any second player will do.
    if snapshot.table.needs_second_player() && snapshot.table.waiting_room().is_none() {
        return None;
    }
    let awaited = snapshot.awaited.iter().filter_map(|&seat| snapshot.table.player(seat));
    let names = listed(awaited.map(name));
    let table = &snapshot.table;
    Some(match (table.waiting_room(), table.phase) {
        (Some(_), _) => {
            format!("This is the waiting room. Waiting for {names} to {}.", going_on(table))
        }
        (None, Phase::Bet) => format!("Waiting for {names} to bet."),
        (None, _) => format!("Waiting for {names} to play."),
    })
}

/// What the host of a waiting room is to do.
pub fn going_on(table: &PublicTable) -> &'static str {
    if table.stage() == Some(Stage::Gathering) { "start the match" } else { "go on" }
}

/// `Here: Ana and Bo. Not back yet: Cy.`
pub fn who_is_here(table: &PublicTable) -> String {
    let staying = table.players.iter().filter(|player| player.presence != Presence::Leaving);
    let (missing, here): (Vec<_>, Vec<_>) =
        staying.partition(|player| player.presence == Presence::Dropped);
    let here = format!("Here: {}.", listed(here.into_iter().map(name)));
    if missing.is_empty() {
        return here;
    }
    format!("{here} Not back yet: {}.", listed(missing.into_iter().map(name)))
}

pub fn how_to_use(invite: &Invite) -> &'static str {
    match invite.familiarity {
        Familiarity::New => "They paste it under Friends, in the menu.",
        Familiarity::Known => "They choose Rejoin under Friends, or paste it there.",
        Familiarity::Replacement => {
            "Friends need this new invitation, and should give their old names."
        }
    }
}

pub fn join_command(invite: &Invite) -> String {
    format!("game join {}", invite.text)
}

pub fn how_to_invite(invite: &Invite) -> Vec<String> {
    vec![format!("Send your friends this: {}", join_command(invite)), how_to_use(invite).to_owned()]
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
    match guests {
        0 => "Close the table?".to_owned(),
        _ => format!("Close the table on {}?", counted(guests as u64, "guest")),
    }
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
            Self::Unproven(Mismatch::Code) => "That code is wrong or cut short, or the table has a new one. Ask the host for the invitation.",
            Self::Unproven(Mismatch::OlderHost) => {
                "The host runs another version of the game, an older one. They must update."
            }
            Self::Unproven(Mismatch::NewerHost) => "The host runs another version of the game, a newer one. You must update.",
            Self::Told(Farewell::NameTaken) => {
                "That name is someone else's at this table. Choose another."
            }
            Self::Told(Farewell::TableFull) => "The table is full.",
            Self::Told(Farewell::Replaced) => {
                "You have joined from somewhere else, and your seat has gone there."
            }
            Self::Told(Farewell::TableClosed) => "The host has closed the table.",
            Self::Told(Farewell::TableKept) => "The host has kept the table for later. You can rejoin when it reopens.",
            Self::Told(Farewell::Goodbye) => "You have left the table.",
            Self::Nonsense | Self::Unproven(Mismatch::NotThisGame) => "What answers at that address is not a table of this game.",
            Self::NoAnswer => "Nobody answers at that address. Is the table open, and on your network?",
            Self::NoRoute => {
                "Nobody answers at that address. Is it on your network? If so, allow your terminal under \
                 System Settings, Privacy & Security, Local Network."
            }
            Self::HungUp => "That address hung up at once. The table may take only callers from its own network.",
        })
    }
}

impl Display for HostingError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::SeatsInUse => f.write_str(
                "The saved table has a player in a seat that these decks or computer players would take away.",
            ),
            Self::NotKept(Some(notice)) => notice.fmt(f),
            Self::NotKept(None) => f.write_str("That table is closed."),
            Self::PortInUse(port) => write!(f, "Port {port} is in use or reserved, perhaps for another table."),
            Self::CannotListen(address, error) => write!(f, "The game cannot listen on {address}: {error}."),
            Self::Io(error) => write!(f, "The table cannot be opened: {error}."),
        }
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
        match self {
            Self::NoAddress => f.write_str(
                "The invitation's HOST:PORT is missing or malformed. It should be HOST:PORT/CODE, as the host shows it.",
            ),
            Self::ShortCode(0) => {
                f.write_str("That invitation has no code after a slash. It should be HOST:PORT/CODE.")
            }
            Self::ShortCode(OLD_CODE_LENGTH) => f.write_str(
                "The code has only 10 of its 15 symbols. If the host shows no more, they must update the game.",
            ),
            Self::ShortCode(length) => write!(f, "The code has only {length} of its 15 symbols."),
            Self::LongCode => f.write_str(
                "The code does not end after 15 symbols. Check for one too many, or one too few.",
            ),
            Self::NotInAnyCode(symbol) => {
                write!(f, "\"{symbol}\" is in no code. Check each of the code's 15 symbols.")
            }
            Self::Several => f.write_str("That holds two different invitations. Give one."),
        }
    }
}
