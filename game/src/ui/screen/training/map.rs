//! The chart, coloured by what is known.

use crate::player::training::{Mastery, Trainer};
use crate::ui::common::chart;
use crate::ui::paint::{Ink, Line};
use crate::ui::words::training::mastery_name;

pub fn lines(trainer: &Trainer, width: usize) -> Vec<Line> {
    let cell = |row, upcard| {
        let mastery = trainer.strategy.mastery(row, upcard, trainer.learnt());
        chart::code(mark(mastery), trainer.book.entry(row, upcard), Ink::Learnt(mastery))
    };
    let progress = trainer.strategy.progress_by_cell(trainer.learnt());
    let legend = Mastery::ALL.map(|mastery| {
        let meaning = format!(" {} {}", progress.of(mastery), mastery_name(mastery));
        Line::new(format!("{}H ", mark(mastery)), Ink::Learnt(mastery)).and(meaning, Ink::Felt)
    });
    chart::layout(cell, legend.into(), width)
}

/// So that the map reads without colour too.
fn mark(mastery: Mastery) -> char {
    match mastery {
        Mastery::Known => '✓',
        Mastery::Shaky => '!',
        Mastery::Unseen => ' ',
    }
}
