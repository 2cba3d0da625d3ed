//! A frame as escape codes.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, Color, Colors, SetAttribute, SetColors};

use crate::ui::Palette;
use crate::ui::paint::{Cell, Frame, Ink};
use crate::ui::words::Charset;

/// The bytes that turn the frame `on_show` into `frame`: the rows that differ, and nothing else.
pub fn changes(
    on_show: Option<&Frame>,
    frame: &Frame,
    charset: Charset,
    palette: Palette,
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut ink = None;
    for (y, row) in frame.rows().iter().enumerate() {
        if on_show.and_then(|old| old.rows().get(y)) == Some(row) {
            continue;
        }
        queue!(bytes, MoveTo(0, y as u16))?;
        for (x, cell) in row.iter().enumerate() {
            if ink.replace(cell.ink) != Some(cell.ink) {
                change_ink(&mut bytes, cell.ink, palette)?;
            }
            if let Some(symbol) = symbol_at(row, x, charset) {
                write!(bytes, "{symbol}")?;
            }
        }
    }
    Ok(bytes)
}

/// What to write for one column. Half a wide character would shift the rest of its row.
fn symbol_at(row: &[Cell], x: usize, charset: Charset) -> Option<char> {
    let starts_wide = |x: usize| {
        let has_overhang = row.get(x + 1).is_some_and(|next| next.symbol == Cell::OVERHANG);
        row[x].is_wide() && has_overhang && charset == Charset::Unicode
    };
    match row[x].symbol {
        Cell::OVERHANG if x > 0 && starts_wide(x - 1) => None,
        Cell::OVERHANG => Some(' '),
        _ if row[x].is_wide() && !starts_wide(x) => Some('?'),
        symbol => Some(charset.fit(symbol)),
    }
}

fn change_ink(bytes: &mut Vec<u8>, ink: Ink, palette: Palette) -> io::Result<()> {
    let weight = if ink.is_bold() { Attribute::Bold } else { Attribute::NormalIntensity };
    let line = if ink.is_underlined() { Attribute::Underlined } else { Attribute::NoUnderline };
    queue!(bytes, SetAttribute(weight), SetAttribute(line))?;
    if palette == Palette::Colour {
        let (text, ground) = ink.colours();
        queue!(bytes, SetColors(Colors::new(Color::AnsiValue(text), Color::AnsiValue(ground))))?;
    }
    Ok(())
}
