//! The saved table. `docs/saving.md` gives the format and the promises.

mod file;
mod format;
mod restore;

use std::io;
use std::path::PathBuf;

use super::progress::Progress;
use file::{Claim, SaveFile};
use format::SavedGame;
use restore::Unreadable;

/// Where the table is kept.
pub enum Place {
    Nowhere,
    DataFolder,
    File(PathBuf),
}

/// Whether the player described the new table, with a seed, a stack or credits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Usual,
    Described,
}

/// Something to tell the player. Play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside { damage: Damage, new_name: PathBuf },
    LeftInPlace { damage: Damage, path: PathBuf },
    InUse(PathBuf),
    CannotSave { path: PathBuf, reason: String },
    NoDataFolder,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    TooLarge,
    NotUtf8,
    Malformed(String),
    /// This field holds what no game could have left there.
    Impossible(&'static str),
}

/// Why there can be no play at all. The file is left as it is.
#[derive(Debug)]
pub enum OpenError {
    AlreadyHoldsTable(PathBuf),
    Newer { path: PathBuf, version: u64 },
    CannotRead { path: PathBuf, error: io::Error },
}

/// Keeps the saved table up to date, and knows what has gone wrong with that.
#[derive(Default)]
pub struct Keeper {
    file: Option<SaveFile>,
    /// Stands until the first command.
    set_aside: Option<Notice>,
    /// Stands for as long as play is not being saved.
    trouble: Option<Notice>,
    told: Vec<Notice>,
}

impl Keeper {
    pub fn open(place: Place, origin: Origin) -> Result<(Self, Option<Progress>), OpenError> {
        let path = match place {
            Place::Nowhere => return Ok((Self::default(), None)),
            Place::File(path) => path,
            Place::DataFolder => match file::usual_path() {
                Some(path) => path,
                None => return Ok((Self::unsaved(Notice::NoDataFolder), None)),
            },
        };
        let mut file = SaveFile::new(&path);
        // Claim before reading, so that no other game can save in between.
        let claim = file.claim();
        let saved = match file.read() {
            Ok(bytes) => bytes.map(|bytes| restore::progress(&bytes)).transpose(),
            Err(error) => return Err(OpenError::CannotRead { path, error }),
        };

        Ok(match saved {
            Err(Unreadable::Newer(version)) => return Err(OpenError::Newer { path, version }),
            Ok(Some(_)) if origin == Origin::Described => {
                return Err(OpenError::AlreadyHoldsTable(path));
            }
            // A copy of the other game's table would give away its cards, so this is a new one.
            _ if matches!(claim, Ok(Claim::Taken)) => (Self::unsaved(Notice::InUse(path)), None),
            Ok(progress) => (Self { file: Some(file), ..Self::default() }, progress),
            Err(Unreadable::Damaged(damage)) => match file.set_aside() {
                Ok(new_name) => {
                    let set_aside = Some(Notice::SetAside { damage, new_name });
                    (Self { file: Some(file), set_aside, ..Self::default() }, None)
                }
                Err(_) => (Self::unsaved(Notice::LeftInPlace { damage, path }), None),
            },
        })
    }

    fn unsaved(reason: Notice) -> Self {
        Self { trouble: Some(reason), ..Self::default() }
    }

    /// A failure becomes a notice, and the next save tries again.
    pub fn save(&mut self, progress: &Progress) {
        let Some(file) = &mut self.file else { return };
        let path = file.path().to_owned();
        self.trouble = match file.claim() {
            Ok(Claim::Taken) => {
                self.file = None;
                Some(Notice::InUse(path))
            }
            claim => claim
                .and_then(|_| file.replace(&SavedGame::of(progress).to_bytes()?))
                .err()
                .map(|error| Notice::CannotSave { path, reason: error.to_string() }),
        };
    }

    pub fn forget_old_news(&mut self) {
        self.set_aside = None;
    }

    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.set_aside.iter().chain(&self.trouble)
    }

    pub fn take_new_notices(&mut self) -> Vec<Notice> {
        let standing = Vec::from_iter(self.notices().cloned());
        let new = standing.iter().filter(|notice| !self.told.contains(notice)).cloned().collect();
        self.told = standing;
        new
    }
}
