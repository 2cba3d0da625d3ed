//! What a key means just now: the client's [`Cue`], unless something on the screen comes first. The
//! headline, the key bar and the key handler each match on the [`Mode`], and pages ask it too.

use super::TableScene;
use super::bet_field::Typing;
use super::finale::FinalePage;
use crate::player::client::{Client, Cue, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A shared table has gone, and its standings stay until Esc.
    Closed,
    /// The same, but the table may yet answer.
    Unanswered,
    /// A line of talk is being typed. It outlasts the table, so that no letter of it is taken for a key.
    Talk,
    YesOrNo(Question),
    /// A host is asked whether to close the table, and may keep it instead.
    CloseOrKeep,
    /// The computer has the seat.
    Watching,
    /// The cards are still moving.
    Dealing,
    /// The same, but one's own part is over, and the next bet can be typed.
    Finishing(Typing),
    /// The coach has asked for the count.
    Count(Question),
    LastHand,
    Podium,
    /// A host waits for friends, before the first match or at a table that is reopened.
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
        if !client.is_seated() {
            return Picture::Closed;
        }
        match self.finales.front().and_then(|finale| finale.page(self.now)) {
            Some(FinalePage::LastHand) => Picture::LastHand,
            Some(FinalePage::Podium) => Picture::Podium,
            None if client.hosts_waiting_room() => Picture::WaitingRoom,
            None if self.playback.current().is_some() => Picture::Dealing,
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

    #[cfg(test)]
    pub fn bet_in_field(&self, client: &Client) -> Option<String> {
        self.bet.text(client)
    }

    pub(super) fn mode(&self, client: &Client) -> Mode {
        let typing = self.bet.typing();
        if self.talk.draft.is_some() {
            return Mode::Talk;
        }
        match (client.cue(), self.picture(client)) {
            (Cue::Closed, _) if client.can_call_again() => Mode::Unanswered,
            (Cue::Closed, _) | (_, Picture::Closed) => Mode::Closed,
            (Cue::Answer(Question::Count(_)), Picture::Dealing) => Mode::Dealing,
            (Cue::Answer(question @ Question::Count(_)), _) => Mode::Count(question),
            (Cue::Answer(Question::Leave), _) if client.can_keep_table() => Mode::CloseOrKeep,
            (Cue::Answer(question), _) => Mode::YesOrNo(question),
            (Cue::Watch, _) => Mode::Watching,
            (_, Picture::Dealing) if self.shows_next_bet(client) => Mode::Finishing(typing),
            (_, Picture::Dealing) => Mode::Dealing,
            (_, Picture::LastHand) => Mode::LastHand,
            (_, Picture::Podium) | (Cue::Rematch, Picture::Felt) => Mode::Podium,
            (_, Picture::WaitingRoom) | (Cue::Begin, Picture::Felt) => Mode::WaitingRoom,
            (Cue::Out, Picture::Felt) => Mode::Out,
            (Cue::Move(_), Picture::Felt) => Mode::Moves,
            (Cue::Broke, Picture::Felt) => Mode::Broke,
            (Cue::Bet(_), Picture::Felt) => Mode::Bet(typing),
            (Cue::Wait, Picture::Felt) if self.bet.text(client).is_some() => Mode::NextBet(typing),
            (Cue::Wait, Picture::Felt) => Mode::BetIsDown,
        }
    }

    /// While the cards move. It must not give away how they end, so it goes by what is on show.
    fn shows_next_bet(&self, client: &Client) -> bool {
        let view = self.on_show(client);
        let has_next_bet = !view.table.shows_last_round()
            && !view.table.is_out(view.own_seat)
            && !view.own().has_bet();
        has_next_bet
            && view.own().hands.iter().all(|hand| hand.ending.is_some())
            && client.snapshot().decision().is_none()
    }
}

impl Mode {
    /// The one that is on show. Talk and moving cards put a question off.
    pub fn question(self) -> Option<Question> {
        match self {
            Self::YesOrNo(question) | Self::Count(question) => Some(question),
            Self::CloseOrKeep => Some(Question::Leave),
            _ => None,
        }
    }

    pub fn is_typing_bet(self) -> bool {
        matches!(self, Self::Bet(Typing::Midway) | Self::NextBet(Typing::Midway))
    }
}
