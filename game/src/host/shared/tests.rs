//! The faults that other card tables have shipped, with a clock that moves only when it is told to.

use std::time::Duration;

use super::*;
use crate::host::protocol::{Farewell, JoinRequest, Request, ToGuest};
use crate::table::{Bet, Command, Credits, Move, Phase, Refusal};
use crate::testing::{CLOCK, Party, seat};

/// Ana has 20 and Bo 19, against the dealer's 17.
const TWO_HANDS: &str = "T T 9 K 9 8";

#[test]
fn the_deal_waits_for_every_bet_or_for_the_clock_after_the_first() {
    let mut party = Party::new(6, "T 9 K 8", &["Ana", "Bo"]);
    party.wait(10 * CLOCK);
    party.bet(1).unwrap();
    party.wait(CLOCK - 1);
    assert_eq!(party.sees(1).table.phase, Phase::Bet);
    party.wait(1);
    assert_eq!(party.turn(), Some(1));
    assert!(party.sees(2).own().is_away && party.sees(2).own().hands.is_empty());
}

#[test]
fn a_player_who_is_away_is_not_waited_for_until_their_next_command() {
    let mut party = Party::dealt(&format!("{TWO_HANDS}  T 9 K 8  {TWO_HANDS}"));
    party.wait(CLOCK);
    party.play(2, Move::Stand).unwrap();
    assert_eq!(party.sees(1).own().net(), Some(Credits::whole(10)));
    party.bet(2).unwrap();
    assert_eq!(party.turn(), Some(2));

    party.bet(1).unwrap();
    party.play(2, Move::Stand).unwrap();
    assert_eq!((party.turn(), party.sees(2).table.player(seat(1)).unwrap().is_away), (None, false));
    party.bet(2).unwrap();
    assert_eq!(party.turn(), Some(1));
}

#[test]
fn the_clock_declines_insurance_and_stands_on_every_hand() {
    let mut party = Party::dealt("8 T 6 8 9 A");
    party.wait(CLOCK);
    party.play(2, Move::Decline).unwrap();
    assert_eq!((party.turn(), party.sees(1).own().insurance), (Some(2), Credits::ZERO));

    let mut party = Party::dealt("8 T 9 8 9 8 2 3");
    party.play(1, Move::Split).unwrap();
    party.wait(CLOCK);
    assert_eq!(party.turn(), Some(2));
}

#[test]
fn nothing_but_the_awaited_move_restarts_the_clock() {
    let mut party = Party::dealt("2 T 9 3 9 8 4");
    party.wait(CLOCK - 1);
    assert_eq!(party.play(2, Move::Hit), Err(Refusal::NotYourTurn));
    assert_eq!(party.play(1, Move::Split), Err(Refusal::NotAPair));
    party.lose(1);
    party.join("Ana").unwrap();
    party.join("Cy").unwrap();
    party.bet(3).unwrap();
    assert_eq!(party.shared.clock.deadline(), Some(party.now + Duration::from_secs(1)));
    party.play(1, Move::Hit).unwrap();
    assert_eq!(party.shared.clock.deadline(), Some(party.now + Duration::from_secs(CLOCK)));
}

#[test]
fn the_clock_starts_only_once_a_viewer_has_seen_the_cards_come() {
    let mut party = Party::new(6, "T 9 K 8", &[]);
    let request = party.join_request("Ana");
    party.arrive(JoinRequest { audience: Audience::Viewer, ..request }).unwrap();
    party.bet(1).unwrap();
    let dealing: Duration =
        crate::host::protocol::pace::pauses(&party.updates[&seat(1)].steps).iter().sum();
    assert!(dealing > Duration::ZERO);
    assert_eq!(
        party.shared.clock.deadline(),
        Some(party.now + dealing + Duration::from_secs(CLOCK))
    );
}

#[test]
fn a_repeated_press_neither_hits_twice_nor_stakes_twice_nor_bets_in_the_next_round() {
    let mut party = Party::new(6, "2 T 9 3 9 8 4", &["Ana", "Bo"]);
    let bet = party.command(1, Command::Bet(Bet::OPENING));
    assert_eq!([(); 2].map(|()| party.request(1, bet.clone())), [Ok(()), Err(Refusal::TooLate)]);
    party.bet(2).unwrap();
    let (hit, early) =
        (party.command(1, Command::Play(Move::Hit)), party.command(2, Command::Play(Move::Hit)));
    assert_eq!([(); 2].map(|()| party.request(1, hit.clone())), [Ok(()), Err(Refusal::TooLate)]);
    party.play(1, Move::Stand).unwrap();
    assert_eq!(party.request(2, early), Err(Refusal::TooLate));
    party.play(2, Move::Stand).unwrap();
    assert_eq!(party.request(1, bet), Err(Refusal::TooLate));
    assert_eq!(party.sees(1).own().credits, Credits::whole(990));
}

