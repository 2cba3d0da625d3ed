//! The pictures that take the place of the felt: the waiting room, the podium, and a table that has
//! closed.

use std::ops::Range;

use super::{TableScene, podium};
use crate::player::client::{Client, Connection, Remark};
use crate::ui::paint::{Frame, Ink, Line, Size, wrapped};
use crate::ui::words::{company, contest, listed, names, remarks, rules, standings};

/// Longer lines than this are hard to read.
const WIDEST_TEXT: usize = 72;

impl TableScene {
    pub(super) fn draw_waiting_room(&self, frame: &mut Frame, client: &Client, rows: Range<usize>) {
        let snapshot = client.snapshot();
        let (Some(invite), Some(board)) = (client.invitation(), &snapshot.table.scoreboard) else {
            return;
        };
        let rows = self.draw_message(frame, client, None, rows);
        let width = text_width(frame);
        let invitation = [
            wrapped("Send your friends this:", Ink::Felt, width),
            wrapped(&company::join_command(invite), Ink::Gold, width),
            wrapped(company::WHERE_TO_PASTE, Ink::Felt, width),
        ];
        let here = format!("Here: {}.", listed(snapshot.table.players.iter().map(names::name)));
        let terms = contest::introduction(board).join(" ");
        let paragraphs = [
            invitation.concat(),
            wrapped(&here, Ink::FeltStrong, width),
            wrapped(&company::caveats(invite).join(" "), Ink::Felt, width),
            wrapped(&format!("{terms} {}", contest::LATE_COMERS_WATCH), Ink::Felt, width),
            wrapped(&rules::sentences(&snapshot.table.rules), Ink::FeltFaint, width),
        ];
        draw_paragraphs(frame, &paragraphs, rows);
        frame.rail(0, &[Line::new("Waiting room", Ink::RailGold)]);
    }

    pub(super) fn draw_podium(&self, frame: &mut Frame, client: &Client, rows: Range<usize>) {
        let snapshot = client.snapshot();
        let Some(ending) = self.endings.front() else { return };
        let calls = [contest::who_wants_a_rematch(snapshot), self.call_to_play(client)];
        let call = calls.into_iter().flatten().reduce(|first, second| first + &second);
        let rows = self.draw_message(frame, client, call, rows);

        let room = Size { width: frame.size().width, height: rows.len() };
        let picture = podium::picture(&ending.board, snapshot, room);
        let top = rows.start + rows.len().saturating_sub(picture.size().height).div_ceil(2);
        frame.paste(0, top, &picture);
        let more = if ending.is_past(snapshot) { "; another has begun" } else { "" };
        frame.rail(0, &[Line::new(format!("The match is over{more}"), Ink::RailGold)]);
    }

    /// At the foot there is room for just the most pressing message. Returns the rows above it.
    fn draw_message(
        &self,
        frame: &mut Frame,
        client: &Client,
        call: Option<String>,
        rows: Range<usize>,
    ) -> Range<usize> {
        let width = frame.size().width;
        let question = client.question().map(|question| remarks::question(question, client));
        let lost =
            (*client.connection() == Connection::Lost).then(|| Remark::ConnectionLost.to_string());
        let message = question.or(self.messages.answers().next().cloned()).or(lost);
        let words = match (message, self.talk.fresh_line(width)) {
            (None, Some(talk)) if client.countdown().is_none() => vec![talk],
            (message, _) => wrapped(&message.or(call).unwrap_or_default(), Ink::Gold, width - 1),
        };
        let top = rows.end - words.len().max(1);
        frame.centre(top, &words);
        rows.start..top
    }
}

pub fn draw_closed(frame: &mut Frame, client: &Client, rows: Range<usize>) {
    let width = text_width(frame);
    let lines =
        |texts: Vec<String>, ink| texts.iter().flat_map(|it| wrapped(it, ink, width)).collect();
    let mut paragraphs = [
        lines(standings::ending(client).into_iter().collect(), Ink::Gold),
        lines(standings::last_words(client), Ink::FeltStrong),
    ];
    if paragraphs.iter().map(Vec::len).sum::<usize>() > rows.len() {
        paragraphs[1] = lines(standings::in_brief(client), Ink::FeltStrong);
    }
    paragraphs[1].truncate(rows.len().saturating_sub(paragraphs[0].len()));
    draw_paragraphs(frame, &paragraphs, rows);
    frame.rail(0, &[Line::new("You are no longer at the table", Ink::RailGold)]);
}

fn text_width(frame: &Frame) -> usize {
    WIDEST_TEXT.min(frame.size().width - 1)
}

/// As many of them as fit whole, the most needed first, and with space between if there is room.
fn draw_paragraphs(frame: &mut Frame, paragraphs: &[Vec<Line>], rows: Range<usize>) {
    let mut shown: Vec<_> = paragraphs.iter().filter(|lines| !lines.is_empty()).cloned().collect();
    while shown.concat().len() > rows.len() {
        shown.pop();
    }
    let spaced = shown.join(&Line::default());
    let lines = if spaced.len() <= rows.len() { spaced } else { shown.concat() };
    frame.centre(rows.start + (rows.len() - lines.len()) / 2, &lines);
}
