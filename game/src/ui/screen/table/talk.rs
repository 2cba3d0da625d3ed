//! What has been said at the table, and the line that one is typing.

use std::collections::VecDeque;

use super::felt::Felt;
use crate::host::protocol::{Airtime, Speech, Talk};
use crate::table::SeatNumber;
use crate::ui::paint::{Frame, Ink, Line, Size, wrapped};
use crate::ui::screen::text_field::TextField;
use crate::ui::words::names::speaker;

const MOST_KEPT: usize = 100;
const MOST_BESIDE_THE_FELT: usize = 4;
const WIDEST: usize = 40;
const NARROWEST: usize = 16;

#[derive(Default)]
pub struct TableTalk {
    /// Oldest first.
    heard: VecDeque<Talk>,
    /// Whether the last line came after one's last key.
    pub is_fresh: bool,
    pub draft: Option<TextField>,
    /// The host counts too. This keeps a line that it would refuse from leaving its field.
    pub airtime: Airtime,
    /// One's last line, until it comes back from the host.
    on_its_way: Option<Speech>,
    /// One that never got through, for the next draft to start with.
    unsent: Option<Speech>,
}

impl TableTalk {
    pub fn open_draft(&mut self) {
        self.draft = Some(self.unsent.take().map(TextField::holding).unwrap_or_default());
    }

    pub fn note_sent(&mut self, speech: &Speech) {
        self.draft = None;
        self.on_its_way = Some(speech.clone());
    }

    pub fn note_failure(&mut self) {
        self.unsent = self.on_its_way.take().or(self.unsent.take());
    }

    pub fn hear(&mut self, talk: Talk, own_seat: SeatNumber) {
        if talk.seat == own_seat {
            self.on_its_way.take_if(|speech| *speech == talk.speech);
            self.unsent.take_if(|speech| *speech == talk.speech);
        }
        self.heard.push_back(talk);
        self.heard.drain(..self.heard.len().saturating_sub(MOST_KEPT));
        self.is_fresh = true;
    }

    /// Everything, newest first.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        self.heard.iter().rev().flat_map(|talk| rows(talk, width)).collect()
    }

    /// One row, for when there is no room beside the cards.
    pub fn fresh_line(&self, width: usize) -> Option<Line> {
        let rows = rows(self.heard.back().filter(|_| self.is_fresh)?, width - 4);
        let more = if rows.len() > 1 { "..." } else { "" };
        Some(rows.into_iter().next()?.and(more, Ink::Talk))
    }

    /// Draws the last few lines on bare felt beside one's hands. Says whether the latest shows.
    pub fn draw(&self, frame: &mut Frame, felt: &Felt) -> bool {
        let side = felt.players_side();
        let right = felt.player.x + felt.player.width + 2;
        let on_right = (right, frame.size().width.saturating_sub(right + 1));
        let on_left = (1, felt.player.x.saturating_sub(4));
        for (x, width) in [on_right, on_left].into_iter().filter(|&(_, width)| width >= NARROWEST) {
            let width = width.min(WIDEST);
            let is_bare = |&y: &usize| frame.is_bare(x, y, Size { width, height: 1 });
            let free: Vec<usize> =
                side.clone().skip_while(|y| !is_bare(y)).take_while(is_bare).collect();
            let mut lines = Vec::new();
            for talk in self.heard.iter().rev().take(MOST_BESIDE_THE_FELT) {
                let longer = [rows(talk, width), lines.clone()].concat();
                if longer.len() > free.len() {
                    break;
                }
                lines = longer;
            }
            if !lines.is_empty() {
                frame.put_all(x, free[0], &lines);
                return true;
            }
        }
        false
    }
}

/// Only a speaker's name ever starts a row.
fn rows(talk: &Talk, width: usize) -> Vec<Line> {
    let text = format!("{}: “{}”", speaker(talk), talk.speech);
    let rows = wrapped(&text, Ink::Talk, width - 1).into_iter().enumerate();
    rows.map(|(row, line)| Line::new(if row == 0 { "" } else { " " }, Ink::Talk).then(&line))
        .collect()
}
