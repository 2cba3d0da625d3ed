//! The hands as a list of tiny cards, for when no pictures fit.

use std::ops::Range;

use super::captions;
use crate::host::protocol::View;
use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size};

const LEFT_MARGIN: usize = 2;

/// Draws the dealer and the active hand for certain, and then as many other hands as fit. Returns
/// the row at which words should start.
pub fn draw(frame: &mut Frame, view: View, palette: Palette, rows: Range<usize>) -> usize {
    if view.table.dealer.card_count() == 0 && view.own().hands.is_empty() {
        return rows.start + rows.len() / 2;
    }
    let own = &view.own().hands;
    let width = frame.size().width - LEFT_MARGIN;
    let caption = |index: usize| captions::score_and_result(view, index, own[index].score());
    let indent = 1 + (0..own.len()).map(|index| caption(index).width()).max().unwrap_or(0);
    let list = List { width, indent, palette };

    let dealer = list.entry(&captions::dealer(view), view.table.dealer.card_count(), |canvas| {
        canvas.draw_dealer(&view.table.dealer, 0, 0);
    });
    let hands: Vec<_> = own
        .iter()
        .enumerate()
        .map(|(index, hand)| {
            list.entry(&caption(index), hand.cards.len(), |canvas| {
                canvas.draw_hand(&hand.cards, 0, 0)
            })
        })
        .collect();

    let height = |shown: &Range<usize>| {
        let mark = usize::from(shown.len() < hands.len());
        hands[shown.clone()].iter().map(|entry| entry.size().height).sum::<usize>() + mark
    };
    let room = rows.len().saturating_sub(dealer.size().height);
    let active = view.table.phase.active_hand(view.own_seat);
    let least = active.map_or(0..hands.len().min(1), |hand| hand..hand + 1);
    let spans =
        (0..=least.start).flat_map(|first| (least.end..=hands.len()).map(move |end| first..end));
    let shown = spans.filter(|span| height(span) <= room).max_by_key(Range::len).unwrap_or(least);

    let mut y = rows.start + room.saturating_sub(height(&shown)) / 2;
    frame.paste(LEFT_MARGIN, y, &dealer);
    y += dealer.size().height;
    for index in shown.clone() {
        frame.paste(LEFT_MARGIN, y, &hands[index]);
        if active == Some(index) {
            frame.put(0, y, &captions::marker());
        }
        y += hands[index].size().height;
    }
    if shown.len() < hands.len() {
        let hidden = hands.len() - shown.len();
        if rows.contains(&y) {
            let note = format!("+{hidden} of your hands, not shown");
            frame.text(LEFT_MARGIN, y, note, Ink::FeltFaint);
        } else {
            frame.text(0, rows.start, format!("+{hidden}"), Ink::Selected);
        }
    }
    rows.end
}

struct List {
    width: usize,
    /// Where cards start, when they share a row with their caption.
    indent: usize,
    palette: Palette,
}

impl List {
    /// A caption with its cards: beside it if they fit, or else on the rows under it.
    fn entry(&self, caption: &Line, count: usize, draw_hand: impl Fn(&mut CardCanvas)) -> Frame {
        let size = CardSize::Tiny;
        let indents = [self.indent.max(caption.width() + 1), caption.width() + 1];
        let mut ways = indents.into_iter().flat_map(|x| [(x, size.open_step()), (x, size.width())]);
        let beside = ways.find(|&(indent, step)| indent + size.span(count, step) <= self.width);

        let step = beside.map_or(size.width(), |(_, step)| step);
        let mut strip = Frame::new(Size { width: count * step, height: 1 });
        draw_hand(&mut CardCanvas::new(&mut strip, self.palette, size, step));

        let (x, y, cards) = match beside {
            Some((indent, _)) => (indent, 0, strip),
            None => (0, 1, strip.folded(self.width / step * step)),
        };
        let mut entry = Frame::new(Size { width: self.width, height: y + cards.size().height });
        entry.put(0, 0, caption);
        entry.paste(x, y, &cards);
        entry
    }
}
