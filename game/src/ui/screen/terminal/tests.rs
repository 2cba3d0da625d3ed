//! No key can make the game panic or fail, so a copy of this test program does it in its place.

use std::env;
use std::io::Read;
use std::thread;
use std::time::Duration;

use pty_process::blocking::{Command, open};
use rustix::termios::{LocalModes, tcgetattr};

use super::*;

const FAULT: &str = "TERMINAL_TEST_FAULT";

fn fail_with_the_terminal_taken(fault: &str) -> io::Result<()> {
    let _terminal = Terminal::open(Charset::Unicode, Palette::Colour)?;
    assert!(fault != "panic", "a fault on purpose");
    Err(io::Error::other("a fault on purpose"))
}

#[test]
fn a_panic_or_an_error_restores_the_terminal_and_can_be_read() -> io::Result<()> {
    if let Ok(fault) = env::var(FAULT) {
        return fail_with_the_terminal_taken(&fault);
    }
    for fault in ["panic", "error"] {
        let (mut pty, pts) = open().unwrap();
        let mut child = Command::new(env::current_exe()?)
            .args(["a_panic_or_an_error_restores", "--nocapture"])
            .envs([(FAULT, fault), ("RUST_BACKTRACE", "0")])
            .spawn(pts)
            .unwrap();
        rustix::io::ioctl_fionbio(&pty, true).unwrap();
        let mut bytes = Vec::new();
        let has_ended = (0..30_000).any(|_| {
            thread::sleep(Duration::from_millis(2));
            let has_ended = child.try_wait().unwrap().is_some();
            // This ends in an error once nothing more is waiting, and keeps what it has read.
            let _ = pty.read_to_end(&mut bytes);
            has_ended
        });
        let _ = child.kill();
        assert!(!child.wait().unwrap().success() && has_ended);

        let mut emulator = vt100::Parser::default();
        emulator.process(&bytes);
        let screen = emulator.screen();
        assert!(
            String::from_utf8_lossy(&bytes).contains("\x1b[?1049h"),
            "the terminal was never taken"
        );
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(screen.contents().contains("a fault on purpose"), "{}", screen.contents());
        assert!(tcgetattr(&pty)?.local_modes.contains(LocalModes::ICANON | LocalModes::ECHO));
    }
    Ok(())
}
