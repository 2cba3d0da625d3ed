//! What happens while a command is carried out, step by step.

use super::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    DealtToDealer,
    DealtToHand(usize),
    /// A pair became two hands of one card.
    Split,
    /// The dealer looked at the hole card, and has no natural.
    Peeked,
    /// The hole card was turned over.
    Revealed,
    /// The round is over and paid.
    Settled,
    /// The shoe ran out in mid-round, and the discards took its place.
    ShuffledDiscards,
    ShuffledShoe,
}

impl Event {
    pub fn is_shuffle(self) -> bool {
        matches!(self, Self::ShuffledDiscards | Self::ShuffledShoe)
    }
}

/// Is told each event, with the table as it looks at that moment. Any fitting closure is one.
pub trait Observer: FnMut(Event, View<'_>) {}

impl<F: FnMut(Event, View<'_>)> Observer for F {}
