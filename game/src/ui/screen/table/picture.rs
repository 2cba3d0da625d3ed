//! The whole table in one frame: header, hands, company, words and keys.

use std::iter;
use std::ops::Range;

use super::aside::Aside;
use super::felt::Felt;
use super::flourish::Moment;
use super::header::Header;
use super::podium::Podium;
use super::prompt::Prompt;
use super::status::Saying;
use super::{TableScene, chips, company, list};
use crate::host::protocol::View;
use crate::player::client::Client;
use crate::ui::paint::{Frame, Ink, Line, Size, flowed, wrapped};
use crate::ui::screen::scenes::lettering;
use crate::ui::words::remarks;

/// From this height on, two rows are kept for words, so that the cards do not move for them.
const ROOMY_HEIGHT: usize = 20;

/// The dealer and the active hand need this many rows, whatever there is to say.
const LEAST_FELT_HEIGHT: usize = 2;

impl TableScene {
    pub fn draw(&self, frame: &mut Frame, client: &Client) {
        let Size { width, height } = frame.size();
        let prompt = self.prompt(client, width);
        let keys = prompt.rows(client, width);
        let rows = 1..height - keys.len();
        match self.podiums.front().filter(|podium| podium.shows(self.now)) {
            Some(podium) => self.draw_podium(frame, podium, client, rows),
            None => self.draw_play(frame, self.aside(client, &prompt), client, rows),
        }
        frame.bottom_rail(&keys);
    }

    /// A hint or talk that finds no room beside the cards is said under them, and they are laid out
    /// again in the rows that are left.
    fn draw_play(
        &self,
        frame: &mut Frame,
        mut aside: Option<Aside>,
        client: &Client,
        rows: Range<usize>,
    ) {
        let (view, moment, size) = (self.on_show(client), self.flourish.at(self.now), frame.size());
        let kept_rows = if size.height >= ROOMY_HEIGHT { 2 } else { 1 };
        let (headlines, mut said) = (self.headlines(client, size.width - 1), self.sayings(client));
        let (mut header, mut talk_below) = (Header::of(view, client, moment, self.now), None);
        loop {
            let mut words = lay_out(&headlines, &said, size);
            words.truncate(rows.len() - LEAST_FELT_HEIGHT - talk_below.iter().len());
            words.extend(talk_below.clone());
            let felt_rows = rows.start..rows.end - words.len().max(kept_rows);

            *frame = Frame::new(size);
            let (words_top, fits_aside, fits_talk) =
                match Felt::fit(view, size.width, felt_rows.clone()) {
                    Some(felt) => {
                        felt.draw(frame, self.palette);
                        header.has_hidden_seats = !company::draw(frame, view, &felt, self.palette);
                        let fits_aside =
                            aside.as_ref().is_some_and(|aside| aside.draw(frame, &felt));
                        chips::draw(
                            frame,
                            &felt,
                            view.own(),
                            self.bet.read(client).ok(),
                            moment.paid,
                        );
                        let fits_talk = self.talk.draw(frame, &felt);
                        celebrate(frame, &felt, view, moment);
                        (felt_rows.end.min(felt.bottom() + 1), fits_aside, fits_talk)
                    }
                    None => {
                        header.has_hidden_seats = view.others().next().is_some();
                        (list::draw(frame, view, self.palette, felt_rows), false, false)
                    }
                };
            if let Some(aside) = aside.take_if(|_| !fits_aside) {
                said.splice(..0, aside.sayings());
            } else if let Some(line) =
                self.talk.fresh_line(size.width).filter(|_| !fits_talk && talk_below.is_none())
            {
                talk_below = Some(line);
            } else {
                frame.centre(words_top, &words);
                return header.draw(frame);
            }
        }
    }

    /// Under it there is room for just the most pressing message.
    fn draw_podium(&self, frame: &mut Frame, podium: &Podium, client: &Client, rows: Range<usize>) {
        let (snapshot, width) = (client.snapshot(), frame.size().width);
        let question = client.question().map(|question| remarks::question(question, client));
        let message =
            question.or(self.messages.answers().next().cloned()).or(self.call_to_play(client));
        let words = match message {
            Some(message) => wrapped(&message, Ink::Gold, width - 1),
            None => self.talk.fresh_line(width).into_iter().collect(),
        };
        let height = rows.len() - words.len().max(1);
        let picture = podium.picture(snapshot, Size { width, height });
        frame.paste(
            0,
            rows.start + height.saturating_sub(picture.size().height).div_ceil(2),
            &picture,
        );
        frame.centre(rows.start + height, &words);
        let more = if podium.is_past(snapshot) { "; another has begun" } else { "" };
        frame.rail(0, &[Line::new(format!("The match is over{more}"), Ink::RailGold)]);
    }

    fn aside<'a>(&'a self, client: &'a Client, prompt: &Prompt) -> Option<Aside<'a>> {
        match (prompt, &self.hint) {
            (Prompt::Broke, _) => Some(Aside::Story(&client.journal().statistics)),
            (Prompt::Moves, Some((advice, bet))) => Some(Aside::Hint(advice, *bet)),
            _ => None,
        }
    }
}

/// Rows of words. Where rows are scarce, what is said shares the last headline's.
fn lay_out(headlines: &[Saying], said: &[Saying], screen: Size) -> Vec<Line> {
    let width = screen.width - 1;
    let lines = |sayings: &[Saying]| {
        sayings.iter().flat_map(|(text, ink)| wrapped(text, *ink, width)).collect::<Vec<_>>()
    };
    let (mut rows, said) = (lines(headlines), lines(said));
    let shared_row = rows.pop_if(|_| screen.height < ROOMY_HEIGHT);
    rows.extend(flowed(&shared_row.into_iter().chain(said).collect::<Vec<_>>(), width));
    rows
}

/// The game's name in lights over the dealer's side, and stars around the hand.
fn celebrate(frame: &mut Frame, felt: &Felt, view: View, moment: Moment) {
    let Some(twinkle) = moment.twinkle.filter(|_| view.own().takings.is_some()) else { return };
    let Size { width, .. } = frame.size();
    let ink = if twinkle % 4 < 2 { Ink::Gold } else { Ink::FeltStrong };
    let (band, name) = (felt.dealers_side(), lettering(ink));
    if name[0].width() <= width && name.len() < band.len() {
        frame.paste(0, band.start, &Frame::new(Size { width, height: band.len() }));
        frame.centre(band.start + (band.len() - name.len()) / 2, &name);
    }
    let places = (band.start..felt.bottom()).flat_map(|y| iter::repeat(y).zip(1..width - 1));
    for (y, x) in places.filter(|&(y, x)| (x * x * 7 + y * y * 13 + x * y + twinkle * 29) % 41 == 0)
    {
        if frame.is_bare(x - 1, y, Size { width: 3, height: 1 }) {
            frame.text(x, y, "★", Ink::Gold);
        }
    }
}
