//! One taken seat, as everyone sees it.

use cards::Score;
use serde::{Deserialize, Serialize};

use super::Name;
use crate::table::{
    Bet, Credits, Ending, PlayerHand, PlayingCard, SeatNumber, Settlement, Takings, is_bust,
    score_of,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: SeatNumber,
    pub name: Name,
    pub presence: Presence,
    pub is_hosting: bool,
    /// Let the clock run out, and is not waited for until their next command.
    pub is_away: bool,
    pub credits: Credits,
    /// The gain of all their rounds at this table. A reset adds nothing to it.
    pub winnings: Credits,
    pub next_bet: Option<Bet>,
    /// In a match, this is all that shows of a bet until the deal.
    pub has_secret_bet: bool,
    /// Until the rematch has its first deal.
    pub wants_rematch: bool,
    /// The initial bet of the round on the felt.
    pub bet: Option<Bet>,
    pub hands: Vec<Hand>,
    pub insurance: Credits,
    pub takings: Option<Takings>,
}

/// Someone who has played at a shared table and left it. They stay in its standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departed {
    pub name: Name,
    pub seat: Option<SeatNumber>,
    pub winnings: Credits,
    /// Of matches.
    pub wins: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// The connection is lost, and the seat is kept.
    Dropped,
    /// Has left on purpose. The seat is free once the round is over.
    Leaving,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Vec<PlayingCard>,
    pub stake: Credits,
    pub ending: Option<Ending>,
    pub settlement: Option<Settlement>,
}

impl Player {
    /// Whether they have cards in a round that is not over.
    pub fn is_playing(&self) -> bool {
        self.bet.is_some() && self.takings.is_none()
    }

    pub fn has_bet(&self) -> bool {
        self.next_bet.is_some() || self.has_secret_bet
    }

    /// What they have on the table, which is theirs until it is lost. A secret bet is still among
    /// their credits.
    pub fn staked(&self) -> Credits {
        if self.is_playing() {
            self.insurance + self.hands.iter().map(|hand| hand.stake).sum()
        } else {
            self.next_bet.map_or(Credits::ZERO, Bet::credits)
        }
    }

    pub fn credits_with_stake(&self) -> Credits {
        self.credits + self.staked()
    }

    pub fn net(&self) -> Option<Credits> {
        self.takings.map(|takings| takings.net)
    }
}

impl Hand {
    pub fn of(hand: &PlayerHand) -> Self {
        let PlayerHand { stake, ending, settlement, .. } = *hand;
        let cards = PlayingCard::copies(hand.hand.cards());
        Self { cards, stake, ending, settlement }
    }

    pub fn score(&self) -> Score {
        score_of(&self.cards)
    }

    pub fn is_bust(&self) -> bool {
        is_bust(self.score())
    }
}
