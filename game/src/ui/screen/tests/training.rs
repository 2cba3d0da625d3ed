use proptest::prelude::*;

use super::*;
use crate::player::training::{Drill, Notebook, Trainer};
use crate::store::SideFiles;
use crate::table::Seed;
use crate::testing::{seeded, with_decks};
use crate::ui::screen::training::TrainingScene;

fn training(drill: Option<Drill>, decks: usize, size: Size) -> Session<TrainingScene> {
    let trainer = Trainer::new(with_decks(decks), Seed(1), Notebook::new(SideFiles::none()));
    let scene = TrainingScene::new(trainer, drill, Palette::Colour);
    Session { window: Window::new(scene, size), now: Instant::now() }
}

#[test]
fn a_miss_stays_on_show_with_its_rule_until_the_right_move_is_played() {
    for size in [USUAL, SMALLEST] {
        let mut client = client("T 9 2 5 K");
        let app = &mut at_table(&mut client, size, Animation::Off);
        assert_shows(&press(app, "\nh⎋t"), &["Strategy", "Count", "Indices", "1 shaky"]);
        assert_shows(&press(app, "1"), &["Hard 12 against 5", "H Hit"]);
        assert_shows(&press(app, "p"), &["Hard 12 against 5", "You can split only"]);
        assert_shows(&press(app, "h"), &["Stand, not hit.", "stand against 4 to 6"]);
        assert_shows(&press(app, "h"), &["Stand, not hit."]);
        assert_lacks(&press(app, "s"), &["Stand, not hit.", "Hard 12 against 5"]);
        assert_shows(&press(app, "m"), &["!S"]);
        assert_shows(&press(app, "⎋⎋⎋"), &["Play Blackjack"]);
    }
}

#[test]
fn cards_go_by_at_the_pace_that_is_set_and_then_nothing_moves() {
    let app = &mut training(Some(Drill::Count), 1, USUAL);
    assert_shows(&press(app, ""), &["Hi-Lo", "2 to 6", "+1"]);
    assert_shows(&press(app, "\n↑↑"), &["Count on from 0.", "Pace: 0.5 s"]);
    assert_eq!(app.tick(), None);
    press(app, "\n");
    assert_eq!(app.tick(), Some(Duration::from_millis(500)));
    app.settle();
    assert_shows(&press(app, "-"), &["Running count? -_"]);
    assert_shows(&press(app, "9"), &["not -9.", "+1", "-1", "0 of 1 right"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn any_keys_in_any_window_leave_the_way_back_in_sight(
        drill in 0..3_usize,
        decks in 1..=8_usize,
        sizes in prop::collection::vec((40..130_usize, 12..45_usize), 8),
        keys in "[hsdpryn0-9m?←→→↑↓\n\n -]{400}",
    ) {
        let app = &mut training(Some(Drill::ALL[drill]), decks, SMALLEST);
        let sizes = sizes.into_iter().chain([(40, 12); 3]).cycle();
        for (key, (width, height)) in keys.chars().zip(sizes) {
            app.window.size = Size { width, height };
            app.press_key(super::key(key));
            app.window.note = None;
            if key == ' ' {
                app.settle();
            }
            let screen = press(app, "");
            prop_assert!(screen.contains("Esc Back") || screen.contains("Enter Go on"), "{screen}");
        }
    }
}

#[test]
fn a_key_that_bounces_after_a_right_answer_does_not_answer_the_next_question() {
    let app = &mut training(Some(Drill::Strategy), 1, USUAL);
    let answer = "hsdpr".chars().cycle().find(|key| {
        app.now += Duration::from_secs(1);
        press(app, &format!("\n{key}")).contains("Right.")
    });
    let next_question = press(app, "");
    app.now += Duration::from_millis(250);
    assert_eq!(press(app, &answer.unwrap().to_string()), next_question);
}

#[test]
fn each_drill_has_a_score_of_its_own() {
    let app = &mut training(Some(Drill::Strategy), 1, USUAL);
    assert_shows(&press(app, "s"), &["of 1 right"]);
    assert_shows(&press(app, "⎋3"), &["Indices", "No answers yet"]);
    assert_shows(&press(app, "⎋1"), &["Strategy", "of 1 right"]);
}

#[test]
fn the_cards_and_the_question_wait_under_the_page_on_hi_lo() {
    let app = &mut training(Some(Drill::Count), 1, USUAL);
    let first_card = press(app, "\n↑↑\n");
    press(app, "?");
    assert_eq!(app.tick(), None);
    app.now += Duration::from_secs(60);
    assert_eq!(press(app, "\n"), first_card);
    assert_eq!(app.tick(), Some(Duration::from_millis(500)));
    app.settle();
    assert_shows(&press(app, "?\n"), &["Running count? _"]);
    assert_shows(&press(app, "?⎋"), &["Running count? _"]);
}
