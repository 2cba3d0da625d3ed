//! The game on a real pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::{Arc, Once};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use super::{GAME, HOME_VARIABLES, Home, arguments, eventually};

/// A child inherits a signal that is ignored, as the hang-up is under `nohup`, but not one that is
/// caught.
fn let_children_hear_hang_ups() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).unwrap();
    });
}

pub struct Window {
    pub child: Child,
    pub home: Home,
    pub emulator: vt100::Parser,
    /// Everything that the game has written.
    pub bytes: Vec<u8>,
    pty: Option<Pty>,
}

impl Window {
    pub fn open(program: &str, flags: &str, variables: &[(&str, &str)]) -> Self {
        let_children_hear_hang_ups();
        let home = Home::new();
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        rustix::io::ioctl_fionbio(&pty, true).unwrap();
        let child = Command::new(program)
            .args(arguments(flags))
            .current_dir(home.folder())
            .envs(HOME_VARIABLES.map(|name| (name, home.folder())))
            .envs([
                ("TERM", "xterm-256color"),
                ("NO_COLOR", ""),
                ("GAME", GAME),
                ("LC_ALL", "C.UTF-8"),
            ])
            .envs(variables.iter().copied())
            .spawn(pts)
            .unwrap();
        Self { child, home, emulator: vt100::Parser::default(), bytes: Vec::new(), pty: Some(pty) }
    }

    /// The game at 80×24, with the menu's first entry chosen.
    pub fn at_table(flags: &str) -> Self {
        let mut window = Self::open(GAME, flags, &[]);
        window.expect("Play Blackjack").press("1").expect("Shoe");
        window
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        let mut rest = keys.as_bytes();
        assert!(eventually(|| {
            self.read();
            rest = &rest[self.pty().write(rest).unwrap_or(0)..];
            rest.is_empty()
        }));
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let is_shown = eventually(|| self.screen().contains(text));
        assert!(is_shown, "no {text:?} on the screen:\n{}", self.screen());
        self
    }

    pub fn screen(&mut self) -> String {
        self.read();
        self.emulator.screen().contents()
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        // The emulator itself needs a little room.
        let [rows, columns] = [height, width].map(|side| side.max(2).try_into().unwrap());
        self.emulator.screen_mut().set_size(rows, columns);
        self.pty().resize(Size::new(height, width)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Throws away exactly this many bytes of output, and leaves the rest unread.
    pub fn skip(&mut self, count: usize) {
        let mut left = count;
        assert!(eventually(|| {
            left -= self.pty().read(&mut vec![0; left]).unwrap_or(0);
            left == 0
        }));
    }

    pub fn close(&mut self) {
        self.pty = None;
    }

    pub fn wait(&mut self) -> ExitStatus {
        let has_ended = eventually(|| {
            self.read();
            self.child.try_wait().unwrap().is_some()
        });
        assert!(has_ended, "the game is still running");
        self.read();
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&mut self) -> bool {
        self.read();
        let modes = tcgetattr(self.pty()).unwrap().local_modes;
        let screen = self.emulator.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.bgcolor() == vt100::Color::Default
    }

    fn pty(&self) -> &Pty {
        self.pty.as_ref().unwrap()
    }

    /// Takes in what the game has written, and returns how much that is so far.
    pub fn read(&mut self) -> usize {
        let known = self.bytes.len();
        let Some(pty) = &mut self.pty else { return known };
        // This ends in an error once nothing more is waiting, and keeps what it has read.
        let _ = pty.read_to_end(&mut self.bytes);
        self.emulator.process(&self.bytes[known..]);
        self.bytes.len()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // On macOS a process cannot end while its terminal has output that nobody has read.
        self.close();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
