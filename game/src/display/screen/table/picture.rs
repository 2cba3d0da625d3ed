//! The whole table in one frame: header, hands, messages and keys.

use super::felt::{Felt, Placard};
use super::prompt::Prompt;
use super::{captions, header, list};
use crate::display::screen::paint::{Frame, Ink, Line, Palette, Size, wrapped};
use crate::sitting::Sitting;
use crate::table::{Refusal, View};
use crate::words::{round, saving};

/// From this height on, two rows are kept for messages, so that the cards do not move for them.
const ROOMY_HEIGHT: usize = 20;

/// The dealer and the active hand need this many rows, whatever there is to say.
const LEAST_FELT_HEIGHT: usize = 2;

pub enum Message {
    Refusal(String),
}

/// What stays the same from frame to frame of one command.
pub struct Backdrop {
    palette: Palette,
    warnings: Vec<String>,
}

impl Backdrop {
    pub fn of(sitting: &Sitting, palette: Palette) -> Self {
        Self { palette, warnings: sitting.notices().map(saving::brief).collect() }
    }
}

pub struct Picture<'a> {
    pub view: View<'a>,
    pub backdrop: &'a Backdrop,
    pub prompt: Prompt,
    pub news: &'a [&'static str],
    pub message: Option<&'a Message>,
}

impl<'a> Picture<'a> {
    /// The table with nothing to say.
    pub fn new(view: View<'a>, backdrop: &'a Backdrop, prompt: Prompt) -> Self {
        Self { view, backdrop, prompt, news: &[], message: None }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let Size { width, height } = frame.size();
        let keys = self.prompt.rows(self.view, width);
        let keys_top = height - keys.len();

        let mut words = self.words(width - 2);
        words.truncate(keys_top - 1 - LEAST_FELT_HEIGHT);
        let kept_rows = if height >= ROOMY_HEIGHT { 2 } else { 1 };
        let rows = 1..keys_top - words.len().max(kept_rows);

        let (placard, words_top) = match Felt::fit(self.view, width, rows.clone()) {
            Some(felt) => {
                (felt.draw(frame, self.backdrop.palette), rows.end.min(felt.bottom() + 1))
            }
            None => {
                list::draw(frame, self.view, self.backdrop.palette, rows.clone());
                (Placard::NoRoom, rows.end)
            }
        };
        header::draw(frame, self.view, placard);
        frame.centre(words_top, &words);
        frame.bottom_rail(&keys);
    }

    fn words(&self, width: usize) -> Vec<Line> {
        let mut lines = self.status(width);
        match (self.message, &self.prompt) {
            (Some(Message::Refusal(reason)), _) => lines.extend(wrapped(reason, Ink::Gold, width)),
            (None, Prompt::Broke) => {
                lines.extend(wrapped(&Refusal::Broke.to_string(), Ink::Gold, width))
            }
            (None, _) => {}
        }
        lines.extend(
            self.backdrop.warnings.iter().flat_map(|warning| wrapped(warning, Ink::Warning, width)),
        );
        lines
    }

    /// Where the round stands, and the news, on one row if they fit.
    fn status(&self, width: usize) -> Vec<Line> {
        let view = self.view;
        let (headline, ink) = match (&self.prompt, round::result(view), view.insurance_offer()) {
            (Prompt::Dealing, ..) => return Vec::new(),
            (Prompt::Reset, ..) => return wrapped(&round::reset_question(view), Ink::Gold, width),
            (_, Some(result), _) => (result, captions::ink_of(view.net().unwrap_or_default())),
            (_, _, Some(cost)) => (format!("Insurance for {cost}? It pays 2:1."), Ink::Gold),
            (Prompt::Bet(_), ..) => ("Place your bet.".to_owned(), Ink::FeltStrong),
            _ => (String::new(), Ink::Felt),
        };
        let news = self.news.join(" ");
        let gap = if headline.is_empty() || news.is_empty() { "" } else { " " };
        let together = Line::new(&headline, ink).and(gap, Ink::Felt).and(&news, Ink::FeltFaint);
        match together.width() {
            0 => Vec::new(),
            length if length <= width => vec![together],
            _ => [wrapped(&headline, ink, width), wrapped(&news, Ink::FeltFaint, width)].concat(),
        }
    }
}
