use super::*;

#[test]
fn the_menu_loops_by_arrows_and_by_numbers() {
    let mut client = client("");
    let mut app = at_menu(&mut client, USUAL, Animation::Off);
    assert_shows(
        &press(&mut app, ""),
        &["► 1  Play Blackjack", "2  Shuffle & Show Deck", "3  Exit"],
    );
    let deck = press(&mut app, "↓\n");
    assert_shows(&deck, &["Shuffle again"]);
    assert_ne!(press(&mut app, "s"), deck);
    assert_shows(&press(&mut app, "⎋1"), &["Press Enter to deal", "F1 Help"]);
    assert_shows(&press(&mut app, "⎋↑"), &["► 3  Exit"]);
    assert!(app.window.app.is_running());
    press(&mut app, "\n");
    assert!(!app.window.app.is_running());
}

#[test]
fn an_ordinary_round_takes_two_keys_and_the_bet_repeats() {
    let mut client = client("T 9 K 8  A 5 7 6");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, ""), &["Bet    10"]);
    assert_shows(&press(app, "25\nS"), &["Dealer has 17", "Win +25", "Credits 1,025"]);
    assert_shows(&press(app, "\n"), &["Soft 18 · bet 25", "Dealer shows 6"]);
}

#[test]
fn typing_replaces_the_bet_and_arrows_step_it() {
    let mut client = client("");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let steps =
        [("⌫", 1), ("25", 125), ("⌫", 12), ("↑", 15), ("↑↑↑", 50), ("←", 49), ("↓", 25), ("→", 26)];
    for (keys, bet) in steps.into_iter().chain([("7", 7), ("↓↓↓↓", 1), ("m", 1000), ("↑", 1000)])
    {
        assert_shows(&press(app, keys), &[&format!("Bet  {bet:>4} ")]);
    }
}

#[test]
fn a_bad_bet_is_refused_with_its_cause_and_the_range() {
    let mut client = client("");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let bets = [
        ("0", "smallest"),
        ("1001", "more than you have"),
        ("7.5", "whole"),
        ("1e3", "digits"),
        ("-5", "negative"),
    ];
    for (typed, cause) in bets {
        assert_shows(
            &press(app, &format!("{typed}\n")),
            &[cause, "Bet 1 to 1,000.", "Credits 1,000"],
        );
    }
}

#[test]
fn only_allowed_moves_are_offered_and_other_keys_say_why_not() {
    let mut client = client("2 9 3 8 4");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let screen = press(app, "\np");
    assert_shows(&screen, &["H Hit", "S Stand", "D Double", "R Surrender", "equal value"]);
    assert_lacks(&screen, &["P Split", "Enter"]);
    let screen = press(app, "hd");
    assert_shows(&screen, &["only on your first two cards"]);
    assert_lacks(&screen, &["D Double", "R Surrender"]);
}

#[test]
fn insurance_is_offered_and_its_result_shown() {
    let mut client = client("T K 9 A");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "5\n"), &["Insurance for 2.5?", "Y Insure", "N Decline"]);
    assert_shows(
        &press(app, "y"),
        &["Dealer has blackjack", "Lose -5", "break even in all: hand -5, insurance +5"],
    );
}

#[test]
fn a_reset_takes_one_more_question() {
    let mut client = client("T 9 6 K");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "\nsx"), &["from 990 to 1,000?"]);
    assert_shows(&press(app, "\n"), &["Credits 990", "Nothing was reset"]);
    assert_shows(&press(app, "xy"), &["Credits 1,000", "The shoe is shuffled"]);
}

#[test]
fn help_opens_over_the_hand_and_its_closing_key_plays_nothing() {
    let mut client = client("2 9 3 8");
    let app = &mut at_table(&mut client, SMALLEST, Animation::Off);
    let hand = press(app, "\n");
    assert_shows(&press(app, "①"), &["Get nearer to 21", "Scroll"]);
    assert_shows(&press(app, &"↓".repeat(99)), &["75%"]);
    assert_eq!(press(app, "h"), hand);
}

