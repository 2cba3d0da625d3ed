//! The full-screen game on a real pseudo-terminal.

use std::fs;

use rustix::process::Signal;

use tempfile::TempDir;

use crate::support::pty::Window;
use crate::support::{GAME, assert_says, eventually};

const TWENTY_AGAINST_17: &str = "--no-animation --stack 'TS 9C KH 8D'";

fn written(window: &Window) -> String {
    String::from_utf8(window.bytes.clone()).unwrap()
}

#[test]
fn a_round_plays_with_animation_and_no_frame_clears_the_screen() {
    let mut window = Window::at_table("--stack 'TS 2C KH 8D 7S'");
    window.press("\r").expect("H Hit").press("s").expect("Win +10");
    assert!(!written(&window).contains("\x1b[2J"));
}

#[test]
fn every_way_out_restores_the_terminal() {
    let ways: [fn(&mut Window) -> &mut Window; 6] = [
        |window| window.press("\x1b").expect("Play Blackjack").press("3"),
        |window| window.press("\x03"),
        |window| window.press("\x04"),
        |window| window.signal(Signal::TERM),
        |window| window.signal(Signal::INT),
        |window| window.signal(Signal::HUP),
    ];
    for leave in ways {
        let mut window = Window::at_table(TWENTY_AGAINST_17);
        assert!(!window.press("\rs").expect("Win +10").is_restored());
        assert!(leave(&mut window).wait().success());
        assert!(window.is_restored());
        window
            .expect("At your own table, 1 round: 1 won, 0 pushed, 0 lost. Net +10. Credits 1,010.");
    }
}

/// The shell takes the hang-up signal and ignores it, so the game must notice by itself.
fn menu_behind_a_deaf_shell() -> Window {
    let mut window = Window::open("sh", r#"-c 'trap "" HUP; "$GAME"; echo $? > status'"#, &[]);
    window.expect("Play Blackjack");
    window
}

#[track_caller]
fn assert_ends_well_when_closed(mut window: Window) {
    window.close();
    window.wait();
    assert_eq!(fs::read_to_string(window.home.path("status")).unwrap(), "0\n");
}

#[test]
fn the_game_ends_when_its_terminal_goes_even_with_no_hangup_signal() {
    assert_ends_well_when_closed(menu_behind_a_deaf_shell());
}

#[test]
fn a_terminal_that_goes_in_the_middle_of_a_frame_is_no_failure() {
    let mut window = menu_behind_a_deaf_shell();
    // A frame this large is far more than a terminal holds unread.
    window.resize(1000, 1000).skip(10_000);
    assert_ends_well_when_closed(window);
}

#[test]
fn the_table_follows_a_resize_to_any_size() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    window.press("\r").expect("Credits 990").expect("Shoe ■");
    window.resize(30, 8).expect("More room");
    window.resize(40, 12).expect("Credits 990").expect("20 · bet 10");
    for (width, height) in [(0, 0), (1, 1), (2, 5), (500, 200), (3, 200), (500, 1)] {
        let before = window.read();
        window.resize(width, height);
        assert!(eventually(|| window.read() > before));
    }
    window.resize(80, 24).expect("Shoe ■").press("s").expect("Win +10");
}

#[test]
fn a_paste_of_any_length_plays_no_moves() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    window.press("\r").expect("H Hit");
    assert!(window.emulator.screen().bracketed_paste());
    window
        .press(&format!("\x1b[200~{}\x1b[201~", "hit\r".repeat(5000)))
        .expect("paste was ignored");
    window.press("s").expect("Win +10");
}

#[test]
fn a_long_burst_of_keys_does_not_stall() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    window.press(&format!("\r{}s", "z".repeat(3000))).expect("Win +10");
}

#[test]
fn no_color_sends_no_colour_and_outlines_the_cards() {
    let mut window = Window::open(GAME, TWENTY_AGAINST_17, &[("NO_COLOR", "1")]);
    window.expect("Play Blackjack").press("1\r").expect("╭K♥ ─").expect("► You · 20");
    assert!(!written(&window).contains("8;5;"));
}

