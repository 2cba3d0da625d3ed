use super::*;
use crate::host::Contest;
use crate::host::protocol::{Audience, MatchRounds, timing};
use crate::player::client::Visitor;
use crate::store::SideFiles;
use crate::table::{Computers, Seed};
use crate::testing::with_decks;
use crate::ui::words::standings;

/// One has 20 and each rival 16, against the dealer's 17.
pub fn at_match(rounds: usize, rivals: usize) -> Client {
    let setup = Setup {
        rules: Rules { surrender: false, ..with_decks(6) },
        computers: Computers::of(rivals),
    };
    let stack =
        format!("K {} 9 Q {} 8 {}", "T ".repeat(rivals), "6 ".repeat(rivals), "J ".repeat(rivals));
    let contest = Contest::new(MatchRounds::of(rounds), Seed(1));
    Client::at_match(
        setup,
        stacked(setup.rules, &stack),
        contest,
        Visitor::new(SideFiles::none(), Audience::Reader),
    )
}

#[test]
fn the_round_and_ones_place_always_show_and_the_last_round_is_called() {
    for (size, place) in [(USUAL, "ahead of"), (SMALLEST, " ahead")] {
        let mut client = at_match(2, 3);
        let app = &mut at_menu(&mut client, size, Animation::Off);
        assert_shows(&press(app, ""), &["1st, all level"]);
        assert_shows(&press(app, "100\n"), &["Round 1", "1st"]);
        assert_shows(&press(app, "s"), &[place, "Last round coming up!"]);
    }
}

#[test]
fn the_header_names_the_round_whose_cards_are_on_the_felt() {
    let mut client = at_match(2, 1);
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    for (keys, round) in [("", "Round 1 of 2"), ("\n", "Round 1 of 2"), ("s", "Round 1 of 2")] {
        assert_shows(&press(app, keys), &[round]);
        while app.tick().is_some() {
            assert_shows(&press(app, ""), &[round]);
        }
    }
    press(app, "\n");
    app.settle();
    assert_shows(&press(app, ""), &["Round 2 of 2"]);
}

#[test]
fn after_a_rematch_that_never_began_the_wins_come_with_the_standings_or_not_at_all() {
    let mut client = at_match(1, 1);
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "\ns\n");
    app.settle();
    press(app, "\n⎋");
    assert_eq!(standings::in_brief(&client), [""; 0]);
    let last_words = standings::last_words(&client).join(" ");
    assert_shows(&last_words, &["The last match: 1. You: 1,010", "Wins: You 1."]);
}

#[test]
fn the_podium_names_everyone_at_any_size() {
    for size in [SMALLEST, USUAL, Size { width: 120, height: 40 }] {
        let mut client = at_match(1, 6);
        let app = &mut at_menu(&mut client, size, Animation::Off);
        assert_shows(&press(app, "500\ns"), &["Win +500"]);
        press(app, "\n");
        app.settle();
        assert_shows(
            &press(app, ""),
            &[
                "You win the match!",
                "1,500",
                "Bolt",
                "Chip",
                "Dot",
                "Echo",
                "Flux",
                "Gizmo",
                "Enter Rematch",
            ],
        );
    }
}

#[test]
fn enter_is_a_rematch_but_not_in_the_rhythm_of_play_nor_after_a_typed_bet() {
    let mut client = at_match(1, 1);
    let app = &mut at_menu(&mut client, USUAL, Animation::On);
    press(app, "\n s");
    for _ in 0..20 {
        app.now += timing::PODIUM / 2;
        press(app, "\n");
    }
    app.settle();
    assert_shows(&press(app, "50"), &["You win the match!", "that bet was not placed"]);
    app.now += 10 * timing::PODIUM;
    assert_shows(&press(app, "\n"), &["You win the match!"]);
    app.settle();
    press(app, "\n");
    app.settle();
    assert_shows(&press(app, ""), &["Round 1 of 1", "Credits 1,000", "Bet    10"]);
}

const SIZES: [Size; 3] = [SMALLEST, USUAL, Size { width: 120, height: 40 }];

