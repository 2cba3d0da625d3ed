//! The file that keeps the choice.

use serde::{Deserialize, Serialize};

use crate::store::{Damage, Kind, OpenError, SideFiles, Stored, parse};
use crate::table::notation::NamedRules;
use crate::table::{Computers, Setup};

/// `rules.json`.
#[derive(Serialize, Deserialize)]
struct SavedChoice {
    rules: NamedRules,
    /// How many computer players are seated.
    computers: usize,
}

pub fn recall(files: &mut SideFiles) -> Result<Option<Setup>, OpenError> {
    files.load()
}

pub fn remember(setup: Setup, files: &mut SideFiles) {
    let rules = NamedRules::of(&setup.rules);
    let computers = setup.computers.get();
    files.change(|_: Option<Setup>| SavedChoice { rules, computers });
}

impl Stored for Setup {
    const KIND: Kind = Kind::Rules;
    const VERSION: u64 = 1;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let saved: SavedChoice = parse(text)?;
        let rules = saved.rules.read().ok_or(Damage::Impossible("rules"))?;
        let setup = Computers::new(saved.computers).map(|computers| Self { rules, computers });
        setup.filter(|setup| setup.has_room()).ok_or(Damage::Impossible("computers"))
    }
}
