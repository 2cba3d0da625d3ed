//! How each match ended for a program's seat. An answer shows only one moment, so the seat's last
//! round is kept until the answer that gives the result.

use std::collections::HashMap;

use super::state::State;
use crate::host::protocol::{MatchId, PublicTable, Scoreboard, Snapshot, View};

#[derive(Default)]
pub struct LastRounds {
    /// The table at the end of the seat's latest round in each match.
    tables: HashMap<MatchId, PublicTable>,
}

impl LastRounds {
    pub fn follow(&mut self, view: View) {
        if let (Some(board), Some(_)) = (&view.table.scoreboard, view.own().takings) {
            self.tables.insert(board.id, view.table.clone());
        }
    }

    pub fn forget_before(&mut self, board: &Scoreboard) {
        self.tables.retain(|id, _| !id.next().leads_up_to(board.id));
    }

    pub fn state_with_result(&self, board: &Scoreboard, snapshot: &Snapshot) -> State {
        if snapshot.table.is_at(board.id) {
            return self.state_of(snapshot);
        }
        State::of_earlier_result(board, snapshot, self.tables.get(&board.id))
    }

    /// A seat that is out of a match goes on seeing the round that put it out.
    pub fn state_of(&self, snapshot: &Snapshot) -> State {
        let has_gone_out = |board: &&Scoreboard| {
            board.place_named(&snapshot.own().name).is_some_and(|place| !place.is_in())
        };
        let board = snapshot.table.scoreboard.as_ref().filter(has_gone_out);
        let last_round = board.and_then(|board| self.tables.get(&board.id));
        State::of(snapshot, last_round.or(Some(&snapshot.table)))
    }
}
