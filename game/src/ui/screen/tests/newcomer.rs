use super::*;

#[test]
fn a_new_table_says_the_aim_and_the_keys() {
    for size in [USUAL, SMALLEST] {
        let mut client = client("T 9 K 8");
        let app = &mut at_table(&mut client, size, Animation::Off);
        let screen = press(app, "");
        assert_shows(&screen, &["21 than the dealer", "H takes a card"]);
        assert_lacks(&press(app, "\ns"), &["21 than the dealer"]);
    }
}

#[test]
fn each_lesson_is_given_once() {
    let cases = [("6 9 5 8", "twice the bet"), ("8 9 8 T", "A pair"), ("A 9 6 8", "soft hand")];
    for (stack, lesson) in cases.into_iter().chain([("T 9 7 A", "side bet")]) {
        let mut client = client(&format!("{stack} {stack}"));
        let app = &mut at_table(&mut client, USUAL, Animation::Off);
        assert_shows(&press(app, "\n"), &[lesson]);
        assert_lacks(&press(app, "ns\n"), &[lesson]);
    }
}

#[test]
fn each_result_has_a_sign_of_its_own_and_is_said_once() {
    let cases = [
        ("A 9 K 8", "", "★★★ Blackjack +15 ★★★"),
        ("T 9 K 8", "s", "▲▲▲ Win +10 ▲▲▲"),
        ("T 9 7 8", "s", "=== Push ==="),
        ("T 9 6 8", "s", "▼▼▼ Lose -10 ▼▼▼"),
        ("T 9 6 8 K", "h", "××× Bust -10 ×××"),
    ];
    for (stack, keys, badge) in cases {
        let screen =
            press(&mut at_table(&mut client(stack), USUAL, Animation::Off), &format!("\n{keys}"));
        let margins = |part| {
            let row = screen.lines().find(|row| row.contains(part) && !row.contains('·')).unwrap();
            (row.len() - row.trim_start().len()).abs_diff(row.len() - row.trim_end().len())
        };
        assert!(margins(badge) <= 1, "{screen}");
        assert_lacks(&screen, &["You win", "You lose", "You break"]);
    }
}

#[test]
fn a_blackjack_has_its_moment_and_any_key_ends_it() {
    let mut client = client("A 9 K 8  T 9 6 8");
    let app = &mut at_table(&mut client, USUAL, Animation::On);
    while !press(app, if app.window.app.deadline().is_none() { "\n" } else { "" })
        .contains("Blackjack +")
    {
        app.tick();
    }
    assert_shows(&press(app, ""), &["█████  ██"]);
    assert_lacks(&press(app, " "), &["█████  ██"]);
    assert_shows(&press(app, ""), &["Credits 1,015"]);
}

#[test]
fn chips_grow_on_a_double_and_are_paid_or_swept_away() {
    let chips = |screen: String| screen.matches("■ 25 ■").count();
    let mut client = client("6 9 5 8 T  T 9 6 8");
    let app = &mut at_table(&mut client, USUAL, Animation::On);
    assert_eq!(chips(press(app, "25")), 1);
    press(app, "\n");
    app.settle();
    assert_eq!(chips(press(app, "d")), 2);
    let mut credits = std::collections::BTreeSet::new();
    while app.tick().is_some() {
        credits.insert(
            press(app, "").lines().next().unwrap().rsplit("Credits").next().unwrap().to_owned(),
        );
    }
    assert!(credits.len() > 5, "{credits:?}");
    assert_eq!(chips(press(app, "")), 4);
    assert_eq!(chips(press(app, "\n s ")), 0);
}

#[test]
fn a_broken_record_is_mentioned() {
    let mut client = client("T 9 K 8  T 9 K 8  Q 9 Q 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_lacks(&press(app, "\ns"), &["Record"]);
    assert_shows(&press(app, "20\ns"), &["Record win: 20!"]);
    assert_shows(&press(app, "\ns"), &["Record streak: 3 wins!"]);
}

#[test]
fn going_broke_tells_the_story_of_the_run_and_one_key_starts_again() {
    for size in [USUAL, SMALLEST] {
        let mut client = client("T 9 K 8  T 9 6 K");
        let app = &mut at_table(&mut client, size, Animation::Off);
        let screen = press(app, "\nsm\nys");
        assert_shows(
            &screen,
            &["out of credits", "lasted 2 rounds", "peaked at 1,010", "Start again"],
        );
        assert_shows(&press(app, "\n"), &["Credits 1,000", "The shoe is shuffled", "Bet    10"]);
    }
}

#[test]
fn help_opens_on_how_to_play_by_several_keys() {
    let mut client = client("T 9 K 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    for keys in ["?", "q①", "q\ni"] {
        assert_shows(&press(app, keys), &["How to play", "Push", "Natural"]);
    }
}

#[test]
fn the_chart_opens_with_the_hand_marked_and_its_upcards_in_sight() {
    for size in [USUAL, SMALLEST] {
        let screen = press(&mut at_table(&mut client("9 9 9 7"), size, Animation::Off), "\nb");
        assert!(screen.lines().any(|row| row.contains("9,9") && row.contains("►S")), "{screen}");
        assert_shows(&screen, &["Pairs  2  3  4"]);
    }
}

#[test]
fn a_hint_never_hides_the_insurance_question() {
    for size in [SMALLEST, Size { width: 50, height: 16 }, USUAL] {
        let screen = press(&mut at_table(&mut client("T 9 7 A"), size, Animation::Off), "\n?");
        assert_shows(&screen, &["Insurance for 5?", "Best: decline."]);
    }
}

#[test]
fn in_the_smallest_window_a_hand_that_is_not_shown_is_marked() {
    let mut client = client("8 9 8 7 8 8 2");
    let screen = press(&mut at_table(&mut client, SMALLEST, Animation::Off), "\npppy?");
    assert!(screen.matches("· bet").count() == 4 || screen.contains("not shown"), "{screen}");
}

#[test]
fn a_key_that_does_nothing_says_so_and_q_goes_back_and_then_out() {
    let mut client = client("T 9 K 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "\nz"), &["Z does nothing here.", "H Hit"]);
    assert_shows(&press(app, "ы"), &["Latin letters"]);
    assert_shows(&press(app, "qσ"), &["Play Blackjack", "Latin letters"]);
    press(app, "q");
    assert!(!app.window.app.is_running());
}
