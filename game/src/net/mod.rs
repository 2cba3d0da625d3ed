//! A shared table over TCP, for the host and for a guest. `docs/sharing.md` gives the limits.
//!
//! One thread owns the host. Every connection has a thread that reads and one that writes, so that
//! nobody's slowness is anyone else's.

pub mod addresses;
mod door;
mod invitation;
mod keys;
mod remote;
mod saved;
mod server;
mod wire;

pub use invitation::{Invitation, InvitationError};
pub use keys::key_for;
pub use remote::RemoteLink;
pub use saved::SharedTable;
pub use server::{LogEntry, Server};
