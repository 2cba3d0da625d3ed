//! A row of inked text.

use std::iter;
use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Ink;

/// One column of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub symbol: Symbol,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    Narrow(char),
    /// What a reader takes for one character, if it has marks or takes several columns.
    Cluster(Rc<str>),
    /// Stands in each further column of a cluster.
    Overhang,
}

impl Cell {
    pub fn blank(ink: Ink) -> Self {
        Self { symbol: Symbol::Narrow(' '), ink }
    }

    pub fn text(&self) -> String {
        match &self.symbol {
            Symbol::Narrow(symbol) => symbol.to_string(),
            Symbol::Cluster(cluster) => cluster.to_string(),
            Symbol::Overhang => String::new(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<Cell>);

impl Line {
    /// Whatever takes no column is left out, and so are control codes.
    pub fn new(text: impl AsRef<str>, ink: Ink) -> Self {
        let clusters = text.as_ref().graphemes(true).filter(|it| !it.contains(char::is_control));
        let columns = |cluster: &str| {
            let first = match (cluster.parse(), cluster.width()) {
                (Ok(symbol), 1) => Symbol::Narrow(symbol),
                _ => Symbol::Cluster(cluster.into()),
            };
            iter::once(first).chain(iter::repeat(Symbol::Overhang)).take(cluster.width())
        };
        Self(clusters.flat_map(columns).map(|symbol| Cell { symbol, ink }).collect())
    }

    pub fn and(self, text: impl AsRef<str>, ink: Ink) -> Self {
        self.then(&Self::new(text, ink))
    }

    pub fn then(mut self, more: &Self) -> Self {
        self.0.extend_from_slice(&more.0);
        self
    }

    /// With felt after it, to at least `width`.
    pub fn padded(self, width: usize) -> Self {
        let felt = " ".repeat(width.saturating_sub(self.width()));
        self.and(felt, Ink::Felt)
    }

    pub fn cut(mut self, width: usize) -> Self {
        self.0.truncate(whole_clusters(&self.0, width));
        self
    }

    /// Like [`cut`](Self::cut), but with a mark if anything had to go.
    pub fn shortened(self, width: usize) -> Self {
        match self.0.get(width) {
            Some(&Cell { ink, .. }) if width > 0 => self.cut(width - 1).and("…", ink),
            _ => self.cut(width),
        }
    }

    /// As much of its end as fits in `width`.
    pub fn tail(mut self, width: usize) -> Self {
        let mut starts = self.width().saturating_sub(width)..self.width();
        let start = starts.find(|&x| self.0[x].symbol != Symbol::Overhang).unwrap_or(self.width());
        Self(self.0.split_off(start))
    }

    /// The text, in stretches of one ink.
    pub fn runs(&self) -> impl Iterator<Item = (String, Ink)> {
        let runs = self.0.chunk_by(|one, next| one.ink == next.ink);
        runs.map(|run| (run.iter().map(Cell::text).collect(), run[0].ink))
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
                    line.0.push(Cell::blank(ink));
                    line.0.extend_from_slice(piece);
                }
                _ => lines.push(Line(piece.to_vec())),
            }
        }
    }
    lines
}

/// Each text wrapped by itself, in its own ink, so that no row holds two.
pub fn in_rows(texts: impl IntoIterator<Item = (impl AsRef<str>, Ink)>, width: usize) -> Vec<Line> {
    texts.into_iter().flat_map(|(text, ink)| wrapped(text.as_ref(), ink, width)).collect()
}

/// As [`in_rows`], all in one ink.
pub fn row_by_row(
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    ink: Ink,
    width: usize,
) -> Vec<Line> {
    in_rows(texts.into_iter().map(|text| (text, ink)), width)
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

/// The cells in runs of at most `width`. Only a cluster that is wider than that is ever parted.
fn pieces(mut cells: &[Cell], width: usize) -> impl Iterator<Item = &[Cell]> {
    iter::from_fn(move || cells.split_off(..whole_clusters(cells, width).max(1)))
}

/// How many of the cells fit in `width` without parting a cluster.
fn whole_clusters(cells: &[Cell], width: usize) -> usize {
    let is_border =
        |&end: &usize| cells.get(end).is_none_or(|next| next.symbol != Symbol::Overhang);
    (0..=width.min(cells.len())).rfind(is_border).unwrap_or(0)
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
