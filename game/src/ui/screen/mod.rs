//! The full-screen display.
//!
//! `terminal` turns the outside world into keys, and frames into bytes. Between the two, an [`Application`]
//! touches no terminal and is handed the time, so tests can drive it.

mod app;
mod key;
mod mark;
mod scenes;
mod table;
mod terminal;
mod text_field;
mod training;
mod window;

#[cfg(test)]
pub mod tests;

use std::io::{self, IsTerminal};
use std::mem;
use std::time::{Duration, Instant};

use super::{Palette, is_capable_terminal};
use crate::net::Lobby;
use crate::player::client::Client;
use crate::player::training::{Drill, Trainer};
use crate::ui::process::job;
use crate::ui::words::{Charset, company};
use app::App;
use key::Key;
use terminal::{Input, Inputs, Terminal, wait_for_foreground};
use training::TrainingScene;
use window::{Application, Window};

/// A Ctrl-D this soon after the last is still deleting, though the field is empty by now.
const HELD_KEY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    On,
    Off,
}

pub fn is_available() -> bool {
    io::stdin().is_terminal() && is_capable_terminal(&io::stdout()) && Terminal::has_raw_mode()
}

pub fn play(
    client: &mut Client,
    lobby: Lobby,
    charset: Charset,
    animation: Animation,
) -> io::Result<()> {
    let palette = Palette::of(&io::stdout());
    let app = App::new(client, lobby, palette, animation, Instant::now());
    run(app, charset, animation)?.close();
    Ok(())
}

/// Opens a drill or the list of them, and gives the trainer back when the player has had enough.
pub fn train(trainer: Trainer, drill: Option<Drill>, charset: Charset) -> io::Result<Trainer> {
    let scene = TrainingScene::new(trainer, drill, Palette::of(&io::stdout()));
    Ok(run(scene, charset, Animation::On)?.trainer)
}

fn run<A: Application>(app: A, charset: Charset, animation: Animation) -> io::Result<A> {
    let mut inputs = Inputs::new(animation);
    inputs.listen_for_signals()?;
    if wait_for_foreground(&inputs).is_err() {
        return Ok(app);
    }
    let mut terminal = Terminal::open(charset, Palette::of(&io::stdout()))?;
    inputs.listen_for_keys();
    let mut window = Window::new(app, terminal.size());
    match draw_and_answer(&mut window, &mut terminal, &mut inputs) {
        // The terminal can go at any moment, even in the middle of a frame, and that is no failure.
        Err(error) if !job::has_lost_its_terminal() => Err(error),
        _ => Ok(window.app),
    }
}

/// Draws a frame and answers an input, in turn, until the application ends or is told to.
fn draw_and_answer(
    window: &mut Window<impl Application>,
    terminal: &mut Terminal,
    inputs: &mut Inputs,
) -> io::Result<()> {
    let mut was_warned = false;
    let mut deleted_at: Option<Instant> = None;

    loop {
        window.advance(Instant::now());
        if !window.app.is_running() || job::has_lost_its_terminal() {
            return Ok(());
        }
        terminal.show(window.draw(), window.app.take_bell())?;
        let Some((input, came)) = inputs.take(window.app.text_field().is_some())? else {
            inputs.wait(window.deadline());
            continue;
        };
        let is_repeated = mem::replace(&mut was_warned, input == Input::Suspend);
        let holds_text = window.app.text_field().is_some_and(|it| !it.text().is_empty());
        match input {
            Input::Key(key) => window.press(&key, came),
            Input::Redraw => {
                terminal.forget_frame();
                window.size = terminal.size();
            }
            Input::Suspend if window.app.guests() > 0 && !is_repeated => {
                window.show_note(company::freezes(window.app.guests()) + " Press again.", came);
            }
            Input::Suspend if terminal.suspend().is_err() => {
                window.show_note("There is no shell to suspend to.".to_owned(), came);
            }
            Input::Suspend | Input::Resume => {
                if wait_for_foreground(inputs).is_err() {
                    return Ok(());
                }
                terminal.retake()?;
                window.size = terminal.size();
            }
            Input::CtrlD if holds_text || deleted_at.is_some_and(|time| came < time + HELD_KEY) => {
                deleted_at = Some(came);
                window.press(&Key::Delete, came);
            }
            Input::CtrlC | Input::CtrlD if window.app.asks_before_quitting() => {}
            Input::CtrlC | Input::CtrlD | Input::Quit => return Ok(()),
        }
    }
}
