//! The picture of a result.

use crate::host::protocol::{Place, Scoreboard, Snapshot};
use crate::ui::paint::{Frame, Ink, Line, Size, flowed, wrapped};
use crate::ui::words::contest;

const WIDEST_STEP: usize = 18;
const SHORTEST_NAME: usize = 3;
const TALLEST_STEP: usize = 9;

/// A name, the credits and one row of the block.
const SHORTEST_STEP: usize = 3;

/// Of the three best, from left to right.
const ORDER: [usize; 3] = [1, 0, 2];

#[rustfmt::skip]
const CUP: [&str; 4] = [
    "█▀█████▀█",
    "▀▄█████▄▀",
    "   ▀█▀   ",
    "  ▄███▄  "];

/// A picture of at most that size.
pub fn picture(board: &Scoreboard, snapshot: &Snapshot, room: Size) -> Frame {
    let places = &board.places;
    let width = room.width;
    let mut title = wrapped(&contest::verdict(board, snapshot), Ink::Gold, width - 2);
    if title.len() > room.height / 4 && board.winners().count() > 1 {
        let verdict = format!("{} players share the match!", board.winners().count());
        title = vec![Line::new(verdict, Ink::Gold)];
    }
    let rows_for_others = room.height.saturating_sub(title.len() + SHORTEST_STEP);
    let rest = places.get(ORDER.len()..).unwrap_or_default();
    let mut ways =
        (SHORTEST_NAME..=WIDEST_STEP).rev().map(|it| runners_up(rest, snapshot, it, width));
    let fitting = ways.find(|rows| rows.len() <= rows_for_others);
    let mut others = fitting.unwrap_or_else(|| runners_up(rest, snapshot, SHORTEST_NAME, width));
    let wins = contest::wins(board, &[], snapshot);
    let wins = wins.map(|wins| wrapped(&wins, Ink::Gold, width - 1)).unwrap_or_default();
    if title.len() + SHORTEST_STEP + others.len() + wins.len() <= room.height {
        others.extend(wins);
    }

    // A name and the credits stand on each step.
    let spare = room.height.saturating_sub(title.len() + 2 + others.len());
    let has_cup = spare >= CUP.len() + 8;
    let gap = usize::from(has_cup);
    let cup_height = if has_cup { CUP.len() } else { 0 };
    let tallest = (spare - cup_height - 2 * gap).min(TALLEST_STEP);
    let floor = title.len() + gap + cup_height + 2 + tallest;

    let mut picture = Frame::new(Size { width, height: floor + gap + others.len() });
    picture.centre(0, &title);
    let steps: Vec<&Place> = ORDER.iter().filter_map(|&index| places.get(index)).collect();
    let step_width = WIDEST_STEP.min((width - 2) / ORDER.len());
    let left = picture.left_to_centre(steps.len() * step_width);
    for (column, place) in steps.into_iter().enumerate() {
        let height = tallest.saturating_sub((place.place - 1) * (tallest / 3).max(1)).max(1);
        let size = Size { width: step_width, height };
        let step = step(place, snapshot, size, has_cup);
        picture.paste(left + column * step_width, floor.saturating_sub(step.size().height), &step);
    }
    picture.centre(floor + gap, &others);
    picture
}

/// Those who have no step, in rows of `width`.
fn runners_up(places: &[Place], snapshot: &Snapshot, name_width: usize, width: usize) -> Vec<Line> {
    let entry = |place: &Place| {
        let ordinal = Line::new(format!(" {} ", contest::ordinal(place.place)), Ink::FeltFaint);
        let name =
            Line::new(contest::name(place, snapshot.view()), Ink::FeltStrong).shortened(name_width);
        ordinal.then(&name).and(format!(" {}", figure(place, snapshot)), Ink::Felt)
    };
    flowed(&places.iter().map(entry).collect::<Vec<_>>(), width)
}

/// `1,240`, or `990 gone`.
fn figure(place: &Place, snapshot: &Snapshot) -> String {
    match contest::absence(place, snapshot) {
        Some(absence) => format!("{} {absence}", place.credits),
        None => place.credits.to_string(),
    }
}

/// A block of that size, with whoever stands on it.
fn step(place: &Place, snapshot: &Snapshot, size: Size, has_cup: bool) -> Frame {
    let cup =
        CUP.iter().filter(|_| has_cup && place.place == 1).map(|row| Line::new(row, Ink::Gold));
    let name =
        Line::new(contest::name(place, snapshot.view()), Ink::FeltStrong).shortened(size.width - 1);
    let above: Vec<Line> =
        cup.chain([name, Line::new(figure(place, snapshot), Ink::Felt)]).collect();

    let ink = Ink::Medal(place.place);
    let mut block = Frame::filled(size, ink);
    // Without colour, only this shows the block.
    block.text(0, 0, "▔".repeat(size.width), ink);
    block.centre(size.height / 2, &[Line::new(contest::ordinal(place.place), ink)]);
    let mut step = Frame::new(Size { height: above.len() + size.height, ..size });
    step.centre(0, &above);
    step.paste(0, above.len(), &block);
    step
}
