//! Trouble with files. The reason comes before the path, which a narrow window may cut short.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use super::{capitalized, without_controls};
use crate::store::{Damage, Kind, Notice, OpenError, Trouble};

/// The most of a JSON error to repeat. It can quote any length of the file.
const LONGEST_DETAIL: usize = 100;

fn shown(path: &Path) -> String {
    without_controls(&path.display().to_string())
}

fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Table => "saved game",
        Kind::Match => "saved match",
        Kind::SharedTable => "saved shared table",
        Kind::Keys => "file of seat keys",
        Kind::Rules => "saved choice of rules",
        Kind::Player => "record of matches",
        Kind::Training => "training record",
    }
}

fn holds_play(kind: Kind) -> bool {
    matches!(kind, Kind::Table | Kind::Match | Kind::SharedTable)
}

/// A notice in few enough words to stay on the screen during play.
pub fn brief(notice: &Notice) -> String {
    let file = short_noun(notice.kind);
    match notice.trouble {
        Trouble::SetAside { .. } => format!("A damaged {file} was set aside."),
        Trouble::NotRemoved { .. } => format!("The {file} could not be removed."),
        _ => format!("Not saving: {}.", cause(notice)),
    }
}

fn short_noun(kind: Kind) -> &'static str {
    if kind == Kind::Table { "save" } else { noun(kind) }
}

pub fn cause(Notice { kind, trouble }: &Notice) -> String {
    let file = short_noun(*kind);
    match trouble {
        Trouble::SetAside { .. } | Trouble::LeftInPlace { .. } => format!("the {file} is damaged"),
        Trouble::Foreign(_) => format!("that file is no {file}"),
        Trouble::Newer(_) => format!("the {file} needs a newer game"),
        Trouble::InUse(_) => format!("the {file} is in use"),
        Trouble::Changed(_) => format!("another {file} turned up"),
        Trouble::ReadOnly(_) => format!("the {file} is read-only"),
        Trouble::CannotSave { reason, .. } | Trouble::NotRemoved { reason, .. } => reason.clone(),
        Trouble::WouldNotOpen(_) => "the numbers are too large".to_owned(),
        Trouble::NoDataFolder => "there is no data folder".to_owned(),
    }
}

/// For the end of a sitting whose last state is not on disk.
pub fn farewell(notice: &Notice) -> String {
    let loss = if holds_play(notice.kind) { "The last state was not saved. " } else { "" };
    format!("warning: {loss}{notice}")
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let file = noun(self.kind);
        let sequel = match self.kind {
            Kind::SharedTable => "it cannot be reopened",
            Kind::Keys => "its seats cannot be rejoined",
            Kind::Table | Kind::Match | Kind::Rules | Kind::Player | Kind::Training => {
                "this is a new one"
            }
        };
        let left_alone = |reason: String, path: &Path| {
            let reason = capitalized(&reason);
            let loss =
                if holds_play(self.kind) { "play is not saved" } else { "misses what is new" };
            format!("{reason}, so it is left alone and {loss}. See {}.", shown(path))
        };
        f.write_str(&match &self.trouble {
            Trouble::SetAside { damage, new_name } => format!(
                "The {file} is damaged ({damage}), so {sequel}. It was set aside as {}.",
                shown(new_name)
            ),
            Trouble::LeftInPlace { damage, path } => {
                left_alone(format!("the {file} is damaged ({damage}) and cannot be moved"), path)
            }
            Trouble::Foreign(path) => left_alone(format!("that file is not a {file}"), path),
            Trouble::Newer(path) => {
                left_alone(format!("the {file} was saved by a newer version of the game"), path)
            }
            Trouble::InUse(path) => {
                left_alone(format!("the {file} is in use by another game"), path)
            }
            Trouble::Changed(path) => {
                left_alone("a file that this game did not load has turned up".to_owned(), path)
            }
            Trouble::ReadOnly(path) => left_alone(format!("the {file} is read-only"), path),
            Trouble::CannotSave { path, reason } => format!(
                "Cannot save: {reason}. Play goes on, and any earlier save stays. See {}.",
                shown(path)
            ),
            Trouble::NotRemoved { path, reason } => format!(
                "The table has stopped, but its file could not be removed: {reason}. Its invitation \
                 still works at your next table, until you delete {}.",
                shown(path)
            ),
            Trouble::WouldNotOpen(damage) => format!(
                "Cannot save: the {file} would not open again ({damage}). The earlier one stays."
            ),
            Trouble::NoDataFolder => {
                format!("There is no data folder, so the {file} cannot be kept there.")
            }
        })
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
                 untouched. Update the game, or play without that file.",
                shown(path)
            ),
            Self::CannotRead { path, error } => write!(
                f,
                "cannot read {}: {error}. Mend or move it, or name another file with --save.",
                shown(path)
            ),
        }
    }
}
