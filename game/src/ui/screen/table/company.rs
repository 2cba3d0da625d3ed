//! The other seats, on either side of the dealer. As room runs out their cards shrink, all
//! alike, and then give way to totals.

use std::ops::Range;

use super::captions::{ink_of, marker};
use super::felt::{Felt, dealers_room};
use crate::host::protocol::{Hand, Player, View};
use crate::table::{Credits, Ending, Phase};
use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size, flowed};
use crate::ui::words::{Signed, company, names};

const WIDEST: usize = 38;
const NARROWEST: usize = 10;

/// Leaves room for the marker of whoever has the turn.
const INDENT: usize = 2;

/// A name is cut no shorter than this for the sake of a figure that can be left out.
const SHORTEST_NAME: usize = 5;

/// Pictures leave room for so many cards, so that they seldom have to shrink in mid-round.
const USUAL_CARDS: usize = 3;

/// How much of a seat is shown, from most to least.
#[derive(Clone, Copy)]
enum Detail {
    /// Its hands side by side.
    Pictures(CardSize),
    /// A row of tiny cards for each hand, with felt between them.
    Rows,
    /// One row under the name, which for a split has only totals.
    OneRow,
    /// Totals beside the name.
    Totals,
}

const DETAILS: [Detail; 5] = [
    Detail::Pictures(CardSize::Medium),
    Detail::Pictures(CardSize::Small),
    Detail::Rows,
    Detail::OneRow,
    Detail::Totals,
];

/// Draws the other seats, and says whether there was room for them.
pub fn draw(frame: &mut Frame, view: View, felt: &Felt, palette: Palette) -> bool {
    let others: Vec<_> = view.others().collect();
    let right = felt.dealer.x + felt.dealer.width.max(dealers_room(felt.size)) + 1;
    let mut rows = felt.dealers_side();
    if !frame.is_bare(
        right.min(frame.size().width - 1),
        felt.dealer.y - 1,
        Size { width: 1, height: 1 },
    ) || felt.size == CardSize::Small
    {
        // The dealer's caption is longer than the cards under it.
        rows.start = felt.dealer.y;
    }

    let (on_left, on_right) = others.split_at(others.len() / 2);
    let room = frame.size().width.saturating_sub(right).min(felt.dealer.x.saturating_sub(1));
    let width = room.min(WIDEST);
    let margin = (room.saturating_sub(WIDEST) / 3).min(6);
    if width < NARROWEST {
        return others.is_empty();
    }

    let column = Column { view, palette, size: Size { width, height: rows.len() } };
    let fit = |detail| column.fit(on_left, detail).zip(column.fit(on_right, detail));
    let is_under_dealers =
        |it: &Detail| !matches!(*it, Detail::Pictures(size) if size >= felt.size);
    let mut details = DETAILS.into_iter().filter(is_under_dealers);
    let Some((left, right_side)) = details.find_map(fit) else { return false };
    // They start level with the dealer's caption, if they can.
    let top = |it: &Frame| (felt.dealer.y - 1).min(rows.end - it.size().height).max(rows.start);
    frame.paste(felt.dealer.x - 1 - width - margin, top(&left), &left);
    frame.paste(right + margin, top(&right_side), &right_side);
    true
}

/// The other seats as running text, for when no pictures fit.
pub fn in_rows(view: View, width: usize, palette: Palette) -> Vec<Line> {
    let column = Column { view, palette, size: Size { width: width / 2, height: 1 } };
    let entry = |player: &Player| {
        let totals = column.totals(player, 0..player.hands.len());
        column.one_line(player, &totals).and(" ", Ink::Felt)
    };
    flowed(&view.others().map(entry).collect::<Vec<_>>(), width)
}

struct Column<'a> {
    view: View<'a>,
    palette: Palette,
    size: Size,
}

