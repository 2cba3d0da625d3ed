use super::*;
use crate::host::Contest;
use crate::host::protocol::{Audience, MatchRounds, timing};
use crate::player::client::Visitor;
use crate::store::SideFiles;
use crate::table::{Computers, Seed};
use crate::testing::with_decks;

/// One has 20 and each rival 16, against the dealer's 17.
fn at_match(rounds: usize, rivals: usize) -> Client {
    let setup = Setup {
        rules: Rules { surrender: false, ..with_decks(6) },
        computers: Computers::nearest(rivals),
    };
    let stack =
        format!("K {} 9 Q {} 8 {}", "T ".repeat(rivals), "6 ".repeat(rivals), "J ".repeat(rivals));
    let contest = Contest::new(MatchRounds::nearest(rounds), Seed(1));
    Client::at_match(
        setup,
        stacked(setup.rules, &stack),
        contest,
        Visitor::new(SideFiles::none(), Audience::Reader),
    )
}

#[test]
fn the_round_and_ones_place_always_show_and_the_last_round_is_called() {
    for (size, place) in [(USUAL, "ahead of"), (SMALLEST, "1st +")] {
        let mut client = at_match(2, 3);
        let app = &mut at_menu(&mut client, size, Animation::Off);
        assert_shows(&press(app, ""), &["Round 1 of 2", "1st"]);
        assert_shows(&press(app, "100\n"), &["Round 1 of 2", "1st"]);
        assert_shows(&press(app, "s"), &["Round 2 of 2", place, "Last round!"]);
    }
}

#[test]
fn the_podium_names_everyone_at_any_size() {
    for size in [SMALLEST, USUAL, Size { width: 120, height: 40 }] {
        let mut client = at_match(1, 6);
        let app = &mut at_menu(&mut client, size, Animation::Off);
        assert_shows(&press(app, "500\ns"), &["Win +500"]);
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
