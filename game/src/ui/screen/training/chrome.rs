//! The rails around a drill, and the row of tabs on the top one.

use std::ops::Range;

use crate::store::Notice;
use crate::ui::paint::{Frame, Ink, Line, key_rows};
use crate::ui::words::saving;

/// What the top rail shows.
pub struct Heading {
    pub title: &'static str,
    /// Each tab, and whether it is the open one.
    pub tabs: Vec<(&'static str, bool)>,
    pub score: String,
}

/// The one of `all` that is so many places on from `current`, going round.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, places: isize) -> T {
    let place = all.iter().position(|&one| one == current).unwrap_or(0);
    all[(place as isize + places).rem_euclid(all.len() as isize) as usize]
}

/// Returns the rows of felt that are left.
pub fn draw_rails(
    frame: &mut Frame,
    heading: &Heading,
    keys: [&[Line]; 2],
    notices: &[Notice],
) -> Range<usize> {
    let width = frame.size().width;
    let title = format!(" {}  ", heading.title);
    let score = format!("{} ", heading.score);
    let tab = |&(name, is_open): &(&str, bool)| {
        Line::new(format!(" {name} "), if is_open { Ink::Selected } else { Ink::RailFaint })
    };
    let with_tabs = |are_all_shown: bool| {
        let shown = heading.tabs.iter().filter(|&&(_, is_open)| is_open || are_all_shown);
        shown.fold(Line::new(&title, Ink::RailGold), |line, it| line.then(&tab(it)))
    };
    let left = with_tabs(with_tabs(true).width() + score.len() < width);
    frame.rail(0, &[Line::default()]);
    frame.put(0, 0, &left);
    if left.width() + score.len() < width {
        frame.text(width - score.len(), 0, score, Ink::Rail);
    }

    let warning = notices.first().map(|notice| Line::new(saving::brief(notice), Ink::Warning));
    frame.centre(1, warning.as_slice());
    frame.bottom_rail(&key_rows(&keys, width));
    1 + warning.iter().len()..frame.size().height - keys.len()
}
