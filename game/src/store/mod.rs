//! Safe files. `docs/saving.md` says what a player can count on, and [`Stored`] what a file is.
//!
//! A [`Store`] replaces only what it has itself read or written, and writes only what it would
//! open. Trouble becomes a [`Notice`], and play goes on.

mod envelope;
mod file;
mod kind;
mod medium;
mod permissions;
mod side_files;
mod trouble;

use std::marker::PhantomData;

use serde::Serialize;

pub use envelope::{Stored, parse};
pub use kind::{Destination, Kind, Location};
pub use medium::{Folder, Medium};
pub use side_files::SideFiles;
pub use trouble::{Damage, Notice, OpenError, ToldNotices, Trouble};

use envelope::Unreadable;
use file::{SafeFile, cannot_save};
use medium::DataFolder;

/// What to do about a file that already holds something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfSaved {
    Resume,
    /// The user described a new table, with a seed, a stack or credits.
    Refuse,
}

/// Keeps one `T` on disk, and knows what has gone wrong with that.
pub struct Store<T> {
    /// `None` if nothing is to be saved.
    file: Option<Box<dyn Medium>>,
    /// What the file held when this store last read or wrote it.
    known: Vec<u8>,
    set_aside: Option<Trouble>,
    /// Why the latest state is not on disk.
    trouble: Option<Trouble>,
    contents: PhantomData<T>,
}

impl<T: Stored> Store<T> {
    pub fn open(at: &Destination, if_saved: IfSaved) -> Result<(Self, Option<T>), OpenError> {
        match at {
            Destination::Nowhere => Ok((Self::nowhere(), None)),
            Destination::Folder(folder) => match folder.file(T::KIND) {
                Some(file) => Self::open_file(file, if_saved),
                None => Ok((Self::unsaved(Some(Trouble::NoDataFolder)), None)),
            },
            Destination::File(path) => {
                let file = SafeFile::new(Location::Named(path.clone()), T::KIND.access());
                Self::open_file(Box::new(file), if_saved)
            }
        }
    }

    /// For a file that play can go on without.
    pub fn open_if_possible(at: &Destination) -> (Self, Option<T>) {
        Self::open(at, IfSaved::Resume)
            .unwrap_or_else(|error| (Self::unsaved(Some(error.into())), None))
    }

    fn open_file(
        mut file: Box<dyn Medium>,
        if_saved: IfSaved,
    ) -> Result<(Self, Option<T>), OpenError> {
        let path = file.path();
        let give_up = |trouble| Ok((Self::unsaved(Some(trouble)), None));
        // On Windows, reading would get in the way of the game that has the lock. A file that the user
        // named must be read first, since one that is no save gets no lock beside it.
        if let Location::InDataFolder(_) = file.location()
            && let Err(in_use @ Trouble::InUse(_)) = file.claim()
        {
            return give_up(in_use);
        }
        let known =
            file.read().map_err(|error| OpenError::CannotRead { path: path.clone(), error })?;
        let is_ours = |file: &dyn Medium| {
            matches!(file.location(), Location::InDataFolder(_)) || envelope::was_a_table(&known)
        };

        let saved = match envelope::open(&known) {
            Ok(Some(_)) if if_saved == IfSaved::Refuse => {
                return Err(OpenError::AlreadyHoldsTable(path));
            }
            Ok(saved) => Ok(saved),
            Err(Unreadable::Newer(version)) => return Err(OpenError::Newer { path, version }),
            Err(Unreadable::Damaged(damage)) if is_ours(&*file) => Err(damage),
            Err(_) => return give_up(Trouble::Foreign(path)),
        };
        // A copy of the other game's table would give away its cards, so this one starts afresh.
        if let Err(in_use @ Trouble::InUse(_)) = file.claim() {
            return give_up(in_use);
        }
        if file.read().is_ok_and(|now| now != known) {
            return give_up(Trouble::InUse(path));
        }

        match saved {
            Ok(saved) => Ok((Self { file: Some(file), known, ..Self::unsaved(None) }, saved)),
            Err(damage) => match file.set_aside() {
                Ok(new_name) => {
                    let set_aside = Some(Trouble::SetAside { damage, new_name });
                    Ok((Self { file: Some(file), set_aside, ..Self::unsaved(None) }, None))
                }
                Err(_) => give_up(Trouble::LeftInPlace { damage, path }),
            },
        }
    }

    pub fn nowhere() -> Self {
        Self::unsaved(None)
    }

    fn unsaved(trouble: Option<Trouble>) -> Self {
        Self { file: None, known: Vec::new(), set_aside: None, trouble, contents: PhantomData }
    }

    /// Saves what `contents` gives, if there is a file. After a failure, the next save tries again.
    pub fn save<C: Serialize>(&mut self, contents: impl FnOnce() -> C) {
        if let Some(file) = &mut self.file {
            match Self::write(&mut **file, &self.known, &contents()) {
                Ok(bytes) => {
                    self.known = bytes;
                    self.trouble = None;
                }
                Err(trouble) => self.trouble = Some(trouble),
            }
        }
    }

    fn write(
        file: &mut dyn Medium,
        known: &[u8],
        new: &impl Serialize,
    ) -> Result<Vec<u8>, Trouble> {
        let bytes = envelope::seal::<T>(new).map_err(Trouble::WouldNotOpen)?;
        if let Err(Unreadable::Damaged(damage)) = envelope::open::<T>(&bytes) {
            return Err(Trouble::WouldNotOpen(damage));
        }
        file.claim()?;
        let found = file.read().map_err(cannot_save(&file.path()))?;
        if !found.is_empty() && found != known {
            return Err(Trouble::Changed(file.path()));
        }
        if found != bytes {
            file.replace(&bytes)?;
        }
        Ok(bytes)
    }

    /// Stops saving, and deletes the file if it holds what this store last read or wrote.
    pub fn discard(&mut self) {
        let is_own = |found| self.has_file() && found == self.known;
        let file = self.file.as_ref().filter(|file| file.read().is_ok_and(is_own));
        self.trouble = file.and_then(|file| {
            let reason = file.remove().err()?.to_string();
            Some(Trouble::NotRemoved { path: file.path(), reason })
        });
        self.file = None;
        if self.trouble.is_none() {
            self.known.clear();
        }
    }

    /// Whether any state is on disk, if not the latest.
    pub fn has_file(&self) -> bool {
        !self.known.is_empty()
    }

    /// Whether the latest state is on disk.
    pub fn is_saving(&self) -> bool {
        self.file.is_some() && self.trouble.is_none()
    }

    /// What the user should know just now.
    pub fn notices(&self) -> Vec<Notice> {
        let troubles = self.set_aside.iter().chain(&self.trouble).cloned();
        troubles.map(|trouble| Notice { kind: T::KIND, trouble }).collect()
    }

    /// Drops the notice of a file that was set aside, once the user has played on.
    pub fn forget_old_news(&mut self) {
        self.set_aside = None;
    }
}
