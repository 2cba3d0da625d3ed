//! What a player keeps from table to table: the name that they last gave, and their matches.

use serde::{Deserialize, Serialize};

use crate::host::protocol::{MatchId, Name, Place, Scoreboard, Sharing, Stage};
use crate::store::{Damage, Kind, SideFiles, Stored, parse};
use crate::table::MOST_SEATS;

/// A table can send a result again only until it learns that it was heard, so a few will do.
const MOST_REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: Option<Name>,
    /// With those that were given up.
    pub played: u64,
    pub won: u64,
    pub best_finish: Option<usize>,
    /// The latest matches that are in these figures, oldest first.
    counted: Vec<Counted>,
}

/// One's place in a match that is to enter the record.
#[derive(Clone)]
pub struct Entry {
    pub id: MatchId,
    own: Place,
    /// If it is not over, it was given up.
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Counted {
    /// A string, because many JSON tools round numbers this long.
    series: String,
    number: u64,
    /// Two people at one table may share a machine, and so a record.
    name: Name,
    /// Such a match comes back if its file could not be written. Missing before version 3.
    #[serde(default)]
    given_up: bool,
}

/// `player.json`.
#[derive(Serialize, Deserialize)]
struct SavedProfile {
    #[serde(deserialize_with = "Option::deserialize")]
    name: Option<String>,
    matches_played: u64,
    matches_won: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    best_finish: Option<usize>,
    /// The latest [`MOST_REMEMBERED`] matches, so that none counts twice. Missing from version 1.
    #[serde(default)]
    counted: Vec<Counted>,
}

impl Entry {
    /// A match in which one never bet is not one's own, and one with an arranged shoe is practice.
    pub fn of(board: &Scoreboard, name: &Name, table: Option<Sharing>) -> Option<Self> {
        let is_practice = table.is_some_and(|sharing| sharing.is_arranged);
        let own = board.place_named(name).filter(|own| own.part.has_bet_by_hand && !is_practice)?;
        Some(Self { id: board.id, own: own.clone(), stage: board.stage })
    }
}

impl Counted {
    fn of(Entry { id, own, stage }: &Entry) -> Self {
        Self {
            series: id.series.to_string(),
            number: id.number,
            name: own.name.clone(),
            given_up: *stage != Stage::Over,
        }
    }
}

impl Profile {
    /// One that cannot be read is as good as none, and the first change will say why.
    pub fn load(files: &mut SideFiles) -> Self {
        files.load().ok().flatten().unwrap_or_default()
    }

    pub fn change(files: &mut SideFiles, change: impl FnOnce(&mut Self)) {
        files.change(|saved: Option<Self>| {
            let mut profile = saved.unwrap_or_default();
            change(&mut profile);
            let Self { name, played, won, best_finish, counted } = profile;
            let name = name.as_ref().map(Name::to_string);
            SavedProfile { name, matches_played: played, matches_won: won, best_finish, counted }
        });
    }

    pub fn has_counted(&self, entry: &Entry) -> bool {
        self.counted.contains(&Counted::of(entry))
    }

    /// A match that was given up, or in which the computer helped, is played but is no win and no best
    /// finish.
    pub fn count(&mut self, entry: &Entry) {
        if self.has_counted(entry) {
            return;
        }
        let own = &entry.own;
        let counted = Counted::of(entry);
        let other_ending = Counted { given_up: !counted.given_up, ..counted.clone() };
        let was_played = own.part.is_counted_as_played || self.counted.contains(&other_ending);
        self.counted.push(counted);
        self.counted.drain(..self.counted.len().saturating_sub(MOST_REMEMBERED));
        if !was_played {
            self.played = self.played.saturating_add(1);
        }
        if entry.stage == Stage::Over && !own.part.was_helped {
            self.won = self.won.saturating_add((own.place == 1).into());
            self.best_finish = Some(self.best_finish.map_or(own.place, |best| best.min(own.place)));
        }
        // A match from an older file may have been counted as played in some other record.
        self.played = self.played.max(self.won);
    }
}

impl Stored for Profile {
    const KIND: Kind = Kind::Player;
    const VERSION: u64 = 3;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let SavedProfile { name, matches_played: played, matches_won: won, best_finish, counted } =
            parse(text)?;
        if won > played {
            return Err(Damage::Impossible("matches_won"));
        }
        if best_finish.is_some_and(|place| !(1..=MOST_SEATS).contains(&place)) {
            return Err(Damage::Impossible("best_finish"));
        }
        let name =
            name.map(|name| name.parse()).transpose().map_err(|_| Damage::Impossible("name"))?;
        Ok(Self { name, played, won, best_finish, counted })
    }
}
