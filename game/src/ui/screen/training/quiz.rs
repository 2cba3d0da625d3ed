//! The strategy and index drills: a hand against an upcard, and a key for each move.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::chrome::{Heading, cycled, draw_rails};
use super::map;
use crate::player::training::{Drill, Miss, QuizQuestion, Topic, Trainer};
use crate::table::notation::move_for_key;
use crate::table::{Move, Refusal};
use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size, key_tip, move_tips, wrapped};
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::scenes::{Scroll, room};
use crate::ui::words::RIGHT;
use crate::ui::words::chart::{INDICES_HEADING, index_table};
use crate::ui::words::training::{
    NO_MISSES, accuracy, correction, drill_name, situation, topic_name,
};

/// Room is kept for a correction of this many characters, so that the cards never move.
const LONGEST_CORRECTION: usize = 190;

/// As at the table, no key is for cards that have only just come. One that bounces would be a miss.
const TIME_TO_SEE: Duration = Duration::from_millis(300);

const GAP_BETWEEN_HANDS: usize = 4;

pub struct QuizScene {
    drill: Drill,
    topic: Topic,
    /// `None` while the topic is empty.
    question: Option<QuizQuestion>,
    /// When an answer last brought on a new question.
    answered_at: Option<Instant>,
    feedback: Option<Feedback>,
    /// The map, or the list of indices.
    page: Option<Scroll>,
}

#[derive(Clone, Copy)]
enum Feedback {
    /// Of the question before.
    Right,
    Refused(Refusal),
    /// The hand stays on show until the player goes on.
    Missed(Miss),
}

impl QuizScene {
    pub fn new(drill: Drill, trainer: &mut Trainer) -> Self {
        let topic = Topic::Everything;
        Self {
            drill,
            topic,
            question: trainer.ask(drill, topic),
            answered_at: None,
            feedback: None,
            page: None,
        }
    }

    pub fn has_page_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn press(
        &mut self,
        key: &Key,
        trainer: &mut Trainer,
        size: Size,
        pressed: Instant,
    ) -> Result<(), UnusedKey> {
        if let Some(scroll) = self.page {
            self.page = scroll.after(key, self.page_lines(trainer, size).len(), size);
            return Ok(());
        }
        let choice = key.letter().and_then(move_for_key);
        let is_corrected = matches!(self.feedback, Some(Feedback::Missed(_)));
        match (key, choice) {
            (Key::Left, _) => self.change_topic(-1, trainer),
            (Key::Right | Key::Tab, _) => self.change_topic(1, trainer),
            _ if key.letter() == Some('M') || key.asks_for_help() => {
                self.page = Some(Scroll::default());
            }
            (Key::Confirm | Key::Symbol(' '), _) if is_corrected => self.ask(trainer),
            (_, Some(_)) if self.answered_at.is_some_and(|time| pressed < time + TIME_TO_SEE) => {}
            // Playing the right move goes on too, which teaches the hand as well as the eye.
            (_, Some(choice)) if is_corrected => {
                self.question.as_ref().filter(|it| it.fact.answer == choice).ok_or(UnusedKey)?;
                self.ask(trainer);
                self.answered_at = Some(pressed);
            }
            (_, Some(choice)) => self.answer(choice, trainer, pressed)?,
            (_, None) => return Err(UnusedKey),
        }
        Ok(())
    }

    fn answer(
        &mut self,
        choice: Move,
        trainer: &mut Trainer,
        pressed: Instant,
    ) -> Result<(), UnusedKey> {
        let question = self.question.as_ref().ok_or(UnusedKey)?;
        let feedback = match trainer.mark(question, choice) {
            Err(refusal) => Feedback::Refused(refusal),
            Ok(Some(miss)) => Feedback::Missed(miss),
            Ok(None) => {
                self.ask(trainer);
                self.answered_at = Some(pressed);
                Feedback::Right
            }
        };
        self.feedback = Some(feedback);
        Ok(())
    }

    fn change_topic(&mut self, places: isize, trainer: &mut Trainer) {
        self.topic = cycled(Topic::of(self.drill), self.topic, places);
        self.ask(trainer);
    }

    fn ask(&mut self, trainer: &mut Trainer) {
        self.question = trainer.ask(self.drill, self.topic);
        self.feedback = None;
    }

