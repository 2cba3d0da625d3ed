//! The faults that other card tables have shipped, with a clock that moves only when it is told to.

use std::time::Duration;

use super::*;
use crate::host::protocol::{Farewell, JoinRequest, Rejection, Request, ToGuest};
use crate::table::{Bet, Command, Credits, Move, Phase, Refusal};
use crate::testing::{CLOCK, World, seat};

/// Ana has 20 and Bo 19, against the dealer's 17.
const TWO_HANDS: &str = "T T 9 K 9 8";

impl SharedHost {
    /// The table, whom it waits for and whether its clock runs, as everyone was last told.
    pub fn published(&self) -> Option<(&PublicTable, &[SeatNumber], bool)> {
        let (table, awaited) = self.published.as_ref()?;
        Some((table, awaited, self.clock.deadline().is_some()))
    }
}

#[test]
fn the_deal_waits_for_every_bet_or_for_the_clock_after_the_first() {
    let mut world = World::new(6, "T 9 K 8", &["Ana", "Bo"]);
    world.wait(10 * CLOCK);
    world.bet(1).unwrap();
    world.wait(CLOCK - 1);
    assert_eq!(world.sees(1).table.phase, Phase::Bet);
    world.wait(1);
    assert_eq!(world.turn(), Some(1));
    assert!(world.sees(2).own().is_away && world.sees(2).own().hands.is_empty());
}

#[test]
fn a_player_who_is_away_is_not_waited_for_until_their_next_command() {
    let mut world = World::dealt(&format!("{TWO_HANDS}  T 9 K 8  {TWO_HANDS}"));
    world.wait(CLOCK);
    world.play(2, Move::Stand).unwrap();
    assert_eq!(world.sees(1).own().net(), Some(Credits::whole(10)));
    world.bet(2).unwrap();
    assert_eq!(world.turn(), Some(2));

    world.bet(1).unwrap();
    world.play(2, Move::Stand).unwrap();
    assert_eq!((world.turn(), world.sees(2).table.player(seat(1)).unwrap().is_away), (None, false));
    world.bet(2).unwrap();
    assert_eq!(world.turn(), Some(1));
}

#[test]
fn the_clock_declines_insurance_and_stands_on_every_hand() {
    let mut world = World::dealt("8 T 6 8 9 A");
    world.wait(CLOCK);
    world.play(2, Move::Decline).unwrap();
    assert_eq!((world.turn(), world.sees(1).own().insurance), (Some(2), Credits::ZERO));

    let mut world = World::dealt("8 T 9 8 9 8 2 3");
    world.play(1, Move::Split).unwrap();
    world.wait(CLOCK);
    assert_eq!(world.turn(), Some(2));
}

#[test]
fn nothing_but_the_awaited_move_restarts_the_clock() {
    let mut world = World::dealt("2 T 9 3 9 8 4");
    world.wait(CLOCK - 1);
    assert_eq!(world.play(2, Move::Hit), Err(Rejection::ByTable(Refusal::NotYourTurn)));
    assert_eq!(world.play(1, Move::Split), Err(Rejection::ByTable(Refusal::NotAPair)));
    world.lose(1);
    world.join("Ana").unwrap();
    world.join("Cy").unwrap();
    world.bet(3).unwrap();
    assert_eq!(world.host().clock.deadline(), Some(world.now() + Duration::from_secs(1)));
    world.play(1, Move::Hit).unwrap();
    assert_eq!(world.host().clock.deadline(), Some(world.now() + Duration::from_secs(CLOCK)));
}

#[test]
fn the_clock_starts_only_once_a_viewer_has_seen_the_cards_come() {
    let mut world = World::new(6, "T 9 K 8", &[]);
    let request = world.join_request("Ana");
    world.arrive(JoinRequest { audience: Audience::Viewer, ..request }).unwrap();
    world.bet(1).unwrap();
    let dealing: Duration =
        crate::host::protocol::timing::pauses(&world.script.updates[&seat(1)].steps, seat(1))
            .iter()
            .sum();
    assert!(dealing > Duration::ZERO);
    assert_eq!(
        world.host().clock.deadline(),
        Some(world.now() + dealing + Duration::from_secs(CLOCK))
    );
}

#[test]
fn a_repeated_press_neither_hits_twice_nor_stakes_twice_nor_bets_in_the_next_round() {
    let mut world = World::new(6, "2 T 9 3 9 8 4", &["Ana", "Bo"]);
    let bet = world.command(1, Command::Bet(Bet::OPENING));
    assert_eq!([(); 2].map(|()| world.request(1, bet.clone())), [Ok(()), Err(Rejection::TooLate)]);
    world.bet(2).unwrap();
    let hit = world.command(1, Command::Play(Move::Hit));
    let early = world.command(2, Command::Play(Move::Hit));
    assert_eq!([(); 2].map(|()| world.request(1, hit.clone())), [Ok(()), Err(Rejection::TooLate)]);
    world.play(1, Move::Stand).unwrap();
    assert_eq!(world.request(2, early), Err(Rejection::TooLate));
    world.play(2, Move::Stand).unwrap();
    assert_eq!(world.request(1, bet), Err(Rejection::TooLate));
    assert_eq!(world.sees(1).own().credits, Credits::whole(990));
}

