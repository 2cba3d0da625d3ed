//! The two things that are kept at home, each in one file with its journal: the table, and a match.

use serde::{Deserialize, Serialize};

use crate::host::{Attendance, Host, SavedContest, SavedTable, SavedTableV1};
use crate::player::journal::{Journal, SavedJournal};
use crate::store::{Damage, Kind, Stored, parse};

/// All that lasts from one sitting to the next.
pub struct Game {
    pub host: Host,
    pub journal: Journal,
}

pub struct KeptMatch(pub Game);

/// `table.json` or the file of `--save`. With a match, it is `match.json`.
#[derive(Serialize)]
pub struct SavedGame {
    #[serde(flatten)]
    table: SavedTable,
    #[serde(flatten)]
    journal: SavedJournal,
    #[serde(flatten)]
    contest: Option<SavedMatch>,
}

#[derive(Serialize, Deserialize)]
struct SavedMatch {
    #[serde(rename = "match")]
    contest: SavedContest,
}

impl SavedGame {
    pub fn of(host: &Host, journal: &Journal) -> Self {
        Self {
            table: SavedTable::of(host),
            journal: SavedJournal::of(journal),
            contest: SavedContest::of(host).map(|contest| SavedMatch { contest }),
        }
    }
}

impl Game {
    fn at(table: &SavedTable, text: &str) -> Result<Self, Damage> {
        let journal = parse::<SavedJournal>(text)?.restore()?;
        if !table.is_for_one() {
            return Err(Damage::Impossible("seats"));
        }
        Ok(Self { host: table.restore(Attendance::AT_HOME)?, journal })
    }
}

impl Stored for Game {
    const KIND: Kind = Kind::Table;
    const VERSION: u64 = 2;

    fn restore(version: u64, text: &str) -> Result<Self, Damage> {
        match version {
            1 => Self::at(&parse::<SavedTableV1>(text)?.into(), text),
            _ => Self::at(&parse(text)?, text),
        }
    }
}

impl Stored for KeptMatch {
    const KIND: Kind = Kind::Match;
    const VERSION: u64 = 1;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let Game { host, journal } = Game::at(&parse(text)?, text)?;
        let host = parse::<SavedMatch>(text)?.contest.restore(host);
        Ok(Self(Game { host: host.ok_or(Damage::Impossible("match"))?, journal }))
    }
}
