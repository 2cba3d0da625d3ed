//! What a card looks like, at each size. A space follows every suit, which some fonts draw wide.

use cards::{CardFace, CardSuit};

use super::figures::figure;
use super::{Frame, Ink, Line, Size};
use crate::ui::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardSize {
    /// One row: `10♠`.
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
}

impl CardSize {
    /// The sizes with room for a picture, largest first.
    pub const PICTURED: [Self; 4] = [Self::Huge, Self::Large, Self::Medium, Self::Small];

    /// The least of an overlapped card that still shows its face and suit.
    pub const TIGHTEST_STEP: usize = 3;

    pub fn size(self) -> Size {
        let (width, height) = match self {
            Self::Tiny => (4, 1),
            Self::Small => (5, 3),
            Self::Medium => (7, 5),
            Self::Large => (11, 7),
            Self::Huge => (15, 11),
        };
        Size { width, height }
    }

    pub fn width(self) -> usize {
        self.size().width
    }

    pub fn height(self) -> usize {
        self.size().height
    }

    /// The step that leaves a little felt between cards.
    pub fn open_step(self) -> usize {
        self.width() + 1
    }

    /// The width of a row of `count` cards.
    pub fn span(self, count: usize, step: usize) -> usize {
        count.saturating_sub(1) * step + self.width()
    }
}

#[derive(Clone, Copy)]
pub(super) struct CardArt {
    pub size: CardSize,
    pub palette: Palette,
    /// How much of the card's width stays in sight if another follows it.
    pub step: usize,
}

impl CardArt {
    pub fn face(self, face: CardFace, suit: CardSuit) -> Frame {
        let index = face.to_string();
        let pip = suit.to_string();
        let ink = ink_of(suit);
        let Size { width, height } = self.size.size();
        let mut card = Frame::filled(self.size.size(), ink);
        if self.size == CardSize::Tiny {
            card.put(0, 0, &tiny_face(face, suit));
            return card;
        }

        if self.palette == Palette::Monochrome {
            card.outline(0, 0, self.size.size(), Ink::CardEdge);
        }
        let is_crowded = self.step == CardSize::TIGHTEST_STEP;
        let corner = if is_crowded || self.size == CardSize::Small {
            index.clone()
        } else {
            format!("{index}{pip} ")
        };
        card.text(1, 0, &corner, ink);
        if is_crowded {
            card.text(1, 1, &pip, ink);
        }
        // Half of a covered "10" would read as a "1".
        if !self.overlaps() {
            card.text(width - 1 - index.len(), height - 1, index, ink);
        }

        match self.size {
            CardSize::Large | CardSize::Huge => self.draw_middle(&mut card, face, suit),
            CardSize::Small if is_crowded => {}
            _ => card.text(width / 2, height / 2, pip, ink),
        }
        card
    }

    /// Draws the line that parts a white card from the white card under it.
    pub fn add_edge(self, card: &mut Frame) {
        if self.overlaps() && self.palette == Palette::Colour && self.size > CardSize::Tiny {
            for y in 0..self.size.height() {
                card.text(0, y, "│", Ink::CardEdge);
            }
        }
    }

    pub fn back(self) -> Frame {
        let Size { width, height } = self.size.size();
        let mut card = Frame::filled(self.size.size(), Ink::CardBack);
        for y in 0..height {
            let weave: String =
                (0..width).map(|x| if (x + y) % 2 == 0 { '▒' } else { '░' }).collect();
            card.text(0, y, weave, Ink::CardBackPattern);
        }
        if self.size > CardSize::Tiny {
            card.outline(0, 0, self.size.size(), Ink::CardBack);
        }
        card
    }

    fn overlaps(self) -> bool {
        self.step <= self.size.width()
    }

    /// The pips of a number card, or the figure of any other.
    fn draw_middle(self, card: &mut Frame, face: CardFace, suit: CardSuit) {
        let pip = &suit.to_string();
        let ink = ink_of(suit);
        if let Some(rows) = figure(face, suit, self.size, ink) {
            return card.centre((self.size.height() - rows.len()).div_ceil(2), &rows);
        }
        let scale = if self.size == CardSize::Huge { 2 } else { 1 };
        let centre = self.size.width() / 2;
        for (row, marks) in pip_pattern(face).into_iter().enumerate() {
            for (column, _) in marks.match_indices('x') {
                card.text(centre - 2 * scale + column * 2 * scale, 1 + row * scale, pip, ink);
            }
        }
    }
}

pub(super) fn tiny_face(face: CardFace, suit: CardSuit) -> Line {
    Line::new(format!("{face:>2}{suit} "), ink_of(suit))
}

fn ink_of(suit: CardSuit) -> Ink {
    match suit {
        CardSuit::Hearts | CardSuit::Diamonds => Ink::CardRed,
        CardSuit::Spades | CardSuit::Clubs => Ink::CardBlack,
    }
}

fn pip_pattern(face: CardFace) -> [&'static str; 5] {
    match face {
        CardFace::Two => [".x.", "...", "...", "...", ".x."],
        CardFace::Three => [".x.", "...", ".x.", "...", ".x."],
        CardFace::Four => ["x.x", "...", "...", "...", "x.x"],
        CardFace::Five => ["x.x", "...", ".x.", "...", "x.x"],
        CardFace::Six => ["x.x", "...", "x.x", "...", "x.x"],
        CardFace::Seven => ["x.x", ".x.", "x.x", "...", "x.x"],
        CardFace::Eight => ["x.x", ".x.", "x.x", ".x.", "x.x"],
        CardFace::Nine => ["x.x", "x.x", ".x.", "x.x", "x.x"],
        CardFace::Ten => ["x.x", "xxx", "...", "xxx", "x.x"],
        CardFace::Ace | CardFace::Jack | CardFace::Queen | CardFace::King => [""; 5],
    }
}
