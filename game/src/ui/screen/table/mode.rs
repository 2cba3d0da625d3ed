//! What a key means just now. This is decided here alone: the prompt, the key bar and the key
//! handler each match on the [`Mode`].

use super::TableScene;
use super::bet_field::Typing;
use super::finale::FinalePage;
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
    Bet(Typing),
    /// The others are playing, and the next bet can be typed.
    NextBet(Typing),
    BetIsDown,
}

/// What fills the table. Talk, watching and questions take the keys, but leave this as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    Closed,
    LastHand,
    Podium,
    Dealing,
    WaitingRoom,
    Felt,
}

impl TableScene {
    pub(super) fn picture(&self, client: &Client) -> Picture {
        match self.finales.front().and_then(|finale| finale.page(self.now)) {
            _ if !client.is_seated() => Picture::Closed,
            Some(FinalePage::LastHand) => Picture::LastHand,
            Some(FinalePage::Podium) => Picture::Podium,
            None if self.playback.current().is_some() => Picture::Dealing,
            None if self.is_in_waiting_room => Picture::WaitingRoom,
            None => Picture::Felt,
        }
    }

    /// One's own hands, as far as they can be seen just now.
    #[cfg(test)]
    pub fn own_cards_on_show(&self, client: &Client) -> Vec<Vec<crate::table::PlayingCard>> {
        let hands = self.on_show(client).own().hands.iter().map(|hand| hand.cards.clone());
        match self.picture(client) {
            Picture::Felt | Picture::Dealing | Picture::LastHand => hands.collect(),
            Picture::Closed | Picture::Podium | Picture::WaitingRoom => Vec::new(),
        }
    }

    pub(super) fn mode(&self, client: &Client) -> Mode {
        let snapshot = client.snapshot();
        match (self.picture(client), client.question()) {
            (Picture::Closed, _) => Mode::Closed,
            _ if self.talk.draft.is_some() => Mode::Talk,
            _ if client.is_watching() => Mode::Watching,
            (Picture::Dealing, _) => Mode::Dealing,
            (_, Some(Question::Count(_))) => Mode::Count,
            (_, Some(question)) => Mode::YesOrNo(question),
            (Picture::LastHand, None) => Mode::LastHand,
            (Picture::Podium, None) => Mode::Podium,
            (Picture::WaitingRoom, None) => Mode::WaitingRoom,
            _ if snapshot.table.is_out(snapshot.own_seat) => Mode::Out,
            _ if snapshot.decision().is_some() => Mode::Moves,
            _ if client.is_broke() => Mode::Broke,
            _ if snapshot.offer.max_bet.is_ok() => Mode::Bet(self.bet.typing()),
            _ if self.bet.text(client).is_some() => Mode::NextBet(self.bet.typing()),
            _ => Mode::BetIsDown,
        }
    }
}

impl Mode {
    pub fn is_typing_bet(self) -> bool {
        matches!(self, Self::Bet(Typing::Midway) | Self::NextBet(Typing::Midway))
    }
}
