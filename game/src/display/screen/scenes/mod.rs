//! Everything on the screen but the table.

mod deck;
mod help;
mod menu;
mod page;
mod statistics;
mod title;

pub use deck::DeckScene;
pub use menu::Menu;
pub use page::{Page, PageKind};
