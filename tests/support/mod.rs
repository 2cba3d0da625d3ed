//! Ways to run the game. None of them can reach the user's saved game.

mod home;
#[cfg(unix)]
pub mod pty;

pub use home::Home;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use serde_json::Value;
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
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let ended = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: ended.status.code(), output: text(ended.stdout), errors: text(ended.stderr) }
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
    answers: BufReader<ChildStdout>,
}

impl Bot {
    pub fn start(home: &Path, flags: &str) -> Self {
        let mut child = command(home, &format!("--json {flags}")).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut bot = Self { child, state: Value::Null, answers };
        assert!(bot.read(), "the game did not start");
        bot
    }

    pub fn write(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Takes the next answer as the state, unless the game has ended.
    pub fn read(&mut self) -> bool {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).map(|state| self.state = state).is_ok()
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

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
