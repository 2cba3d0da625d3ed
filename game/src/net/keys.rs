//! The keys to one's seats, and the way back to the last table that one joined. There is a key for each
//! invitation, so that no host learns the key to another's table.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Code, Invitation};
use crate::host::protocol::{Name, SeatKey};
use crate::store::{Damage, Kind, Notice, SideFiles, Stored, parse};

/// The keys of so many tables are kept.
const MOST_KEYS: usize = 100;

/// `keys.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct KeyRing {
    /// The latest to have got a seat is last. Those that never have come first.
    keys: Vec<TableKey>,
    /// Missing from version 1. Version 2 has hyphens in its invitation, and not dots.
    #[serde(default, deserialize_with = "if_still_usable")]
    pub last_joined: Option<LastJoined>,
}

#[derive(Serialize, Deserialize)]
struct TableKey {
    /// An earlier release may have left one here that is short or mistyped.
    code: String,
    key: SeatKey,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LastJoined {
    pub invitation: Invitation,
    /// One's own, there.
    pub name: Name,
    /// `None` if the host had no seat.
    pub host: Option<Name>,
    /// One has not left it on purpose, heard that it is closed, or failed to rejoin it.
    pub interrupted: bool,
}

/// The ring, for one run of the game. What cannot be saved lasts as long as any clone of this.
#[derive(Clone)]
pub struct Keys(Rc<RefCell<Keeper>>);

struct Keeper {
    files: SideFiles,
    /// They are made to the file as it then is, since other games change it too.
    unsaved: Vec<Change>,
    notices: Vec<Notice>,
}

type Change = Box<dyn Fn(&mut KeyRing)>;

/// A way back that cannot be read, as with a code from before encryption, must not cost the keys.
fn if_still_usable<'de, D: Deserializer<'de>>(field: D) -> Result<Option<LastJoined>, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(field)?).ok())
}

impl KeyRing {
    /// A table that gave a seat later has a higher place.
    pub fn place_of(&self, code: &Code) -> Option<usize> {
        self.keys.iter().position(|known| known.code == code.as_str())
    }

    pub fn key_of(&self, code: &Code) -> Option<SeatKey> {
        self.place_of(code).map(|place| self.keys[place].key)
    }

    pub fn holds(&self, key: SeatKey) -> bool {
        self.keys.iter().any(|known| known.key == key)
    }

    /// Until it gets a seat, a key takes the place of no other but one like itself.
    fn add_untried(&mut self, code: &Code, key: SeatKey) {
        if self.place_of(code).is_none() {
            let excess = self.keys.len().saturating_sub(MOST_KEYS);
            self.keys.splice(..excess, [TableKey { code: code.as_str().to_owned(), key }]);
        }
    }

    fn put_last(&mut self, code: &Code, key: SeatKey) {
        self.keys.retain(|known| known.code != code.as_str());
        self.keys.push(TableKey { code: code.as_str().to_owned(), key });
        self.keys.drain(..self.keys.len().saturating_sub(MOST_KEYS));
    }
}

impl Keys {
    pub fn kept_in(files: &SideFiles) -> Self {
        let files = SideFiles::at(files.destination().clone());
        Self(Rc::new(RefCell::new(Keeper { files, unsaved: Vec::new(), notices: Vec::new() })))
    }

    pub fn ring(&self) -> KeyRing {
        let mut keeper = self.0.borrow_mut();
        keeper.save();
        let mut ring = keeper.load();
        keeper.unsaved.iter().for_each(|change| change(&mut ring));
        ring
    }

    /// A new one is saved before it is used, in case the game ends before the answer comes.
    pub fn key_for(&self, code: &Code) -> SeatKey {
        let new = SeatKey::random();
        let untried = code.clone();
        self.change(move |ring| ring.add_untried(&untried, new));
        self.ring().key_of(code).unwrap_or(new)
    }

    /// Only a guest who is a person has a way back.
    pub fn note_seated(&self, code: Code, key: SeatKey, way_back: Option<LastJoined>) {
        self.change(move |ring| {
            ring.put_last(&code, key);
            ring.last_joined = way_back.clone().or(ring.last_joined.take());
        });
    }

    /// Another window may have joined another table since.
    pub fn note_over(&self, invitation: Invitation) {
        self.change(move |ring| {
            if let Some(last) = ring.last_joined.as_mut().filter(|it| it.invitation == invitation) {
                last.interrupted = false;
            }
        });
    }

    /// Tries again, if there is anything that could not be saved.
    pub fn save(&self) {
        self.0.borrow_mut().save();
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.0.borrow().notices.clone()
    }

    fn change(&self, change: impl Fn(&mut KeyRing) + 'static) {
        self.0.borrow_mut().unsaved.push(Box::new(change));
        self.save();
    }
}

impl Keeper {
    fn load(&mut self) -> KeyRing {
        let loaded = self.files.load();
        self.take_notices();
        loaded
            .unwrap_or_else(|error| {
                self.notices.push(Notice { kind: Kind::Keys, trouble: error.into() });
                None
            })
            .unwrap_or_default()
    }

    fn save(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        self.files.change(|saved: Option<KeyRing>| {
            let mut ring = saved.unwrap_or_default();
            self.unsaved.iter().for_each(|change| change(&mut ring));
            ring
        });
        if self.files.has(Kind::Keys) && !self.files.is_behind(Kind::Keys) {
            self.unsaved.clear();
        }
        self.take_notices();
    }

    /// That a file was set aside stays true, though the next look at it finds nothing wrong.
    fn take_notices(&mut self) {
        self.notices.retain(|notice| !notice.trouble.stops_saving());
        self.notices = Notice::distinct([&self.notices, self.files.notices()].concat());
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.save();
    }
}

impl Stored for KeyRing {
    const KIND: Kind = Kind::Keys;
    const VERSION: u64 = 3;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        parse(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Disk;

    #[test]
    fn calls_that_reach_no_table_push_out_no_key_that_has_had_a_seat() {
        let keys = Keys::kept_in(&SideFiles::at(Disk::default().folder()));
        let sit_down = |code: Code| keys.note_seated(code.clone(), keys.key_for(&code), None);
        let codes: Vec<_> = (0..MOST_KEYS).map(|_| Code::random()).collect();
        for code in &codes {
            keys.key_for(&Code::random());
            sit_down(code.clone());
            keys.key_for(&Code::random());
        }
        let ring = keys.ring();
        assert!(codes.iter().all(|code| ring.place_of(code).is_some()));
        assert_eq!(ring.keys.len(), MOST_KEYS + 1);
    }

    #[test]
    fn a_key_that_is_still_unsaved_back_at_the_menu_is_saved_as_the_game_ends() {
        let disk = Disk::default();
        let files = SideFiles::at(disk.folder());
        let keys = Keys::kept_in(&files);
        let code = Code::random();
        disk.jam(Kind::Keys);
        let key = keys.key_for(&code);
        disk.mend();
        drop(keys);
        assert_eq!(Keys::kept_in(&files).ring().key_of(&code), Some(key));
    }

    #[test]
    fn a_key_that_cannot_be_saved_lasts_for_the_run_and_is_saved_when_it_can_be() {
        let disk = Disk::default();
        let files = SideFiles::at(disk.folder());
        let keys = Keys::kept_in(&files);
        let code = Code::random();
        disk.jam(Kind::Keys);
        let key = keys.key_for(&code);
        assert_eq!((keys.key_for(&code), keys.notices().len()), (key, 1));

        disk.mend();
        keys.save();
        assert_eq!((Keys::kept_in(&files).key_for(&code), keys.notices().len()), (key, 0));
    }
}
