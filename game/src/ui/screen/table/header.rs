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

/// How a match stands for one's own seat. Some form of both parts always shows.
struct Standing {
    round: Line,
    short_round: Line,
    bare_round: Line,
    place: Line,
    short_place: Line,
    bare_place: Line,
}

impl Standing {
    fn of(board: &Scoreboard, view: View) -> Self {
        let ink = if board.is_last_round() { Ink::Selected } else { Ink::RailGold };
        let [place, short_place, bare_place] =
            contest::own_place(board, view).map(|it| Line::new(it, Ink::Rail));
        let fraction = format!("{}/{}", board.round(), board.rounds);
        Self {
            round: Line::new(contest::round(board), ink),
            short_round: Line::new(format!("Round {fraction}"), ink),
            bare_round: Line::new(fraction, ink),
            place,
            short_place,
            bare_place,
        }
    }
}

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
        let is_arranged = self.view.table.sharing.is_some_and(|sharing| sharing.is_arranged);
        let name =
            Line::new(if is_arranged { "ARRANGED SHOE" } else { "BLACKJACK" }, Ink::RailGold);
        let (gauge, shoe) = (self.shoe(GAUGE_WIDTH), self.shoe(0));
        let long_count = self.count.map(|count| count_line(count, "Count ", ", true "));
        let short_count = self.count.map(|count| count_line(count, "RC ", " TC "));

        let others = counted(self.view.others().count() as u64, "seat");
        let hidden = self.has_hidden_seats.then(|| Line::new(format!("+{others}"), Ink::Rail));
        let clock = self.seconds_left.map(|seconds| {
            let ink = if seconds <= LAST_SECONDS { Ink::Warning } else { Ink::Selected };
            Line::new(format!(" {} ", company::clock(seconds)), ink)
        });
        let credits =
            Line::new("Credits ", Ink::RailFaint).and(self.credits.to_string(), Ink::RailGold);
        let always = [hidden.as_ref(), clock.as_ref(), Some(&credits)];

        let mut choices = vec![
            vec![Some(&name), long_count.as_ref(), Some(&gauge)],
            vec![Some(&name), long_count.as_ref(), Some(&shoe)],
            vec![long_count.as_ref(), Some(&shoe)],
            vec![short_count.as_ref(), Some(&shoe)],
            vec![short_count.as_ref()],
            vec![],
        ];
        let standing =
            self.view.table.scoreboard.as_ref().map(|board| Standing::of(board, self.view));
        if let Some(Standing { round, place, short_place, .. }) = &standing {
            let arranged = is_arranged.then_some(&name);
            choices = vec![
                vec![arranged, Some(round), Some(place), long_count.as_ref(), Some(&shoe)],
                vec![Some(round), Some(place), short_count.as_ref()],
                vec![Some(round), Some(short_place), short_count.as_ref()],
                vec![Some(round), Some(short_place)],
            ];
        }
        let mut choices: Vec<Vec<&Line>> = choices
            .into_iter()
            .map(|parts| parts.into_iter().chain(always).flatten().collect())
            .collect();
        let bare_credits = Line::new(self.credits.to_string(), Ink::RailGold);
        if let Some(it) = &standing {
            let pairs = [
                (&it.round, &it.short_place),
                (&it.short_round, &it.short_place),
                (&it.bare_round, &it.short_place),
                (&it.bare_round, &it.bare_place),
            ];
            for (round, place) in pairs {
                let parts = [
                    Some(round),
                    Some(place),
                    hidden.as_ref(),
                    clock.as_ref(),
                    Some(&bare_credits),
                ];
                choices.push(parts.into_iter().flatten().collect());
            }
        }
        let row = choices.iter().find_map(|parts| justified(parts, width));
        frame.rail(0, &[row.unwrap_or(credits.clone())]);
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
fn justified(parts: &[&Line], width: usize) -> Option<Line> {
    let (last, others) = parts.split_last()?;
    let spare = width.checked_sub(parts.iter().map(|part| part.width()).sum())?;
    let gap = spare.checked_div(others.len()).filter(|&gap| gap >= GAP)?;
    let row = others
        .iter()
        .fold(Line::default(), |row, part| row.then(part).and(" ".repeat(gap), Ink::Rail));
    Some(row.and(" ".repeat(spare % others.len()), Ink::Rail).then(last))
}
