//! The dealer's and one's own hands as pictures. Cards overlap, then shrink, as room runs out.

use std::ops::Range;

use cards::Score;

use super::captions;
use crate::host::protocol::{Hand, Snapshot};
use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line};

/// Leaves room for the marker of the active hand.
const LEFT_MARGIN: usize = 2;
const RIGHT_MARGIN: usize = 1;
const HAND_GAP: usize = 3;
const PLACARD_WIDTH: usize = 26;

/// Narrower than this, huge cards would leave no room for the placard.
const WIDTH_FOR_HUGE_CARDS: usize = 100;

/// Where everything goes.
pub struct Felt<'a> {
    snapshot: &'a Snapshot,
    rows: Range<usize>,
    pub size: CardSize,
    pub dealer: CardRow,
    pub player: CardRow,
}

/// `y` is the top of the cards, with their caption just above.
#[derive(Clone, Copy)]
pub struct CardRow {
    pub x: usize,
    pub y: usize,
    step: usize,
    /// Of the cards alone.
    pub width: usize,
}

impl<'a> Felt<'a> {
    /// The layout with the largest cards that fit in `rows`, if any do.
    pub fn fit(snapshot: &'a Snapshot, width: usize, rows: Range<usize>) -> Option<Self> {
        let mut sizes = CardSize::PICTURED
            .into_iter()
            .filter(|&size| size < CardSize::Huge || width >= WIDTH_FOR_HUGE_CARDS);
        sizes.find_map(|size| Self::fit_size(snapshot, size, width, rows.clone()))
    }

    fn fit_size(
        snapshot: &'a Snapshot,
        size: CardSize,
        width: usize,
        rows: Range<usize>,
    ) -> Option<Self> {
        let hand_height = 1 + size.height();
        let spare = rows.len().checked_sub(2 * hand_height + usize::from(has_result_row(size)))?;
        let gap = spare.div_ceil(3).min(4);
        let y = rows.start + (spare - gap).div_ceil(2) + 1;

        // The first two cards are centred, and stay put for as long as later ones fit beside them.
        let pair = size.span(2, size.open_step());
        let anchor = width.checked_sub(pair)? / 2;
        let right = width - RIGHT_MARGIN;

        let span = |step| size.span(snapshot.table.dealer.card_count().max(2), step);
        let dealer_width = |step| span(step).max(captions::dealer(snapshot).width());
        let leftmost = if anchor >= PLACARD_WIDTH { anchor } else { LEFT_MARGIN };
        let steps = || size.steps().filter(|&step| leftmost + dealer_width(step) <= right);
        // With company, the dealer's cards overlap rather than spread into the others' places.
        let keeps_close = |&step: &usize| !snapshot.table.has_company() || span(step) <= pair + 2;
        let step = steps().find(keeps_close).or(steps().last())?;
        let dealer =
            CardRow { x: anchor.min(right - dealer_width(step)), y, step, width: span(step) };

        let hands = snapshot.own().hands.len();
        let player_width = |step| {
            let widths = (0..hands).map(|index| hand_width(snapshot, index, size, step) + HAND_GAP);
            widths.sum::<usize>().saturating_sub(HAND_GAP).max(size.span(2, step))
        };
        let step = size.steps().find(|&step| LEFT_MARGIN + player_width(step) <= right)?;
        let x = match hands {
            0 | 1 => anchor.min(right - player_width(step)),
            _ => LEFT_MARGIN.max((width - player_width(step)) / 2),
        };
        let player = CardRow { x, y: y + hand_height + gap, step, width: player_width(step) };
        Some(Self { snapshot, rows, size, dealer, player })
    }

    /// The first row under the player's hands.
    pub fn bottom(&self) -> usize {
        self.player.y + self.size.height() + usize::from(has_result_row(self.size))
    }

    /// The rows above the player's hands.
    pub fn dealers_side(&self) -> Range<usize> {
        self.rows.start..self.player.y - 1
    }

    pub fn players_side(&self) -> Range<usize> {
        self.player.y - 1..self.rows.end
    }

    pub fn draw(&self, frame: &mut Frame, palette: Palette) {
        if self.snapshot.table.dealer.card_count() == 0 {
            self.draw_empty_place(frame, self.dealer, "Dealer");
        } else {
            let CardRow { x, y, step, .. } = self.dealer;
            frame.put(x, y - 1, &captions::dealer(self.snapshot));
            CardCanvas::new(frame, palette, self.size, step).draw_dealer(
                &self.snapshot.table.dealer,
                x,
                y,
            );
        }
        if self.snapshot.own().hands.is_empty() {
            self.draw_empty_place(frame, self.player, "You");
        }
        self.draw_hands(frame, palette);
    }

    fn draw_empty_place(&self, frame: &mut Frame, row: CardRow, name: &str) {
        frame.text(row.x, row.y - 1, name, Ink::FeltFaint);
        for x in [row.x, row.x + row.step] {
            frame.outline(x, row.y, self.size.size(), Ink::FeltMarking);
        }
    }

    fn draw_hands(&self, frame: &mut Frame, palette: Palette) {
        let CardRow { mut x, y, step, .. } = self.player;
        let hands = &self.snapshot.own().hands;
        for (index, hand) in hands.iter().enumerate() {
            let caption = |score| caption(self.snapshot, index, self.size, score);
            let mut canvas = CardCanvas::new(frame, palette, self.size, step).captioned(&caption);
            canvas.draw_hand(&hand.cards, x, y);

            if self.snapshot.table.phase.active_hand(self.snapshot.own_seat) == Some(index) {
                frame.put(x - LEFT_MARGIN, y - 1, &captions::marker());
            }
            // A lone hand's result is centred, like the words under it.
            if let Some(badge) = badge(self.snapshot, hand).filter(|_| has_result_row(self.size)) {
                let x = if hands.len() == 1 { frame.left_to_centre(badge.width()) } else { x };
                frame.put(x, y + self.size.height(), &badge);
            }
            x += hand_width(self.snapshot, index, self.size, step) + HAND_GAP;
        }
    }
}

fn has_result_row(size: CardSize) -> bool {
    size > CardSize::Small
}

fn badge(snapshot: &Snapshot, hand: &Hand) -> Option<Line> {
    let is_alone = snapshot.own().hands.len() == 1;
    captions::badge(hand, if is_alone { captions::Fit::Alone } else { captions::Fit::BesideOthers })
}

fn caption(snapshot: &Snapshot, index: usize, size: CardSize, score: Score) -> Line {
    if has_result_row(size) {
        captions::score_and_stake(snapshot, index, score)
    } else {
        captions::score_and_result(snapshot, index, score)
    }
}

/// The widest of a hand's cards, its caption and, beside other hands, its result.
fn hand_width(snapshot: &Snapshot, index: usize, size: CardSize, step: usize) -> usize {
    let hands = &snapshot.own().hands;
    let hand = &hands[index];
    let badge = badge(snapshot, hand).filter(|_| hands.len() > 1).unwrap_or_default();
    let caption = caption(snapshot, index, size, hand.score());
    size.span(hand.cards.len().max(2), step).max(caption.width()).max(badge.width())
}
