//! What must hold after any commands, under any rules, with one to seven seats.

use proptest::prelude::*;

use super::*;
use crate::testing::{FIRST, Whim, any_rules, any_table, any_whims, seated, seeded};

/// Credits in hand and on the felt.
fn worth(seat: &Seat) -> Credits {
    let staked = seat.hands.iter().map(|hand| hand.stake).sum::<Credits>() + seat.insurance;
    seat.credits + if seat.is_playing() { staked } else { Credits::ZERO }
}

fn assert_every_card_is_in_one_place(table: &Table) {
    let held = table.seats.iter().flat_map(|seat| &seat.hands).flat_map(|it| it.hand.cards());
    let on_felt = held.chain(table.dealer.cards()).copied().map(PlayingCard::of);
    let in_play = on_felt.filter(|_| table.phase != Phase::Bet);
    let mut copies = [0; CARDS_PER_DECK];
    for card in in_play.chain(table.shoe.discards()).chain(table.shoe.cards()) {
        copies[usize::from(card)] += 1;
    }
    assert_eq!(copies, [table.rules.decks.get(); CARDS_PER_DECK]);
}

/// The moves that the manual allows, worked out from bare numbers with none of the table's code.
fn moves_by_the_manual(table: &Table, number: SeatNumber) -> Vec<Move> {
    let rules = table.rules;
    let seat = table.seat(number);
    let hand = match table.phase {
        Phase::Insurance { seat } if seat == number => return vec![Move::Insure, Move::Decline],
        Phase::Turn { seat: turn, hand } if turn == number => &seat.hands[hand],
        _ => return Vec::new(),
    };
    let value = |card: &dyn cards::Card| (card.face() as u32 + 1).min(10);
    let values: Vec<_> = hand.hand.iter().map(value).collect();
    let upcard = value(*table.dealer.cards().last().unwrap());
    let was_split = seat.hands.len() > 1;
    let can_pay = seat.credits >= hand.stake;
    let is_split_ace = was_split && values[0] == 1;

    let mut moves: Vec<_> =
        (!is_split_ace || rules.hit_split_aces).then_some(Move::Hit).into_iter().collect();
    moves.push(Move::Stand);
    let [first, second] = values[..] else { return moves };
    let is_hard_from =
        |least| first != 1 && second != 1 && (least..=11).contains(&(first + second));
    let has_total_to_double = match rules.double_on {
        DoubleOn::Any => true,
        DoubleOn::NineToEleven => is_hard_from(9),
        DoubleOn::TenToEleven => is_hard_from(10),
    };
    if can_pay && has_total_to_double && !is_split_ace && (!was_split || rules.double_after_split) {
        moves.push(Move::Double);
    }
    let has_place = seat.hands.len() < rules.max_hands.get();
    if can_pay && first == second && has_place && (!is_split_ace || rules.resplit_aces) {
        moves.push(Move::Split);
    }
    if rules.surrender && !was_split && (rules.hole_card == HoleCard::Peek || upcard != 1) {
        moves.push(Move::Surrender);
    }
    moves
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn credits_change_only_by_the_results_shown(mut table in any_table(), whims in any_whims()) {
        for whim in whims {
            let before = table.clone();
            whim.play_on(&mut table);
            for (before, seat) in before.seats.iter().zip(&table.seats) {
                let results = seat.hands.iter().filter_map(|hand| Some(hand.settlement?.gain));
                let gain = results.chain(seat.takings.map(|it| it.from_insurance)).sum::<Credits>();
                let was_broke = !before.is_playing() && Bet::most(before.credits).is_none();
                let was_refilled = was_broke && worth(seat) - gain == table.starting_credits;
                prop_assert!(worth(seat) == worth(before) + gain || was_refilled);
                prop_assert_eq!(seat.takings.map_or(Credits::ZERO, |it| it.net), gain);
                prop_assert!(seat.credits >= Credits::ZERO);
            }
        }
    }

    #[test]
    fn every_card_is_in_exactly_one_place(mut table in any_table(), whims in any_whims()) {
        for whim in whims {
            whim.play_on(&mut table);
            assert_every_card_is_in_one_place(&table);
        }
    }

    #[test]
    fn no_card_is_duplicated_when_every_seat_splits_and_hits_all_it_can(
        rules in any_rules(),
        seed: u64,
        is_sorted: bool,
    ) {
        let rules = Rules { penetration: Penetration::MOST, ..rules };
        let mut cards: Vec<_> = Shoe::new(rules.decks, Seed(seed), &[]).cards().collect();
        if is_sorted {
            // Nothing but pairs, from the lowest up, makes the longest rounds.
            cards.sort_by_key(|card| card.rank());
        }
        let shoe = Shoe::new(rules.decks, Seed(seed), &cards);
        let mut table = seated(rules, shoe, 1_000_000, rules.seat_count());
        for _ in 0..300 {
            match table.decision() {
                None => Whim(1).play_on(&mut table),
                Some((seat, decision)) => {
                    let greediest = [Move::Split, Move::Hit, Move::Decline, Move::Stand];
                    let choice = greediest.into_iter().find(|&it| decision.allows(it)).unwrap();
                    table.apply(seat, Command::Play(choice), &mut |_, _| {}).unwrap();
                }
            }
            assert_every_card_is_in_one_place(&table);
        }
    }

    #[test]
    fn the_moves_offered_and_accepted_are_those_of_an_independent_judge(
        mut table in any_table(),
        whims in any_whims(),
    ) {
        for whim in whims.into_iter().take(40) {
            whim.play_on(&mut table);
            for seat in table.seat_numbers() {
                let expected = moves_by_the_manual(&table, seat);
                let offered = table.decision().filter(|&(turn, _)| turn == seat);
                prop_assert_eq!(&offered.iter().flat_map(|it| it.1.moves.iter()).collect::<Vec<_>>(), &expected);
                let is_accepted =
                    |&it: &Move| table.clone().apply(seat, Command::Play(it), &mut |_, _| {}).is_ok();
                prop_assert_eq!(Move::ALL.into_iter().filter(is_accepted).collect::<Vec<_>>(), expected);
            }
        }
    }

    #[test]
    fn a_refused_command_changes_nothing(mut table in any_table(), whims in any_whims()) {
        whims.into_iter().for_each(|whim| whim.play_on(&mut table));
        let before = format!("{table:?}");
        let others = [Command::Bet(Bet::MAX), Command::Reset];
        for command in Move::ALL.map(Command::Play).into_iter().chain(others) {
            let mut tried = table.clone();
            let mut events = 0;
            if tried.apply(FIRST, command, &mut |_, _| events += 1).is_err() {
                prop_assert_eq!((events, &format!("{tried:?}")), (0, &before));
            }
        }
    }

}
