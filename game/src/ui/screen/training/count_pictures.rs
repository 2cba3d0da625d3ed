//! What the count drill draws. Each picture is as large as its room allows.

use std::ops::Range;

use cards::{Canvas, Card};

use crate::player::training::{Exercise, Tray};
use crate::strategy::tag;
use crate::table::PlayingCard;
use crate::table::notation::Named;
use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size, tiny_cards, wrapped};
use crate::ui::words::training::{HI_LO_AIM, HI_LO_TAGS, HI_LO_USE, start};
use crate::ui::words::{counted, signed_count};

const TRAY_WIDTH: usize = 12;
const MARK_WIDTH: usize = 9;

/// Rows that a card leaves for the words under it, so that it keeps its size when they change.
const ROWS_FOR_WORDS: usize = 2;

pub fn hi_lo_page(width: usize) -> Vec<Line> {
    let tags = HI_LO_TAGS.map(|(faces, tag)| {
        Line::new(format!("    {faces:<12}"), Ink::FeltStrong).and(format!("{tag:>2}"), Ink::Gold)
    });
    let [running, true_count] = HI_LO_USE.map(|text| wrapped(text, Ink::Felt, width));
    [wrapped(HI_LO_AIM, Ink::Felt, width), tags.into(), running, true_count].join(&Line::default())
}

/// The picture in the middle of the rows, as far as the words under it allow.
pub fn stack_up(frame: &mut Frame, rows: Range<usize>, picture: &Frame, words: &[Line]) {
    let Size { width, height } = picture.size();
    let centred = rows.len().saturating_sub(height + ROWS_FOR_WORDS) / 2;
    let spare = rows.len().saturating_sub(height + words.len());
    let top = rows.start + centred.min(spare);
    frame.paste(frame.left_to_centre(width), top, picture);
    frame.centre(top + height + usize::from(spare > centred), words);
}

pub fn flash(cards: &[PlayingCard], room: Size, palette: Palette) -> Frame {
    on_canvas(cards.len(), room, palette, |canvas| canvas.draw_hand(cards, 0, 0))
}

pub fn card_back(room: Size, palette: Palette) -> Frame {
    on_canvas(1, room, palette, |canvas| canvas.draw_back(0, 0))
}

fn on_canvas(count: usize, room: Size, palette: Palette, draw: impl Fn(&mut CardCanvas)) -> Frame {
    let fits = |size: &CardSize| size.height() + ROWS_FOR_WORDS <= room.height;
    let size = CardSize::PICTURED.into_iter().find(fits).unwrap_or(CardSize::Small);
    let step = size.open_step();
    let mut picture = Frame::new(Size { width: size.span(count, step), height: size.height() });
    draw(&mut CardCanvas::new(&mut picture, palette, size, step));
    picture
}

/// Each card over its tag. Where that is too tall, each face with the sign of its tag.
pub fn tagged_cards(exercise: &Exercise, room: Size) -> Frame {
    let step = CardSize::Tiny.open_step();
    let runs = exercise.cards.chunks((room.width / step).min(14));
    let tag_of = |card: &PlayingCard| tag(card.rank());
    let rows = runs.map(|run| {
        let cards = tiny_cards(run).map(|card| card.padded(step));
        let tags =
            run.iter().map(|it| Line::new(format!("{:>3}  ", signed_count(tag_of(it))), Ink::Gold));
        [joined(cards), joined(tags)]
    });
    let mut lines = vec![Line::new(start(exercise), Ink::FeltFaint)];
    lines.extend(rows.flatten());
    if lines.len() > room.height {
        let brief = |it: &PlayingCard| {
            let face = it.face().name();
            let sign = ["-", " ", "+"][(tag_of(it) + 1) as usize];
            Line::new(face, Ink::FeltStrong).and(format!("{sign} "), Ink::Gold)
        };
        lines = exercise
            .cards
            .chunks(room.width / 3)
            .map(|run| joined(run.iter().map(brief)))
            .collect();
    }
    picture_of(&lines)
}

/// The tray from the side, with marks for whole decks. Heights are in quarters of a row.
pub fn tray(tray: Tray, room: Size) -> Frame {
    let fits = |part: &usize| tray.parts() * part / 4 < room.height;
    let part = [12, 8, 4, 2].into_iter().find(fits).unwrap_or(1);
    let deck = part * tray.parts_per_deck();
    let filled = part * tray.filled;
    let row = |number: usize| {
        let bottom = 4 * number;
        let top = 4 * (number + 1);
        let cards = [" ", "▂", "▄", "▆", "█"][filled.saturating_sub(bottom).min(4)];
        let mark = match top / deck {
            _ if !top.is_multiple_of(deck) => String::new(),
            decks if decks == tray.decks.get() => format!("▔ {}", counted(decks as u64, "deck")),
            decks => format!("▔ {decks}"),
        };
        let cards = Line::new(cards.repeat(TRAY_WIDTH), Ink::Felt);
        let walled = Line::new(format!("{:MARK_WIDTH$}│", ""), Ink::Gold).then(&cards);
        walled.and("│", Ink::Gold).and(format!("{mark:MARK_WIDTH$}"), Ink::FeltFaint)
    };
    let base = format!("{:MARK_WIDTH$}╰{:─^TRAY_WIDTH$}╯", "", " discards ");
    let rows = (0..(tray.parts() * part).div_ceil(4)).rev().map(row);
    picture_of(&rows.chain([Line::new(base, Ink::Gold)]).collect::<Vec<_>>())
}

fn joined(pieces: impl Iterator<Item = Line>) -> Line {
    pieces.fold(Line::default(), |line, piece| line.then(&piece))
}

fn picture_of(lines: &[Line]) -> Frame {
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let mut picture = Frame::new(Size { width, height: lines.len() });
    picture.put_all(0, 0, lines);
    picture
}
