//! The statistics, with a chart of recent credits.

use crate::player::client::Client;
use crate::table::Credits;
use crate::ui::paint::{Ink, Line, Size, columns};
use crate::ui::words::standings;
use crate::ui::words::statistics::{THIS_SITTING, figures};

const LABEL_WIDTH: usize = 18;
const NAME_WIDTH: usize = 22;
const COLUMN_WIDTH: usize = 38;
const WIDEST_BAR: usize = 3;

pub fn lines(client: &Client, talk: &[Line], room: Size) -> Vec<Line> {
    let statistics = &client.journal().statistics;
    let snapshot = client.snapshot();
    let mut lines = if snapshot.table.has_company() { standings_lines(client) } else { Vec::new() };
    if !talk.is_empty() {
        lines.extend(
            [&[Line::new("Talk, latest first", Ink::Gold)], talk, &[Line::default()]].concat(),
        );
    }
    lines.extend(snapshot.table.sharing.map(|_| Line::new(THIS_SITTING, Ink::Gold)));
    let entries = figures(statistics).into_iter().map(|(label, figure)| {
        Line::new(format!("{label:<LABEL_WIDTH$}"), Ink::FeltFaint).and(figure, Ink::FeltStrong)
    });
    lines.extend(columns(&entries.collect::<Vec<_>>(), COLUMN_WIDTH, room.width));

    lines.extend([Line::default(), Line::new("Credits, round by round", Ink::Gold)]);
    let height = room.height.saturating_sub(lines.len() + 2).clamp(5, 16);
    lines.extend(chart(
        &statistics.recent,
        snapshot.table.starting_credits,
        Size { height, ..room },
    ));
    lines
}

fn standings_lines(client: &Client) -> Vec<Line> {
    let entries = standings::entries(client).into_iter().map(|(who, net)| {
        Line::new(who + " ", Ink::FeltStrong).padded(NAME_WIDTH).and(net, Ink::FeltStrong)
    });
    let heading = Line::new(standings::title(client.snapshot()), Ink::Gold);
    [heading].into_iter().chain(entries).chain([Line::default()]).collect()
}

/// A bar for each of the latest amounts that fit, in steps of half a row.
fn chart(recent: &[Credits], starting_credits: Credits, room: Size) -> Vec<Line> {
    let label_width = recent.iter().map(|credits| credits.to_string().len()).max().unwrap_or(0);
    let plot_width = room.width - label_width - " │".chars().count();
    let shown = &recent[recent.len().saturating_sub(plot_width)..];
    let (Some(&low), Some(&high), 2..) = (shown.iter().min(), shown.iter().max(), shown.len())
    else {
        return vec![Line::new("Play a round to start the chart.", Ink::FeltFaint)];
    };
    let bar_width = WIDEST_BAR.min(plot_width / shown.len());

    let halves_of = |credits: Credits| {
        let share = if high > low { (credits - low).to_f64() / (high - low).to_f64() } else { 0.0 };
        1 + (share * (2 * room.height - 1) as f64).round() as usize
    };
    let row_at = |level: usize| {
        let label = match level {
            0 => low.to_string(),
            _ if level + 1 == room.height && high > low => high.to_string(),
            _ => String::new(),
        };
        let axis = Line::new(format!("{label:>label_width$} │"), Ink::FeltFaint);
        shown.iter().fold(axis, |row, &credits| {
            let symbol = [" ", "▄", "█"][halves_of(credits).saturating_sub(2 * level).min(2)];
            row.and(
                symbol.repeat(bar_width),
                if credits < starting_credits { Ink::Loss } else { Ink::Gain },
            )
        })
    };
    (0..room.height).rev().map(row_at).collect()
}
