//! A frame as escape codes.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::style::{Attribute, Color, Colors, Print, SetAttribute, SetColors};
use unicode_width::UnicodeWidthStr;

use crate::ui::Palette;
use crate::ui::paint::{Cell, Frame, Ink, Symbol};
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
    if on_show == Some(frame) {
        return Ok(bytes);
    }
    if on_show.is_none_or(|old| old.cursor().is_some()) {
        queue!(bytes, Hide)?;
    }
    for (y, row) in frame.rows().iter().enumerate() {
        if on_show.and_then(|old| old.rows().get(y)) == Some(row) {
            continue;
        }
        queue!(bytes, MoveTo(0, y as u16))?;
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            if ink.replace(cell.ink) != Some(cell.ink) {
                change_ink(&mut bytes, cell.ink, palette)?;
            }
            x += match &cell.symbol {
                Symbol::Cluster(cluster)
                    if charset == Charset::Unicode && is_whole(cluster, &row[x..]) =>
                {
                    write_cluster(&mut bytes, cluster, x as u16, y as u16)?
                }
                other => {
                    write!(bytes, "{}", one_column(other, charset))?;
                    1
                }
            };
        }
    }
    if let Some((x, y)) = frame.cursor() {
        queue!(bytes, MoveTo(x as u16, y as u16), Show)?;
    }
    Ok(bytes)
}

/// Whether nothing has been drawn over the cluster that these cells start with.
fn is_whole(cluster: &str, cells: &[Cell]) -> bool {
    let overhang = cells.get(1..cluster.width());
    overhang.is_some_and(|cells| cells.iter().all(|cell| cell.symbol == Symbol::Overhang))
}

/// Terminals disagree on how wide some clusters are. So its columns are cleared first, and the cursor
/// is put after them. Returns how many those are.
fn write_cluster(bytes: &mut Vec<u8>, cluster: &str, x: u16, y: u16) -> io::Result<usize> {
    let width = cluster.width();
    queue!(
        bytes,
        Print(" ".repeat(width)),
        MoveTo(x, y),
        Print(cluster),
        MoveTo(x + width as u16, y)
    )?;
    Ok(width)
}

fn one_column(symbol: &Symbol, charset: Charset) -> char {
    match symbol {
        Symbol::Narrow(symbol) => charset.fit(*symbol),
        Symbol::Cluster(_) if charset == Charset::Ascii => '?',
        Symbol::Cluster(_) | Symbol::Overhang => ' ',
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
