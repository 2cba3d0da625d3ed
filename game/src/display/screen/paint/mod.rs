//! Things to draw with: a grid of cells, inks, lines of text, and cards.

mod card_art;
mod card_canvas;
mod frame;
mod ink;
mod key_bar;
mod line;

pub use card_art::CardSize;
pub use card_canvas::CardCanvas;
pub use frame::{Frame, Size};
pub use ink::Ink;
pub use key_bar::{key_rows, key_tip};
pub use line::{Cell, Line, columns, wrapped};
