//! `game chart`.

use std::io;

use clap::Args;

use super::print;
use super::rules::RuleFlags;
use crate::coach::Book;
use crate::display::{Palette, chart};
use crate::failure::Failure;

#[derive(Args)]
pub struct Chart {
    #[command(flatten)]
    rules: RuleFlags,
}

impl Chart {
    pub fn run(self) -> Result<(), Failure> {
        print(&chart::lines(&Book::new(self.rules.rules()), Palette::of(&io::stdout())))
    }
}
