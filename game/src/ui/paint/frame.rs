//! One whole picture of the screen. Whatever falls outside it is dropped.

use super::line::Cell;
use super::{Ink, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn holds(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    size: Size,
    rows: Vec<Vec<Cell>>,
    /// Whether anything has fallen outside it.
    #[cfg(test)]
    pub has_spilled: bool,
}

impl Frame {
    /// Bare felt.
    pub fn new(size: Size) -> Self {
        Self::filled(size, Ink::Felt)
    }

    pub fn filled(size: Size, ink: Ink) -> Self {
        Self::of(size, vec![vec![Cell::blank(ink); size.width]; size.height])
    }

    fn of(size: Size, rows: Vec<Vec<Cell>>) -> Self {
        Self {
            size,
            rows,
            #[cfg(test)]
            has_spilled: false,
        }
    }

    /// The same cells in rows of `width`.
    pub fn folded(&self, width: usize) -> Self {
        let rows: Vec<_> = self.rows.concat().chunks(width).map(Vec::from).collect();
        Self::of(Size { width, height: rows.len() }, rows)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// The column and the row.
    pub fn cursor(&self) -> Option<(usize, usize)> {
        let mut rows = self.rows.iter().enumerate();
        rows.find_map(|(y, row)| Some((row.iter().position(|it| it.ink == Ink::Cursor)?, y)))
    }

    /// Whether that much of the frame lies inside it, and has nothing on it.
    pub fn is_bare(&self, x: usize, y: usize, size: Size) -> bool {
        let bare = Cell::blank(Ink::Felt);
        let is_bare = |row: &Vec<Cell>| row[x..x + size.width].iter().all(|cell| *cell == bare);
        self.size.holds(Size { width: x + size.width, height: y + size.height })
            && self.rows[y..y + size.height].iter().all(is_bare)
    }

    pub fn put(&mut self, x: usize, y: usize, line: &Line) {
        self.put_cells(x, y, line.cells());
    }

    pub fn paste(&mut self, x: usize, top: usize, picture: &Self) {
        for (y, row) in (top..).zip(&picture.rows) {
            self.put_cells(x, y, row);
        }
    }

    pub fn text(&mut self, x: usize, y: usize, text: impl AsRef<str>, ink: Ink) {
        self.put(x, y, &Line::new(text, ink));
    }

    /// Lines one under another, flush left.
    pub fn put_all(&mut self, x: usize, top: usize, lines: &[Line]) {
        for (y, line) in (top..).zip(lines) {
            self.put(x, y, line);
        }
    }

    /// Lines one under another, each centred.
    pub fn centre(&mut self, top: usize, lines: &[Line]) {
        for (y, line) in (top..).zip(lines) {
            self.put(self.left_to_centre(line.width()), y, line);
        }
    }

    /// Where something this wide starts, if it is centred.
    pub fn left_to_centre(&self, width: usize) -> usize {
        self.size.width.saturating_sub(width) / 2
    }

    /// The outline of a box, with its inside left as it is.
    pub fn outline(&mut self, x: usize, y: usize, size: Size, ink: Ink) {
        let across = "─".repeat(size.width - 2);
        let bottom = y + size.height - 1;
        self.text(x, y, format!("╭{across}╮"), ink);
        self.text(x, bottom, format!("╰{across}╯"), ink);
        for row in y + 1..bottom {
            self.text(x, row, "│", ink);
            self.text(x + size.width - 1, row, "│", ink);
        }
    }

    /// Dark bands across the screen, with these lines centred on them.
    pub fn rail(&mut self, top: usize, lines: &[Line]) {
        self.put_all(0, top, &vec![Line::new(" ".repeat(self.size.width), Ink::Rail); lines.len()]);
        self.centre(top, lines);
    }

    pub fn bottom_rail(&mut self, lines: &[Line]) {
        self.rail(self.size.height.saturating_sub(lines.len()), lines);
    }

    fn put_cells(&mut self, x: usize, y: usize, cells: &[Cell]) {
        #[cfg(test)]
        {
            let room = if y < self.size.height { self.size.width.saturating_sub(x) } else { 0 };
            self.has_spilled |= cells.iter().skip(room).any(|cell| cell.text() != " ");
        }
        let Some(row) = self.rows.get_mut(y) else { return };
        for (place, cell) in row.iter_mut().skip(x).zip(cells) {
            place.clone_from(cell);
        }
    }
}
