//! What each key means at the table.

use crate::player::client::{Client, Intent, Question};
use crate::table::Command;
use crate::table::notation::move_for_key;
use crate::ui::screen::key::Key;

pub enum Action {
    Intend(Intent),
    /// Bets what the field holds.
    Deal,
    Watch,
    /// Enter, in answer to the coach.
    TellCount,
    EditCount,
    EditBet,
    GoBack,
    Open(Reference),
    ShowInvitation,
    Talk,
}

pub enum Reference {
    Help,
    Statistics,
    History,
    Chart,
}

impl Action {
    pub fn of(key: &Key, client: &Client, is_typing_bet: bool) -> Self {
        let is_for_count =
            *key == Key::Erase || matches!(key.letter(), Some('0'..='9' | '+' | '-'));
        match client.question() {
            _ if client.is_watching()
                && key.letter() == Some('T')
                && client.snapshot().table.sharing.is_some() =>
            {
                Self::Talk
            }
            _ if client.is_watching() => Self::Intend(Intent::StopWatching),
            Some(Question::Count(_)) if *key == Key::Confirm => Self::TellCount,
            Some(Question::Count(_)) if is_for_count => Self::EditCount,
            Some(Question::Count(_)) | None => Self::in_play(key, client, is_typing_bet),
            Some(_) => Self::Intend(Intent::Confirm(key.letter() == Some('Y'))),
        }
    }

    /// Whether it puts credits or a hand at stake.
    pub fn commits(&self) -> bool {
        matches!(self, Self::Deal | Self::TellCount | Self::Intend(Intent::Command(_)))
    }

    fn in_play(key: &Key, client: &Client, is_typing_bet: bool) -> Self {
        let snapshot = client.snapshot();
        // Letters go into an amount that is being typed, so that "1e3" cannot turn into 13.
        let letter = key.letter().filter(|letter| !is_typing_bet || matches!(letter, 'W' | '?'));
        if let Some(choice) = letter.and_then(move_for_key) {
            return Self::Intend(Intent::Command(Command::Play(choice)));
        }
        match (key, letter) {
            _ if key.goes_back() => Self::GoBack,
            (Key::Confirm, _) if client.is_broke() => Self::Intend(Intent::Command(Command::Reset)),
            (Key::Confirm, _) => Self::Deal,
            (Key::Tab, _) => Self::Open(Reference::Statistics),
            (_, Some('?')) if snapshot.decision().is_some() => Self::Intend(Intent::Hint),
            (Key::Help, _) | (_, Some('?' | 'I')) => Self::Open(Reference::Help),
            (_, Some('B')) => Self::Open(Reference::Chart),
            (_, Some('L')) => Self::Open(Reference::History),
            (_, Some('C')) => Self::Intend(Intent::ToggleGrading),
            (_, Some('K')) => Self::Intend(Intent::ToggleCount),
            (_, Some('T')) if snapshot.table.sharing.is_some() => Self::Talk,
            (_, Some('V')) => Self::ShowInvitation,
            (_, Some('X')) => Self::Intend(Intent::Command(Command::Reset)),
            (_, Some('W')) => Self::Watch,
            _ => Self::EditBet,
        }
    }
}
