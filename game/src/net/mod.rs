//! A shared table over TCP, for the host and for a guest. `docs/sharing.md` gives the limits.
//!
//! One thread owns the host. Every connection has a thread that reads and one that writes, so that
//! nobody's slowness is anyone else's.

mod addresses;
mod callers;
mod dialling;
mod door;
mod hosting;
mod invitation;
mod joining;
mod keys;
mod remote;
mod saved;
mod server;
mod wire;

pub use callers::Callers;
pub use hosting::{Entrance, Hosting, HostingError, USUAL_PORT};
pub use invitation::{Invitation, InvitationError};
pub use joining::{Joining, login_name};
pub use saved::SharedTable;
pub use server::LogEntry;
#[cfg(test)]
pub use {
    remote::Dialler,
    saved::SavedSharedTable,
    wire::{WireError, encode, read_from_host},
};

use server::Server;