#[test]
fn cards_come_one_by_one_and_the_dealer_takes_about_a_second() {
    let mut client = client("TS 2H KS 3D 4C 2C 6S");
    let app = &mut at_table(&mut client, USUAL, Animation::On);
    assert_lacks(&press(app, "\n"), &["K♠", "3♦", "H Hit"]);
    app.settle();
    assert_lacks(&press(app, "s"), &["4♣", "Win"]);
    assert!((1000..=1140).contains(&app.settle().as_millis()));
    assert_shows(&press(app, ""), &["Dealer has 17", "Win +10"]);
}

#[test]
fn a_key_ends_the_animation_but_only_digits_are_kept() {
    let mut client = client("T 9 K 8  5 9 6 8");
    let app = &mut at_table(&mut client, USUAL, Animation::On);
    assert_shows(&press(app, "\nh"), &["20 · bet 10", "H Hit"]);
    assert_shows(&press(app, "s\n"), &["Win +10"]);
    assert_shows(&press(app, "\n s35"), &["Lose -10", "Bet    35"]);
}

#[test]
fn a_paste_can_be_a_bet_but_never_a_move() {
    let mut client = client("2 9 3 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    app.press_key(Key::Paste("$25\n".into()));
    assert_shows(&press(app, ""), &["Bet    25", "Credits 1,000"]);
    press(app, "\n");
    app.press_key(Key::Paste("hhh\n".into()));
    assert_shows(&press(app, ""), &["5 · bet 25", "paste was ignored"]);
}

#[test]
fn tab_shows_the_statistics_and_a_chart() {
    let mut client = client("A 9 K 9  T 8 8 T  J Q 6 Q");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let screen = press(app, "\n\ns\nsxy\t");
    let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_shows(
        &words,
        &["Rounds 3", "Wins 1 (33%)", "Pushes 1", "Losses 1", "Naturals 1", "Net +5"],
    );
    assert_shows(&words, &["Peak 1,015", "Resets 1", "1,015 │ ██████ ", "1,000 │▄▄▄█████████▄▄▄"]);
}

#[test]
fn a_bet_may_be_typed_as_a_word_or_with_a_letter() {
    for (typed, bet) in
        [("half", "500"), ("max", "1,000"), ("all", "1,000"), ("0.2k", "200"), ("5%", "50")]
    {
        let screen = press(
            &mut at_table(&mut client("2 9 3 8"), USUAL, Animation::Off),
            &format!("{typed}\n"),
        );
        assert_shows(&screen, &[&format!("5 · bet {bet} ")]);
    }
}

#[test]
fn a_hit_on_hard_19_or_20_takes_a_second_press() {
    let mut client = client("T 9 9 8 A  T 9 K 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "\nh"), &["19 · bet 10", "Press H again"]);
    assert_lacks(&press(app, "h"), &["19 · bet 10", "Press H again"]);
    assert_shows(&press(app, "h"), &["20 · bet 10", "Press H again"]);
    assert_shows(&press(app, "s"), &["Win +10"]);
}

#[test]
fn full_width_digits_are_digits_and_azertys_are_told_to_take_shift() {
    let mut client = client("");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "²"), &["does nothing", "Bet    10"]);
    assert_shows(&press(app, "é"), &["the digit 2 needs Shift"]);
    assert_shows(&press(app, "２５"), &["Bet    25"]);
    assert_shows(&press(app, "-"), &["the digit 6 needs Shift"]);
}

#[test]
fn the_paging_keys_scroll_the_help_and_do_not_close_it() {
    let mut client = client("");
    let app = &mut at_table(&mut client, SMALLEST, Animation::Off);
    let top = press(app, "i");
    assert_shows(&press(app, "⇲"), &["How to play", "is dealt"]);
    assert_eq!(press(app, "⇱"), top);
    assert_ne!(press(app, "⇟"), top);
    assert_eq!(press(app, "⇞"), top);
}
