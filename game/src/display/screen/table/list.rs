//! The hands as a list of tiny cards, for when no pictures fit.

use std::ops::Range;

use cards::Canvas;

use super::captions;
use crate::display::Palette;
use crate::display::screen::paint::{CardCanvas, CardSize, Frame, Line, Size};
use crate::table::View;

const LEFT_MARGIN: usize = 2;

/// Draws the dealer and the active hand for certain, and then as many other hands as fit.
pub fn draw(frame: &mut Frame, view: View, palette: Palette, rows: Range<usize>) {
    let width = frame.size().width - LEFT_MARGIN;
    let hand_captions =
        Vec::from_iter((view.hands().iter().enumerate()).map(|(index, hand)| {
            captions::score_and_result(view, index, hand.cards.visible_score())
        }));
    let dealer_caption = captions::dealer(view, view.dealer_score());
    let indent = 1 + hand_captions.iter().map(Line::width).max().unwrap_or(0);
    let list = List { width, indent, palette };

    let dealer = list
        .entry(&dealer_caption, view.dealer_card_count(), |canvas| view.draw_dealer(canvas, 0, 0));
    let hands = Vec::from_iter(view.hands().iter().zip(&hand_captions).map(|(hand, caption)| {
        list.entry(caption, hand.cards.cards().len(), |canvas| hand.cards.draw(canvas, 0, 0))
    }));

    let height = |entries: &[Frame]| entries.iter().map(|entry| entry.size().height).sum::<usize>();
    let room = rows.len().saturating_sub(dealer.size().height);
    let active = view.active_hand().unwrap_or(0);
    let first = (0..active).find(|&first| height(&hands[first..=active]) <= room).unwrap_or(active);

    let mut y = rows.start + room.saturating_sub(height(&hands[first..])) / 2;
    frame.paste(LEFT_MARGIN, y, &dealer);
    y += dealer.size().height;
    for (index, hand) in hands.iter().enumerate().skip(first) {
        if index > active && y + hand.size().height > rows.end {
            break;
        }
        frame.paste(LEFT_MARGIN, y, hand);
        if view.active_hand() == Some(index) {
            frame.put(0, y, &captions::marker());
        }
        y += hand.size().height;
    }
}

struct List {
    width: usize,
    /// Where cards start, when they share a row with their caption.
    indent: usize,
    palette: Palette,
}

impl List {
    /// A caption with its cards: beside it if they fit, or else on the rows under it.
    fn entry(&self, caption: &Line, count: usize, draw_hand: impl Fn(&mut dyn Canvas)) -> Frame {
        let size = CardSize::Tiny;
        let indent = self.indent.max(caption.width() + 1);
        let fits_beside = |step: &usize| indent + size.span(count, *step) <= self.width;
        let beside = [size.open_step(), size.width()].into_iter().find(fits_beside);

        let step = beside.unwrap_or(size.width());
        let mut strip = Frame::new(Size { width: count * step, height: 1 });
        draw_hand(&mut CardCanvas::new(&mut strip, self.palette, size, step));

        let (x, y, cards) = match beside {
            Some(_) => (indent, 0, strip),
            None => (0, 1, strip.folded(self.width / step * step)),
        };
        let mut entry = Frame::new(Size { width: self.width, height: y + cards.size().height });
        entry.put(0, 0, caption);
        entry.paste(x, y, &cards);
        entry
    }
}
