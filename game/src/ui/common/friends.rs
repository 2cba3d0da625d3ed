//! Hosting and joining from the menu, for the screen and plain displays alike.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use crate::host::protocol::{Name, NameError, Scoreboard};
use crate::host::{Contest, Host};
use crate::net::{
    Callers, Entrance, Hosting, HostingError, Invitation, Joining, SharedTable, USUAL_PORT,
    login_name,
};
use crate::player::choice::{USUAL_ROUNDS, for_friends};
use crate::player::client::Client;
use crate::store::Store;
use crate::table::{Seed, Shoe};
use crate::ui::words::capitalized;

pub const LETS_THE_NETWORK_IN: &str =
    "Hosting lets your local network in: anyone on it who has the invitation can sit down.";
pub const REPLACES_THE_KEPT_TABLE: &str =
    "A new table takes the place of your last one, which was left open.";
pub const REOPENS: &str =
    "Your last table was left open. It reopens as it was, with the same invitation.";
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

/// Whether a table that was hosted from the menu has outlasted an accident.
pub fn has_kept_table(home: &Client) -> bool {
    home.visitor().files.peek::<SharedTable>().is_some()
}

/// The host's key alone finds their seat. An error is a sentence for the player.
pub fn reopen(port: &mut Port, home: &Client) -> Result<Joining, String> {
    let (store, kept) = Store::open_if_possible(home.visitor().files.destination());
    let Some(table) = kept else {
        let notices = store.notices();
        return Err(notices
            .first()
            .map_or("That table is closed.".to_owned(), ToString::to_string));
    };
    Ok(Joining::as_host(open(table, store, port)?, None, home.visitor()))
}

fn open(table: SharedTable, store: Store<SharedTable>, port: &mut Port) -> Result<Hosting, String> {
    let setup = table.host.setup();
    let entrance = Entrance { listener: port.listen(table.port)?, callers: Callers::LocalNetwork };
    let mut hosting = match Hosting::open(entrance, table, store, setup, None) {
        Ok(hosting) => hosting,
        Err(HostingError::Io(error)) => {
            return Err(format!("The table cannot be opened: {error}."));
        }
        Err(HostingError::SeatsInUse) => unreachable!("a table's own setup has all its seats"),
    };
    hosting.server.keep_only_until_closed();
    Ok(hosting)
}

pub fn is_invitation(text: &str) -> bool {
    text.parse::<Invitation>().is_ok()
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
        let (store, _replaced) = Store::open_if_possible(home.visitor().files.destination());
        let hosting = open(SharedTable::new(host, false), store, port)?;
        Ok(Joining::as_host(hosting, Some(name), home.visitor()))
    }
}

impl Port {
    /// A kept table listens where it did, if it can. Once a port has been found busy, the next try
    /// makes do with any free one.
    fn listen(&mut self, kept: Option<u16>) -> Result<TcpListener, String> {
        let address = SocketAddr::new(self.0.ip(), kept.unwrap_or(self.0.port()));
        let any_free = Some(self.0).filter(|it| it.port() == 0);
        let choices: Vec<_> = [address].into_iter().chain(any_free).collect();
        TcpListener::bind(&choices[..]).map_err(|error| match error.kind() {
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
