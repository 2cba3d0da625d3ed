//! Everything on the screen but the table.

mod deck;
mod friends;
mod help;
mod history;
mod menu;
mod page;
mod rules;
mod statistics;
mod title;

pub use deck::DeckScene;
pub use friends::FriendsScene;
pub use menu::{Menu, MenuChoice};
pub use page::{Content, Page, Scroll, room};
pub use rules::RulesScene;
pub use title::lettering;
