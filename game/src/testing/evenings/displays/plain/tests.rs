//! What a guest in plain mode hears around an interruption.

use super::Plain;
use crate::host::protocol::{ToGuest, WaitingRoom};
use crate::table::Move;
use crate::testing::{CLOCK, FIRST, World};

impl Plain {
    fn hears_in(&mut self, seconds: u64, world: &mut World) -> String {
        for _ in 0..seconds {
            self.take_turns(world.now());
            world.skip(1);
        }
        self.pipes.take_output()
    }
}

#[test]
fn once_the_link_gives_up_enter_tries_again_and_places_no_bet() {
    let mut world = World::new(6, "", &["Bo"]);
    let mut ana = Plain::open("Ana", world.guest("Ana"), world.now());
    world.bet(1).unwrap();
    ana.hears_in(1, &mut world);
    world.kill_host();
    let said = ana.hears_in(90, &mut world);
    assert!(said.ends_with("Press Enter to try again, or type quit.\n"), "{said}");
    assert_eq!(said.matches("try again").count(), 1, "{said}");

    world.reopen_table();
    ana.pipes.type_line("", world.now());
    let said = ana.hears_in(3, &mut world);
    assert!(said.starts_with("The connection is lost. Trying"), "{said}");
    assert!(said.contains("You are back at the table."), "{said}");
    assert!(!said.contains(" 0 seconds"), "{said}");
    assert!(!ana.client.snapshot().own().has_bet());
}

#[test]
fn the_prompt_comes_again_when_the_waiting_room_ends() {
    let mut world = World::new(6, "", &["Bo"]);
    let mut ana = Plain::open("Ana", world.guest("Ana"), world.now());
    let mut going_on = world.script.updates[&FIRST].clone();
    going_on.steps.clear();
    going_on.snapshot = ana.client.snapshot().clone();
    let mut waiting = going_on.clone();
    waiting.snapshot.table.sharing.as_mut().unwrap().waiting_room = Some(WaitingRoom::Reopened);
    waiting.snapshot.awaited = vec![FIRST];

    let call = world.network().latest_call("Ana");
    for (update, words) in [(waiting, "This is the waiting room."), (going_on, "Bet, or press")] {
        world.network().send_to_guest(call, ToGuest::Update(Box::new(update)));
        let said = ana.hears_in(2, &mut world);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_round_that_was_missed_is_told_once_and_before_the_one_in_play() {
    for is_next_round_dealt in [false, true] {
        let mut world = World::new(6, "T T 9 K 9 8  5 5 6 7", &["Ana", "Bo"]);
        world.bet(1).unwrap();
        world.bet(2).unwrap();
        world.lose(1);
        world.wait(CLOCK + 1);
        world.play(2, Move::Stand).unwrap();
        if is_next_round_dealt {
            world.bet(2).unwrap();
        }
        let said = Plain::open("Ana", world.guest("Ana"), world.now()).hears_in(1, &mut world);
        assert_eq!(said.matches("Dealer has").count(), 1, "{said}");
        let (_, after_result) = said.split_once("You win 10.").unwrap();
        assert_eq!(after_result.contains("Dealer shows 7"), is_next_round_dealt, "{said}");
    }
}
