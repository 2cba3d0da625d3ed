//! `game chart`.

use std::io;

use clap::Args;

use super::rules::RuleFlags;
use super::{print, print_json};
use crate::strategy::{Book, Indices};
use crate::table::Computers;
use crate::ui::common::chart;
use crate::ui::process::failure::Failure;
use crate::ui::words::chart::{INDICES_HEADING, index_table};
use crate::ui::{Palette, json};

#[derive(Args)]
pub struct Chart {
    /// Add the true counts at which a card counter plays otherwise
    #[arg(long)]
    indices: bool,

    /// Answer with one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Chart {
    pub fn run(self) -> Result<(), Failure> {
        let book = Book::new(self.rules.for_study(Computers::LEAST)?);
        let indices = self.indices.then(|| Indices::new(&book));
        if self.json {
            return print_json(&json::Chart::of(&book, indices.as_ref()));
        }
        let mut lines = chart::printed(&book, indices.as_ref(), Palette::of(&io::stdout()));
        if let Some(indices) = indices {
            lines.extend([String::new(), INDICES_HEADING.to_owned()]);
            lines.extend(index_table(indices.plays()));
        }
        print(&lines)
    }
}
