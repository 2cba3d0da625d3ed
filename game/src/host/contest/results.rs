//! What a table remembers of finished matches: who has won, and who has yet to hear.

use crate::host::protocol::{MOST_RESULTS, MatchId, Name, Scoreboard};

/// Past this, whoever has the fewest wins is forgotten.
pub(super) const MOST_WINNERS: usize = 100;

#[derive(Default)]
pub struct Winners(pub(super) Vec<Winner>);

pub(super) struct Winner {
    pub name: Name,
    pub wins: u64,
}

/// Oldest first. Some may be from earlier tables under the same invitation.
#[derive(Clone, Default)]
pub struct OwedResults(pub(super) Vec<Unheard>);

#[derive(Clone)]
pub(super) struct Unheard {
    pub board: Scoreboard,
    pub owed_to: Vec<Name>,
}

impl Winners {
    pub fn wins_of(&self, name: &Name) -> u64 {
        let winner = self.0.iter().find(|winner| winner.name.is_like(name));
        winner.map_or(0, |winner| winner.wins)
    }

    pub(super) fn count_win(&mut self, name: &Name) {
        let wins = self.wins_of(name).saturating_add(1);
        self.0.retain(|winner| !winner.name.is_like(name));
        self.0.sort_by_key(|winner| winner.wins);
        if self.0.len() == MOST_WINNERS {
            self.0.remove(0);
        }
        self.0.push(Winner { name: name.clone(), wins });
    }
}

impl OwedResults {
    pub fn to(&self, name: &Name) -> impl Iterator<Item = &Scoreboard> {
        let is_owed = |unheard: &&Unheard| unheard.owed_to.iter().any(|it| it.is_like(name));
        self.0.iter().filter(is_owed).map(|unheard| &unheard.board)
    }

    pub fn has_any_for(&self, name: &Name) -> bool {
        self.to(name).next().is_some()
    }

    /// When there are too many, the first to go is one that would enter nobody's record.
    pub(super) fn owe(&mut self, board: Scoreboard) {
        if self.0.len() == MOST_RESULTS {
            let least_missed = self.0.iter().position(|it| !it.enters_a_record());
            self.0.remove(least_missed.unwrap_or(0));
        }
        let people = board.places.iter().filter(|place| place.temperament.is_none());
        let owed_to = people.map(|place| place.name.clone()).collect();
        self.0.push(Unheard { board, owed_to });
    }

    /// Keeps each result for those of its people whom `is_owed` picks.
    pub fn retain(&mut self, is_owed: impl Fn(&Name, MatchId) -> bool) {
        for Unheard { board, owed_to } in &mut self.0 {
            owed_to.retain(|name| is_owed(name, board.id));
        }
        self.0.retain(|unheard| !unheard.owed_to.is_empty());
    }
}

impl Unheard {
    fn enters_a_record(&self) -> bool {
        let mut places = self.owed_to.iter().filter_map(|name| self.board.place_named(name));
        places.any(|place| place.part.has_bet_by_hand)
    }
}
