//! What happens while a command is carried out, step by step.

use serde::{Deserialize, Serialize};

use super::{Bet, Move, PlayingCard, SeatNumber, Table};

/// Everyone at the table may see an event, so none holds a card that lies face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Bet {
        seat: SeatNumber,
        bet: Bet,
    },
    Reset {
        seat: SeatNumber,
    },
    Dealt {
        seat: SeatNumber,
        hand: usize,
        card: PlayingCard,
    },
    DealtHoleCard,
    DealtToDealer(PlayingCard),
    /// Any stake is down and a split pair lies apart, but no card has come for the move yet.
    Played {
        seat: SeatNumber,
        choice: Move,
    },
    /// The dealer looked at the hole card, and has no natural.
    Peeked,
    /// The hole card was turned over.
    Revealed(PlayingCard),
    /// The round is over and paid.
    Settled,
    /// The shoe ran out in mid-round, and the discards took its place.
    ShuffledDiscards,
    ShuffledShoe,
}

/// Is told each event, with the table as it is at that moment.
pub type Observer<'a> = &'a mut dyn FnMut(Event, &Table);
