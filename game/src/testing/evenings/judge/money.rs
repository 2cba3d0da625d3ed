//! Credits follow from the cards and the bets alone. This asks nothing of the table's own payouts.

use std::cmp::Ordering;

use crate::host::protocol::{Hand, Player, PublicTable};
use crate::table::{Bet, Credits, Ending};
use crate::testing::evenings::notes::Notes;

/// With any bet that waits for the next round.
pub fn holdings(player: &Player) -> Credits {
    player.credits + player.next_bet.map_or(Credits::ZERO, Bet::credits)
}

/// `before` is what the player held after their last round, if they have had one.
pub fn check(player: &Player, before: Option<Credits>, table: &PublicTable, notes: &mut Notes) {
    let dealer = table.dealer.score().total();
    let has_dealer_natural = dealer == 21 && table.dealer.cards.len() == 2;
    let gain = |hand: &Hand| {
        let total = hand.score().total();
        let is_natural = total == 21 && hand.cards.len() == 2 && player.hands.len() == 1;
        match total.cmp(&dealer) {
            _ if hand.ending == Some(Ending::Surrendered) => -hand.stake.part(1, 2),
            _ if is_natural && has_dealer_natural => Credits::ZERO,
            _ if is_natural => hand.stake.part(3, 2),
            _ if total > 21 || has_dealer_natural => -hand.stake,
            Ordering::Less if dealer <= 21 => -hand.stake,
            Ordering::Equal => Credits::ZERO,
            _ => hand.stake,
        }
    };
    let insurance =
        if has_dealer_natural { player.insurance.part(2, 1) } else { -player.insurance };
    let due =
        before.unwrap_or(table.starting_credits) + insurance + player.hands.iter().map(gain).sum();
    let details = || format!("{} should have {due}", player.name);
    notes.check(holdings(player) == due, "Money: credits follow from the cards", details);
}
