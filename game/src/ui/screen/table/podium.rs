//! The end of a match. It stays until its reader has had enough, or the next match is under way.

use std::time::{Duration, Instant};

use crate::host::protocol::{Place, Scoreboard, Snapshot, Stage, timing};
use crate::ui::paint::{Frame, Ink, Line, Size, flowed, wrapped};
use crate::ui::words::contest;

/// Even a result that the table has moved on from shows for this long.
const SHORTEST_SHOW: Duration = Duration::from_secs(3);

const WIDEST_STEP: usize = 18;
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

pub struct Podium {
    pub board: Scoreboard,
    /// Until then, the last round shows.
    shows_from: Instant,
    takes_enter_from: Instant,
    /// The next Enter would be the end of a bet, and not a wish for a rematch.
    has_typed_bet: bool,
    has_had_enough: bool,
    /// From when it was on the screen, with no page over it.
    seen_from: Option<Instant>,
}

impl Podium {
    pub fn new(board: Scoreboard, shows_from: Instant) -> Self {
        let takes_enter_from = shows_from + timing::PODIUM;
        Self {
            board,
            shows_from,
            takes_enter_from,
            has_typed_bet: false,
            has_had_enough: false,
            seen_from: None,
        }
    }

    pub fn shows(&self, now: Instant) -> bool {
        self.shows_from <= now
    }

    pub fn use_of_enter(&self, snapshot: &Snapshot, now: Instant) -> Option<&'static str> {
        self.takes_enter(now).then_some(if self.is_past(snapshot) { "Go on" } else { "Rematch" })
    }

    fn takes_enter(&self, now: Instant) -> bool {
        self.takes_enter_from <= now
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let times = [Some(self.shows_from), Some(self.takes_enter_from), self.stays_until()];
        times.into_iter().flatten().filter(|&time| time > now).min()
    }

    fn stays_until(&self) -> Option<Instant> {
        self.seen_from.map(|time| time + SHORTEST_SHOW)
    }

    /// Says whether this is the first sight of it.
    pub fn note_seen(&mut self, now: Instant) -> bool {
        let is_first = self.shows(now) && self.seen_from.is_none();
        if is_first {
            self.seen_from = Some(now);
        }
        is_first
    }

    /// Whether the table is still where this match left it.
    pub fn is_current(&self, snapshot: &Snapshot) -> bool {
        snapshot.table.is_at(self.board.id)
    }

    /// Whether a later match has had its first deal.
    pub fn is_past(&self, snapshot: &Snapshot) -> bool {
        let table = &snapshot.table;
        let is_gathering =
            table.is_at(self.board.id.next()) && table.stage() == Some(Stage::Gathering);
        !self.is_current(snapshot) && !is_gathering
    }

    pub fn gives_way(&self, snapshot: &Snapshot, now: Instant) -> bool {
        let has_had_its_time = self.stays_until().is_some_and(|time| time <= now);
        (self.has_had_enough && !self.is_current(snapshot))
            || (has_had_its_time && self.is_past(snapshot))
    }

    /// A key that may have been meant for a round brings the podium on, and starts nothing.
    pub fn hold_off(&mut self, now: Instant) {
        self.shows_from = self.shows_from.min(now);
        self.takes_enter_from = now + timing::PODIUM;
    }

    pub fn note_typed_bet(&mut self) {
        self.has_typed_bet = true;
    }

    /// Says whether Enter asks to go on.
    pub fn press_enter(&mut self, pressed: Instant, now: Instant) -> bool {
        let has_typed_bet = std::mem::take(&mut self.has_typed_bet);
        if has_typed_bet || !self.takes_enter(pressed) {
            self.hold_off(now);
        } else {
            self.has_had_enough = true;
        }
        self.has_had_enough
    }

    /// A picture of at most that size.
    pub fn picture(&self, snapshot: &Snapshot, room: Size) -> Frame {
        let (places, width) = (&self.board.places, room.width);
        let title = wrapped(&contest::verdict(&self.board, snapshot), Ink::Gold, width - 2);
        let other = |place: &Place| {
            let name =
                Line::new(contest::name(place, snapshot.view()), Ink::FeltStrong).cut(WIDEST_STEP);
            let ordinal = Line::new(format!(" {} ", contest::ordinal(place.place)), Ink::FeltFaint);
            ordinal.then(&name).and(format!(" {}", figure(place, snapshot)), Ink::Felt)
        };
        let mut others =
            flowed(&places.iter().skip(ORDER.len()).map(other).collect::<Vec<_>>(), width);
        let wins = contest::wins(&self.board, &[], snapshot);
        let wins = wins.map(|wins| wrapped(&wins, Ink::Gold, width - 1)).unwrap_or_default();
        if title.len() + SHORTEST_STEP + others.len() + wins.len() <= room.height {
            others.extend(wins);
        }

        // A name and the credits stand on each step.
        let spare = room.height.saturating_sub(title.len() + 2 + others.len());
        let has_cup = spare >= CUP.len() + 8;
        let (gap, cup_height) = if has_cup { (1, CUP.len()) } else { (0, 0) };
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
            picture.paste(
                left + column * step_width,
                floor.saturating_sub(step.size().height),
                &step,
            );
        }
        picture.centre(floor + gap, &others);
        picture
    }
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
        Line::new(contest::name(place, snapshot.view()), Ink::FeltStrong).cut(size.width - 1);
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
