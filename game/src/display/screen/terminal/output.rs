//! A frame as escape codes.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, Color, Colors, SetAttribute, SetColors};

use crate::display::Palette;
use crate::display::screen::paint::{Frame, Ink};
use crate::words::Charset;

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
        for cell in row {
            if ink.replace(cell.ink) != Some(cell.ink) {
                change_ink(&mut bytes, cell.ink, palette)?;
            }
            write!(bytes, "{}", charset.fit(cell.symbol))?;
        }
    }
    Ok(bytes)
}

fn change_ink(bytes: &mut Vec<u8>, ink: Ink, palette: Palette) -> io::Result<()> {
    let weight = if ink.is_bold() { Attribute::Bold } else { Attribute::NormalIntensity };
    queue!(bytes, SetAttribute(weight))?;
    if palette == Palette::Colour {
        let (text, ground) = ink.colours();
        queue!(bytes, SetColors(Colors::new(Color::AnsiValue(text), Color::AnsiValue(ground))))?;
    }
    Ok(())
}
