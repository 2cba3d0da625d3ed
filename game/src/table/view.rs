//! What someone at the table can see.

use cards::{BlackjackHand, Canvas, Card, Score};

use super::hand::is_natural;
use super::{Bet, Command, Credits, Move, Phase, PlayerHand, Rank, Refusal, Rules, Table};

/// A look at the table that tells neither the hole card nor the order of the shoe.
#[derive(Clone, Copy)]
pub struct View<'a> {
    table: &'a Table,
}

impl<'a> View<'a> {
    pub(super) fn of(table: &'a Table) -> Self {
        Self { table }
    }

    pub fn rules(self) -> &'a Rules {
        &self.table.rules
    }

    pub fn phase(self) -> Phase {
        self.table.phase
    }

    pub fn credits(self) -> Credits {
        self.table.credits
    }

    pub fn starting_credits(self) -> Credits {
        self.table.starting_credits
    }

    /// Whether the table would accept a command, and if not, why.
    pub fn check(self, command: Command) -> Result<(), Refusal> {
        self.table.check(command)
    }

    #[inline(always)]
    pub fn allows(self, choice: Move) -> bool {
        self.table.check_move(choice).is_ok()
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&choice| self.allows(choice))
    }

    /// The largest bet allowed now, or why there can be none.
    pub fn max_bet(self) -> Result<Bet, Refusal> {
        self.table.max_bet()
    }

    /// The player's hands from left to right. There are none before the first bet.
    pub fn hands(self) -> &'a [PlayerHand] {
        self.table.round.hands()
    }

    pub fn active_hand(self) -> Option<usize> {
        match self.phase() {
            Phase::Turn { hand } => Some(hand),
            Phase::Bet | Phase::Insurance => None,
        }
    }

    /// The cards that the next move is about. Only for a round that is in play.
    pub fn hand_in_play(self) -> &'a BlackjackHand {
        &self.table.round.hand(self.active_hand().unwrap_or(0)).cards
    }

    /// The dealer's first face-up card. Only for a round that is in play.
    pub fn upcard(self) -> Rank {
        self.table.round.upcard
    }

    /// Whether the player was dealt 21.
    pub fn has_natural(self) -> bool {
        matches!(self.hands(), [hand] if is_natural(&hand.cards))
    }

    /// The dealer's cards that lie face up.
    pub fn dealer_cards(self) -> &'a [&'static dyn Card] {
        self.table.round.dealer.visible_cards()
    }

    pub fn dealer_score(self) -> Score {
        self.table.round.dealer.visible_score()
    }

    /// How many cards the dealer has, face up or down.
    pub fn dealer_card_count(self) -> usize {
        self.table.round.dealer.cards().len()
    }

    pub fn hole_is_hidden(self) -> bool {
        self.dealer_card_count() > self.dealer_cards().len()
    }

    pub fn draw_dealer(self, canvas: &mut dyn Canvas, x: u16, y: u16) {
        self.table.round.dealer.draw(canvas, x, y);
    }

    /// The price of insurance, while it is on offer.
    pub fn insurance_offer(self) -> Option<Credits> {
        (self.phase() == Phase::Insurance).then(|| self.table.insurance_cost())
    }

    /// The insurance stake of this round.
    pub fn insurance(self) -> Credits {
        self.table.round.insurance
    }

    /// What insurance won or lost, once an insured round is over.
    pub fn insurance_gain(self) -> Option<Credits> {
        let is_decided = self.net().is_some() && self.insurance() > Credits::ZERO;
        is_decided.then(|| self.table.round.insurance_gain())
    }

    /// The round's whole gain or loss, once it is over.
    pub fn net(self) -> Option<Credits> {
        self.table.round.net
    }

    pub fn cards_in_shoe(self) -> usize {
        self.table.shoe.len()
    }

    /// The cards in the shoe, and a hidden hole card.
    pub fn unseen_count(self) -> usize {
        self.cards_in_shoe() + usize::from(self.hole_is_hidden())
    }

    /// The cards of the finished rounds since the last shuffle. All of them were shown.
    pub fn discards(self) -> &'a [&'static dyn Card] {
        self.table.shoe.discards()
    }

    /// Every card that is known not to be in the shoe.
    pub fn seen_cards(self) -> impl Iterator<Item = &'static dyn Card> {
        let hands = self.hands().iter().flat_map(|hand| hand.cards.cards());
        // A settled round stays on show, but its cards have gone to the discards.
        let in_play = hands.chain(self.dealer_cards()).filter(move |_| self.net().is_none());
        self.discards().iter().chain(in_play).copied()
    }
}
