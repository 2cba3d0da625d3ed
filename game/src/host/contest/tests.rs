use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::host::protocol::{JoinRequest, Presence, Request, Role, Snapshot, Temperament};
use crate::strategy::Book;
use crate::table::{Computers, Credits, Move, Setup, Shoe};
use crate::testing::{CLOCK, FIRST, World, seat, seeded, stacked, with_decks};

const NAMES: [&str; 3] = ["Ana", "Bo", "Cy"];

fn setup(rivals: usize) -> Setup {
    Setup { rules: with_decks(6), computers: Computers::of(rivals) }
}

fn match_with(shoe: Shoe, rounds: usize, rivals: usize, people: usize) -> World {
    let mut contest = Contest::new(MatchRounds::of(rounds), Seed(1));
    contest.board.id.series = 1;
    World::at(
        Host::new(setup(rivals), shoe, Scoreboard::CREDITS).with_match(contest),
        &NAMES[..people],
    )
}

fn a_match(seed: u64, rounds: usize, rivals: usize, people: usize) -> World {
    match_with(Shoe::new(setup(0).rules.decks, Seed(seed), &[]), rounds, rivals, people)
}

fn board(world: &World) -> Scoreboard {
    world.host().host().public_table().scoreboard.unwrap()
}

/// Does one thing for a seat that the table waits for: it bets, or hits to `target`.
fn act(world: &mut World, number: usize, bet: u64, target: u32) {
    let snapshot = world.sees(number);
    let done = match (snapshot.decision(), snapshot.offer.max_bet) {
        (Some(decision), _) if decision.is_about_insurance() => world.play(number, Move::Decline),
        (Some(decision), _) if decision.hand.score.total() < target => {
            world.play(number, Move::Hit)
        }
        (Some(_), _) => world.play(number, Move::Stand),
        (None, Ok(most)) if board(world).stage != Stage::Over => {
            world.bet_of(number, bet.min(most.amount()))
        }
        (None, _) => Ok(()),
    };
    done.unwrap();
}

fn play_out(world: &mut World, mut turn: impl FnMut(&mut World)) {
    for _ in 0..2000 {
        if board(world).stage == Stage::Over {
            return;
        }
        turn(world);
    }
    panic!("the match never ends");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..seeded() })]

    #[test]
    fn credits_follow_from_the_cards_alone_and_every_seat_agrees_on_the_places(
        seed: u64,
        rivals in 0..=4usize,
        bets in [10..=500u64, 10..=500u64, 10..=500u64],
    ) {
        let mut world = a_match(seed, 8, rivals, 3);
        play_out(&mut world, |world| (1..=3).for_each(|it| act(world, it, bets[it - 1], 17)));
        let board = board(&world);
        let own_steps = world.script.told.iter().filter(|it| it.snapshot.own_seat == FIRST).flat_map(|it| &it.steps);
        let rounds: Vec<_> = own_steps.filter(|step| step.is_result()).collect();
        prop_assert_eq!(rounds.len(), board.played);
        for Place { seat, credits, .. } in &board.places {
            let hands = rounds.iter().flat_map(|it| &it.table.player(*seat).unwrap().hands);
            let gain: Credits = hands.map(|hand| hand.settlement.unwrap().gain).sum();
            prop_assert_eq!(*credits, Scoreboard::CREDITS + gain);
        }
        for number in 1..=3 {
            prop_assert_eq!(world.sees(number).table.scoreboard.as_ref(), Some(&board));
        }
    }

    #[test]
    fn leaving_dropping_or_stalling_gains_nothing_over_betting_10_and_standing(
        seed: u64,
        rivals in 0..=2usize,
        stays_for in 1..5usize,
    ) {
        let absences: [fn(&mut World); 4] = [
            |world| act(world, 2, 10, 0),
            |world| if world.sees(1).table.player(seat(2)).unwrap().presence == Presence::Here {
                world.request(2, Request::Leave).unwrap();
            },
            |world| world.lose(2),
            |world| if world.sees(1).own().has_bet() { world.wait(CLOCK) },
        ];
        let ends = absences.map(|absence| {
            let mut world = a_match(seed, 6, rivals, 2);
            world.wait(CLOCK);
            play_out(&mut world, |world| {
                act(world, 1, 50, 17);
                match board(world).played {
                    played if played < stays_for => act(world, 2, 100, 17),
                    _ if board(world).stage == Stage::Running => absence(world),
                    _ => {}
                }
            });
            board(&world).places.iter().map(|it| (it.place, it.seat, it.credits)).collect::<Vec<_>>()
        });
        prop_assert!(ends.iter().all(|end| *end == ends[0]), "{:?}", ends);
    }

    #[test]
    fn a_bet_changes_no_byte_sent_to_another_seat_before_the_deal(seed: u64, bets in [10..=500u64, 10..=500u64]) {
        let [one, other] = bets.map(|bet| {
            let mut world = a_match(seed, 5, 2, 3);
            world.bet_of(2, bet).unwrap();
            world.bet(1).unwrap();
            world.script.told.retain(|update| update.snapshot.own_seat != seat(2));
            serde_json::to_vec(&world.script.told).unwrap()
        });
        prop_assert!(one == other);
    }

    #[test]
    fn a_match_that_is_killed_after_every_command_ends_as_one_that_never_was(seed: u64) {
        let [kept, killed] = [false, true].map(|is_killed| {
            let mut world = a_match(seed, 3, 0, 2);
            let mut turn = |world: &mut World| for number in [1, 2] {
                act(world, number, 200, 17);
                if is_killed {
                    world.restart();
                    NAMES[..2].iter().for_each(|name| _ = world.join(name).unwrap());
                }
            };
            play_out(&mut world, &mut turn);
            world.bet(2).unwrap();
            play_out(&mut world, &mut turn);
            board(&world)
        });
        prop_assert_eq!(kept, killed);
    }
}

