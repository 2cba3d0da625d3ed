//! The dealer's and one's own hands as pictures. Cards shrink as room runs out, and overlap only
//! when the smallest do not fit.

use std::ops::Range;

use cards::Score;

use super::captions;
use crate::host::protocol::{Hand, View};
use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line};

/// Leaves room for the marker of the active hand.
const LEFT_MARGIN: usize = 2;
const RIGHT_MARGIN: usize = 1;
const HAND_GAP: usize = 3;

/// With this much room on its left, the dealer's hand stays put as it grows.
const ROOMY_MARGIN: usize = 26;

/// Narrower than this, huge cards would leave no room for a hint beside them.
const WIDTH_FOR_HUGE_CARDS: usize = 100;

/// Where everything goes.
pub struct Felt<'a> {
    view: View<'a>,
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
    size: CardSize,
    step: usize,
    /// Of the cards alone.
    pub width: usize,
}

impl<'a> Felt<'a> {
    /// The layout with the largest cards that fit in `rows`, if any do.
    pub fn fit(view: View<'a>, width: usize, rows: Range<usize>) -> Option<Self> {
        let sizes = CardSize::PICTURED
            .into_iter()
            .filter(|&size| size < CardSize::Huge || width >= WIDTH_FOR_HUGE_CARDS);
        spreads(sizes)
            .find_map(|(size, step)| Self::fit_cards(view, size, step, width, rows.clone()))
    }

    fn fit_cards(
        view: View<'a>,
        size: CardSize,
        step: usize,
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

        let caption = captions::dealer(view).width();
        let room = if view.table.has_company() {
            dealers_room(size)
        } else if anchor >= ROOMY_MARGIN {
            right - anchor
        } else {
            right - LEFT_MARGIN
        };
        let count = view.table.dealer.card_count().max(2);
        // Beside other seats' cards, smaller ones would not look like the dealer's.
        let ways: Vec<_> = if view.table.has_company() {
            (CardSize::TIGHTEST_STEP..=size.open_step()).rev().map(|step| (size, step)).collect()
        } else {
            spreads(CardSize::PICTURED.into_iter().filter(|&it| it <= size)).collect()
        };
        let dealer = ways
            .into_iter()
            .map(|(size, step)| CardRow { x: anchor, y, size, step, width: size.span(count, step) })
            .find(|row| {
                row.width <= room
                    || (row.step == CardSize::TIGHTEST_STEP && LEFT_MARGIN + row.width <= right)
            })?;
        let dealer = CardRow { x: anchor.min(right - dealer.width.max(caption)), ..dealer };

        let hands = view.own().hands.len();
        let widths = (0..hands).map(|index| hand_width(view, index, size, step) + HAND_GAP);
        let span = widths.sum::<usize>().saturating_sub(HAND_GAP).max(size.span(2, step));
        let last_x = right.checked_sub(span).filter(|&x| x >= LEFT_MARGIN)?;
        let x = if hands <= 1 { anchor.min(last_x) } else { LEFT_MARGIN.max((width - span) / 2) };
        let player = CardRow { x, y: y + hand_height + gap, size, step, width: span };
        Some(Self { view, rows, size, dealer, player })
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
        if self.view.table.dealer.card_count() == 0 {
            self.draw_empty_place(frame, self.dealer, "Dealer");
        } else {
            let CardRow { x, y, size, step, .. } = self.dealer;
            frame.put(x, y - 1, &captions::dealer(self.view));
            CardCanvas::new(frame, palette, size, step).draw_dealer(&self.view.table.dealer, x, y);
        }
        if self.view.own().hands.is_empty() {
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
        let hands = &self.view.own().hands;
        for (index, hand) in hands.iter().enumerate() {
            let caption = |score| caption(self.view, index, self.size, score);
            let mut canvas = CardCanvas::new(frame, palette, self.size, step).captioned(&caption);
            canvas.draw_hand(&hand.cards, x, y);

            if self.view.table.phase.active_hand(self.view.own_seat) == Some(index) {
                frame.put(x - LEFT_MARGIN, y - 1, &captions::marker());
            }
            // A lone hand's result is centred, like the words under it.
            if let Some(badge) = badge(self.view, hand).filter(|_| has_result_row(self.size)) {
                let x = if hands.len() == 1 { frame.left_to_centre(badge.width()) } else { x };
                frame.put(x, y + self.size.height(), &badge);
            }
            x += hand_width(self.view, index, self.size, step) + HAND_GAP;
        }
    }
}

/// Each size with felt between its cards, and then the smallest with less and less.
fn spreads(sizes: impl Iterator<Item = CardSize>) -> impl Iterator<Item = (CardSize, usize)> {
    sizes.map(|size| (size, size.open_step())).chain([(CardSize::Small, CardSize::TIGHTEST_STEP)])
}

/// With company, the dealer keeps to about the width of two cards, and more of them overlap.
pub fn dealers_room(size: CardSize) -> usize {
    let smaller = CardSize::PICTURED.into_iter().find(|&it| it < size);
    let three = smaller.map_or(0, |smaller| smaller.span(3, smaller.open_step()));
    three.max(size.span(2, size.open_step()))
}

fn has_result_row(size: CardSize) -> bool {
    size > CardSize::Small
}

fn badge(view: View, hand: &Hand) -> Option<Line> {
    let is_alone = view.own().hands.len() == 1;
    captions::badge(hand, if is_alone { captions::Fit::Alone } else { captions::Fit::BesideOthers })
}

fn caption(view: View, index: usize, size: CardSize, score: Score) -> Line {
    if has_result_row(size) {
        captions::score_and_stake(view, index, score)
    } else {
        captions::score_and_result(view, index, score)
    }
}

/// The widest of a hand's cards, its caption and, beside other hands, its result.
fn hand_width(view: View, index: usize, size: CardSize, step: usize) -> usize {
    let hands = &view.own().hands;
    let hand = &hands[index];
    let badge = badge(view, hand).filter(|_| hands.len() > 1).unwrap_or_default();
    let caption = caption(view, index, size, hand.score());
    size.span(hand.cards.len().max(2), step).max(caption.width()).max(badge.width())
}
