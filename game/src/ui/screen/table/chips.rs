//! The bet as stacks of chips, to the left of one's hand.

use std::iter;

use super::felt::Felt;
use crate::host::protocol::Player;
use crate::table::{Bet, Credits};
use crate::ui::paint::{Chip, Frame, Ink, Line, Size};

const CHIP_WIDTH: usize = 6;
const MOST_STACKS: usize = 3;

/// Clears the marker of the active hand.
const GAP: usize = 3;

/// `typed` is the bet that Enter would place, and `paid` how far the payout has come, from 0 to 1.
pub fn draw(frame: &mut Frame, felt: &Felt, own: &Player, typed: Option<Bet>, paid: f64) {
    let chips = match (own.next_bet, own.bet) {
        (Some(bet), _) => chips_for(bet.credits()),
        (None, Some(bet)) => in_play(own, bet, paid),
        (None, None) => typed.map(|bet| chips_for(bet.credits())).unwrap_or_default(),
    };
    let size = Size { width: CHIP_WIDTH, height: felt.size.height() };
    for (place, stack) in (1..=MOST_STACKS).zip(chips.chunks(size.height)) {
        let x = (felt.player.x + 1).checked_sub(GAP + place * (CHIP_WIDTH + 1));
        let Some(x) = x.filter(|&x| frame.is_bare(x, felt.player.y, size)) else { break };
        let lines: Vec<_> = stack.iter().rev().map(|&chip| edge_on(chip)).collect();
        frame.put_all(x, felt.player.y + size.height - lines.len(), &lines);
    }
}

/// A set of chips for each stake, so that a double always makes the stack grow. Winnings are added
/// one by one, and losses taken away.
fn in_play(own: &Player, bet: Bet, paid: f64) -> Vec<Chip> {
    let staked: Credits = own.hands.iter().map(|hand| hand.stake).sum();
    let stakes = (staked.tenths() / bet.credits().tenths()).clamp(0, 8) as usize;
    let mut chips = chips_for(bet.credits()).repeat(stakes);
    let before = chips.len() as f64;

    let gain: Credits = own.hands.iter().filter_map(|hand| Some(hand.settlement?.gain)).sum();
    let after = if gain >= Credits::ZERO {
        chips.extend(chips_for(gain));
        chips.len() as f64
    } else {
        (before * (staked + gain).to_f64() / staked.to_f64()).ceil()
    };
    chips.truncate((before + (after - before) * paid).round() as usize);
    chips
}

/// The fewest chips for an amount, largest first. Less than a credit makes none.
fn chips_for(amount: Credits) -> Vec<Chip> {
    let mut left = amount.tenths().max(0) as u64 / 10;
    let take = |chip: Chip| {
        let count = left / chip.value();
        left %= chip.value();
        iter::repeat_n(chip, count as usize)
    };
    Chip::LARGEST_FIRST.into_iter().flat_map(take).collect()
}

/// A chip from the side, with the spots on its rim.
fn edge_on(chip: Chip) -> Line {
    let label = match chip.value() {
        value @ 1000.. => format!("{}k", value / 1000),
        value => value.to_string(),
    };
    Line::new(format!("■{label:^0$}■", CHIP_WIDTH - 2), Ink::Chip(chip))
}
