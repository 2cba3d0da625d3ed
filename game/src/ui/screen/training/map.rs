//! The chart, coloured by what is known.

use crate::player::training::{Standing, Trainer};
use crate::ui::common::chart;
use crate::ui::paint::{Ink, Line};
use crate::ui::words::training::standing_name;

pub fn lines(trainer: &Trainer, width: usize) -> Vec<Line> {
    let cell = |row, upcard| {
        let standing = trainer.strategy.standing(row, upcard, trainer.learnt());
        chart::code(mark(standing), trainer.book.entry(row, upcard), Ink::Learnt(standing))
    };
    let progress = trainer.strategy.progress_by_cell(trainer.learnt());
    let legend = Standing::ALL.map(|standing| {
        let meaning = format!(" {} {}", progress.of(standing), standing_name(standing));
        Line::new(format!("{}H ", mark(standing)), Ink::Learnt(standing)).and(meaning, Ink::Felt)
    });
    chart::layout(cell, legend.into(), width)
}

/// So that the map reads without colour too.
fn mark(standing: Standing) -> char {
    match standing {
        Standing::Known => '✓',
        Standing::Shaky => '!',
        Standing::Unseen => ' ',
    }
}
