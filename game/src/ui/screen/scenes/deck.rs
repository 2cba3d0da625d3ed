//! Shuffle & Show Deck.

use cards::{CardFace, Deck, Hand};

use crate::ui::Palette;
use crate::ui::common::menu::{MenuEntry, shuffled_deck};
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size, key_rows, key_tip};
use crate::ui::screen::key::{Key, UnusedKey};

pub struct DeckScene {
    deck: Deck,
}

/// How the deck is laid out.
#[derive(Clone, Copy)]
struct Grid {
    size: CardSize,
    columns: usize,
    step: usize,
}

impl DeckScene {
    pub fn new() -> Self {
        Self { deck: shuffled_deck() }
    }

    pub fn press(&mut self, key: &Key) -> Result<(), UnusedKey> {
        if *key != Key::Confirm && !matches!(key.letter(), Some('S' | ' ')) {
            return Err(UnusedKey);
        }
        self.deck.shuffle();
        Ok(())
    }

    pub fn draw(&self, frame: &mut Frame, palette: Palette) {
        let Size { width, height } = frame.size();
        frame.rail(0, &[Line::new(MenuEntry::ShowDeck.label(), Ink::RailGold)]);
        frame.bottom_rail(&key_rows(
            &[&[key_tip("S", "Shuffle again"), key_tip("Esc", "Menu")]],
            width,
        ));

        let room = Size { width, height: height - 2 };
        let Grid { size, columns, step } = self.grid(room);
        let rows = self.deck.len().div_ceil(columns);
        let gap = usize::from(rows * (size.height() + 1) - 1 <= room.height);
        let row_step = size.height() + gap;
        let left = frame.left_to_centre(size.span(columns, step));
        let top = 1 + room.height.saturating_sub(rows * row_step - gap) / 2;

        let mut canvas = CardCanvas::new(frame, palette, size, step);
        for (row, cards) in self.deck.cards().collect::<Vec<_>>().chunks(columns).enumerate() {
            let hand: Hand = cards.iter().copied().collect();
            hand.draw(&mut canvas, left as u16, (top + row * row_step) as u16);
        }
    }

    /// Four rows of the largest whole cards that fit, or else more rows of tiny ones.
    fn grid(&self, room: Size) -> Grid {
        let columns = CardFace::ALL.len();
        let rows = self.deck.len() / columns;
        let pictured =
            CardSize::PICTURED.map(|size| Grid { size, columns, step: size.open_step() });
        let fits = |grid: &Grid| {
            let width = grid.size.span(columns, grid.step);
            room.holds(Size { width, height: rows * (grid.size.height() + 1) - 1 })
        };
        pictured.into_iter().find(fits).unwrap_or_else(|| {
            let step = CardSize::Tiny.open_step();
            Grid { size: CardSize::Tiny, columns: columns.min(room.width / step), step }
        })
    }
}
