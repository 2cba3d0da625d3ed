//! Trouble with the saved table.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use super::without_controls;
use crate::sitting::{Damage, Notice, OpenError};

/// The most of a JSON error to repeat. It can quote any length of the file.
const LONGEST_DETAIL: usize = 100;

fn shown(path: &Path) -> String {
    without_controls(&path.display().to_string())
}

/// A notice in few enough words to stay on the screen during play.
pub fn brief(notice: &Notice) -> String {
    match notice {
        Notice::SetAside { .. } => "A damaged save was set aside.".to_owned(),
        Notice::LeftInPlace { .. } => "Not saving: the save is damaged.".to_owned(),
        Notice::InUse(_) => "Not saving: the save is in use.".to_owned(),
        Notice::CannotSave { reason, .. } => format!("Not saving: {reason}."),
        Notice::NoDataFolder => "Not saving: there is no data folder.".to_owned(),
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::SetAside { damage, new_name } => write!(
                f,
                "The saved game is damaged, so this is a new table. It was set aside as {} \
                 ({damage}).",
                shown(new_name)
            ),
            Self::LeftInPlace { damage, path } => write!(
                f,
                "The saved game is damaged and cannot be set aside, so this new table will not be \
                 saved. See {} ({damage}).",
                shown(path)
            ),
            Self::InUse(path) => {
                write!(
                    f,
                    "The saved game is in use by another game, so this new table will not be \
                     saved. See {}.",
                    shown(path)
                )
            }
            Self::CannotSave { path, reason } => {
                write!(
                    f,
                    "Cannot save: {reason}. Play goes on, and any earlier save stays in {}.",
                    shown(path)
                )
            }
            Self::NoDataFolder => write!(
                f,
                "There is no data folder, so play will not be saved. Name a file with --save."
            ),
        }
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is over 1 MB"),
            Self::NotUtf8 => write!(f, "it is not UTF-8 text"),
            Self::Malformed(detail) => {
                write!(f, "bad JSON: {:.LONGEST_DETAIL$}", without_controls(detail))
            }
            Self::Impossible(field) => write!(f, "\"{field}\" is impossible"),
        }
    }
}

impl Display for OpenError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::AlreadyHoldsTable(path) => write!(
                f,
                "--seed, --stack and --credits set up a new table, but {} already holds one. Leave \
                 them out, or name another file.",
                shown(path)
            ),
            Self::Newer { path, version } => write!(
                f,
                "{} was saved by a newer version of the game (format {version}), and is left \
                 untouched. Update the game, or play with --no-save.",
                shown(path)
            ),
            Self::CannotRead { path, error } => write!(
                f,
                "cannot read the saved game {}: {error}. Name another file with --save, or play \
                 with --no-save.",
                shown(path)
            ),
        }
    }
}
