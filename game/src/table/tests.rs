//! What must hold after any commands, under any rules.

use proptest::prelude::*;

use super::*;
use crate::testing::{Wish, any_table, any_wishes, seeded};
use crate::words::card_code;

/// Plays on, calling `check` with the table before and after each command.
fn play_checking(
    mut table: Table,
    wishes: &[Wish],
    mut check: impl FnMut(&Table, Command, &Table),
) {
    for wish in wishes {
        let (before, command) = (table.clone(), wish.command(table.view()));
        table.apply(command, &mut |_, _| {}).unwrap();
        check(&before, command, &table);
    }
}

fn codes(cards: impl IntoIterator<Item = &'static dyn cards::Card>) -> Vec<String> {
    let mut codes = Vec::from_iter(cards.into_iter().map(card_code));
    codes.sort();
    codes
}

/// Credits in hand and on the felt.
fn worth(view: View) -> Credits {
    let staked = view.hands().iter().map(|hand| hand.stake).sum::<Credits>() + view.insurance();
    view.credits() + if view.phase() == Phase::Bet { Credits::ZERO } else { staked }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn credits_change_only_by_the_results_shown(table in any_table(), wishes in any_wishes()) {
        play_checking(table, &wishes, |before, command, after| {
            let view = after.view();
            let results = view.hands().iter().filter_map(|hand| Some(hand.settlement?.gain));
            let gain = results.chain(view.insurance_gain()).sum::<Credits>();
            let expected = match command {
                Command::Reset => view.starting_credits(),
                _ => worth(before.view()) + gain,
            };
            assert_eq!(worth(view), expected);
            assert_eq!(view.net().unwrap_or_default(), gain);
            assert!(view.credits() >= Credits::ZERO);
        });
    }

    #[test]
    fn every_card_is_in_exactly_one_place(table in any_table(), wishes in any_wishes()) {
        let whole_shoe = codes(all_cards(table.rules.decks));
        play_checking(table, &wishes, |_, _, table| {
            let hands = table.round.hands().iter().map(|hand| &hand.cards);
            let hands = hands.chain([&table.round.dealer]);
            let in_play = hands.flat_map(|hand| hand.cards()).filter(|_| table.phase != Phase::Bet);
            let elsewhere = table.shoe.discards().iter().copied().chain(table.shoe.cards());
            assert_eq!(codes(in_play.copied().chain(elsewhere)), whole_shoe);
        });
    }

    #[test]
    fn the_moves_offered_are_the_moves_accepted(table in any_table(), wishes in any_wishes()) {
        play_checking(table, &wishes[..wishes.len().min(20)], |_, _, table| {
            let offered = Vec::from_iter(table.view().moves());
            for choice in Move::ALL {
                let accepted = table.clone().apply(Command::Play(choice), &mut |_, _| {}).is_ok();
                assert_eq!(accepted, offered.contains(&choice));
            }
            assert_eq!(offered.is_empty(), table.phase == Phase::Bet);
        });
    }

    #[test]
    fn a_refused_command_changes_nothing(mut table in any_table(), wishes in any_wishes()) {
        for wish in wishes {
            table.apply(wish.command(table.view()), &mut |_, _| {}).unwrap();
        }
        let before = format!("{table:?}");
        let others = [Command::Bet(Bet::MAX), Command::Reset];
        for command in Move::ALL.map(Command::Play).into_iter().chain(others) {
            let mut tried = table.clone();
            let mut events = 0;
            if tried.apply(command, &mut |_, _| events += 1).is_err() {
                prop_assert_eq!((events, &format!("{tried:?}")), (0, &before));
            }
        }
    }
}
