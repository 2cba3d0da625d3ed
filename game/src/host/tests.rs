use proptest::prelude::*;

use super::*;
use crate::host::protocol::{Update, timing};
use crate::testing::{FIRST, Whim, any_rules, any_start, any_whims, seeded};

fn latest(host: &mut Host) -> Update {
    host.advance().pop().unwrap().for_seat(FIRST, |_| true).unwrap()
}

fn obey(whim: Whim, host: &mut Host) -> Update {
    let offer = latest(host).snapshot.offer;
    host.command(FIRST, offer.ticket, whim.command(offer.moves, offer.max_bet), PlayedBy::Person)
        .unwrap();
    latest(host)
}

fn saved(host: &Host) -> String {
    serde_json::to_string(&SavedTable::of(host)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn a_table_reopened_after_every_command_plays_as_one_never_closed(
        (setup, shoe, credits) in any_start(any_rules()),
        whims in any_whims(),
    ) {
        let [mut kept, mut reopened] = [(); 2].map(|()| Host::for_one(setup, shoe.clone(), credits));
        for whim in whims.into_iter().take(60) {
            prop_assert_eq!(obey(whim, &mut kept), obey(whim, &mut reopened));
            let file: SavedTable = serde_json::from_str(&saved(&reopened)).unwrap();
            reopened = file.restore(Attendance::AT_HOME).unwrap();
            prop_assert_eq!(saved(&reopened), saved(&kept));
        }
    }

    #[test]
    fn every_update_passes_the_check_of_a_guest_and_a_ticket_works_once(
        (setup, shoe, credits) in any_start(any_rules()),
        whims in any_whims(),
    ) {
        let mut host = Host::for_one(setup, shoe, credits);
        for whim in whims {
            let used = latest(&mut host).snapshot.offer.ticket;
            let update = obey(whim, &mut host);
            prop_assert!(update.is_possible(), "{:?}", update);
            let offer = update.snapshot.offer;
            let again = host.command(FIRST, used, whim.command(offer.moves, offer.max_bet), PlayedBy::Person);
            prop_assert_eq!(again, Err(Rejection::TooLate));
        }
    }

    #[test]
    fn company_adds_at_most_four_seconds_to_a_round(
        (setup, shoe, _) in any_start(any_rules()),
        whims in any_whims(),
    ) {
        let mut host = Host::for_one(setup, shoe, Credits::whole(100_000));
        let mut for_others = std::time::Duration::ZERO;
        for whim in whims {
            let steps = obey(whim, &mut host).steps;
            for (step, pause) in steps.iter().zip(timing::pauses(&steps, FIRST)) {
                match step.event() {
                    Some(Event::Bet { .. }) => for_others = std::time::Duration::ZERO,
                    Some(Event::Dealt { seat, .. } | Event::Played { seat, .. }) if seat != FIRST => {
                        for_others += pause;
                    }
                    _ => {}
                }
            }
            // The rest is for the cards that the dealer draws only for the others.
            prop_assert!(for_others.as_millis() <= 4000 - 700);
        }
    }
}
