//! What can go wrong with a file.

use std::io;
use std::path::PathBuf;

use super::Kind;

/// Something to tell the player. Play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub kind: Kind,
    pub trouble: Trouble,
}

impl Notice {
    /// One for each cause. A full disk is one trouble, however many files it stops.
    pub fn distinct(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut kept = Vec::<Self>::new();
        for notice in all {
            if !kept.iter().any(|earlier| earlier.has_cause_of(&notice)) {
                kept.push(notice);
            }
        }
        kept
    }

    fn has_cause_of(&self, other: &Self) -> bool {
        use Trouble::CannotSave;
        match (&self.trouble, &other.trouble) {
            (CannotSave { reason, .. }, CannotSave { reason: others, .. }) => reason == others,
            (own, others) => own == others,
        }
    }
}

/// For whoever says each notice once.
#[derive(Default)]
pub struct ToldNotices(Vec<Notice>);

impl ToldNotices {
    /// Those of the current notices that were not there last time.
    pub fn fresh(&mut self, current: Vec<Notice>) -> Vec<Notice> {
        let is_fresh = |notice: &&Notice| !self.0.iter().any(|told| told.has_cause_of(notice));
        let fresh = current.iter().filter(is_fresh).cloned().collect();
        self.0 = current;
        fresh
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside {
        damage: Damage,
        new_name: PathBuf,
    },
    LeftInPlace {
        damage: Damage,
        path: PathBuf,
    },
    /// The file never was one of this kind.
    Foreign(PathBuf),
    /// A later release wrote it.
    Newer(PathBuf),
    InUse(PathBuf),
    /// The file is not what this game last read or wrote.
    Changed(PathBuf),
    ReadOnly(PathBuf),
    CannotSave {
        path: PathBuf,
        reason: String,
    },
    NotRemoved {
        path: PathBuf,
        reason: String,
    },
    /// What was about to be written would not open again.
    WouldNotOpen(Damage),
    NoDataFolder,
}

/// What is wrong with the contents of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    TooLarge,
    NotUtf8,
    Malformed(String),
    /// This field holds what no game could have left there.
    Impossible(&'static str),
}

/// Why a file can be neither opened nor done without. It is left as it is.
#[derive(Debug)]
pub enum OpenError {
    AlreadyHoldsTable(PathBuf),
    Newer { path: PathBuf, version: u64 },
    CannotRead { path: PathBuf, error: io::Error },
}

impl Trouble {
    /// Whether play is going unsaved.
    pub fn stops_saving(&self) -> bool {
        !matches!(self, Self::SetAside { .. } | Self::NotRemoved { .. })
    }
}

/// For a file that play can go on without.
impl From<OpenError> for Trouble {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::AlreadyHoldsTable(path) => Self::Foreign(path),
            OpenError::Newer { path, .. } => Self::Newer(path),
            OpenError::CannotRead { path, error } => {
                Self::CannotSave { path, reason: error.to_string() }
            }
        }
    }
}
