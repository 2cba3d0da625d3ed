//! A panel beside the cards: the coach's hint, or the story of a run that has ended.

use super::captions;
use super::felt::Felt;
use super::status::Saying;
use crate::player::journal::Statistics;
use crate::strategy::Advice;
use crate::table::notation::Named;
use crate::table::{Bet, Credits};
use crate::ui::paint::{Frame, Ink, Line, Size};
use crate::ui::words::{capitalized, coach, statistics};

/// What is free beside the cards at 80 columns.
const WIDTH: usize = 25;

const NAME_WIDTH: usize = 9;

const LEVELS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

pub enum Aside<'a> {
    Hint(&'a Advice, Bet),
    Story(&'a Statistics),
}

impl Aside<'_> {
    /// Draws the panel on the first bare felt that will take it, and says whether there was any.
    pub fn draw(&self, frame: &mut Frame, felt: &Felt) -> bool {
        let sides = [(felt.dealer, felt.dealers_side()), (felt.player, felt.players_side())];
        let spare = |edge: usize| (edge.saturating_sub(WIDTH + 3) / 3).min(6);
        let to_the_right = sides.clone().map(|(row, side)| {
            let left = row.x + row.width + 2;
            (Some(left + spare(frame.size().width.saturating_sub(left))), row, side)
        });
        let to_the_left =
            sides.map(|(row, side)| (row.x.checked_sub(WIDTH + 2 + spare(row.x)), row, side));

        for lines in self.panels() {
            let size = Size { width: WIDTH, height: lines.len() };
            for (x, row, side) in to_the_right.iter().chain(&to_the_left) {
                let y = side.end.checked_sub(lines.len()).map(|lowest| lowest.min(row.y - 1));
                let place = x.zip(y.filter(|y| side.contains(y)));
                if let Some((x, y)) = place.filter(|&(x, y)| frame.is_bare(x, y, size)) {
                    frame.put_all(x, y, &lines);
                    return true;
                }
            }
        }
        false
    }

    /// What the panel has no room for, and is said under the cards.
    pub fn footnote(&self) -> Option<Saying> {
        let Self::Hint(advice, _) = self else { return None };
        coach::reason(advice).map(|reason| (reason, Ink::Gold))
    }

    /// The same in sentences, for under the cards.
    pub fn sayings(&self) -> Vec<Saying> {
        match self {
            Self::Hint(advice, bet) => coach::hint(advice, *bet)
                .into_iter()
                .zip([Ink::Gold, Ink::Felt, Ink::Felt])
                .collect(),
            Self::Story(all) => {
                statistics::story(&all.run).into_iter().map(|it| (it, Ink::Felt)).collect()
            }
        }
    }

    /// The panel in full, and then in fewer rows.
    fn panels(&self) -> [Vec<Line>; 2] {
        let inked =
            |texts: Vec<String>, ink| texts.iter().map(|it| Line::new(it, ink)).collect::<Vec<_>>();
        match self {
            Self::Hint(advice, bet) => {
                let best = inked(coach::recommendation(advice), Ink::Gold);
                let why = inked(coach::consolation(advice), Ink::Felt);
                let title = vec![Line::new("Credits, on average:", Ink::FeltFaint)];
                let rest =
                    [title, bars(advice, *bet), inked(coach::chances(advice), Ink::Felt)].concat();
                [[best.clone(), why, rest.clone()].concat(), [best, rest].concat()]
            }
            Self::Story(all) => {
                let title = vec![Line::new("The story of this run", Ink::Gold)];
                let story = inked(statistics::story(&all.run), Ink::Felt);
                [[title, story.clone(), vec![course(all)]].concat(), story]
            }
        }
    }
}

/// Losses run left from an axis, and gains right.
fn bars(advice: &Advice, bet: Bet) -> Vec<Line> {
    let gains = || advice.gains.iter().map(|&(_, gain)| gain);
    let figure_width = gains().map(|it| coach::gain_in_credits(it, bet).len()).max().unwrap_or(0);
    // The marker and the axis take a column each, and so does a space after each part.
    let bars_width = WIDTH.saturating_sub(NAME_WIDTH + figure_width + 5);
    let low = gains().fold(0.0, f64::min);
    let high = gains().fold(0.0, f64::max);
    let cells = |gain: f64| {
        ((gain.abs() / (high - low) * bars_width as f64).round() as usize).min(bars_width)
    };
    let left = cells(low);
    let right = bars_width - cells(low);

    let row = |&(choice, gain): &(_, f64)| {
        let (marker, ink) = if choice == advice.best {
            (captions::marker(), Ink::Gold)
        } else {
            (Line::new(" ", Ink::Felt), Ink::Felt)
        };
        let name = capitalized(Named::name(choice));
        let figure = coach::gain_in_credits(gain, bet);
        let bar = |gain| "■".repeat(cells(gain));
        marker
            .and(format!(" {name:NAME_WIDTH$} {figure:>figure_width$} "), ink)
            .and(format!("{:>left$}", bar(gain.min(0.0))), Ink::Loss)
            .and("│", Ink::FeltFaint)
            .and(format!("{:right$.right$}", bar(gain.max(0.0))), Ink::Gain)
    };
    advice.gains.iter().map(row).collect()
}

/// The credits through the run, as one row of rising and falling marks.
fn course(statistics: &Statistics) -> Line {
    let recent = &statistics.recent;
    let run = &recent[recent.len().saturating_sub(statistics.run.rounds as usize + 1)..];
    let highest = run.iter().copied().fold(Credits::whole(1), Credits::max).to_f64();
    let level = |credits: &Credits| {
        LEVELS[(credits.to_f64() / highest * (LEVELS.len() - 1) as f64) as usize]
    };
    let points = run.iter().rev().step_by(run.len().div_ceil(WIDTH).max(1)).rev();
    Line::new(points.map(level).collect::<String>(), Ink::Gain)
}