#[test]
fn the_turn_passes_at_once_when_its_player_leaves_and_their_credits_wait_for_them() {
    let mut world = World::dealt(TWO_HANDS);
    world.request(1, Request::Leave).unwrap();
    assert_eq!((world.turn(), world.join("Cy")), (Some(2), Ok(3)));
    world.play(2, Move::Stand).unwrap();

    assert_eq!(world.join("Di"), Ok(1));
    assert_eq!(
        (world.sees(1).own().credits, world.sees(1).own().hands.len()),
        (Credits::whole(1000), 0)
    );
    assert_eq!(world.join("Ana"), Ok(4));
    assert_eq!(
        (world.sees(4).own().credits, world.sees(4).own().winnings),
        (Credits::whole(1010), Credits::whole(10))
    );
}

#[test]
fn a_bet_that_was_waiting_leaves_with_its_player() {
    let mut world = World::new(6, "", &["Ana", "Bo"]);
    world.bet(1).unwrap();
    world.request(1, Request::Leave).unwrap();
    assert_eq!(world.host().clock.deadline(), None);
    world.join("Ana").unwrap();
    assert_eq!(world.sees(1).own().credits, Credits::whole(1000));
}

#[test]
fn a_dropped_player_keeps_the_seat_and_the_hand_while_the_clock_runs() {
    let mut world = World::dealt(TWO_HANDS);
    world.lose(1);
    world.wait(CLOCK - 1);
    assert_eq!((world.turn(), world.join("ANA")), (Some(1), Err(Farewell::NameTaken)));
    assert_eq!(world.join("Ana"), Ok(1));
    world.play(1, Move::Stand).unwrap();
    world.lose(2);
    world.wait(CLOCK);
    assert_eq!(world.sees(1).own().net(), Some(Credits::whole(10)));
    world.bet(1).unwrap();
    assert!(world.sees(1).own().bet.is_some() && !world.sees(1).own().has_bet());
}

#[test]
fn a_seat_goes_to_a_newcomer_only_after_five_minutes_and_never_with_its_credits() {
    let mut world = World::new(1, TWO_HANDS, &["Ana", "Bo"]);
    [1, 2].into_iter().for_each(|number| world.bet(number).unwrap());
    [1, 2].into_iter().for_each(|number| world.play(number, Move::Stand).unwrap());
    world.lose(1);
    world.wait(299);
    assert_eq!(world.join("Cy"), Err(Farewell::TableFull));
    world.wait(1);
    assert_eq!((world.join("Cy"), world.sees(1).own().credits), (Ok(1), Credits::whole(1000)));
    assert_eq!(world.join("Ana"), Err(Farewell::TableFull));
}

#[test]
fn a_default_name_gets_a_number_and_finds_its_seat_again() {
    let mut world = World::new(6, "", &[]);
    let request = JoinRequest { has_default_name: true, ..world.join_request("pat") };
    let join = |world: &mut World| world.arrive(request.clone());
    assert_eq!([join(&mut world), join(&mut world)], [Ok(1), Ok(2)]);
    assert_eq!(world.sees(2).own().name.to_string(), "pat2");
    world.lose(2);
    assert_eq!(join(&mut world), Ok(2));
}

#[test]
fn someone_who_sits_down_in_mid_round_may_bet_for_the_next() {
    let mut world = World::dealt(TWO_HANDS);
    world.join("Cy").unwrap();
    world.bet(3).unwrap();
    [1, 2].into_iter().for_each(|number| world.play(number, Move::Stand).unwrap());
    [1, 2].into_iter().for_each(|number| world.bet(number).unwrap());
    assert_eq!(world.sees(3).own().bet, Some(Bet::OPENING));
}

#[test]
fn a_reset_refills_one_seat_and_changes_neither_the_shoe_nor_the_standings() {
    let mut world = World::dealt("T T 9 6 9 8");
    [1, 2].into_iter().for_each(|number| world.play(number, Move::Stand).unwrap());
    world.request(1, world.command(1, Command::Reset)).unwrap();
    let table = world.sees(2);
    let ana = world.sees(1).own();
    assert_eq!((ana.credits, ana.winnings), (Credits::whole(1000), Credits::whole(-10)));
    assert_eq!((table.table.cards_in_shoe(), table.own().credits), (306, Credits::whole(1010)));
}

#[test]
fn swapping_the_hole_card_with_an_undealt_one_changes_no_byte_until_the_reveal() {
    let bytes = |hole: &str, undealt: &str, last_move| {
        let mut world = World::dealt(&format!("8S TS {hole} 8H 9S AS 2S 3S 4S TH TD {undealt}"));
        let moves = [(1, Move::Insure), (2, Move::Decline), (1, Move::Split), (1, Move::Hit)];
        let moves = moves.into_iter().chain([(1, Move::Stand), (1, Move::Stand)]).chain(last_move);
        moves.for_each(|(number, choice)| world.play(number, choice).unwrap());
        serde_json::to_vec(&world.script.told).unwrap()
    };
    assert!(bytes("9H", "4D", None) == bytes("4D", "9H", None));
    assert!(bytes("9H", "4D", Some((2, Move::Stand))) != bytes("4D", "9H", Some((2, Move::Stand))));
}

