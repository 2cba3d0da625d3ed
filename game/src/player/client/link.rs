//! The way to a table, wherever it lives.

use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use crate::host::protocol::{Farewell, Name, Request, ToGuest};
use crate::player::journal::Journal;
use crate::store::Notice;
use crate::table::Setup;

pub trait Link {
    fn send(&mut self, request: Request);

    /// What has come, if anything. When more comes, the thread that made the link is woken.
    fn receive(&mut self, now: Instant) -> Option<Arrival>;

    /// The player is going on purpose. A link that is only dropped was cut off.
    fn leave(&mut self, _parting: Parting) {}

    /// Starts again on getting back a connection that it had given up.
    fn call_again(&mut self, _now: Instant) {}

    fn fate(&self) -> Fate;

    /// For a host: the guests who have yet to hear a result, and are not there.
    fn absent_and_owed(&self) -> Vec<Name> {
        Vec::new()
    }

    /// Saves what is kept at this end: one's own table with this journal, or else the key to the seat.
    fn save(&mut self, _journal: &Journal) {}

    /// What is wrong with the files behind this link just now.
    fn notices(&self) -> Vec<Notice>;

    /// How friends can join, if this player is the host of a shared table.
    fn invitation(&self) -> Option<&Invite> {
        None
    }
}

/// What becomes of a table when this player leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is someone else's.
    GoesOn,
    IsKept,
    /// It outlasts an accident, and otherwise its host chooses.
    MayBeKept,
    Ends,
}

/// How a player goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Accident,
    Leave,
    /// A host stops the table, to reopen it later.
    Keep,
}

/// What a host passes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// `HOST:PORT/CODE`.
    pub text: String,
    pub familiarity: Familiarity,
    pub reach: Reach,
    pub setup: Setup,
    /// It differs if a saved table is about to change.
    pub saved_setup: Setup,
}

/// What an invitation is to the host's friends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Familiarity {
    New,
    /// They have joined with it before.
    Known,
    /// It takes the place of one that they may still hold.
    Replacement,
}

/// Who can use an invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    /// The table is open to the network, but this machine is on none.
    NoNetwork,
    Network {
        other_addresses: Vec<IpAddr>,
    },
}

/// A caller from beyond the local network, to a table that is only for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outsider {
    pub address: IpAddr,
    /// Where the table listens.
    pub called: SocketAddr,
}

pub enum Arrival {
    Message(ToGuest),
    /// The connection is lost, and the link is trying to get it back.
    Lost,
    Failed(Disconnection),
    /// From the table that this player hosts.
    TurnedAway(Outsider),
}

/// Why a seat at a shared table was refused, or has come to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disconnection {
    Told(Farewell),
    NoAnswer,
    /// macOS knows no way to that address, or does not allow the game to take it.
    NoRoute,
    /// Whatever is there hung up without a word, as a table does on a caller from another network.
    HungUp,
    Unproven(Mismatch),
    /// The host sent what no game would.
    Nonsense,
}

/// Why a handshake failed. This is told in the clear, so whoever is on the way could have made it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Code,
    OlderHost,
    NewerHost,
    NotThisGame,
}
