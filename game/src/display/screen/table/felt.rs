//! The hands as pictures of cards. Cards overlap, then shrink, as room runs out.

use std::ops::Range;

use cards::Score;

use super::captions;
use crate::display::Palette;
use crate::display::screen::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size};
use crate::table::View;
use crate::words::rules;

/// Leaves room for the marker of the active hand.
const LEFT_MARGIN: usize = 2;
const RIGHT_MARGIN: usize = 1;
const HAND_GAP: usize = 3;
const PLACARD_WIDTH: usize = 26;

/// Narrower than this, huge cards would leave no room for the placard.
const WIDTH_FOR_HUGE_CARDS: usize = 100;

/// Whether the rules are written out on the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placard {
    Shown,
    NoRoom,
}

/// Where everything goes. Each `y` is the top of the cards, with their caption just above.
pub struct Felt<'a> {
    view: View<'a>,
    size: CardSize,
    dealer: Row,
    player: Row,
}

#[derive(Clone, Copy)]
struct Row {
    x: usize,
    y: usize,
    step: usize,
}

impl<'a> Felt<'a> {
    /// The layout with the largest cards that fit in `rows`, if any do.
    pub fn fit(view: View<'a>, width: usize, rows: Range<usize>) -> Option<Self> {
        let mut sizes = CardSize::PICTURED
            .into_iter()
            .filter(|&size| size < CardSize::Huge || width >= WIDTH_FOR_HUGE_CARDS);
        sizes.find_map(|size| Self::fit_size(view, size, width, &rows))
    }

    fn fit_size(view: View<'a>, size: CardSize, width: usize, rows: &Range<usize>) -> Option<Self> {
        let hand_height = 1 + size.height();
        let spare = rows.len().checked_sub(2 * hand_height + usize::from(has_result_row(size)))?;
        let gap = spare.div_ceil(3).min(4);
        let dealer_y = rows.start + (spare - gap).div_ceil(2) + 1;

        // The first two cards are centred, and stay put for as long as later ones fit beside them.
        let anchor = width.checked_sub(size.span(2, size.open_step()))? / 2;
        let right = width - RIGHT_MARGIN;

        let caption_width = captions::dealer(view, view.dealer_score()).width();
        let dealer_width = |step| size.span(view.dealer_card_count(), step).max(caption_width);
        let leftmost = if anchor >= PLACARD_WIDTH { anchor } else { LEFT_MARGIN };
        let step = size.steps().find(|&step| leftmost + dealer_width(step) <= right)?;
        let dealer = Row { x: anchor.min(right - dealer_width(step)), y: dealer_y, step };

        let player_width = |step| {
            let widths =
                (0..view.hands().len()).map(|index| hand_width(view, index, size, step) + HAND_GAP);
            widths.sum::<usize>().saturating_sub(HAND_GAP)
        };
        let step = size.steps().find(|&step| LEFT_MARGIN + player_width(step) <= right)?;
        let x = match view.hands().len() {
            0 | 1 => anchor.min(right - player_width(step)),
            _ => LEFT_MARGIN.max((width - player_width(step)) / 2),
        };
        Some(Self { view, size, dealer, player: Row { x, y: dealer_y + hand_height + gap, step } })
    }

    /// The first row under the player's hands.
    pub fn bottom(&self) -> usize {
        self.player.y + self.size.height() + usize::from(has_result_row(self.size))
    }

    /// Where a panel of this size would go beside the dealer's cards, if it fits there.
    pub fn place_beside_dealer(&self, panel: Size, width: usize) -> Option<(usize, usize)> {
        let caption = captions::dealer(self.view, self.view.dealer_score());
        let left = self.dealer.x + self.size.span(2, self.dealer.step).max(caption.width()) + 1;
        let spare = width.checked_sub(left + panel.width)?;
        let top = self.dealer.y - 1;
        (top + panel.height < self.player.y).then_some((left + (spare / 2).min(8), top))
    }

    pub fn draw(&self, frame: &mut Frame, palette: Palette) -> Placard {
        if self.view.hands().is_empty() {
            self.draw_empty_places(frame);
        } else {
            self.draw_dealer(frame, palette);
            self.draw_hands(frame, palette);
        }
        self.draw_placard(frame)
    }

    fn draw_empty_places(&self, frame: &mut Frame) {
        for (row, name) in [(self.dealer, "Dealer"), (self.player, "You")] {
            frame.text(row.x, row.y - 1, name, Ink::FeltFaint);
            for x in [row.x, row.x + row.step] {
                frame.outline(x, row.y, self.size.size(), Ink::FeltMarking);
            }
        }
    }

    fn draw_dealer(&self, frame: &mut Frame, palette: Palette) {
        let Row { x, y, step } = self.dealer;
        let caption = |score| captions::dealer(self.view, score);
        let mut canvas = CardCanvas::new(frame, palette, self.size, step).captioned(&caption);
        self.view.draw_dealer(&mut canvas, x as u16, y as u16);
    }

    fn draw_hands(&self, frame: &mut Frame, palette: Palette) {
        let Row { mut x, y, step } = self.player;
        for (index, hand) in self.view.hands().iter().enumerate() {
            let caption = |score| caption(self.view, index, self.size, score);
            let mut canvas = CardCanvas::new(frame, palette, self.size, step).captioned(&caption);
            hand.cards.draw(&mut canvas, x as u16, y as u16);

            if self.view.active_hand() == Some(index) {
                frame.put(x - LEFT_MARGIN, y - 1, &captions::marker());
            }
            if let Some(result) = captions::result(hand).filter(|_| has_result_row(self.size)) {
                frame.put(x, y + self.size.height(), &result);
            }
            x += hand_width(self.view, index, self.size, step) + HAND_GAP;
        }
    }

    fn draw_placard(&self, frame: &mut Frame) -> Placard {
        let lines =
            rules::phrases(self.view.rules()).map(|phrase| Line::new(phrase, Ink::FeltFaint));
        let has_height = self.dealer.y + lines.len() < self.player.y;
        match self.dealer.x.checked_sub(PLACARD_WIDTH) {
            Some(spare) if has_height => {
                frame.put_all(spare - (spare / 4).min(6), self.dealer.y, &lines);
                Placard::Shown
            }
            _ => Placard::NoRoom,
        }
    }
}

fn has_result_row(size: CardSize) -> bool {
    size > CardSize::Small
}

fn caption(view: View, index: usize, size: CardSize, score: Score) -> Line {
    if has_result_row(size) {
        captions::score_and_stake(view, index, score)
    } else {
        captions::score_and_result(view, index, score)
    }
}

/// The widest of a hand's cards, caption and result.
fn hand_width(view: View, index: usize, size: CardSize, step: usize) -> usize {
    let hand = &view.hands()[index];
    let caption = caption(view, index, size, hand.cards.visible_score());
    let result = captions::result(hand).unwrap_or_default();
    size.span(hand.cards.cards().len().max(2), step).max(caption.width()).max(result.width())
}
