//! The whole table in one frame: header, hands, company, words and keys.

use std::iter;

use super::aside::Aside;
use super::felt::Felt;
use super::flourish::Moment;
use super::header::Header;
use super::prompt::Prompt;
use super::status::Saying;
use super::{TableScene, chips, company, list};
use crate::host::protocol::Snapshot;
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
        let (snapshot, moment) = (self.on_show(client), self.flourish.at(self.now));
        let Size { width, height } = frame.size();
        let prompt = self.prompt(client);
        let keys = prompt.rows(client, width);
        let kept_rows = if height >= ROOMY_HEIGHT { 2 } else { 1 };
        let most_words = height - keys.len() - 1 - LEAST_FELT_HEIGHT;
        if let Some(podium) = self.podium.as_ref().filter(|podium| podium.shows(self.now)) {
            let question = client.question().map(|it| (remarks::question(it, snapshot), Ink::Gold));
            let answers = self.messages.answers().map(|answer| (answer.clone(), Ink::Gold));
            let said = question
                .into_iter()
                .chain(answers)
                .chain(self.call_to_play(client).map(|it| (it, Ink::Gold)));
            let words = lay_out(&[], &said.take(1).collect::<Vec<_>>(), frame.size());
            let room = Size { width, height: height - 1 - keys.len() - words.len() };
            let picture = podium.picture(snapshot, room);
            frame.paste(0, 1 + room.height.saturating_sub(picture.size().height) / 2, &picture);
            frame.centre(1 + room.height, &words);
            frame.rail(0, &[Line::new("The match is over", Ink::RailGold)]);
            return frame.bottom_rail(&keys);
        }
        let (headlines, sayings) = (self.headlines(client, width - 1), self.sayings(client));

        // What would stand beside the cards is said under them, if there is no room for it.
        let aside = self.aside(client, &prompt);
        let mut header = Header::of(snapshot, client, moment, self.now);
        for (beside, said) in [(aside.as_ref(), None), (None, aside.as_ref().map(Aside::sayings))] {
            let said = [said.unwrap_or_default(), sayings.clone()].concat();
            let mut words = lay_out(&headlines, &said, frame.size());
            words.truncate(most_words);
            let rows = 1..height - keys.len() - words.len().max(kept_rows);

            *frame = Frame::new(frame.size());
            let words_top = match Felt::fit(snapshot, width, rows.clone()) {
                Some(felt) => {
                    felt.draw(frame, self.palette);
                    header.has_hidden_seats = !company::draw(frame, snapshot, &felt, self.palette);
                    if beside.is_some_and(|aside| !aside.draw(frame, &felt)) {
                        continue;
                    }
                    chips::draw(
                        frame,
                        &felt,
                        snapshot.own(),
                        self.bet.read(client).ok(),
                        moment.paid,
                    );
                    celebrate(frame, &felt, snapshot, moment);
                    rows.end.min(felt.bottom() + 1)
                }
                None if beside.is_some() => continue,
                None => {
                    header.has_hidden_seats = snapshot.others().next().is_some();
                    list::draw(frame, snapshot, self.palette, rows)
                }
            };
            frame.centre(words_top, &words);
            break;
        }
        header.draw(frame);
        frame.bottom_rail(&keys);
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
fn celebrate(frame: &mut Frame, felt: &Felt, snapshot: &Snapshot, moment: Moment) {
    let Some(twinkle) = moment.twinkle.filter(|_| snapshot.own().takings.is_some()) else { return };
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
