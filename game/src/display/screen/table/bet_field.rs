//! The amount that Enter will bet.

use crate::display::screen::key::Key;
use crate::input::{self, BetError, LONGEST_LINE};
use crate::sitting::Sitting;
use crate::table::Bet;

/// The stops of the up and down arrows from 10 up. They repeat at each power of ten.
const CHIP_STOPS: [u64; 6] = [10, 15, 20, 25, 50, 75];

pub enum BetField {
    /// The last bet again.
    Repeat,
    /// An amount that typing will replace.
    Selected(String),
    /// An amount that typing will add to.
    Typing(String),
}

impl BetField {
    pub fn is_being_typed(&self) -> bool {
        matches!(self, Self::Typing(text) if !text.is_empty())
    }

    /// What the field shows. `None` when no bet can be placed.
    pub fn text(&self, sitting: &Sitting) -> Option<String> {
        let repeat = sitting.repeat_bet().ok()?;
        Some(match self {
            Self::Repeat => repeat.amount().to_string(),
            Self::Selected(text) | Self::Typing(text) => text.clone(),
        })
    }

    pub fn read(&self, sitting: &Sitting) -> Result<Bet, BetError> {
        input::bet(&self.text(sitting).unwrap_or_default(), sitting.view())
    }

    /// Lets the next digit start afresh.
    pub fn select(&mut self) {
        if let Self::Typing(text) = self {
            *self = Self::Selected(std::mem::take(text));
        }
    }

    /// Applies a key. One that has nothing to do with bets changes nothing.
    pub fn edit(&mut self, key: &Key, sitting: &Sitting) -> Result<(), &'static str> {
        let (Some(mut text), Ok(most)) = (self.text(sitting), sitting.view().max_bet()) else {
            return if matches!(key, Key::Paste(_)) { Err(PASTE_IGNORED) } else { Ok(()) };
        };
        let amount = self.read(sitting).ok().or(sitting.repeat_bet().ok()).map_or(0, Bet::amount);
        let set_to = |amount: u64| {
            Self::Selected(amount.clamp(Bet::MIN.amount(), most.amount()).to_string())
        };
        *self = match key {
            Key::Up => set_to(chips().find(|&chip| chip > amount).unwrap_or(u64::MAX)),
            Key::Down => set_to(chips().take_while(|&chip| chip < amount).last().unwrap_or(0)),
            Key::Right => set_to(amount + 1),
            Key::Left => set_to(amount.saturating_sub(1)),
            Key::Symbol('m' | 'M') => set_to(most.amount()),
            Key::Erase => {
                text.pop();
                Self::Typing(text)
            }
            Key::Symbol(symbol) if self.is_being_typed() => {
                if text.len() >= LONGEST_LINE {
                    return Err("That is too long for a bet.");
                }
                text.push(*symbol);
                Self::Typing(text)
            }
            Key::Symbol(symbol) if input::starts_amount(*symbol) || matches!(symbol, 'a' | 'A') => {
                Self::Typing(symbol.to_string())
            }
            Key::Paste(pasted) => {
                let bet = input::bet(pasted, sitting.view()).map_err(|_| PASTE_IGNORED)?;
                Self::Selected(bet.amount().to_string())
            }
            _ => return Ok(()),
        };
        Ok(())
    }
}

const PASTE_IGNORED: &str = "The paste was ignored. Only a bet can be pasted.";

/// 1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 150 and so on, to the table limit.
fn chips() -> impl Iterator<Item = u64> {
    let powers = std::iter::successors(Some(1), |power| Some(power * 10));
    let stops = powers.flat_map(|power| CHIP_STOPS.map(|stop| stop * power));
    [1, 2, 5].into_iter().chain(stops).take_while(|&chip| chip <= Bet::MAX.amount())
}
