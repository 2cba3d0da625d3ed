//! The book as the chart that players know, for `game chart` and for the screen.

use crossterm::style::{Color, Stylize};

use crate::strategy::{Book, Entry, Indices, Row};
use crate::table::Rank;
use crate::table::notation::chart_code;
use crate::ui::Palette;
use crate::ui::paint::{Ink, Line, wrapped};
use crate::ui::words::chart;

const LABEL_WIDTH: usize = 6;
const CELL_WIDTH: usize = 3;
const SECTION_WIDTH: usize = LABEL_WIDTH + Rank::COUNT * CELL_WIDTH;
const GAP: usize = 4;

/// The width of `game chart`, whose height then leaves a line of 24 for the shell's prompt.
const PRINTED_WIDTH: usize = 80;

/// The rows of the book, with a `cell` for each upcard: in two columns if they fit, or else in one.
/// The `legend` goes under the hard totals, or last.
pub fn layout(cell: impl Fn(Row, Rank) -> Line, legend: Vec<Line>, width: usize) -> Vec<Line> {
    let section = |title: &str, is_in: fn(&Row) -> bool| {
        let upcards = Rank::ACE_LAST.map(|upcard| format!(" {:2}", upcard.face())).concat();
        let row = |row| {
            let label = Line::new(format!("{:LABEL_WIDTH$}", chart::row_label(row)), Ink::Felt);
            Rank::ACE_LAST.into_iter().fold(label, |line, upcard| line.then(&cell(row, upcard)))
        };
        let heading = Line::new(format!("{title:LABEL_WIDTH$}{upcards}"), Ink::Heading);
        [heading].into_iter().chain(Row::charted().filter(is_in).map(row)).collect()
    };
    let hard = section("Hard", |row| matches!(row, Row::Hard(_)));
    let soft = section("Soft", |row| matches!(row, Row::Soft(_)));
    let pairs = section("Pairs", |row| matches!(row, Row::Pair(_)));
    if width < 2 * SECTION_WIDTH + GAP {
        return [hard, soft, pairs, legend].concat();
    }
    let left = hard.into_iter().chain(legend).chain(std::iter::repeat(Line::default()));
    let rows = [soft, pairs].concat().into_iter().zip(left);
    rows.map(|(right, left)| left.padded(SECTION_WIDTH + GAP).then(&right)).collect()
}

/// The chart in the colours of its moves, with one cell marked.
pub fn strategy(book: &Book, marked: Option<(Row, Rank)>, width: usize) -> Vec<Line> {
    let cell = |row, upcard| match book.entry(row, upcard) {
        entry if marked == Some((row, upcard)) => code('►', entry, Ink::Marked),
        entry => code(' ', entry, Ink::Chart(entry.best)),
    };
    layout(cell, chart::LEGEND.map(|line| Line::new(line, Ink::FeltFaint)).into(), width)
}

pub fn code(mark: char, Entry { best, fallback }: Entry, ink: Ink) -> Line {
    Line::new(format!("{mark}{:2}", chart_code(best, fallback)), ink)
}

/// The lines of `game chart`. Only the cells are coloured, so that it suits any terminal's theme.
pub fn printed(book: &Book, indices: Option<&Indices>, palette: Palette) -> Vec<String> {
    let heading = wrapped(&chart::heading(book.rules(), indices), Ink::Felt, PRINTED_WIDTH);
    let print = |line: Line| {
        let runs = line.runs().map(|(text, ink)| match (ink, palette) {
            (Ink::Chart(_), Palette::Colour) => {
                let (letters, ground) = ink.colours();
                text.with(Color::AnsiValue(letters)).on(Color::AnsiValue(ground)).to_string()
            }
            _ => text,
        });
        runs.collect::<String>().trim_end().to_owned()
    };
    heading.into_iter().chain(strategy(book, None, PRINTED_WIDTH)).map(print).collect()
}
