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

use std::io;

use super::Palette;
use crate::sitting::Sitting;
use crate::words::Charset;
use app::App;
use terminal::{Input, Inputs, Terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    On,
    Off,
}

pub fn run(sitting: &mut Sitting, charset: Charset, animation: Animation) -> io::Result<()> {
    let palette = Palette::of(&io::stdout());
    let inputs = Inputs::listen_for_signals()?;
    let mut terminal = Terminal::open(charset, palette)?;
    inputs.listen_for_keys()?;
    let mut app = App::new(sitting, terminal.size(), palette, animation);

    while app.is_running() {
        terminal.show(app.draw())?;
        match inputs.next(app.pause())? {
            Input::Key(key) => app.press(key),
            Input::Timeout => app.tick(),
            Input::Resize => {
                terminal.forget_frame();
                app.resize(terminal.size());
            }
            Input::Suspend => terminal.suspend()?,
            Input::Resume => {
                terminal.retake()?;
                app.resize(terminal.size());
            }
            Input::Quit => break,
        }
    }
    Ok(())
}
