//! What more than one display needs, apart from words.

pub mod chart;
pub mod friends;
pub mod menu;
pub mod seen;
pub mod turns;
