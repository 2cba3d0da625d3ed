//! The top rail: the credits always, and as much else as fits.

use std::time::Instant;

use super::flourish::Moment;
use crate::host::protocol::{Scoreboard, View};
use crate::player::client::Client;
use crate::strategy::HiLo;
use crate::table::Credits;
use crate::ui::paint::{Frame, Ink, Line};
use crate::ui::words::{coach, company, contest, counted};

const WIDEST: usize = 118;
const GAUGE_WIDTH: usize = 10;
const GAP: usize = 2;

/// With this few seconds left, the clock turns red.
const LAST_SECONDS: u64 = 5;

pub struct Header<'a> {
    view: View<'a>,
    credits: Credits,
    count: Option<HiLo>,
    seconds_left: Option<u64>,
    /// The felt has no room for the other seats.
    pub has_hidden_seats: bool,
}

/// Some parts of the rail, from left to right. Those that are `None` are left out.
type Layout = Vec<Option<Line>>;

impl<'a> Header<'a> {
    pub fn of(view: View<'a>, client: &Client, moment: Moment, now: Instant) -> Self {
        Self {
            view,
            credits: moment.credits,
            count: client.shown_count(view.table),
            seconds_left: client.countdown().map(|it| it.seconds_left(now)),
            has_hidden_seats: false,
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let width = WIDEST.min(frame.size().width - 2);
        let layouts = match &self.view.table.scoreboard {
            Some(board) if self.view.table.waiting_room().is_none() => self.layouts_in_match(board),
            _ => self.layouts_at_open_table(),
        };
        let row = layouts.into_iter().find_map(|layout| justified(layout, width));
        frame.rail(0, &[row.unwrap_or_else(|| self.labelled_credits())]);
    }

    /// The fullest first.
    fn layouts_at_open_table(&self) -> Vec<Layout> {
        let name =
            if self.view.table.waiting_room().is_some() { "Waiting room" } else { "BLACKJACK" };
        let name = self.arranged_shoe_warning().unwrap_or(Line::new(name, Ink::RailGold));
        let starts = [
            vec![Some(name.clone()), self.long_count(), Some(self.shoe(GAUGE_WIDTH))],
            vec![Some(name), self.long_count(), Some(self.shoe(0))],
            vec![self.long_count(), Some(self.shoe(0))],
            vec![self.short_count(), Some(self.shoe(0))],
            vec![self.short_count()],
            vec![],
        ];
        starts.map(|start| self.with_right_side(start, self.labelled_credits())).into()
    }

    /// The fullest first. Each has some form of the round and of one's own place.
    fn layouts_in_match(&self, board: &Scoreboard) -> Vec<Layout> {
        let number = board.round_on_felt(self.view.table);
        let ink = if self.view.table.shows_last_round() { Ink::Selected } else { Ink::RailGold };
        let round = |text: &str| Some(Line::new(text, ink));
        let place = |text: &str| Some(Line::new(text, Ink::Rail));
        let in_full = contest::round(number, board);
        let fraction = format!("{number}/{}", board.rounds);
        let [long, short, bare] = contest::own_place(board, self.view);

        let shoe = Some(self.shoe(0));
        let roomy = [
            vec![
                self.arranged_shoe_warning(),
                round(&in_full),
                place(&long),
                self.long_count(),
                shoe,
            ],
            vec![round(&in_full), place(&long), self.short_count()],
            vec![round(&in_full), place(&short), self.short_count()],
            vec![round(&in_full), place(&short)],
        ];
        let tight = [
            vec![round(&in_full), place(&short)],
            vec![round(&format!("Round {fraction}")), place(&short)],
            vec![round(&fraction), place(&short)],
            vec![round(&fraction), place(&bare)],
        ];
        let roomy = roomy.map(|start| self.with_right_side(start, self.labelled_credits()));
        let tight = tight.map(|start| self.with_right_side(start, self.bare_credits()));
        [roomy, tight].concat()
    }

    /// Adds what every layout ends with.
    fn with_right_side(&self, mut layout: Layout, credits: Line) -> Layout {
        let others = counted(self.view.others().count() as u64, "seat");
        let hidden = self.has_hidden_seats.then(|| Line::new(format!("+{others}"), Ink::Rail));
        let clock = self.seconds_left.map(|seconds| {
            let ink = if seconds <= LAST_SECONDS { Ink::Warning } else { Ink::Selected };
            Line::new(format!(" {} ", company::clock(seconds)), ink)
        });
        layout.extend([hidden, clock, Some(credits)]);
        layout
    }

    fn arranged_shoe_warning(&self) -> Option<Line> {
        self.view.table.has_arranged_shoe().then(|| Line::new("ARRANGED SHOE", Ink::RailGold))
    }

    fn long_count(&self) -> Option<Line> {
        self.count.map(|count| count_line(count, "Count ", ", true "))
    }

    fn short_count(&self) -> Option<Line> {
        self.count.map(|count| count_line(count, "RC ", " TC "))
    }

    fn labelled_credits(&self) -> Line {
        Line::new("Credits ", Ink::RailFaint).then(&self.bare_credits())
    }

    fn bare_credits(&self) -> Line {
        Line::new(self.credits.to_string(), Ink::RailGold)
    }

    fn shoe(&self, gauge_width: usize) -> Line {
        let cards = self.view.table.cards_in_shoe();
        let full = (cards * gauge_width).div_ceil(self.view.table.rules.shoe_size());
        let gauge = "■".repeat(full) + &"·".repeat(gauge_width - full);
        Line::new(format!("Shoe {gauge}").trim_end(), Ink::RailFaint)
            .and(format!(" {cards:<2}"), Ink::Rail)
    }
}

fn count_line(count: HiLo, running_label: &str, true_label: &str) -> Line {
    let (running, true_count) = coach::counts(count);
    Line::new(running_label, Ink::RailFaint)
        .and(running, Ink::Rail)
        .and(true_label, Ink::RailFaint)
        .and(true_count, Ink::Rail)
}

/// The parts from edge to edge with even gaps, if they fit.
fn justified(layout: Layout, width: usize) -> Option<Line> {
    let parts: Vec<Line> = layout.into_iter().flatten().collect();
    let (last, others) = parts.split_last()?;
    let spare = width.checked_sub(parts.iter().map(|part| part.width()).sum())?;
    let gap = spare.checked_div(others.len()).filter(|&gap| gap >= GAP)?;
    let row = others
        .iter()
        .fold(Line::default(), |row, part| row.then(part).and(" ".repeat(gap), Ink::Rail));
    Some(row.and(" ".repeat(spare % others.len()), Ink::Rail).then(last))
}
