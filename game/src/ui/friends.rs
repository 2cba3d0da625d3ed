//! Hosting and joining from the menu, for the screen and plain displays alike.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use super::words::capitalized;
use crate::host::protocol::{Name, NameError, Scoreboard, Sharing};
use crate::host::{Contest, Host};
use crate::net::{Hosting, HostingError, Invitation, Joining, SharedTable, USUAL_PORT, login_name};
use crate::player::choice::{USUAL_ROUNDS, for_friends};
use crate::player::client::Client;
use crate::store::Store;
use crate::table::{Seed, Shoe};

pub const LETS_THE_NETWORK_IN: &str =
    "Hosting lets your local network in: anyone on it who has the invitation can sit down.";
pub const WAITING: &str = "Waiting for the table to answer...";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    HostMatch,
    HostOpenTable,
    Join,
}

/// Where a table that is hosted from the menu listens.
#[derive(Clone, Copy)]
pub struct Port(pub SocketAddr);

impl Default for Port {
    fn default() -> Self {
        Self((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into())
    }
}

pub fn usual_name(home: &mut Client) -> String {
    home.profile().name.unwrap_or_else(login_name).to_string()
}

pub fn read_name(typed: &str) -> Result<Name, String> {
    typed.parse().map_err(|error: NameError| capitalized(&format!("{error}.")))
}

impl Plan {
    /// Remembers the name, and asks for a seat. An error is a sentence for the player.
    pub fn start(
        self,
        name: Name,
        invitation: &str,
        port: &mut Port,
        home: &mut Client,
    ) -> Result<Joining, String> {
        home.remember_name(&name);
        if self == Self::Join {
            let invitation = invitation.parse::<Invitation>().map_err(|error| error.to_string())?;
            return Ok(Joining::start(invitation, Some(name), home.visitor()));
        }
        let setup = for_friends(home.chosen_setup());
        let mut host = Host::new(
            setup,
            Shoe::new(setup.rules.decks, Seed::random(), &[]),
            Scoreboard::CREDITS,
        );
        if self == Self::HostMatch {
            host = host.with_match(Contest::new(USUAL_ROUNDS, Seed::random()));
        }
        let table = (SharedTable::new(host, false), Store::nowhere());
        match Hosting::open(port.listen()?, table, setup, Sharing::USUAL_CLOCK, None) {
            Ok(hosting) => Ok(Joining::as_host(hosting, Some(name), home.visitor())),
            Err(HostingError::Io(error)) => Err(format!("The table cannot be opened: {error}.")),
            Err(HostingError::SeatsInUse) => unreachable!("a new table has nobody seated"),
        }
    }
}

impl Port {
    /// Once it has been found busy, the next try takes any free one.
    fn listen(&mut self) -> Result<TcpListener, String> {
        let address = self.0;
        TcpListener::bind(address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => {
                self.0.set_port(0);
                format!(
                    "Port {} is in use, perhaps by another table. Enter tries a free one.",
                    address.port()
                )
            }
            _ => format!("The game cannot listen on {address}: {error}."),
        })
    }
}
