//! The whole table in one frame: header, hands, company, words and keys.

use std::iter;
use std::ops::Range;

use super::aside::Aside;
use super::felt::Felt;
use super::flourish::Moment;
use super::header::Header;
use super::mode::{Mode, Picture};
use super::{TableScene, chips, company, list, notice_board, ranking};
use crate::host::protocol::View;
use crate::player::client::Client;
use crate::ui::paint::{Frame, Ink, Size, flowed, in_rows};
use crate::ui::screen::scenes::lettering;

/// From this height on, two rows are kept for words, so that the cards do not move for them.
const ROOMY_HEIGHT: usize = 18;

/// The dealer and the active hand need this many rows, whatever there is to say.
const LEAST_FELT_HEIGHT: usize = 2;

/// What found room on the felt, and the row at which the words under it start.
struct Drawn {
    has_aside: bool,
    has_talk: bool,
    words_top: usize,
}

impl TableScene {
    pub fn draw(&self, frame: &mut Frame, client: &Client) {
        let Size { width, height } = frame.size();
        let mode = self.mode(client);
        let keys = self.key_bar(mode, client, width);
        let rows = 1..height - keys.len();
        match self.picture(client) {
            Picture::Podium => self.draw_podium(frame, client, rows),
            Picture::WaitingRoom => self.draw_waiting_room(frame, client, rows),
            Picture::Closed => notice_board::draw_closed(frame, client, rows),
            Picture::Felt | Picture::Dealing | Picture::LastHand => {
                self.draw_play(frame, self.aside(client, mode), client, rows);
            }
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
        let view = self.on_show(client);
        let moment = self.flourish.at(self.now);
        let size = frame.size();
        let kept_rows = if size.height >= ROOMY_HEIGHT { 2 } else { 1 };
        let width = size.width - 1;
        let mut headlines = in_rows(self.headlines(client, width), width);
        let other_words = self.other_words(client, width);
        let mut header = Header::of(view, client, moment, self.now);
        let mut talk_below = None;
        loop {
            let footnote = in_rows(aside.iter().filter_map(Aside::footnote), width);
            let mut words = [&headlines[..], &footnote, &other_words].concat();
            words.truncate(rows.len() - LEAST_FELT_HEIGHT - talk_below.iter().len());
            words.extend(talk_below.clone());
            let felt_rows = rows.start..rows.end - words.len().max(kept_rows);

            *frame = Frame::new(size);
            let others = company::in_rows(view, size.width, self.palette);
            let own_rows = 1 + view.own().hands.len().max(1);
            let list_has_room = others.is_empty() || others.len() + own_rows <= felt_rows.len();
            let felt = Felt::fit(view, size.width, felt_rows.clone());
            if let Some(felt) = &felt {
                felt.draw(frame, self.palette);
                header.has_hidden_seats = !company::draw(frame, view, felt, self.palette);
            }
            // Tiny cards are better than seats that cannot be seen.
            let drawn = match felt.filter(|_| !(header.has_hidden_seats && list_has_room)) {
                Some(felt) => self.draw_beside_cards(frame, &felt, aside.as_ref(), client),
                None => {
                    *frame = Frame::new(size);
                    header.has_hidden_seats = !list_has_room;
                    let others = if list_has_room { &others[..] } else { &[] };
                    frame.centre(felt_rows.start, others);
                    let rest = felt_rows.start + others.len()..felt_rows.end;
                    let words_top = list::draw(frame, view, self.palette, rest);
                    Drawn { words_top, has_aside: false, has_talk: false }
                }
            };
            if let Some(aside) = aside.take_if(|_| !drawn.has_aside) {
                headlines.extend(flowed(&in_rows(aside.sayings(), width), width));
            } else if let Some(line) =
                self.talk.fresh_line(size.width).filter(|_| !drawn.has_talk && talk_below.is_none())
            {
                talk_below = Some(line);
            } else {
                frame.centre(drawn.words_top, &words);
                return header.draw(frame);
            }
        }
    }

    fn draw_beside_cards(
        &self,
        frame: &mut Frame,
        felt: &Felt,
        aside: Option<&Aside>,
        client: &Client,
    ) -> Drawn {
        let view = self.on_show(client);
        let moment = self.flourish.at(self.now);
        let typed_bet = self.bet.read(client).ok().filter(|_| self.finales.is_empty());
        let has_aside = aside.is_some_and(|aside| aside.draw(frame, felt));
        ranking::draw(frame, view, felt);
        chips::draw(frame, felt, view.own(), typed_bet, moment.paid);
        let has_talk = self.talk.draw(frame, felt);
        celebrate(frame, felt, view, moment);
        Drawn { words_top: felt.players_side().end.min(felt.bottom() + 1), has_aside, has_talk }
    }

    fn aside<'a>(&'a self, client: &'a Client, mode: Mode) -> Option<Aside<'a>> {
        let statistics = &client.journal().statistics;
        match (mode, &self.hint) {
            (Mode::Broke, _) => (statistics.run.rounds > 0).then_some(Aside::Story(statistics)),
            (Mode::Moves, Some((advice, bet))) => Some(Aside::Hint(advice, *bet)),
            _ => None,
        }
    }
}

/// The game's name in lights over the dealer's side, and stars around the hand.
fn celebrate(frame: &mut Frame, felt: &Felt, view: View, moment: Moment) {
    let Some(twinkle) = moment.twinkle.filter(|_| view.own().takings.is_some()) else { return };
    let Size { width, .. } = frame.size();
    let ink = if twinkle % 4 < 2 { Ink::Gold } else { Ink::FeltStrong };
    let band = felt.dealers_side();
    let name = lettering(ink);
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
