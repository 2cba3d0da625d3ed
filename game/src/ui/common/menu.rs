//! The menu that the screen and plain displays share.

use cards::Deck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Play,
    ShowDeck,
    Exit,
}

impl MenuEntry {
    pub const ALL: [Self; 3] = [Self::Play, Self::ShowDeck, Self::Exit];

    pub fn label(self) -> &'static str {
        match self {
            Self::Play => "Play Blackjack",
            Self::ShowDeck => "Shuffle & Show Deck",
            Self::Exit => "Exit",
        }
    }

    pub fn key(self) -> char {
        match self {
            Self::Play => '1',
            Self::ShowDeck => '2',
            Self::Exit => '3',
        }
    }
}

/// A deck for Shuffle & Show Deck. It has nothing to do with the table's shoe.
pub fn shuffled_deck() -> Deck {
    let mut deck = Deck::new();
    deck.shuffle();
    deck
}
