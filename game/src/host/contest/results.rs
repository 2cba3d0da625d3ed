//! What a table remembers of its finished matches: who has won, and who has yet to hear.

use crate::host::protocol::{MOST_RESULTS, MatchId, Name, Scoreboard};

/// Past this, whoever has the fewest wins is forgotten.
pub(super) const MOST_WINNERS: usize = 100;

#[derive(Default)]
pub struct MatchResults {
    pub(super) winners: Vec<Winner>,
    /// Oldest first.
    pub(super) unheard: Vec<Unheard>,
}

pub(super) struct Winner {
    pub name: Name,
    pub wins: u64,
}

pub(super) struct Unheard {
    pub board: Scoreboard,
    pub owed_to: Vec<Name>,
}

impl MatchResults {
    pub fn wins_of(&self, name: &Name) -> u64 {
        let winner = self.winners.iter().find(|winner| winner.name.is_like(name));
        winner.map_or(0, |winner| winner.wins)
    }

    pub fn owed_to(&self, name: &Name) -> impl Iterator<Item = &Scoreboard> {
        let is_owed = |unheard: &&Unheard| unheard.owed_to.iter().any(|it| it.is_like(name));
        self.unheard.iter().filter(is_owed).map(|unheard| &unheard.board)
    }

    pub(super) fn count_win(&mut self, name: &Name) {
        let wins = self.wins_of(name).saturating_add(1);
        self.winners.retain(|winner| !winner.name.is_like(name));
        self.winners.sort_by_key(|winner| winner.wins);
        if self.winners.len() == MOST_WINNERS {
            self.winners.remove(0);
        }
        self.winners.push(Winner { name: name.clone(), wins });
    }

    /// When there are too many, the first to go is one that would enter nobody's record.
    pub(super) fn owe(&mut self, board: Scoreboard) {
        if self.unheard.len() == MOST_RESULTS {
            let least_missed = self.unheard.iter().position(|it| !it.enters_a_record());
            self.unheard.remove(least_missed.unwrap_or(0));
        }
        let people = board.places.iter().filter(|place| place.temperament.is_none());
        let owed_to = people.map(|place| place.name.clone()).collect();
        self.unheard.push(Unheard { board, owed_to });
    }

    pub(super) fn note_heard(&mut self, name: &Name, id: MatchId) {
        for unheard in self.unheard.iter_mut().filter(|it| it.board.id == id) {
            unheard.owed_to.retain(|it| !it.is_like(name));
        }
        self.unheard.retain(|unheard| !unheard.owed_to.is_empty());
    }
}

impl Unheard {
    fn enters_a_record(&self) -> bool {
        let mut places = self.owed_to.iter().filter_map(|name| self.board.place_named(name));
        places.any(|place| place.part.has_bet_by_hand)
    }
}
