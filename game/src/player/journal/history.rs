//! The latest rounds, card by card and move by move.

use std::collections::VecDeque;
use std::mem;

use crate::host::protocol::View;
use crate::table::{Bet, Credits, Move, PlayingCard};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// Oldest first.
    pub rounds: VecDeque<PastRound>,
    /// Of the round that is being played.
    pub(super) moves: Vec<NotedMove>,
    /// The coach's mark for a move that has been sent, and not yet played.
    pub(super) next_mark: Option<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastRound {
    pub bet: Bet,
    pub hands: Vec<Vec<PlayingCard>>,
    pub dealer: Vec<PlayingCard>,
    pub moves: Vec<NotedMove>,
    pub net: Credits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotedMove {
    pub choice: Move,
    /// The best move, if the coach found this one a mistake.
    pub instead_of: Option<Move>,
}

impl History {
    pub const MOST_ROUNDS: usize = 100;

    /// More than any round can take.
    pub(super) const MOST_MOVES: usize = 100;

    pub(super) fn note_move(&mut self, choice: Move) {
        self.moves.push(NotedMove { choice, instead_of: self.next_mark.take() });
        self.moves.truncate(Self::MOST_MOVES);
    }

    pub(super) fn note_round(&mut self, settled: View) {
        self.next_mark = None;
        let own = settled.own();
        let moves = mem::take(&mut self.moves);
        let (Some(bet), Some(net)) = (own.bet, own.net()) else { return };
        let hands = own.hands.iter().map(|hand| hand.cards.clone()).collect();
        let dealer = settled.table.dealer.cards.clone();
        self.rounds.push_back(PastRound { bet, hands, dealer, moves, net });
        self.rounds.drain(..self.rounds.len().saturating_sub(Self::MOST_ROUNDS));
    }
}
