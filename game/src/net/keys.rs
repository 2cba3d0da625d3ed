//! The keys to one's seats, and the way back to the last table that one joined. There is a key for each
//! invitation, so that no host learns the key to another's table.

use serde::{Deserialize, Serialize};

use super::{Code, Invitation};
use crate::host::protocol::{Name, SeatKey};
use crate::store::{Damage, Kind, SideFiles, Stored, parse};

/// The keys of so many tables are kept.
const MOST_KEYS: usize = 100;

/// `keys.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct KeyRing {
    /// The latest used is last.
    keys: Vec<TableKey>,
    /// Missing from version 1.
    pub last_joined: Option<LastJoined>,
}

#[derive(Serialize, Deserialize)]
struct TableKey {
    code: Code,
    key: SeatKey,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LastJoined {
    pub invitation: Invitation,
    /// One's own, there.
    pub name: Name,
    /// `None` if the host had no seat.
    pub host: Option<Name>,
    /// One has not left it on purpose, nor heard that it is closed.
    pub interrupted: bool,
}

impl KeyRing {
    pub fn change(files: &mut SideFiles, change: impl FnOnce(&mut Self)) {
        files.change(|saved: Option<Self>| {
            let mut ring = saved.unwrap_or_default();
            change(&mut ring);
            ring
        });
    }

    /// A table that was called later has a higher place.
    pub fn place_of(&self, code: &Code) -> Option<usize> {
        self.keys.iter().position(|known| known.code == *code)
    }
}

/// The key for the table of this code. A new one is saved before it is used.
pub fn key_for(code: &Code, files: &mut SideFiles) -> SeatKey {
    let mut key = SeatKey::random();
    KeyRing::change(files, |ring| {
        if let Some(place) = ring.place_of(code) {
            key = ring.keys.remove(place).key;
        }
        ring.keys.push(TableKey { code: code.clone(), key });
        ring.keys.drain(..ring.keys.len().saturating_sub(MOST_KEYS));
    });
    key
}

impl Stored for KeyRing {
    const KIND: Kind = Kind::Keys;
    const VERSION: u64 = 2;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        parse(text)
    }
}
