//! Hosting and joining from the menu, for the screen and plain displays alike.

use crate::host::protocol::{Name, NameError, Scoreboard};
use crate::host::{Contest, Host};
use crate::net::{
    HostingError, Invitation, InvitationError, Joining, Lobby, SharedTable, WayBack, login_name,
};
use crate::player::choice::{USUAL_ROUNDS, for_friends};
use crate::player::client::Client;
use crate::store::{Notice, Trouble};
use crate::table::{Seed, Shoe};
use crate::ui::words::capitalized;

pub const LETS_THE_NETWORK_IN: &str =
    "Hosting lets your local network in: anyone on it who has the invitation can sit down.";
pub const REPLACES_THE_KEPT_TABLE: &str =
    "A new table takes the place of the one that is kept, and ends its match if it has one.";
pub const WAITING: &str = "Waiting for the table to answer...";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    HostMatch,
    HostOpenTable,
    Join,
}

pub fn usual_name(home: &mut Client) -> String {
    home.profile().name.unwrap_or_else(login_name).to_string()
}

pub fn has_kept_table(ways_back: &[WayBack]) -> bool {
    ways_back.iter().any(|way| matches!(way, WayBack::Reopen))
}

/// `Rejoin Ana's table`.
pub fn label(way: &WayBack) -> String {
    let WayBack::Rejoin(last) = way else { return "Reopen your last table".to_owned() };
    match &last.host {
        Some(host) => format!("Rejoin {host}'s table"),
        None => format!("Rejoin {}", last.invitation.address),
    }
}

pub fn explanation(way: &WayBack) -> String {
    match way {
        WayBack::Reopen => "It reopens as it was, and keeps your friends' seats.".to_owned(),
        WayBack::Rejoin(last) => {
            format!("You go back to the last table that you joined, as {}.", last.name)
        }
    }
}

/// For the menu, which speaks only of an evening that was interrupted. `how` leads to Friends.
pub fn reminders(lobby: &mut Lobby, home: &Client, how: &str) -> Vec<String> {
    let is_not_removed = |notice: &Notice| matches!(notice.trouble, Trouble::NotRemoved { .. });
    let is_wanted = !home.all_notices().iter().any(is_not_removed);
    let is_behind = lobby.knows_more_than_file();
    let reminder = |way| match way {
        WayBack::Reopen if is_wanted && is_behind => vec![
            "Your table is kept only as last saved.".to_owned(),
            format!("The rest is lost. {how} to reopen the table."),
        ],
        WayBack::Reopen if is_wanted => vec![format!("Your table is kept. {how} to reopen it.")],
        WayBack::Rejoin(last) if last.interrupted => {
            vec![format!("You were with friends. {how} to rejoin.")]
        }
        WayBack::Reopen | WayBack::Rejoin(_) => Vec::new(),
    };
    lobby.ways_back().into_iter().flat_map(reminder).collect()
}

/// Whether it is meant for an invitation, even if its code is no good.
pub fn holds_address(text: &str) -> bool {
    text.parse::<Invitation>() != Err(InvitationError::NoAddress)
}

/// What is wrong with a text that is meant for an invitation.
pub fn fault_in(text: &str) -> Option<InvitationError> {
    text.parse::<Invitation>().err().filter(|&fault| fault != InvitationError::NoAddress)
}

pub fn read_name(typed: &str) -> Result<Name, String> {
    typed.parse().map_err(|error: NameError| capitalized(&format!("{error}.")))
}

/// An error is a sentence for the player.
pub fn go_back(way: &WayBack, lobby: &mut Lobby, home: &Client) -> Result<Joining, String> {
    lobby.go_back(way, home.visitor()).map_err(why_not)
}

impl Plan {
    /// Remembers the name, and asks for a seat. An error is a sentence for the player.
    pub fn start(
        self,
        name: Name,
        invitation: &str,
        lobby: &mut Lobby,
        home: &mut Client,
    ) -> Result<Joining, String> {
        home.remember_name(&name);
        if self == Self::Join {
            let invitation = invitation.parse::<Invitation>().map_err(|error| error.to_string())?;
            return Ok(lobby.join(invitation, Some(name), home.visitor()));
        }
        let setup = for_friends(home.chosen_setup());
        let shoe = Shoe::new(setup.rules.decks, Seed::random(), &[]);
        let mut host = Host::new(setup, shoe, Scoreboard::CREDITS);
        if self == Self::HostMatch {
            host = host.with_match(Contest::new(USUAL_ROUNDS, Seed::random()));
        }
        lobby.host(SharedTable::new(host, false), name, home.visitor()).map_err(why_not)
    }
}

fn why_not(error: HostingError) -> String {
    match error {
        HostingError::PortInUse(_) => {
            format!("{error} Enter tries a free one, with a new invitation.")
        }
        _ => error.to_string(),
    }
}