#[test]
fn the_turn_passes_at_once_when_its_player_leaves_and_their_credits_wait_for_them() {
    let mut party = Party::dealt(TWO_HANDS);
    party.request(1, Request::Leave).unwrap();
    assert_eq!((party.turn(), party.join("Cy")), (Some(2), Ok(3)));
    party.play(2, Move::Stand).unwrap();

    assert_eq!(party.join("Di"), Ok(1));
    assert_eq!(
        (party.sees(1).own().credits, party.sees(1).own().hands.len()),
        (Credits::whole(1000), 0)
    );
    assert_eq!(party.join("Ana"), Ok(4));
    assert_eq!(
        (party.sees(4).own().credits, party.sees(4).own().standing),
        (Credits::whole(1010), Credits::whole(10))
    );
}

#[test]
fn a_bet_that_was_waiting_leaves_with_its_player() {
    let mut party = Party::new(6, "", &["Ana", "Bo"]);
    party.bet(1).unwrap();
    party.request(1, Request::Leave).unwrap();
    assert_eq!(party.shared.clock.deadline(), None);
    party.join("Ana").unwrap();
    assert_eq!(party.sees(1).own().credits, Credits::whole(1000));
}

#[test]
fn a_dropped_player_keeps_the_seat_and_the_hand_while_the_clock_runs() {
    let mut party = Party::dealt(TWO_HANDS);
    party.lose(1);
    party.wait(CLOCK - 1);
    assert_eq!((party.turn(), party.join("ANA")), (Some(1), Err(Farewell::NameTaken)));
    assert_eq!(party.join("Ana"), Ok(1));
    party.play(1, Move::Stand).unwrap();
    party.lose(2);
    party.wait(CLOCK);
    assert_eq!(party.sees(1).own().net(), Some(Credits::whole(10)));
    party.bet(1).unwrap();
    assert!(party.sees(1).own().bet.is_some() && !party.sees(1).own().has_bet());
}

#[test]
fn a_seat_goes_to_a_newcomer_only_after_five_minutes_and_never_with_its_credits() {
    let mut party = Party::new(1, TWO_HANDS, &["Ana", "Bo"]);
    [1, 2].into_iter().for_each(|number| party.bet(number).unwrap());
    [1, 2].into_iter().for_each(|number| party.play(number, Move::Stand).unwrap());
    party.lose(1);
    party.wait(299);
    assert_eq!(party.join("Cy"), Err(Farewell::TableFull));
    party.wait(1);
    assert_eq!((party.join("Cy"), party.sees(1).own().credits), (Ok(1), Credits::whole(1000)));
    assert_eq!(party.join("Ana"), Err(Farewell::TableFull));
}

#[test]
fn a_default_name_gets_a_number_and_finds_its_seat_again() {
    let mut party = Party::new(6, "", &[]);
    let request = JoinRequest { has_default_name: true, ..party.join_request("pat") };
    let join = |party: &mut Party| party.arrive(request.clone());
    assert_eq!([join(&mut party), join(&mut party)], [Ok(1), Ok(2)]);
    assert_eq!(party.sees(2).own().name.to_string(), "pat2");
    party.lose(2);
    assert_eq!(join(&mut party), Ok(2));
}

#[test]
fn someone_who_sits_down_in_mid_round_may_bet_for_the_next() {
    let mut party = Party::dealt(TWO_HANDS);
    party.join("Cy").unwrap();
    party.bet(3).unwrap();
    [1, 2].into_iter().for_each(|number| party.play(number, Move::Stand).unwrap());
    [1, 2].into_iter().for_each(|number| party.bet(number).unwrap());
    assert_eq!(party.sees(3).own().bet, Some(Bet::OPENING));
}

#[test]
fn a_reset_refills_one_seat_and_changes_neither_the_shoe_nor_the_standings() {
    let mut party = Party::dealt("T T 9 6 9 8");
    [1, 2].into_iter().for_each(|number| party.play(number, Move::Stand).unwrap());
    party.request(1, party.command(1, Command::Reset)).unwrap();
    let (table, ana) = (party.sees(2), party.sees(1).own());
    assert_eq!((ana.credits, ana.standing), (Credits::whole(1000), Credits::whole(-10)));
    assert_eq!((table.table.cards_in_shoe(), table.own().credits), (306, Credits::whole(1010)));
}