#[test]
fn the_last_hand_stays_until_enter_and_a_key_brings_it_back() {
    for size in SIZES {
        let mut client = at_match(1, 2);
        let app = &mut at_menu(&mut client, size, Animation::On);
        press(app, "500\n s");
        app.settle();
        app.now += Duration::from_secs(60);
        assert_shows(&press(app, ""), &["Win +500", "last hand", "Enter See who won"]);
        assert_shows(&press(app, "\n"), &["You win the match!", "L Last hand"]);
        assert_shows(&press(app, "l"), &["Win +500", "Dealer has 17"]);
    }
}

#[test]
fn whoever_goes_out_sees_the_hand_that_did_it_and_goes_straight_to_the_podium() {
    for size in SIZES {
        let setup = Setup { rules: with_decks(6), computers: Computers::of(3) };
        let shoe = stacked(setup.rules, &"T 9 8 7 T 6 9 T T T ".repeat(2));
        let visitor = Visitor::new(SideFiles::none(), Audience::Viewer);
        let contest = Contest::new(MatchRounds::of(15), Seed(1));
        let mut client = Client::at_match(setup, shoe, contest, visitor);
        let app = &mut at_menu(&mut client, size, Animation::On);
        for keys in ["m\n", "s", "\n", "s"] {
            press(app, keys);
            app.settle();
        }
        let told = ["Round 2", "You are out in round 2.", "Dealer has 20", "Lose -500"];
        assert_shows(&press(app, ""), &told);
        assert_shows(&press(app, "\n"), &["the match!", "4th You 0"]);
    }
}

#[test]
fn every_figure_in_mid_hand_is_the_scoreboards_and_the_rivals_bets_show_at_any_size() {
    for size in SIZES {
        let mut client = at_match(2, 3);
        let app = &mut at_menu(&mut client, size, Animation::Off);
        let screen = press(app, "100\n");
        assert_eq!(screen.matches(" bet ").count(), 4, "{screen}");
        assert_lacks(&screen, &["900", "cpu", "*"]);
        if size != SMALLEST {
            let words = press(app, "s").split_whitespace().collect::<Vec<_>>().join(" ");
            assert_shows(&words, &["1 You 1,100", "2 Chip", "3 Dot", "4 Bolt"]);
        }
    }
}

#[test]
fn in_a_match_the_hint_and_the_help_are_about_the_match() {
    let mut client = at_match(2, 1);
    let app = &mut at_menu(&mut client, Size { width: 80, height: 50 }, Animation::Off);
    assert_shows(&press(app, "\n?"), &["by credits, not by who leads"]);
    let help = press(app, "i");
    assert_shows(&help, &["In this match", "Leave the table"]);
    assert_lacks(&help, &["Reset", "Talk", "In the menu"]);
}

#[test]
fn a_hint_in_a_match_that_was_given_up_excuses_no_move_of_the_next() {
    let setup = Setup { rules: with_decks(6), computers: Computers::of(1) };
    let contest = Contest::new(MatchRounds::of(5), Seed(1));
    let visitor = Visitor::new(SideFiles::at(crate::testing::empty_folder()), Audience::Reader);
    let mut client = Client::at_match(setup, stacked(setup.rules, "T T 9 6 9 8"), contest, visitor);
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "c\n?xy\n"), &["S Stand"]);
    press(app, "s");
    assert_eq!(client.journal().statistics.grades.moves, 1);
}

#[test]
fn a_rematch_has_statistics_of_its_own() {
    let mut client = at_match(1, 1);
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    press(app, "\ns\n");
    app.settle();
    assert_lacks(&press(app, "\n"), &["Press Enter to deal"]);
    assert_shows(&press(app, "\t"), &["after 0 of 1", "Play a round to start the chart"]);
}

#[test]
fn a_long_hand_of_the_dealers_hides_no_rival_in_the_smallest_window() {
    let setup = Setup { rules: with_decks(6), computers: Computers::of(1) };
    let shoe = stacked(setup.rules, "T T 2 9 9 2 A A 2 2 2 A A A 3");
    let visitor = Visitor::new(SideFiles::none(), Audience::Reader);
    let mut client =
        Client::at_match(setup, shoe, Contest::new(MatchRounds::of(2), Seed(1)), visitor);
    let screen = press(&mut at_menu(&mut client, SMALLEST, Animation::Off), "\ns");
    assert_shows(&screen, &["Dealer has", "Bolt"]);
}
