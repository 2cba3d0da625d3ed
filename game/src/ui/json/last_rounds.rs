//! How each match ended for a program's seat. An answer shows only one moment, so the seat's last
//! round is kept until the answer that gives the result.

use std::collections::HashMap;

use super::state::State;
use crate::host::protocol::{PublicTable, Scoreboard, Snapshot, View};

#[derive(Default)]
pub struct LastRounds {
    /// The table at the end of the seat's latest round, by the number of the match.
    tables: HashMap<u64, PublicTable>,
}

impl LastRounds {
    pub fn follow(&mut self, view: View) {
        if let (Some(board), Some(_)) = (&view.table.scoreboard, view.own().takings) {
            self.tables.insert(board.id.number, view.table.clone());
        }
    }

    pub fn forget_before(&mut self, board: &Scoreboard) {
        self.tables.retain(|&number, _| number >= board.id.number);
    }

    pub fn state_with_result(&self, board: &Scoreboard, snapshot: &Snapshot) -> State {
        if snapshot.table.is_at(board.id) {
            return self.state_of(snapshot);
        }
        self.with_last_round(State::of_earlier_result(board, snapshot), board, snapshot)
    }

    /// A seat that is out of a match goes on seeing the round that put it out.
    pub fn state_of(&self, snapshot: &Snapshot) -> State {
        let state = State::of(snapshot);
        match &snapshot.table.scoreboard {
            Some(board)
                if board.place_named(&snapshot.own().name).is_some_and(|it| !it.is_in()) =>
            {
                self.with_last_round(state, board, snapshot)
            }
            _ => state,
        }
    }

    fn with_last_round(&self, state: State, board: &Scoreboard, snapshot: &Snapshot) -> State {
        match self.tables.get(&board.id.number) {
            Some(table) => state.showing(View { table, own_seat: snapshot.own_seat }),
            None => state,
        }
    }
}