#[test]
fn bets_keep_to_the_limits_and_there_is_no_reset() {
    let mut world = a_match(1, 5, 1, 1);
    let refusal = Err(Rejection::OutsideMatchLimits { most: Scoreboard::MAX_BET });
    assert_eq!([9, 501].map(|amount| world.bet_of(1, amount)), [refusal; 2]);
    assert_eq!(world.request(1, world.command(1, Command::Reset)), Err(Rejection::NoResetInAMatch));
}

#[test]
fn it_takes_two_seats_to_begin_and_no_clock_runs_before_the_hosts_bet() {
    let mut world = a_match(1, 5, 0, 1);
    world.bet(1).unwrap();
    world.wait(2 * CLOCK);
    let request = world.join_request("Bo");
    world.arrive(JoinRequest { role: Role::Host, ..request }).unwrap();
    world.wait(2 * CLOCK);
    world.join("Cy").unwrap();
    world.bet(2).unwrap();
    assert_eq!(board(&world).stage, Stage::Gathering);
    world.wait(CLOCK);
    assert_eq!(world.sees(3).own().bet, Some(Scoreboard::MIN_BET));
}

#[test]
fn a_latecomer_watches_and_is_in_the_rematch_which_starts_level() {
    let mut world = a_match(1, 2, 1, 1);
    world.bet(1).unwrap();
    world.join("Bo").unwrap();
    assert_eq!(world.bet(2), Err(Rejection::OutOfTheMatch));
    play_out(&mut world, |world| act(world, 1, 100, 17));
    assert_eq!(board(&world).places.len(), 2);

    world.bet(2).unwrap();
    let table = &world.sees(1).table;
    assert_eq!(
        (board(&world).played, board(&world).places.len(), table.cards_in_shoe()),
        (0, 3, 312)
    );
    assert!(table.players.iter().all(|player| player.credits == Scoreboard::CREDITS));
}

#[test]
fn it_ends_once_at_most_one_seat_can_bet() {
    let mut world = match_with(stacked(setup(0).rules, "T T 9 6 9 9  T T 9 6 9 9"), 15, 0, 2);
    play_out(&mut world, |world| [1, 2].into_iter().for_each(|it| act(world, it, 500, 0)));
    let board = board(&world);
    assert_eq!(
        (board.played, board.places[0].seat, board.places[1].credits),
        (2, seat(2), Credits::ZERO)
    );
}

#[test]
fn rivals_keep_their_temperaments_and_at_the_end_chase_a_gap_or_cover_a_lead() {
    let bet = |temperament, played, lead: i64| {
        let mut board = Scoreboard { played, ..board(&a_match(1, 15, 0, 2)) };
        board.places[0].credits += Credits::whole(lead);
        rivals::bet(temperament, FIRST, &board, Seed(1)).amount()
    };
    let all = [Temperament::Careful, Temperament::Steady, Temperament::Bold];
    assert!(all.map(|it| bet(it, 0, 0)).is_sorted_by(|one, next| 2 * one < *next));
    assert!(all.into_iter().all(|it| bet(it, 14, -200) > 200 && bet(it, 14, 600) == 10));
    assert!(100 + bet(Temperament::Bold, 14, 100) > 500);
}

/// The percentage of 15-round matches against three rivals that the book wins or shares, for each
/// seat, when the first always bets as near to `bet` as it can.
fn wins(matches: u64, bet: Bet) -> BTreeMap<String, f64> {
    let setup = setup(3);
    let mut wins = BTreeMap::new();
    let book = Book::new(setup.rules);
    let shoe = Shoe::new(setup.rules.decks, Seed(1), &[]);
    let contest = Contest::new(MatchRounds::of(15), Seed(1));
    let mut host = Host::for_one(setup, shoe, Scoreboard::CREDITS).with_match(contest);
    let mut finished = 0;
    while finished < matches {
        let snapshot: Snapshot =
            host.advance().pop().unwrap().for_seat(FIRST, |_| false).unwrap().snapshot;
        if let Some(board) = snapshot.table.scoreboard.as_ref().filter(|it| it.stage == Stage::Over)
        {
            finished += 1;
            for winner in board.places.iter().filter(|it| it.place == 1) {
                *wins.entry(winner.name.to_string()).or_default() += 100.0 / matches as f64;
            }
        }
        let command = match snapshot.decision() {
            Some(decision) => Command::Play(book.choose(decision)),
            None => Command::Bet(bet.min(snapshot.offer.max_bet.unwrap())),
        };
        host.command(FIRST, snapshot.offer.ticket, command, PlayedBy::Person).unwrap();
    }
    wins
}

fn assert_no_flat_bet_is_the_way_to_win(matches: u64) {
    for (bet, most) in [(Scoreboard::MIN_BET, 10.0), (Scoreboard::MAX_BET, 35.0)] {
        let wins = wins(matches, bet);
        println!("Always betting {bet}, the percentages won are {wins:.1?}");
        assert!(wins["You"] < most);
    }
}

#[test]
fn no_flat_bet_is_the_way_to_win() {
    assert_no_flat_bet_is_the_way_to_win(120);
}

#[test]
#[ignore = "plays 20,000 matches"]
fn benchmark_of_flat_bets_against_the_rivals() {
    assert_no_flat_bet_is_the_way_to_win(10_000);
}
