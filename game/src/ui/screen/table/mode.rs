//! What a key means just now. This is decided here alone: the picture, the key bar and the key
//! handler each match on the [`Mode`].

use super::TableScene;
use super::ending::Face;
use crate::host::protocol::Stage;
use crate::player::client::{Client, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A shared table has gone, and its standings stay until Esc.
    Closed,
    /// A line of talk is being typed.
    Talk,
    /// The computer has the seat.
    Watching,
    /// The cards are still moving.
    Dealing,
    YesOrNo(Question),
    /// The coach has asked for the count.
    Count,
    LastHand,
    Podium,
    /// A host waits for friends, before the first match.
    WaitingRoom,
    /// One has no part in the rest of this match.
    Out,
    Moves,
    Broke,
    Bet,
    /// The others are playing, and the next bet can be typed.
    NextBet,
    BetIsDown,
}

impl TableScene {
    pub(super) fn mode(&self, client: &Client) -> Mode {
        match (self.mode_of_picture(client), client.question()) {
            (Mode::Closed, _) => Mode::Closed,
            _ if self.talk.draft.is_some() => Mode::Talk,
            _ if client.is_watching() => Mode::Watching,
            (Mode::Dealing, _) => Mode::Dealing,
            (_, Some(Question::Count(_))) => Mode::Count,
            (_, Some(question)) => Mode::YesOrNo(question),
            (mode, None) => mode,
        }
    }

    /// Talk, watching and questions take the keys, but leave the picture as it would be without them.
    pub(super) fn mode_of_picture(&self, client: &Client) -> Mode {
        let snapshot = client.snapshot();
        match self.endings.front().and_then(|ending| ending.face(self.now)) {
            _ if !client.is_seated() => Mode::Closed,
            Some(Face::LastHand) => Mode::LastHand,
            Some(Face::Podium) => Mode::Podium,
            None if self.playback.current().is_some() => Mode::Dealing,
            None if self.is_waiting_for_friends(client) => Mode::WaitingRoom,
            None if snapshot.table.is_out(snapshot.own_seat) => Mode::Out,
            None if snapshot.decision().is_some() => Mode::Moves,
            None if client.is_broke() => Mode::Broke,
            None if snapshot.offer.max_bet.is_ok() => Mode::Bet,
            None if self.bet.text(client).is_some() => Mode::NextBet,
            None => Mode::BetIsDown,
        }
    }

    /// Only a field that is on show takes letters.
    pub(super) fn is_typing_bet(&self, mode: Mode) -> bool {
        matches!(mode, Mode::Bet | Mode::NextBet) && self.bet.is_being_typed()
    }

    fn is_waiting_for_friends(&self, client: &Client) -> bool {
        let snapshot = client.snapshot();
        let Some(board) = &snapshot.table.scoreboard else { return false };
        let has_started = self.has_left_waiting_room || board.is_rematch();
        let is_alone = snapshot.others().next().is_none();
        client.invitation().is_some()
            && board.stage == Stage::Gathering
            && !snapshot.own().has_bet()
            && (is_alone || !has_started)
    }
}