impl Column<'_> {
    fn fit(&self, players: &[&Player], detail: Detail) -> Option<Frame> {
        let entries: Vec<_> =
            players.iter().map(|player| self.entry(player, detail)).collect::<Option<_>>()?;
        let height: usize = entries.iter().map(|entry| entry.size().height).sum();
        let gaps = entries.len().saturating_sub(1);
        let gap = usize::from(self.size.height.checked_sub(height)? >= gaps);
        if gap == 0 && matches!(detail, Detail::Pictures(_)) {
            return None;
        }
        let mut column = Frame::new(Size { height: height + gap * gaps, ..self.size });
        let mut y = 0;
        for entry in &entries {
            column.paste(0, y, entry);
            y += entry.size().height + gap;
        }
        Some(column)
    }

    /// `None` if its pictures would overlap.
    fn entry(&self, player: &Player, detail: Detail) -> Option<Frame> {
        let hands = 0..player.hands.len();
        let height = match detail {
            Detail::Pictures(size) => 1 + size.height(),
            Detail::Rows => 2 * hands.len().max(1),
            Detail::OneRow => 2,
            Detail::Totals => 1,
        };
        let mut entry = Frame::new(Size { height, ..self.size });
        if self.view.table.phase.whose_turn() == Some(player.seat) {
            entry.put(0, 0, &marker());
        }
        let totals = self.totals(player, hands.clone());
        match detail {
            Detail::Totals => entry.put(INDENT, 0, &self.one_line(player, &totals)),
            _ => entry.put(INDENT, 0, &self.title(player)),
        }
        match detail {
            Detail::Totals => {}
            Detail::Pictures(size) => {
                let usual_width = INDENT + USUAL_CARDS * size.open_step() + "21★".chars().count();
                if usual_width > self.size.width
                    || !self.draw_hands(&mut entry, player, hands, size, 1)
                {
                    return None;
                }
            }
            Detail::OneRow if hands.len() > 1 => entry.put(INDENT, 1, &totals),
            Detail::OneRow | Detail::Rows => {
                for index in hands {
                    let hand = index..index + 1;
                    let y = 1 + 2 * index;
                    if !self.draw_hands(&mut entry, player, hand.clone(), CardSize::Tiny, y) {
                        entry.put(INDENT, y, &self.totals(player, hand));
                    }
                }
            }
        }
        Some(entry)
    }

    /// Some hands side by side, each with its total, if they fit.
    fn draw_hands(
        &self,
        entry: &mut Frame,
        player: &Player,
        shown: Range<usize>,
        size: CardSize,
        y: usize,
    ) -> bool {
        let total = |index: usize| self.totals(player, index..index + 1);
        let span = |index: usize, step| size.span(player.hands[index].cards.len(), step) + 1;
        let width =
            |step| shown.clone().map(|it| span(it, step) + total(it).width() + 1).sum::<usize>();
        let fits = |&step: &usize| INDENT + width(step) <= self.size.width + 1;
        // Tiny cards may close ranks, since each ends in a space.
        let mut steps =
            [size.open_step()].into_iter().chain((size == CardSize::Tiny).then(|| size.width()));
        let Some(step) = steps.find(fits) else { return false };

        let mut x = INDENT;
        for index in shown {
            CardCanvas::new(entry, self.palette, size, step).draw_hand(
                &player.hands[index].cards,
                x,
                y,
            );
            entry.put(x + span(index, step), y + size.height() / 2, &total(index));
            x += span(index, step) + total(index).width() + 1;
        }
        true
    }

    /// `19`, or for a split `19 │ 23×`.
    fn totals(&self, player: &Player, shown: Range<usize>) -> Line {
        let total = |index: usize| {
            let hand = &player.hands[index];
            let is_active = self.view.table.phase.active_hand(player.seat) == Some(index);
            let ink = hand.settlement.map_or(Ink::FeltStrong, |settled| ink_of(settled.gain));
            Line::new(total_of(hand), if is_active { Ink::Gold } else { ink })
        };
        shown
            .map(total)
            .reduce(|row, it| row.and("│", Ink::FeltFaint).then(&it))
            .unwrap_or_default()
    }

    /// `Bolt 1,040 bet 25`. A long name gives way first, and then the credits.
    fn title(&self, player: &Player) -> Line {
        let credits = Line::new(self.view.credits_of(player).to_string(), Ink::FeltFaint);
        self.named(player, &credits, &self.state(player))
    }

    /// `Bolt 19 bet 25`. Where only one fits, a match shows the bet and an open table the total.
    fn one_line(&self, player: &Player, totals: &Line) -> Line {
        let state = self.state(player);
        match self.view.table.scoreboard {
            _ if !player.is_playing() || company::absence(player).is_some() => {
                self.named(player, &Line::default(), &state)
            }
            Some(_) => self.named(player, totals, &state),
            None => self.named(player, &Line::default(), totals),
        }
    }

    /// As much of the name as fits, `middle` if that leaves enough of it, and `end`.
    fn named(&self, player: &Player, middle: &Line, end: &Line) -> Line {
        let has_turn = self.view.table.phase.whose_turn() == Some(player.seat);
        let ink = if has_turn { Ink::Gold } else { Ink::FeltStrong };
        let name = Line::new(names::name(player), ink);
        let spaced = |part: &Line| match part.width() {
            0 => Line::default(),
            _ => Line::new(" ", Ink::Felt).then(part),
        };
        // Where there is width to spare, it keeps clear of the dealer's caption.
        let room = self.size.width - INDENT - self.size.width / (WIDEST / 2);
        let mut rest = spaced(middle).then(&spaced(end));
        if name.width().min(SHORTEST_NAME) + rest.width() > room {
            rest = spaced(end);
        }
        name.shortened(room.saturating_sub(rest.width()).max(2)).then(&rest)
    }

    /// Their bet, their result, or why they are not playing.
    fn state(&self, player: &Player) -> Line {
        let staked = player.hands.iter().map(|hand| hand.stake).sum::<Credits>();
        let place = self.view.table.scoreboard.as_ref().map(|it| it.place_named(&player.name));
        match (company::absence(player), player.next_bet, player.net()) {
            (Some(absence), ..) => Line::new(absence, Ink::Warning),
            _ if place == Some(None) => Line::new("watching", Ink::FeltFaint),
            _ if place.flatten().is_some_and(|it| !it.is_in()) && player.hands.is_empty() => {
                Line::new("out", Ink::FeltFaint)
            }
            _ if player.has_secret_bet => Line::new("has bet", Ink::Gold),
            (_, Some(bet), _) => Line::new(format!("bets {bet}"), Ink::Gold),
            (_, _, Some(Credits::ZERO)) => Line::new("even", Ink::FeltStrong),
            (_, _, Some(net)) => Line::new(Signed(net).to_string(), ink_of(net)),
            _ if player.is_playing() => {
                Line::new(format!("bet {}", staked + player.insurance), Ink::Felt)
            }
            _ if self.view.table.phase == Phase::Bet => Line::default(),
            _ => Line::new("sits out", Ink::FeltFaint),
        }
    }
}

fn total_of(hand: &Hand) -> String {
    match (hand.ending, hand.score().total()) {
        (_, 0) => String::new(),
        (Some(Ending::Natural), _) => "21★".to_owned(),
        (Some(Ending::Surrendered), _) => "surrender".to_owned(),
        (_, total) if hand.is_bust() => format!("{total}×"),
        (_, total) => total.to_string(),
    }
}
