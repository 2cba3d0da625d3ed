//! The keys to one's seats: one for each table, so that no host learns the key to another.

use serde::{Deserialize, Serialize};

use super::invitation::Code;
use crate::host::protocol::SeatKey;
use crate::store::{Damage, Kind, SideFiles, Stored, parse};

const MOST_KEYS: usize = 100;

/// The latest used is last.
#[derive(Default, Serialize, Deserialize)]
struct KeyRing {
    keys: Vec<TableKey>,
}

#[derive(Serialize, Deserialize)]
struct TableKey {
    code: Code,
    key: SeatKey,
}

/// The key for the table of this code. A new one is saved before it is used.
pub fn key_for(code: &Code, files: &mut SideFiles) -> SeatKey {
    let mut key = SeatKey::random();
    files.change(|ring: Option<KeyRing>| {
        let mut keys = ring.unwrap_or_default().keys;
        if let Some(place) = keys.iter().position(|known| known.code == *code) {
            key = keys.remove(place).key;
        }
        keys.push(TableKey { code: code.clone(), key });
        keys.drain(..keys.len().saturating_sub(MOST_KEYS));
        KeyRing { keys }
    });
    key
}

impl Stored for KeyRing {
    const KIND: Kind = Kind::Keys;
    const VERSION: u64 = 1;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        parse(text)
    }
}