#[test]
fn only_so_many_who_left_are_remembered() {
    let mut world = World::new(6, "", &[]);
    for number in 0..150 {
        world.join(format!("P{number}").leak()).unwrap();
        world.request(1, Request::Leave).unwrap();
    }
    assert_eq!(world.host().members.saved(&world.host().host).len(), 100);
}

#[test]
fn a_host_that_was_killed_still_knows_the_last_command_and_tells_the_last_result() {
    let mut world = World::dealt(TWO_HANDS);
    world.play(1, Move::Stand).unwrap();
    let mut request = world.join_request("Bo");
    request.follow(&world.script.updates[&seat(2)]);
    world.play(2, Move::Stand).unwrap();

    world.restart();
    world.arrive(request.clone()).unwrap();
    let told = &world.script.updates[&seat(2)];
    assert_eq!(told.snapshot.offer.last_command, request.seen);
    assert_eq!(told.steps[0].seen_from(seat(2)).own().net(), Some(Credits::whole(10)));
}

#[test]
fn an_older_attempt_never_displaces_a_newer_one() {
    let mut world = World::new(6, "", &[]);
    let given_up = world.join_request("Ana");
    let of_an_earlier_sitting = world.join_request("Ana");
    let mut latest = given_up.clone();
    latest.attempt.number += 1;
    let delayed = world.dial(&of_an_earlier_sitting, Duration::from_secs(1));
    assert_eq!(world.arrive(latest), Ok(1));
    assert_eq!(world.arrive(given_up), Err(Farewell::Replaced));
    world.wait(1);
    assert_eq!(world.answer_to(delayed), Err(Farewell::Replaced));
    assert_eq!(world.bet(1), Ok(()));
}

#[test]
fn time_during_which_the_host_was_paused_is_not_the_guests() {
    let mut world = World::dealt(TWO_HANDS);
    world.wait(10);
    world.skip(10 * CLOCK);
    assert_eq!(world.script.updates[&seat(1)].time_left, Some(Duration::from_secs(CLOCK - 10)));
    world.wait(CLOCK - 11);
    assert_eq!(world.turn(), Some(1));
    world.wait(1);
    assert_eq!(world.turn(), Some(2));
}

#[test]
fn the_deal_waits_a_moment_for_those_who_gave_a_paused_host_up() {
    let mut world = World::new(6, TWO_HANDS, &["Ana", "Bo"]);
    world.bet(1).unwrap();
    world.skip(45);
    world.lose(2);
    world.wait(4);
    assert_eq!(world.turn(), None);
    world.wait(1);
    assert_eq!(world.turn(), Some(1));
}

#[test]
fn the_key_alone_gets_its_seat_back_at_a_restarted_table() {
    for (decks, has_default_name) in [(1, true), (1, false), (6, true)] {
        let mut world = World::new(decks, "", &["Ana", "Bo"]);
        world.restart();
        let request = world.join_request("Ana");
        let name = "login".parse().unwrap();
        assert_eq!(world.arrive(JoinRequest { name, has_default_name, ..request }), Ok(1));
        assert_eq!(world.sees(1).own().name.to_string(), "Ana");
    }
}

#[test]
fn people_hear_five_lines_in_ten_seconds_and_no_clock_restarts() {
    let mut world = World::dealt(TWO_HANDS);
    let request = world.join_request("Bot");
    world.arrive(JoinRequest { audience: Audience::Program, ..request }).unwrap();
    let deadline = world.host().clock.deadline();
    let mut say = |number, after_seconds| {
        world.wait(after_seconds);
        world.request(number, Request::Say("hello".parse().unwrap())).unwrap();
        let heard = world
            .script
            .talk
            .drain(..)
            .map(|(call, message)| (call, matches!(message, ToGuest::Talk(_))));
        heard.collect::<Vec<_>>()
    };
    for _ in 0..5 {
        assert_eq!(say(1, 1), [(1, true), (2, true)]);
    }
    assert_eq!((say(1, 5), say(3, 0)), (vec![(1, false)], vec![]));
    assert_eq!(say(1, 1).len(), 2);
    assert_eq!(world.host().clock.deadline(), deadline);
}

#[test]
fn what_a_match_bets_for_someone_who_is_missing_is_not_their_last_bet() {
    let mut world = World::at_match(3, &format!("{TWO_HANDS}  {TWO_HANDS}"), &["Ana", "Bo"]);
    world.bet(1).unwrap();
    world.bet_of(2, 200).unwrap();
    world.play(1, Move::Stand).unwrap();
    world.play(2, Move::Stand).unwrap();
    world.lose(2);
    world.bet(1).unwrap();
    world.wait(CLOCK);
    let bo = world.guest("Bo");
    assert_eq!(bo.snapshot().own().bet, Bet::new(10));
    assert_eq!(bo.repeat_bet_up_to(Bet::MAX), Bet::new(200).unwrap());
}
