//! What a person is to do next. Each display takes its prompt and the meaning of its input from this.

use super::{Client, Question};
use crate::host::protocol::Stage;
use crate::table::{Bet, Decision};

#[derive(Clone, Copy)]
pub enum Cue {
    /// The sitting is over.
    Closed,
    Answer(Question),
    /// The computer has the seat.
    Watch,
    /// A host is to say when to go on.
    Begin,
    Move(Decision),
    /// The match is over.
    Rematch,
    /// One has no part in the rest of this match.
    Out,
    Broke,
    /// With the bet that repeats.
    Bet(Bet),
    /// One's bet is down, or others are playing.
    Wait,
}

impl Client {
    pub fn hosts_waiting_room(&self) -> bool {
        self.snapshot.table.waiting_room().is_some() && self.invitation().is_some()
    }

    /// The first of these that applies.
    pub fn cue(&self) -> Cue {
        let table = &self.snapshot.table;
        if !self.is_seated() {
            Cue::Closed
        } else if let Some(question) = self.question {
            Cue::Answer(question)
        } else if self.is_watching() {
            Cue::Watch
        } else if self.hosts_waiting_room() {
            Cue::Begin
        } else if let Some(decision) = self.snapshot.decision() {
            Cue::Move(decision)
        } else if table.stage() == Some(Stage::Over) {
            Cue::Rematch
        } else if table.is_out(self.snapshot.own_seat) {
            Cue::Out
        } else if self.is_broke() {
            Cue::Broke
        } else {
            self.repeat_bet().map_or(Cue::Wait, Cue::Bet)
        }
    }
}