#[test]
fn ascii_sends_nothing_else() {
    let mut window = Window::at_table(&format!("--ascii {TWENTY_AGAINST_17}"));
    window.press("\r").expect("10S").expect("KH").press("s5é\r").expect("not a number");
    assert!(window.bytes.is_ascii());
}

#[test]
fn a_dumb_terminal_gets_plain_lines_and_one_ctrl_d_ends_them() {
    let mut window = Window::open(GAME, TWENTY_AGAINST_17, &[("TERM", "dumb")]);
    window.expect("Choose 1, 2 or 3").press("1\n").expect("press Enter for 10").press("\x04");
    assert!(window.wait().success());
    assert_says(&written(&window), &["Credits 1,000"]);
    assert!(!window.bytes.contains(&0x1b));
}

#[test]
fn a_hand_left_in_any_way_is_waiting_at_the_next_start() {
    let ways: [fn(&mut Window); 3] = [
        |window| _ = window.press("\x03"),
        |window| _ = window.signal(Signal::KILL),
        Window::close,
    ];
    for leave in ways {
        let folder = TempDir::new().unwrap();
        let save = format!("--save '{}'", folder.path().join("table.json").display());
        let mut window = Window::at_table(&format!("{save} {TWENTY_AGAINST_17}"));
        leave(window.press("\r").expect("H Hit"));
        window.wait();
        Window::at_table(&save).expect("20 · bet 10").press("s").expect("Credits 1,010");
    }
}

#[test]
fn trouble_with_the_save_shows_on_the_menu_and_at_the_table() {
    let folder = TempDir::new().unwrap();
    let save = format!("--save '{}'", folder.path().join("table.json").display());
    let _first = Window::at_table(&save);
    let mut second = Window::open(GAME, &save, &[]);
    second.expect("in use by another game").press("1").expect("Not saving: the save is in use.");
}

#[test]
fn a_table_that_is_not_saved_says_so_until_the_first_bet() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    window.expect("This table is not saved.").press("\r").expect("H Hit");
    assert!(!window.screen().contains("not saved"));
}

#[test]
fn neither_ctrl_alt_d_nor_a_split_left_arrow_doubles() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    window.press("\r").expect("H Hit").press("\x1b\x04").press("\t").expect("Statistics");
    window.press("\x1b").expect("H Hit").press("[D").press("s").expect("Win +10");
}

#[test]
fn a_resize_is_followed_even_after_an_unknown_key() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    window.press("\x1b[E").resize(30, 8).expect("More room");
}

#[test]
fn a_locale_in_another_encoding_gets_ascii() {
    let mut window = Window::open(GAME, TWENTY_AGAINST_17, &[("LC_ALL", "de_DE.ISO-8859-1")]);
    window.expect("Play Blackjack").press("1\r").expect("KH");
    assert!(window.bytes.is_ascii());
}

#[test]
fn ctrl_c_in_plain_mode_prints_the_summary_and_then_dies_of_it() {
    use std::os::unix::process::ExitStatusExt;

    let mut window = Window::open(GAME, "--plain --credits 1000000000", &[]);
    window.expect("Choose 1").press("1\nwatch 1000000\n").expect("Dealer has").press("\x03");
    assert_eq!(window.wait().signal(), Some(Signal::INT.as_raw()));
    assert_says(&window.screen(), &[" lost. Net "]);
}

#[test]
fn the_wheel_is_turned_off_and_the_keypad_set_to_digits_while_the_game_runs() {
    let mut window = Window::at_table(TWENTY_AGAINST_17);
    assert_says(&written(&window), &["\x1b[?1007l", "\x1b>"]);
    window.press("\x03").wait();
    assert_says(&written(&window), &["\x1b[?1007h"]);
}
