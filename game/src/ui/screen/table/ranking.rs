//! Everyone in a match, best first, on the felt beside one's hands.

use unicode_width::UnicodeWidthStr;

use super::felt::Felt;
use crate::host::protocol::{Place, View};
use crate::ui::paint::{Frame, Ink, Line, Size};
use crate::ui::words::contest;

const WIDEST: usize = 26;
const NARROWEST: usize = 15;

/// For a place and the credits, as in `2 ` and ` 1,202.5`.
const FIGURES_WIDTH: usize = 10;

/// Between the list and one's cards, for a stack of chips and the marker.
const CHIPS_WIDTH: usize = 10;

/// It keeps to the left, unless something else lies there.
pub fn draw(frame: &mut Frame, view: View, felt: &Felt) {
    let Some(board) = &view.table.scoreboard else { return };
    let screen = frame.size().width;
    let widest = board.places.iter().map(|it| contest::name(it, view).width() + FIGURES_WIDTH);
    let widest = widest.max().unwrap_or(0).clamp(NARROWEST, WIDEST);
    let on_left = felt.player.x.saturating_sub(CHIPS_WIDTH + 1).min(widest);
    let on_right = screen.saturating_sub(felt.player.x + felt.player.width + 3).min(widest);
    let margin = felt.player.x.saturating_sub(CHIPS_WIDTH + widest) / 3 + 1;
    let columns = [(margin, on_left), (screen - 1 - on_right, on_right)];

    let side = felt.players_side();
    let height = board.places.len();
    let Some(lowest) = side.end.checked_sub(height) else { return };
    let y = lowest.min(felt.player.y);
    let is_free = |&(x, width): &(usize, usize)| {
        width >= NARROWEST && frame.is_bare(x, y, Size { width, height })
    };
    if let Some((x, width)) = columns.into_iter().find(is_free) {
        let rows: Vec<_> = board.places.iter().map(|place| row(place, view, width)).collect();
        frame.put_all(x, y, &rows);
    }
}

/// `2 Bolt    1,202.5`. A long name gives way to the credits.
fn row(place: &Place, view: View, width: usize) -> Line {
    let ink = if place.name.is_like(&view.own().name) {
        Ink::Gold
    } else if place.is_in() {
        Ink::Felt
    } else {
        Ink::FeltFaint
    };
    let credits = Line::new(format!(" {}", place.credits), ink);
    let room = width.saturating_sub(credits.width());
    let who = Line::new(format!("{} {}", place.place, contest::name(place, view)), ink);
    who.shortened(room).padded(room).then(&credits)
}
