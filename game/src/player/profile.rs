//! What a player keeps from table to table: the name that they last gave, and their matches.

use serde::{Deserialize, Serialize};

use crate::host::protocol::Name;
use crate::store::{Damage, Kind, SideFiles, Stored, parse};
use crate::table::SeatNumber;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: Option<Name>,
    /// A match counts from its first deal, so one that is given up counts too.
    pub played: u64,
    pub won: u64,
    pub best_finish: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct SavedProfile {
    #[serde(deserialize_with = "Option::deserialize")]
    name: Option<String>,
    matches_played: u64,
    matches_won: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    best_finish: Option<usize>,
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
            let Self { name, played, won, best_finish } = profile;
            let name = name.as_ref().map(Name::to_string);
            SavedProfile { name, matches_played: played, matches_won: won, best_finish }
        });
    }

    pub fn count_start(&mut self) {
        self.played = self.played.saturating_add(1);
    }

    pub fn count_finish(&mut self, place: usize) {
        self.won = self.won.saturating_add((place == 1).into());
        self.played = self.played.max(self.won);
        self.best_finish = Some(self.best_finish.map_or(place, |best| best.min(place)));
    }
}

impl Stored for Profile {
    const KIND: Kind = Kind::Player;
    const VERSION: u64 = 1;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let SavedProfile { name, matches_played: played, matches_won: won, best_finish } =
            parse(text)?;
        if won > played {
            return Err(Damage::Impossible("matches_won"));
        }
        if best_finish.is_some_and(|place| !(1..=SeatNumber::MOST.get()).contains(&place)) {
            return Err(Damage::Impossible("best_finish"));
        }
        let name =
            name.map(|name| name.parse()).transpose().map_err(|_| Damage::Impossible("name"))?;
        Ok(Self { name, played, won, best_finish })
    }
}