#[test]
fn swapping_the_hole_card_with_an_undealt_one_changes_no_byte_until_the_reveal() {
    let bytes = |hole: &str, undealt: &str, last_move| {
        let mut party = Party::dealt(&format!("8S TS {hole} 8H 9S AS 2S 3S 4S TH TD {undealt}"));
        let moves = [(1, Move::Insure), (2, Move::Decline), (1, Move::Split), (1, Move::Hit)];
        let moves = moves.into_iter().chain([(1, Move::Stand), (1, Move::Stand)]).chain(last_move);
        moves.for_each(|(number, choice)| party.play(number, choice).unwrap());
        serde_json::to_vec(&party.told).unwrap()
    };
    assert!(bytes("9H", "4D", None) == bytes("4D", "9H", None));
    assert!(bytes("9H", "4D", Some((2, Move::Stand))) != bytes("4D", "9H", Some((2, Move::Stand))));
}

#[test]
fn only_so_many_who_left_are_remembered() {
    let mut party = Party::new(6, "", &[]);
    for number in 0..150 {
        party.join(format!("P{number}").leak()).unwrap();
        party.request(1, Request::Leave).unwrap();
    }
    assert_eq!(party.shared.members.saved(&party.shared.host).len(), 100);
}

#[test]
fn a_host_that_was_killed_still_knows_the_last_command_and_tells_the_last_result() {
    let mut party = Party::dealt(TWO_HANDS);
    party.play(1, Move::Stand).unwrap();
    let mut request = party.join_request("Bo");
    request.follow(&party.updates[&seat(2)]);
    party.play(2, Move::Stand).unwrap();

    party.restart();
    party.arrive(request.clone()).unwrap();
    let told = &party.updates[&seat(2)];
    assert_eq!(told.snapshot.offer.last_command, request.seen);
    assert_eq!(told.steps[0].snapshot.own().net(), Some(Credits::whole(10)));
}

#[test]
fn an_older_attempt_never_displaces_a_newer_one() {
    let mut party = Party::new(6, "", &[]);
    let (given_up, of_an_earlier_sitting) = (party.join_request("Ana"), party.join_request("Ana"));
    let mut latest = given_up.clone();
    latest.attempt.number += 1;
    assert_eq!(party.arrive_by(ConnectionId(5), latest), Ok(1));
    assert_eq!(party.arrive_by(ConnectionId(6), given_up), Err(Farewell::Replaced));
    assert_eq!(party.arrive_by(ConnectionId(4), of_an_earlier_sitting), Err(Farewell::Replaced));
    assert_eq!(party.bet(1), Ok(()));
}

#[test]
fn time_during_which_the_host_was_paused_is_not_the_guests() {
    let mut party = Party::dealt(TWO_HANDS);
    party.wait(10);
    party.pause(10 * CLOCK);
    assert_eq!(party.updates[&seat(1)].time_left, Some(Duration::from_secs(CLOCK - 10)));
    party.wait(CLOCK - 11);
    assert_eq!(party.turn(), Some(1));
    party.wait(1);
    assert_eq!(party.turn(), Some(2));
}

#[test]
fn the_deal_waits_a_moment_for_those_who_gave_a_paused_host_up() {
    let mut party = Party::new(6, TWO_HANDS, &["Ana", "Bo"]);
    party.bet(1).unwrap();
    party.pause(45);
    party.lose(2);
    party.wait(4);
    assert_eq!(party.turn(), None);
    party.wait(1);
    assert_eq!(party.turn(), Some(1));
}

#[test]
fn the_key_alone_gets_its_seat_back_at_a_restarted_table() {
    for (decks, has_default_name) in [(1, true), (1, false), (6, true)] {
        let mut party = Party::new(decks, "", &["Ana", "Bo"]);
        party.restart();
        let request = party.join_request("Ana");
        let name = "login".parse().unwrap();
        assert_eq!(party.arrive(JoinRequest { name, has_default_name, ..request }), Ok(1));
        assert_eq!(party.sees(1).own().name.to_string(), "Ana");
    }
}

#[test]
fn people_hear_five_lines_in_ten_seconds_and_no_clock_restarts() {
    let mut party = Party::dealt(TWO_HANDS);
    let request = party.join_request("Bot");
    party.arrive(JoinRequest { audience: Audience::Program, ..request }).unwrap();
    let deadline = party.shared.clock.deadline();
    let mut say = |number, after_seconds| {
        party.wait(after_seconds);
        party.request(number, Request::Say("hello".parse().unwrap())).unwrap();
        let heard =
            party.talk.drain(..).map(|(id, message)| (id.0, matches!(message, ToGuest::Talk(_))));
        heard.collect::<Vec<_>>()
    };
    for _ in 0..5 {
        assert_eq!(say(1, 1), [(1, true), (2, true)]);
    }
    assert_eq!((say(1, 5), say(3, 0)), (vec![(1, false)], vec![]));
    assert_eq!(say(1, 1).len(), 2);
    assert_eq!(party.shared.clock.deadline(), deadline);
}
