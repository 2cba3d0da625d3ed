//! The real terminal: taken over, drawn on, and always given back.

mod filter;
mod inputs;
mod keyboard;
mod output;

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

use crate::ui::Palette;
use crate::ui::paint::{Frame, Size};
use crate::ui::process::job;
use crate::ui::words::Charset;
pub use inputs::{Input, Inputs};

const BELL: u8 = 7;

/// Many terminals send the mouse wheel as arrows, which would change the bet. This notes that mode
/// and turns it off. One that cannot note it gets it back on, as is its default.
const WHEEL_OFF: &str = "\x1b[?1007s\x1b[?1007l";
const WHEEL_AS_BEFORE: &str = "\x1b[?1007h\x1b[?1007r";

/// An earlier program may have left the keypad sending codes in place of digits.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Serial lines and some containers report no size at all.
const ASSUMED_SIZE: Size = Size { width: 80, height: 24 };

/// Bounds the memory of a frame, whatever size is reported.
const LONGEST_SIDE: u16 = 1000;

/// `kill` wakes a stopped game in the background. This is ample time for its signal to show.
const KILL_WAIT: Duration = Duration::from_millis(300);

/// Shared with the panic hook, so that the terminal is given back once only.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// No shell with job control stands behind the game.
pub struct NoShell;

/// The game was told to quit while it was in the background.
pub struct Killed;

/// Restores the terminal when dropped.
pub struct Terminal {
    charset: Charset,
    palette: Palette,
    on_show: Option<Frame>,
}

impl Terminal {
    /// Whether the full screen can work.
    pub fn has_raw_mode() -> bool {
        let can_switch =
            || terminal::enable_raw_mode().and_then(|()| terminal::disable_raw_mode()).is_ok();
        !input_is_a_pipe() && (job::is_in_background() || can_switch())
    }

    pub fn open(charset: Charset, palette: Palette) -> io::Result<Self> {
        // Dropping comes after the panic message, which would vanish with the game's screen.
        let print_message = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            print_message(panic);
        }));

        let terminal = Self { charset, palette, on_show: None };
        take()?;
        Ok(terminal)
    }

    pub fn size(&self) -> Size {
        match terminal::size() {
            Ok((0, 0)) | Err(_) => ASSUMED_SIZE,
            Ok((width, height)) => Size {
                width: width.min(LONGEST_SIDE).into(),
                height: height.min(LONGEST_SIDE).into(),
            },
        }
    }

    /// Draws over the last frame in a single write, so that nothing flickers.
    pub fn show(&mut self, frame: Frame, rings_bell: bool) -> io::Result<()> {
        let mut bytes = output::changes(self.on_show.as_ref(), &frame, self.charset, self.palette)?;
        bytes.extend(rings_bell.then_some(BELL));
        self.on_show = Some(frame);
        let mut output = io::stdout().lock();
        output.write_all(&bytes)?;
        output.flush()
    }

    /// Makes the next frame be drawn in full.
    pub fn forget_frame(&mut self) {
        self.on_show = None;
    }

    /// Gives the terminal back to the shell and stops, if there is a shell to come back from.
    pub fn suspend(&mut self) -> Result<(), NoShell> {
        if !job::can_be_stopped() {
            return Err(NoShell);
        }
        give_back();
        job::stop();
        Ok(())
    }

    /// Sets the terminal up again after a stop, in which the shell may have changed anything.
    pub fn retake(&mut self) -> io::Result<()> {
        give_back();
        self.forget_frame();
        take()
    }
}

/// Stays stopped for as long as the game is in the background, unless it is told to quit there.
pub fn wait_for_foreground(inputs: &Inputs) -> Result<(), Killed> {
    while job::is_in_background() {
        if inputs.awaits_quit(KILL_WAIT) {
            return Err(Killed);
        }
        if job::is_in_background() {
            job::stop();
        }
    }
    Ok(())
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Git Bash's pipes pass for terminals, and raw mode then goes to a hidden console that no key reaches.
/// Unlike a console, a pipe has a file's metadata.
#[cfg(windows)]
fn input_is_a_pipe() -> bool {
    use std::os::windows::io::AsHandle;
    let input = io::stdin().as_handle().try_clone_to_owned().map(std::fs::File::from);
    input.and_then(|input| input.metadata()).is_ok()
}

#[cfg(not(windows))]
fn input_is_a_pipe() -> bool {
    false
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        DisableLineWrap,
        cursor::Hide,
        Print(WHEEL_OFF),
        Print(NUMERIC_KEYPAD)
    )?;
    // crossterm can tell a paste from typing only on Unix.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying on its own.
fn give_back() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    if cfg!(unix) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
    }
    let _ = execute!(
        io::stdout(),
        SetAttribute(Attribute::Reset),
        Print(WHEEL_AS_BEFORE),
        cursor::Show,
        EnableLineWrap,
        LeaveAlternateScreen
    );
    // From the background this would stop the game, and the shell has set its own modes anyway.
    if !job::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests;
