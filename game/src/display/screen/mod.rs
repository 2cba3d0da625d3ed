//! The full-screen display.
//!
//! `terminal` turns the outside world into keys and frames into bytes. Between the two, `app`
//! does no I/O at all, so tests can drive it.

mod app;
mod key;
mod paint;
mod scenes;
mod table;
mod terminal;

#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::time::Instant;

use super::{Palette, is_capable_terminal};
use crate::sitting::Sitting;
use crate::words::Charset;
use app::App;
use terminal::{Input, Inputs, Repeats, Terminal, wait_for_foreground};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    On,
    Off,
}

pub fn is_available() -> bool {
    io::stdin().is_terminal() && is_capable_terminal(&io::stdout()) && Terminal::has_raw_mode()
}

pub fn run(sitting: &mut Sitting, charset: Charset, animation: Animation) -> io::Result<()> {
    let palette = Palette::of(&io::stdout());
    let repeats = if animation == Animation::On { Repeats::Ignored } else { Repeats::Counted };
    let mut inputs = Inputs::listen_for_signals(repeats)?;
    if wait_for_foreground(&inputs).is_err() {
        return Ok(());
    }
    let mut terminal = Terminal::open(charset, palette)?;
    inputs.listen_for_keys();
    let mut app = App::new(sitting, terminal.size(), palette, animation);

    while app.is_running() {
        terminal.show(app.draw())?;
        let deadline = app.pause().map(|pause| Instant::now() + pause);
        let input = loop {
            match inputs.take()? {
                None if deadline.is_none_or(|time| Instant::now() < time) => inputs.wait(deadline),
                input => break input,
            }
        };
        match input {
            None => app.tick(),
            Some(Input::Key(key)) => app.press(key),
            Some(Input::Redraw) => {
                terminal.forget_frame();
                app.resize(terminal.size());
            }
            Some(Input::Suspend) if terminal.suspend().is_err() => {}
            Some(Input::Suspend | Input::Resume) => {
                if wait_for_foreground(&inputs).is_err() {
                    break;
                }
                terminal.retake()?;
                app.resize(terminal.size());
            }
            Some(Input::CtrlC | Input::Quit) => break,
        }
    }
    Ok(())
}
