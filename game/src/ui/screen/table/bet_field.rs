//! The amount that Enter will bet.

use crate::host::protocol::Snapshot;
use crate::player::client::Client;
use crate::table::Bet;
use crate::ui::input::{self, BetError, LONGEST_LINE};
use crate::ui::screen::key::Key;

/// The stops of the up and down arrows from 10 up. They repeat at each power of ten.
const CHIP_STOPS: [u64; 6] = [10, 15, 20, 25, 50, 75];

pub enum BetField {
    /// The last bet again.
    Repeat,
    /// As high as it goes.
    Most,
    /// An amount that typing will replace.
    Selected(String),
    /// An amount that typing will add to.
    Typing(String),
}

/// Whether letters go into the amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Idle,
    Midway,
}

/// Why a key changed nothing.
pub enum Unedited {
    TooLong,
    BadPaste,
}

impl BetField {
    pub fn typing(&self) -> Typing {
        match self {
            Self::Typing(text) if !text.is_empty() => Typing::Midway,
            _ => Typing::Idle,
        }
    }

    /// What the field shows. There is none on one's own turn, or with nothing to bet. While the
    /// others play there is, so that the next bet can be ready.
    pub fn text(&self, client: &Client) -> Option<String> {
        let most = most(client)?;
        Some(match self {
            Self::Most => most.amount().to_string(),
            Self::Repeat => client.repeat_bet_up_to(most).amount().to_string(),
            Self::Selected(text) | Self::Typing(text) => text.clone(),
        })
    }

    /// The same, but with no hint of whether the round will leave enough for it.
    pub fn before_the_result(&self, client: &Client) -> String {
        match self {
            Self::Repeat | Self::Most => client.journal().last_bet.amount().to_string(),
            Self::Selected(text) | Self::Typing(text) => text.clone(),
        }
    }

    pub fn read(&self, client: &Client) -> Result<Bet, BetError> {
        input::bet(&self.text(client).unwrap_or_default(), client.snapshot())
    }

    /// Whether one key has set it to all that one has. That key means a match in the menu.
    pub fn is_all_in(&self, bet: Bet, snapshot: &Snapshot) -> bool {
        let leaves_nothing = snapshot.own().credits < bet.credits() + Bet::MIN.credits();
        matches!(self, Self::Most) && leaves_nothing && snapshot.table.scoreboard.is_none()
    }

    /// Lets the next digit start afresh.
    pub fn select(&mut self) {
        if let Self::Typing(text) = self {
            *self = Self::Selected(std::mem::take(text));
        }
    }

    /// Applies a key. `previous` is the letter before it, which may have begun `max` or `half`.
    pub fn edit(
        &mut self,
        key: &Key,
        previous: Option<char>,
        client: &Client,
    ) -> Result<(), Unedited> {
        let Some((mut text, most)) = self.text(client).zip(most(client)) else { return Ok(()) };
        let typed = self.read(client).map(Bet::amount).or_else(|_| text.parse());
        let amount = typed.unwrap_or(client.journal().last_bet.amount());
        let set_to = |amount: u64| {
            // A step that goes nowhere does not make M's bet a considered one.
            if matches!(self, Self::Most) && amount >= most.amount() {
                return Self::Most;
            }
            Self::Selected(amount.min(most.amount()).max(least(client).amount()).to_string())
        };
        *self = match key {
            Key::Up => set_to(chips().find(|&chip| chip > amount).unwrap_or(u64::MAX)),
            Key::Down => set_to(chips().take_while(|&chip| chip < amount).last().unwrap_or(0)),
            Key::Right => set_to(amount.saturating_add(1)),
            Key::Left => set_to(amount.saturating_sub(1)),
            Key::Erase => {
                text.pop();
                Self::Typing(text)
            }
            Key::Symbol(_) if text.len() >= LONGEST_LINE => return Err(Unedited::TooLong),
            Key::Symbol(symbol) if self.typing() == Typing::Midway => {
                Self::Typing(format!("{text}{}", input::narrow(*symbol)))
            }
            Key::Symbol(_) if key.letter() == Some('M') => Self::Most,
            Key::Symbol(_) if key.letter() == Some('A') => {
                let start = previous.filter(|letter| matches!(letter, 'H' | 'M'));
                Self::Typing(start.into_iter().collect::<String>().to_lowercase() + "a")
            }
            Key::Symbol(symbol) => Self::Typing(input::narrow(*symbol).to_string()),
            Key::Paste(pasted) => {
                let bet = input::bet(pasted, client.snapshot()).map_err(|_| Unedited::BadPaste)?;
                Self::Selected(bet.amount().to_string())
            }
            _ => return Ok(()),
        };
        Ok(())
    }
}

fn most(client: &Client) -> Option<Bet> {
    let snapshot = client.snapshot();
    let is_waiting = snapshot.own().is_playing() && snapshot.decision().is_none();
    snapshot.offer.max_bet.ok().or(is_waiting.then_some(snapshot.table.bet_limit()))
}

fn least(client: &Client) -> Bet {
    client.snapshot().table.min_bet()
}

/// 1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 150 and so on, to the table limit.
fn chips() -> impl Iterator<Item = u64> {
    let powers = std::iter::successors(Some(1), |power| Some(power * 10));
    let stops = powers.flat_map(|power| CHIP_STOPS.map(|stop| stop * power));
    [1, 2, 5].into_iter().chain(stops).take_while(|&chip| chip <= Bet::MAX.amount())
}
