//! A row of inked text.

use unicode_width::UnicodeWidthChar;

use super::Ink;

/// One column of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub symbol: char,
    pub ink: Ink,
}

impl Cell {
    /// Stands in the second column of a wide character.
    pub const OVERHANG: char = '\0';

    pub fn is_wide(self) -> bool {
        self.symbol.width() == Some(2)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<Cell>);

impl Line {
    /// Characters that take no column, control codes among them, are left out.
    pub fn new(text: impl AsRef<str>, ink: Ink) -> Self {
        let columns =
            |symbol: char| [symbol, Cell::OVERHANG].into_iter().take(symbol.width().unwrap_or(0));
        Self(text.as_ref().chars().flat_map(columns).map(|symbol| Cell { symbol, ink }).collect())
    }

    pub fn and(self, text: impl AsRef<str>, ink: Ink) -> Self {
        self.then(&Self::new(text, ink))
    }

    pub fn then(mut self, more: &Self) -> Self {
        self.0.extend(&more.0);
        self
    }

    /// With felt after it, to at least `width`.
    pub fn padded(self, width: usize) -> Self {
        let felt = " ".repeat(width.saturating_sub(self.width()));
        self.and(felt, Ink::Felt)
    }

    pub fn cut(mut self, width: usize) -> Self {
        self.0.truncate(width);
        self
    }

    /// The text, in stretches of one ink.
    pub fn runs(&self) -> impl Iterator<Item = (String, Ink)> {
        let runs = self.0.chunk_by(|one, next| one.ink == next.ink);
        runs.map(|run| (run.iter().map(|cell| cell.symbol).collect(), run[0].ink))
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.0
    }
}

/// The text in lines of at most `width`, broken between words where it can be.
pub fn wrapped(text: &str, ink: Ink, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for word in text.split_whitespace() {
        for piece in pieces(&Line::new(word, ink).0, width) {
            match lines.last_mut() {
                Some(line) if line.width() + 1 + piece.len() <= width => {
                    line.0.push(Cell { symbol: ' ', ink });
                    line.0.extend(piece);
                }
                _ => lines.push(Line(piece.to_vec())),
            }
        }
    }
    lines
}

/// The pieces in as few rows as will hold them, in order, with a space between two.
pub fn flowed(pieces: &[Line], width: usize) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for piece in pieces {
        match rows.pop_if(|row| row.width() + 1 + piece.width() <= width) {
            Some(row) => rows.push(row.and(" ", Ink::Felt).then(piece)),
            None => rows.push(piece.clone()),
        }
    }
    rows
}

/// The cells in runs of at most `width`, never disconnection the halves of a wide character.
fn pieces(mut cells: &[Cell], width: usize) -> impl Iterator<Item = &[Cell]> {
    std::iter::from_fn(move || {
        let most = width.max(2).min(cells.len());
        let ends_in_half = cells[..most].last()?.is_wide();
        cells.split_off(..most - usize::from(ends_in_half))
    })
}

/// The entries in as many columns as fit, reading down each in turn.
pub fn columns(entries: &[Line], column_width: usize, width: usize) -> Vec<Line> {
    let height = entries.len().div_ceil((width / column_width).max(1));
    let row_at = |y| {
        entries.iter().skip(y).step_by(height).fold(Line::default(), |row, entry| {
            row.then(&entry.clone().padded(column_width.min(width)))
        })
    };
    (0..height).map(row_at).collect()
}
