//! The latest rounds, newest first.

use crate::player::journal::{NotedMove, PastRound};
use crate::table::score_of;
use crate::ui::paint::{Ink, Line, flowed, tiny_cards, wrapped};
use crate::ui::screen::table::ink_of;
use crate::ui::words::Signed;
use crate::ui::words::statistics::{NO_HISTORY, noted_move};

const NET_WIDTH: usize = 8;

pub fn lines(rounds: &[PastRound], width: usize) -> Vec<Line> {
    if rounds.is_empty() {
        return vec![Line::new(NO_HISTORY, Ink::FeltFaint)];
    }
    rounds.iter().rev().flat_map(|round| entry(round, width)).collect()
}

/// The net, and beside it the hands, the dealer's, the bet and the moves.
fn entry(round: &PastRound, width: usize) -> Vec<Line> {
    let hand = |cards: &Vec<_>| {
        let total = Line::new(score_of(cards).total().to_string(), Ink::FeltStrong);
        tiny_cards(cards).chain([total]).collect()
    };
    let choice = |&noted: &NotedMove| match noted.instead_of {
        Some(_) => wrapped(&format!("× {}", noted_move(noted)), Ink::Warning, width - NET_WIDTH),
        None => vec![Line::new(noted_move(noted), Ink::Felt)],
    };
    let pieces = [
        round.hands.iter().flat_map(hand).collect(),
        vec![Line::new("against", Ink::FeltFaint)],
        hand(&round.dealer),
        vec![Line::new(format!("· bet {}", round.bet), Ink::FeltFaint)],
        round.moves.iter().flat_map(choice).collect(),
    ];
    let net = Line::new(format!("{} ", Signed(round.net)), ink_of(round.net)).padded(NET_WIDTH);
    let rows = flowed(&pieces.concat(), width.saturating_sub(net.width()));
    let blank = Line::default().padded(net.width());
    let margins = [net].into_iter().chain(std::iter::repeat(blank));
    margins.zip(rows).map(|(margin, row)| margin.then(&row)).chain([Line::default()]).collect()
}
