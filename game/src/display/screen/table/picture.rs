//! The whole table in one frame: header, hands, messages and keys.

use super::felt::{Felt, Placard};
use super::prompt::Prompt;
use super::{captions, header, hint, list};
use crate::coach::{Advice, HiLo};
use crate::display::Palette;
use crate::display::screen::paint::{Frame, Ink, Line, Size, wrapped};
use crate::sitting::{Coaching, Sitting};
use crate::table::{Refusal, View};
use crate::words::{round, saving};

/// From this height on, two rows are kept for messages, so that the cards do not move for them.
const ROOMY_HEIGHT: usize = 20;

/// The dealer and the active hand need this many rows, whatever there is to say.
const LEAST_FELT_HEIGHT: usize = 2;

pub enum Message {
    /// A refusal, or a word from the coach.
    Note(String),
    Hint(Advice),
}

/// What stays the same from frame to frame of one command.
pub struct Backdrop {
    palette: Palette,
    coaching: Coaching,
    warnings: Vec<String>,
}

impl Backdrop {
    pub fn of(sitting: &Sitting, palette: Palette) -> Self {
        Self {
            palette,
            coaching: sitting.coaching(),
            warnings: sitting.notices().map(|notice| saving::brief(&notice)).collect(),
        }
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
        let kept_rows = if height >= ROOMY_HEIGHT { 2 } else { 1 };
        let felt_rows = |words: &[Line]| 1..keys_top - words.len().max(kept_rows);

        let mut words = self.words(width - 2);
        if let Some(Message::Hint(advice)) = self.message {
            let (panel, felt) =
                (hint::panel(advice), Felt::fit(self.view, width, felt_rows(&words)));
            let size = Size { width: hint::WIDTH, height: panel.len() };
            match felt.and_then(|felt| felt.place_beside_dealer(size, width)) {
                Some((x, y)) => frame.put_all(x, y, &panel),
                None => words = hint::chart(advice),
            }
        }
        words.truncate(keys_top - 1 - LEAST_FELT_HEIGHT);
        let rows = felt_rows(&words);

        let (placard, words_top) = match Felt::fit(self.view, width, rows.clone()) {
            Some(felt) => {
                (felt.draw(frame, self.backdrop.palette), rows.end.min(felt.bottom() + 1))
            }
            None => {
                list::draw(frame, self.view, self.backdrop.palette, rows.clone());
                (Placard::NoRoom, rows.end)
            }
        };
        let count = (self.backdrop.coaching == Coaching::On).then(|| HiLo::of(self.view));
        header::draw(frame, self.view, placard, count);
        frame.centre(words_top, &words);
        frame.bottom_rail(&keys);
    }

    fn words(&self, width: usize) -> Vec<Line> {
        let mut lines = self.status(width);
        if let Some(Message::Note(note)) = self.message {
            lines.extend(wrapped(note, Ink::Gold, width));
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
            (Prompt::Broke, result, _) => {
                (format!("{} {}", result.unwrap_or_default(), Refusal::Broke), Ink::Loss)
            }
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
