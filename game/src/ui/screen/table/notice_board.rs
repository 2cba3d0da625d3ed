//! The pictures that take the place of the felt: the waiting room, the podium, and a table that has
//! closed.

use std::ops::Range;

use super::{TableScene, podium};
use crate::host::protocol::Stage;
use crate::player::client::Client;
use crate::ui::paint::{Frame, Ink, Line, Size, row_by_row, wrapped};
use crate::ui::words::{company, contest, remarks, rules, standings};

/// Longer lines than this are hard to read.
const WIDEST_TEXT: usize = 72;

impl TableScene {
    pub(super) fn draw_waiting_room(&self, frame: &mut Frame, client: &Client, rows: Range<usize>) {
        let snapshot = client.snapshot();
        let Some(invite) = client.invitation() else { return };
        let footnotes = self.footnotes(client, "", room(frame, &rows));
        let rows = rows.start..rows.end - footnotes.len();
        frame.centre(rows.end, &footnotes);
        let width = text_width(frame);
        let invitation = [
            wrapped("Send your friends this:", Ink::Felt, width),
            wrapped(&company::join_command(invite), Ink::Gold, width),
            wrapped(company::how_to_use(invite), Ink::Felt, width),
        ];
        let terms = match &snapshot.table.scoreboard {
            Some(board) if board.stage == Stage::Gathering => {
                format!("{} {}", contest::introduction(board).join(" "), contest::LATE_COMERS_WATCH)
            }
            Some(board) => {
                format!(
                    "The match goes on with {}.",
                    contest::round(board.round(), board).to_lowercase()
                )
            }
            None => String::new(),
        };
        let paragraphs = [
            invitation.concat(),
            wrapped(&company::who_is_here(&snapshot.table), Ink::FeltStrong, width),
            row_by_row(&self.messages.announcements, Ink::Gold, width),
            row_by_row(company::caveats(invite), Ink::Felt, width),
            wrapped(&terms, Ink::Felt, width),
            wrapped(&rules::sentences(&snapshot.table.rules), Ink::FeltFaint, width),
        ];
        draw_paragraphs(frame, &paragraphs, rows);
        frame.rail(0, &[Line::new("Waiting room", Ink::RailGold)]);
    }

    pub(super) fn draw_podium(&self, frame: &mut Frame, client: &Client, rows: Range<usize>) {
        let snapshot = client.snapshot();
        let Some(finale) = self.finales.front() else { return };
        let calls = [contest::who_wants_a_rematch(snapshot), self.call_to_play(client)];
        let call = calls.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let footnotes = self.footnotes(client, &call, room(frame, &rows));
        let rows = rows.start..rows.end - footnotes.len();

        let picture = podium::picture(&finale.board, snapshot, room(frame, &rows));
        let top = rows.start + rows.len().saturating_sub(picture.size().height).div_ceil(2);
        frame.paste(0, top, &picture);
        frame.centre(rows.end, &footnotes);
        let more = if finale.is_from_earlier_table(snapshot) {
            "; this table is new"
        } else if finale.is_past(snapshot) {
            "; another has begun"
        } else {
            ""
        };
        frame.rail(0, &[Line::new(format!("The match is over{more}"), Ink::RailGold)]);
    }

    /// The rows at the foot: a question alone, or else any call to play, what is pressing, and talk.
    fn footnotes(&self, client: &Client, call: &str, room: Size) -> Vec<Line> {
        let gold = |text: &str| wrapped(text, Ink::Gold, room.width - 1);
        if let Some(question) = self.mode(client).question() {
            return gold(&remarks::question(question, client));
        }
        let mut lines = [gold(call), self.pressing_words(client, room.width - 1)].concat();
        lines.extend(self.talk.fresh_line(room.width));
        lines.resize((room.height / 3).min(lines.len()).max(1), Line::default());
        lines
    }
}

pub fn draw_closed(frame: &mut Frame, client: &Client, rows: Range<usize>) {
    let width = text_width(frame);
    let mut paragraphs = [
        row_by_row(standings::why_it_ended(client), Ink::Gold, width),
        row_by_row(standings::last_words(client), Ink::FeltStrong, width),
    ];
    if paragraphs.iter().map(Vec::len).sum::<usize>() > rows.len() {
        paragraphs[1] = row_by_row(standings::in_brief(client), Ink::FeltStrong, width);
    }
    paragraphs[1].truncate(rows.len().saturating_sub(paragraphs[0].len()));
    draw_paragraphs(frame, &paragraphs, rows);
    frame.rail(0, &[Line::new("You are no longer at the table", Ink::RailGold)]);
}

fn room(frame: &Frame, rows: &Range<usize>) -> Size {
    Size { width: frame.size().width, height: rows.len() }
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
