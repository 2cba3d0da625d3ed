//! From the bytes of a file to a game, trusting nothing in them.

use std::ops::RangeInclusive;

use cards::{Card, Deck};
use serde_json::Number;

use super::format::{SavedGame, SavedRules, SavedShoe, SavedStatistics};
use crate::coach::Cost;
use crate::sitting::progress::Progress;
use crate::sitting::{Coaching, Grades, Statistics, Tally};
use crate::store::{Damage, Kind, Stored, parse};
use crate::table::{
    Bet, Command, Credits, Decks, Move, Payout, Rules, Seed, Shoe, Soft17, Table, Within,
};
use crate::words::{Named, card_code};

/// Far more than a lifetime of play can reach, and far less than would overflow.
const LARGEST_NUMBER: i64 = 100_000_000_000_000;
const LARGEST_AMOUNT: Credits = Credits::whole(LARGEST_NUMBER);
const ANY_BALANCE: RangeInclusive<Credits> = Credits::ZERO..=LARGEST_AMOUNT;

impl Stored for Progress {
    const KIND: Kind = Kind::Table;
    const VERSION: u64 = 1;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        game(&parse(text)?)
    }
}

fn game(saved: &SavedGame) -> Result<Progress, Damage> {
    use Damage::Impossible;

    let rules = rules(&saved.rules).ok_or(Impossible("rules"))?;
    let shoe = shoe(&saved.shoe, rules.decks).ok_or(Impossible("shoe"))?;
    let credits_now = credits(&saved.credits, ANY_BALANCE).ok_or(Impossible("credits"))?;
    let starting = credits(&saved.starting_credits, Bet::MIN.credits()..=LARGEST_AMOUNT)
        .ok_or(Impossible("starting_credits"))?;
    let table_with = |credits| Progress::new(Table::resume(rules, shoe, credits, starting));

    let mut progress = match &saved.round {
        None => table_with(credits_now),
        Some(round) => credits(&round.credits_before, ANY_BALANCE)
            .and_then(|before| replay(table_with(before), round.bet, &round.moves))
            .ok_or(Impossible("round"))?,
    };
    if progress.table.view().credits() != credits_now {
        return Err(Impossible("credits"));
    }
    progress.last_bet = Bet::new(saved.last_bet).ok_or(Impossible("last_bet"))?;
    progress.coaching = if saved.coach { Coaching::On } else { Coaching::Off };
    progress.statistics = statistics(&saved.statistics).ok_or(Impossible("statistics"))?;
    Ok(progress)
}

fn replay(mut progress: Progress, bet: u64, moves: &[String]) -> Option<Progress> {
    progress.apply(Command::Bet(Bet::new(bet)?), &mut |_, _| {}).ok()?;
    for name in moves {
        progress.apply(Command::Play(Move::named(name, Move::ALL)?), &mut |_, _| {}).ok()?;
    }
    Some(progress)
}

fn rules(saved: &SavedRules) -> Option<Rules> {
    Some(Rules {
        decks: Within::new(saved.decks)?,
        soft_17: if saved.h17 { Soft17::Hit } else { Soft17::Stand },
        natural_pays: Payout::named(&saved.blackjack_pays, Payout::ALL)?,
        double_after_split: saved.das,
        max_hands: Within::new(saved.max_hands)?,
        surrender: saved.surrender,
        penetration: Within::new(saved.penetration)?,
    })
}

fn shoe(saved: &SavedShoe, decks: Decks) -> Option<Shoe> {
    let seed = Seed(saved.next_shuffle.parse().ok()?);
    Shoe::resume(decks, cards(&saved.cards)?, cards(&saved.discards)?, seed)
}

fn cards(codes: &[String]) -> Option<Vec<&'static dyn Card>> {
    let known = Vec::from_iter(Deck::new().cards().map(|card| (card_code(card), card)));
    codes.iter().map(|code| Some(known.iter().find(|(known, _)| known == code)?.1)).collect()
}

fn statistics(saved: &SavedStatistics) -> Option<Statistics> {
    let tally = Tally {
        wins: count(saved.wins)?,
        pushes: count(saved.pushes)?,
        losses: count(saved.losses)?,
        naturals: saved.naturals,
        net: credits(&saved.net, -LARGEST_AMOUNT..=LARGEST_AMOUNT)?,
    };
    let grades = Grades {
        moves: count(saved.graded_moves)?,
        mistakes: saved.mistakes,
        cost: Cost { hundredths: count(saved.mistake_cost_hundredths)? },
    };
    let is_possible = tally.naturals <= tally.rounds()
        && grades.mistakes <= grades.moves
        && saved.recent_credits.len() <= Statistics::MOST_RECENT;
    is_possible.then_some(Statistics {
        tally,
        grades,
        peak: credits(&saved.peak, ANY_BALANCE)?,
        resets: count(saved.resets)?,
        recent: saved
            .recent_credits
            .iter()
            .map(|number| credits(number, ANY_BALANCE))
            .collect::<Option<_>>()?,
    })
}

fn count(number: u64) -> Option<u64> {
    (number <= LARGEST_NUMBER as u64).then_some(number)
}

/// The amount, if it is a whole number of tenths within `range`.
fn credits(number: &Number, range: RangeInclusive<Credits>) -> Option<Credits> {
    let number = number.as_f64()?;
    let credits = Credits::from_tenths((number * 10.0).round() as i64);
    (credits.to_f64() == number && range.contains(&credits)).then_some(credits)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_table, any_wishes, seeded};

    fn bytes(progress: &Progress) -> Vec<u8> {
        serde_json::to_vec(&SavedGame::of(progress)).unwrap()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_game_reopened_after_every_command_plays_as_one_never_closed(
            table in any_table(),
            wishes in any_wishes(),
        ) {
            let (mut kept, mut reopened) = (Progress::new(table.clone()), Progress::new(table));
            for wish in wishes.into_iter().take(60) {
                let command = wish.command(kept.table.view());
                kept.apply(command, &mut |_, _| {}).unwrap();
                reopened.apply(command, &mut |_, _| {}).unwrap();
                reopened = Progress::restore(1, str::from_utf8(&bytes(&reopened)).unwrap()).unwrap();
                prop_assert_eq!(&reopened.statistics, &kept.statistics);
                prop_assert_eq!(reopened.table.view().phase(), kept.table.view().phase());
                prop_assert!(bytes(&reopened) == bytes(&kept));
            }
        }
    }
}
