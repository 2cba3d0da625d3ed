//! A shared table over TCP, for the host and for a guest.
//!
//! One thread owns the host. Every connection has a thread that reads and one that writes, so that
//! nobody's slowness is anyone else's.

mod addresses;
mod callers;
mod dialling;
mod door;
mod entrance;
mod hosting;
mod invitation;
mod joining;
mod keys;
mod lobby;
mod remote;
mod saved;
mod server;
mod service;
mod wire;

pub use callers::Callers;
pub use entrance::{Entrance, Port};
pub use hosting::{Hosting, HostingError, Network, Tcp};
pub use invitation::{Code, Invitation, InvitationError, OLD_CODE_LENGTH};
pub use joining::{Joining, login_name};
pub use keys::Keys;
pub use lobby::{Lobby, WayBack};
pub use remote::Dialler;
pub use saved::SharedTable;
pub use server::LogEntry;
pub use service::{Keeping, Opening, Service, Status};
#[cfg(test)]
pub use {
    hosting::invite,
    remote::{End, RemoteLink},
    server::Server,
    wire::{WireError, encode, read_from_host},
};
