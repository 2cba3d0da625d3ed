//! Whether an update from the network could have come from a real table. The displays and the
//! coach rely on what is checked here.

use std::time::Duration;

use super::{
    ClockSeconds, Hand, MOST_RESULTS, News, Player, PublicTable, Rejection, Scoreboard, Snapshot,
    Step, Update, timing,
};
use crate::table::notation::LARGEST_NUMBER;
use crate::table::{
    Bet, Credits, Event, MOST_SEATS, MaxHands, Move, Moves, Phase, Refusal, TWENTY_ONE,
};

/// Twenty aces and one card more.
const LONGEST_HAND: usize = 21;

impl Update {
    pub fn is_possible(&self) -> bool {
        let longest_wait =
            Duration::from_secs(ClockSeconds::MOST.get() as u64) + timing::LONGEST_BACKLOG;
        let has_fair_reply = self.reply.and_then(Result::err).is_none_or(is_possible_rejection);
        has_fair_reply
            && self.time_left.is_none_or(|left| left <= longest_wait)
            && self.snapshot.is_possible()
            && self.results.len() <= MOST_RESULTS
            && self.results.iter().all(Scoreboard::is_possible)
            && self.steps.iter().all(Step::is_possible)
            && self.steps.iter().all(|step| step.table.player(self.snapshot.own_seat).is_some())
    }
}

impl Step {
    fn is_possible(&self) -> bool {
        let player = |seat| self.table.player(seat);
        let names_a_player = match self.news {
            News::Table(Event::Dealt { seat, hand, .. }) => {
                player(seat).is_some_and(|player| hand < player.hands.len())
            }
            News::Table(
                Event::Bet { seat, .. } | Event::Reset { seat } | Event::Played { seat, .. },
            )
            | News::Joined(seat)
            | News::FoundNewTable(seat)
            | News::Returned(seat)
            | News::Dropped(seat)
            | News::RanOutOfTime(seat)
            | News::BetInSecret(seat)
            | News::WentOn(seat)
            | News::Quit(seat)
            | News::Left(seat) => player(seat).is_some(),
            News::Table(_) | News::PlayedOut | News::Rematch | News::SetupChanged { .. } => true,
        };
        names_a_player && self.table.is_possible()
    }
}

impl PublicTable {
    pub(super) fn is_possible(&self) -> bool {
        let has_a_hand_to_play = match self.phase {
            Phase::Turn { seat, hand } => self.player(seat).is_some_and(|it| hand < it.hands.len()),
            Phase::Insurance { seat } => self.player(seat).is_some_and(|it| it.hands.len() == 1),
            Phase::Bet | Phase::Dealing | Phase::DealersTurn => true,
        };
        self.players.is_sorted_by(|one, next| one.seat < next.seat)
            && self.players.iter().all(Player::is_possible)
            && self.dealer.cards.len() <= LONGEST_HAND
            && is_balance(self.starting_credits)
            && self.checked_unseen().is_some()
            && self.scoreboard.as_ref().is_none_or(Scoreboard::is_possible)
            && has_a_hand_to_play
    }
}

impl Snapshot {
    fn is_possible(&self) -> bool {
        self.table.is_possible()
            && self.table.player(self.own_seat).is_some()
            && self.offer.max_bet.err().is_none_or(is_possible_rejection)
            && self.offers_possible_moves()
    }

    fn offers_possible_moves(&self) -> bool {
        let Some(decision) = self.decision() else { return self.offer.moves == Moves::NONE };
        match self.table.phase {
            _ if self.table.phase.whose_turn() != Some(self.own_seat) => false,
            Phase::Insurance { .. } => decision.moves == Moves::INSURANCE,
            _ => {
                let permitted = self.table.rules.decision(decision.hand, decision.upcard);
                let can_pay = self.own().bet.is_some_and(|bet| bet.credits() <= self.own().credits);
                decision.hand.card_count > 1
                    && decision.hand.score.total() < TWENTY_ONE
                    && decision.allows(Move::Stand)
                    && decision.moves.iter().all(|choice| permitted.allows(choice))
                    && decision.moves.iter().all(|choice| can_pay || !choice.takes_a_bet())
            }
        }
    }
}

impl Scoreboard {
    fn is_possible(&self) -> bool {
        let seats = 1..=MOST_SEATS;
        self.played <= self.rounds.get()
            && seats.contains(&self.places.len())
            && self.places.iter().all(|it| seats.contains(&it.place) && is_balance(it.credits))
    }
}

impl Player {
    fn is_possible(&self) -> bool {
        let takings = self.takings.iter().flat_map(|it| [it.net, it.from_insurance]);
        let mut amounts = takings.chain([self.insurance]);
        let largest = Credits::whole(LARGEST_NUMBER as i64);
        is_balance(self.credits)
            && (-largest..=largest).contains(&self.winnings)
            && amounts.all(is_within_a_round)
            && self.bet.is_some() != self.hands.is_empty()
            && self.hands.len() <= MaxHands::MOST.get()
            && self.hands.iter().all(Hand::is_possible)
    }
}

impl Hand {
    fn is_possible(&self) -> bool {
        self.cards.len() <= LONGEST_HAND
            && is_within_a_round(self.stake)
            && self.settlement.is_none_or(|settlement| is_within_a_round(settlement.gain))
    }
}

fn is_possible_rejection(rejection: Rejection) -> bool {
    match rejection {
        Rejection::ByTable(Refusal::CannotAfford { cost, left, .. }) => {
            is_within_a_round(cost) && is_within_a_round(left)
        }
        _ => true,
    }
}

fn is_balance(credits: Credits) -> bool {
    (Credits::ZERO..=Credits::whole(LARGEST_NUMBER as i64)).contains(&credits)
}

/// Four doubled hands and insurance come to under ten bets.
fn is_within_a_round(amount: Credits) -> bool {
    let most = Credits::whole(10 * Bet::MAX.amount() as i64);
    (-most..=most).contains(&amount)
}
