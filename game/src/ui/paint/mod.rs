//! Things to draw with: a grid of cells, inks, lines of text, and cards.

mod card_art;
mod card_canvas;
mod figures;
mod frame;
mod ink;
mod key_bar;
mod line;

pub use card_art::CardSize;
pub use card_canvas::{CardCanvas, tiny_cards};
pub use frame::{Frame, Size};
pub use ink::{Chip, Ink};
pub use key_bar::{key_rows, key_tip, move_tips};
pub use line::{Cell, Line, Symbol, columns, flowed, in_rows, row_by_row, wrapped};
