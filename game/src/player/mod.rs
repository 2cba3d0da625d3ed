//! One person's side of a table: the controller that every display uses, their coach, their record,
//! their choice of rules and their drills.

pub mod choice;
pub mod client;
pub mod coach;
pub mod journal;
pub mod profile;
pub mod training;
