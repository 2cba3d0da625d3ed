//! Ways to run the game. None of them can reach the user's saved game.

mod aim;
mod home;
mod patience;
#[cfg(unix)]
pub mod pty;
mod relay;
mod server;

pub use aim::Aim;
pub use home::Home;
pub use patience::*;
pub use relay::{Harm, Relay, Way};
pub use server::Server;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_game");

/// Every variable that a platform finds its data folder by.
pub const HOME_VARIABLES: [&str; 3] = ["HOME", "XDG_DATA_HOME", "APPDATA"];

/// Splits flags at spaces, except within single quotes.
pub fn arguments(flags: &str) -> Vec<&str> {
    let parts = flags.split('\'').enumerate();
    parts
        .flat_map(
            |(place, part)| {
                if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

pub fn command(home: &Path, flags: &str) -> Command {
    let mut command = Command::new(GAME);
    command.args(arguments(flags)).current_dir(home).envs(HOME_VARIABLES.map(|name| (name, home)));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn answers(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn last_answer(&self) -> Value {
        self.answers().pop().unwrap_or_else(|| panic!("no answer: {}", self.errors))
    }
}

/// Runs the game to the end of `input`, with `home` as its current and its data folder.
pub fn run_in(home: &Path, flags: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(home, flags).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_owned();
    in_background(move || stdin.write_all(&input));
    let output = all_of(child.stdout.take().unwrap());
    let errors = all_of(child.stderr.take().unwrap());
    Run { status: exit_of(&mut child).code(), output: output.result(), errors: errors.result() }
}

pub fn run(flags: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(TempDir::new().unwrap().path(), flags, input)
}

/// `bet 10, hit` as lines.
pub fn script(commands: &str) -> String {
    commands.replace(", ", "\n")
}

/// The state after some commands. A stack goes: player, hole card, player, upcard, and so on.
pub fn play(flags: &str, stack: &str, commands: &str) -> Value {
    run(&format!("--json --seed 1 --stack '{stack}' {flags}"), script(commands)).last_answer()
}

/// A running `game --json`, for tests that answer what they read.
pub struct Bot {
    pub child: Child,
    pub state: Value,
    answers: Output,
}

impl Bot {
    pub fn start(home: &Path, flags: &str) -> Self {
        let mut child = command(home, &format!("--json {flags}")).spawn().unwrap();
        let answers = Output::of(child.stdout.take().unwrap());
        let mut bot = Self { child, state: Value::Null, answers };
        assert!(bot.read(), "the game did not start");
        bot
    }

    pub fn write(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Takes the next answer as the state, unless the game has ended.
    #[track_caller]
    pub fn read(&mut self) -> bool {
        let line = self.answers.line().unwrap_or_default();
        serde_json::from_str(&line).map(|state| self.state = state).is_ok()
    }

    /// Waits for it to end, and returns its status and what it wrote to standard error.
    pub fn end(&mut self) -> (Option<i32>, String) {
        let errors = all_of(self.child.stderr.take().unwrap());
        (exit_of(&mut self.child).code(), errors.result())
    }

    pub fn send(&mut self, line: &str) -> &Value {
        self.write(line);
        assert!(self.read(), "no answer to {line}");
        &self.state
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A simple player's command, which insures and splits whenever it can.
pub fn next_command(state: &Value) -> &'static str {
    let allows = |action| state["actions"].as_array().unwrap().contains(&json!(action));
    let is_low = state["active"]
        .as_u64()
        .is_some_and(|hand| state["hands"][hand as usize]["score"].as_u64() < Some(16));
    match () {
        _ if allows("bet") => "bet 5",
        _ if allows("insure") => "insure",
        _ if allows("split") => "split",
        _ if is_low => "hit",
        _ => "stand",
    }
}

/// The most memory that a process has used, where the system tells.
pub fn peak_kilobytes(process: &Child) -> Option<u32> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.trim_end_matches("kB").trim().parse().ok()
}

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
