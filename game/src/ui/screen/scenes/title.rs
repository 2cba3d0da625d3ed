//! The game's name and its emblem, as large as there is room for.

use cards::{BlackjackHand, CardFace, CardSuit, factory};

use crate::ui::Palette;
use crate::ui::paint::{CardCanvas, CardSize, Frame, Ink, Line, Size};

const LETTERING: [&str; 5] = [
    "█████  ██     ████   █████ ██  ██     ██  ████   █████ ██  ██",
    "██  ██ ██    ██  ██ ██     ██ ██      ██ ██  ██ ██     ██ ██ ",
    "█████  ██    ██████ ██     ████       ██ ██████ ██     ████  ",
    "██  ██ ██    ██  ██ ██     ██ ██  ██  ██ ██  ██ ██     ██ ██ ",
    "█████  █████ ██  ██  █████ ██  ██  ████  ██  ██  █████ ██  ██",
];

const EMBLEM: [(CardFace, CardSuit); 3] = [
    (CardFace::Ten, CardSuit::Diamonds),
    (CardFace::Ace, CardSuit::Spades),
    (CardFace::Jack, CardSuit::Hearts),
];

pub fn lettering(ink: Ink) -> Vec<Line> {
    LETTERING.map(|row| Line::new(row, ink)).into()
}

/// A picture as wide as `room`, and no taller than it needs to be.
pub fn title(room: Size, palette: Palette) -> Frame {
    let mut name = lettering(Ink::Gold);
    if !room
        .holds(Size { width: name[0].width(), height: name.len() + 1 + CardSize::Medium.height() })
    {
        name = vec![Line::new("B L A C K J A C K", Ink::Gold)];
    }
    let cards_top = name.len() + 1;
    let span = |size: CardSize| size.span(EMBLEM.len(), size.open_step());
    let size = CardSize::PICTURED
        .into_iter()
        .find(|&size| room.holds(Size { width: span(size), height: cards_top + size.height() }));

    let height = size.map_or(name.len(), |size| cards_top + size.height());
    let mut picture = Frame::new(Size { width: room.width, height });
    picture.centre(0, &name);
    if let Some(size) = size {
        // A dealer's hand, so that the first card shows its back.
        let mut hand = BlackjackHand::dealer();
        for (face, suit) in EMBLEM {
            hand.add_card(factory::create_card(face, suit));
        }
        let x = picture.left_to_centre(span(size));
        let mut canvas = CardCanvas::new(&mut picture, palette, size, size.open_step());
        hand.draw(&mut canvas, x as u16, cards_top as u16);
    }
    picture
}
