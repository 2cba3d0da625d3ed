//! The format of the saved table.

mod format;
mod restore;

pub use format::SavedGame;
