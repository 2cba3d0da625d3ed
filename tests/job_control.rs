//! Ctrl-Z, `fg` and `kill`, with a real shell behind the game and without one.

use crate::support::pty::Window;

/// An interactive shell in which `command` has been typed, and has dealt a hand.
fn in_shell(command: &str) -> Window {
    let variables = [("PS1", "ready> "), ("FLAGS", "--no-animation --save save --stack T,9,K,8")];
    let mut window = Window::open("bash", "--norc --noprofile -i -b", &variables);
    window.expect("ready>").press(command).press("\r");
    window.expect("Play Blackjack").press("1\r").expect("H Hit");
    window
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_redraws_even_from_a_script() {
    for command in ["$GAME $FLAGS", "sh -c '$GAME $FLAGS; true'"] {
        let mut window = in_shell(command);
        window.press("\x1a").expect("Stopped");
        assert!(!window.emulator.screen().alternate_screen());
        window.press("fg\r").expect("20 · bet 10").press("s").expect("Win +10");
    }
}

#[test]
fn kill_ends_a_suspended_game_and_frees_its_save() {
    let mut window = in_shell("$GAME $FLAGS");
    window.press("\x1a").expect("Stopped").press("kill %1\r").expect("Done");
    window.press("$GAME --save save\r").expect("a hand is waiting");
}

#[test]
fn with_no_shell_behind_it_the_game_plays_on_after_ctrl_z() {
    let mut window = Window::at_table("--no-animation --stack 'T 9 K 8'");
    window.press("\x1a\rs").expect("Win +10");
}
