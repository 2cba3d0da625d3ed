//! What each key means at the table, in each mode.

use super::mode::Mode;
use crate::player::client::{Client, Intent};
use crate::table::Command;
use crate::table::notation::move_for_key;
use crate::ui::input::starts_amount;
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
    EditTalk,
    StartMatch,
    ShowPodium,
    ShowLastHand,
    /// Enter, on the podium.
    Rematch,
    /// The start of a bet, when the match is over.
    RefuseBet,
    /// It may be part of a line that was meant for a table that has gone.
    Ignore,
}

pub enum Reference {
    Help,
    Statistics,
    History,
    Chart,
}

impl Action {
    /// `None` if the key means nothing in that mode.
    pub fn of(key: &Key, mode: Mode, client: &Client) -> Option<Self> {
        let is_enter = *key == Key::Confirm;
        let table = &client.snapshot().table;
        Some(match (mode, key.letter()) {
            (Mode::Closed, _) if *key == Key::Back => Self::GoBack,
            (Mode::Closed, _) => Self::Ignore,
            (Mode::Talk, _) => Self::EditTalk,
            (Mode::YesOrNo(_), letter) => Self::Intend(Intent::Confirm(letter == Some('Y'))),
            (_, Some('T')) if table.sharing.is_some() => Self::Talk,
            (Mode::Watching, _) => Self::Intend(Intent::StopWatching),
            (Mode::Count, _) if is_enter => Self::TellCount,
            (Mode::Count, Some('0'..='9' | '+' | '-')) => Self::EditCount,
            (Mode::Count, _) if *key == Key::Erase => Self::EditCount,
            (Mode::WaitingRoom, _) if is_enter && table.players.len() > 1 => Self::StartMatch,
            (Mode::LastHand, _) if is_enter => Self::ShowPodium,
            (Mode::Podium, _) if is_enter => Self::Rematch,
            (Mode::Podium, Some('L')) => Self::ShowLastHand,
            (Mode::LastHand | Mode::Podium, Some(it)) if starts_amount(it) || it == 'M' => {
                Self::RefuseBet
            }
            (Mode::WaitingRoom | Mode::LastHand | Mode::Podium, _) => Self::anywhere(key)?,
            (Mode::Broke, _) if is_enter => Self::Intend(Intent::Command(Command::Reset)),
            (Mode::Moves, Some('?')) => Self::Intend(Intent::Hint),
            // Letters go into an amount that is being typed, so that "1e3" cannot turn into 13.
            (_, Some(letter)) if mode.is_typing_bet() && !matches!(letter, 'W' | '?' | 'Q') => {
                Self::EditBet
            }
            _ => Self::in_play(key),
        })
    }

    /// Whether it puts credits or a hand at stake.
    pub fn commits(&self) -> bool {
        matches!(self, Self::Deal | Self::TellCount | Self::Intend(Intent::Command(_)))
    }

    fn in_play(key: &Key) -> Self {
        if let Some(choice) = key.letter().and_then(move_for_key) {
            return Self::Intend(Intent::Command(Command::Play(choice)));
        }
        match (key, key.letter()) {
            (Key::Confirm, _) => Self::Deal,
            (_, Some('X')) => Self::Intend(Intent::Command(Command::Reset)),
            (_, Some('W')) => Self::Watch,
            _ => Self::anywhere(key).unwrap_or(Self::EditBet),
        }
    }

    fn anywhere(key: &Key) -> Option<Self> {
        Some(match (key, key.letter()) {
            _ if key.goes_back() => Self::GoBack,
            _ if key.asks_for_help() => Self::Open(Reference::Help),
            (Key::Tab, _) => Self::Open(Reference::Statistics),
            (_, Some('B')) => Self::Open(Reference::Chart),
            (_, Some('L')) => Self::Open(Reference::History),
            (_, Some('C')) => Self::Intend(Intent::ToggleGrading),
            (_, Some('K')) => Self::Intend(Intent::ToggleCount),
            (_, Some('V')) => Self::ShowInvitation,
            _ => return None,
        })
    }
}
