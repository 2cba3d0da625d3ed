//! Tests of the game from outside, by its binary.
//!
//! A file that is not declared here never runs.

mod coach;
mod coming_back;
mod command_line;
mod company;
mod distrust;
mod files;
mod invitations;
#[cfg(unix)]
mod job_control;
mod matches;
mod old_codes;
mod plain;
mod privacy;
mod protocol;
mod reasons;
mod records;
mod released;
mod rooms;
mod rounds;
mod rules;
mod saving;
mod sharing;
mod shuffling;
mod simulation;
mod support;
#[cfg(unix)]
mod terminal;
mod training;
mod typing;
