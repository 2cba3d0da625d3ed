//! The kinds of file, and where each one lives.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use etcetera::BaseStrategy;

use super::Folder;
use super::permissions::Access;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Table,
    Match,
    SharedTable,
    Keys,
    Rules,
    Training,
    Player,
}

/// Where the user wants something kept.
#[derive(Clone)]
pub enum Destination {
    Nowhere,
    Folder(Rc<dyn Folder>),
    File(PathBuf),
}

/// The path that a [`Destination`] comes to.
pub enum Location {
    /// The name is the game's own, so whatever is found there was once the game's.
    InDataFolder(PathBuf),
    Named(PathBuf),
}

impl Kind {
    /// The `kind` field of the file, and its name in the data folder.
    pub(super) fn tag(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Match => "match",
            Self::SharedTable => "shared-table",
            Self::Keys => "keys",
            Self::Rules => "rules",
            Self::Training => "training",
            Self::Player => "player",
        }
    }

    pub(super) fn access(self) -> Access {
        match self {
            Self::SharedTable | Self::Keys => Access::OwnerOnly,
            Self::Table | Self::Match | Self::Rules | Self::Training | Self::Player => {
                Access::AsBefore
            }
        }
    }

    pub(super) fn in_data_folder(self) -> Option<Location> {
        let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
        let path = folders.data_dir().join("terminal-blackjack").join(self.tag());
        Some(Location::InDataFolder(path.with_extension("json")))
    }
}

impl Location {
    pub fn path(&self) -> &Path {
        match self {
            Self::InDataFolder(path) | Self::Named(path) => path,
        }
    }
}