    pub fn draw(&self, frame: &mut Frame, trainer: &Trainer, palette: Palette) {
        let page_name = if self.drill == Drill::Indices { "List" } else { "Map" };
        if let Some(scroll) = self.page {
            let title =
                Line::new(format!("{}: {page_name}", drill_name(self.drill)), Ink::RailGold);
            let lines = self.page_lines(trainer, frame.size());
            return scroll.draw(frame, title, &lines, vec![key_tip("Esc", "Back")]);
        }
        let tabs = Topic::of(self.drill).iter().map(|&it| (topic_name(it), it == self.topic));
        let score = accuracy(trainer.accuracy(self.drill));
        let heading = Heading { title: drill_name(self.drill), tabs: tabs.collect(), score };
        let answers = match (&self.question, self.feedback) {
            (_, Some(Feedback::Missed(_))) => vec![key_tip("Enter", "Next")],
            (question, _) => move_tips(question.iter().flat_map(|it| it.decision.moves.iter())),
        };
        let others = [key_tip("Esc", "Back"), key_tip("M", page_name), key_tip("←→", "Topic")];
        let felt = draw_rails(frame, &heading, [&answers, &others], trainer.notebook.notices());

        let width = room(frame.size()).width;
        let Some(question) = &self.question else {
            let lines = wrapped(NO_MISSES, Ink::Felt, width);
            return frame.centre(felt.start + (felt.len() - lines.len()) / 2, &lines);
        };
        let cards = felt.start..felt.end - LONGEST_CORRECTION.div_ceil(width).max(4);
        let bottom = draw_hands(frame, question, cards, palette);
        let words = match self.feedback {
            None => Vec::new(),
            Some(Feedback::Right) => vec![Line::new(RIGHT, Ink::Gain)],
            Some(Feedback::Refused(refusal)) => wrapped(&refusal.to_string(), Ink::Gold, width),
            Some(Feedback::Missed(miss)) => {
                let [verdict, rule] = correction(question, miss, &trainer.book);
                [wrapped(&verdict, Ink::Loss, width), wrapped(&rule, Ink::Gold, width)].concat()
            }
        };
        let gap = usize::from(bottom + words.len() < felt.end);
        frame.centre(bottom + gap, &words[..words.len().min(felt.end - bottom)]);
    }

    fn page_lines(&self, trainer: &Trainer, screen: Size) -> Vec<Line> {
        let width = room(screen).width;
        if self.drill == Drill::Strategy {
            return map::lines(trainer, width);
        }
        let inks = [Ink::Heading].into_iter().chain(std::iter::repeat(Ink::Felt));
        let table = index_table(&trainer.index_plays)
            .into_iter()
            .zip(inks)
            .map(|(row, ink)| Line::new(row, ink));
        wrapped(INDICES_HEADING, Ink::Felt, width).into_iter().chain(table).collect()
    }
}

/// The upcard over the hand as at the table, or in a low window beside it. Returns the row under them.
fn draw_hands(
    frame: &mut Frame,
    question: &QuizQuestion,
    rows: Range<usize>,
    palette: Palette,
) -> usize {
    let hand = &question.cards[..];
    let upcard = &[question.upcard][..];
    let caption = [Line::new(situation(question), Ink::FeltStrong)];
    let width = frame.size().width;
    let span = |size: CardSize, count| size.span(count, size.open_step());
    let stacks = |size: &CardSize| 2 * (1 + size.height()) <= rows.len() && span(*size, 3) <= width;
    let draw = |frame: &mut Frame, size: CardSize, cards, x, y| {
        CardCanvas::new(frame, palette, size, size.open_step()).draw_hand(cards, x, y);
    };

    let Some(size) = CardSize::PICTURED.into_iter().find(stacks) else {
        let size =
            if rows.len() > CardSize::Medium.height() { CardSize::Medium } else { CardSize::Small };
        let across = span(size, hand.len()) + GAP_BETWEEN_HANDS;
        let x = frame.left_to_centre(across + size.width());
        let y = rows.start + 1;
        frame.centre(rows.start, &caption);
        draw(frame, size, hand, x, y);
        frame.text(x + across - 3, y + size.height() / 2, "vs", Ink::FeltFaint);
        draw(frame, size, upcard, x + across, y);
        return y + size.height();
    };
    let spare = rows.len() - 2 * (1 + size.height());
    let gap = spare.div_ceil(3).min(2);
    let top = rows.start + (spare - gap).div_ceil(2);
    let middle = top + 1 + size.height() + gap;
    frame.centre(top, &[Line::new("Dealer", Ink::FeltFaint)]);
    draw(frame, size, upcard, width.saturating_sub(size.width()) / 2, top + 1);
    frame.centre(middle, &caption);
    draw(frame, size, hand, (width - span(size, hand.len())) / 2, middle + 1);
    middle + 1 + size.height()
}
