//! Times a full shared table on loopback: seven `game join` processes and their host.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const SEATS: usize = 7;
const ROUNDS: u32 = 3000;
const TIMED_MOVES: usize = 2000;

/// Longer than any line takes to follow another.
const QUIET: Duration = Duration::from_millis(5);

/// Ends with the benchmark.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn main() {
    let home = TempDir::new().expect("a folder for the keys");
    println!("{:.0} rounds a second, with seven programs", rounds_a_second(&home));
    let mut delays = delays(&home);
    delays.sort();
    let [median, high] = [50, 99].map(|percent| delays[delays.len() * percent / 100]);
    println!("a move reaches seven plain displays in {median:.1?}; 99th percentile {high:.1?}");
}

fn start(
    home: &TempDir,
    words: &[&str],
) -> (Process, ChildStdin, impl Iterator<Item = String> + use<>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game"));
    command.args(words).envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, home.path())));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().expect("the game starts");
    let input = child.stdin.take();
    let output = child.stdout.take();
    let lines = BufReader::new(output.expect("it is piped")).lines().map_while(Result::ok);
    (Process(child), input.expect("it is piped"), lines)
}

fn host(home: &TempDir) -> (Process, String) {
    let words = ["host", "--no-seat", "--listen", "127.0.0.1:0", "--credits", "100000"];
    let (process, _, mut lines) = start(home, &words);
    (process, lines.next().expect("an invitation").replace("game join ", ""))
}

fn send(input: &mut ChildStdin, line: &str) {
    input.write_all(format!("{line}\n").as_bytes()).expect("the guest is listening");
}

/// Each program hits to 17.
fn rounds_a_second(home: &TempDir) -> f64 {
    let (_host, invitation) = host(home);
    let bots = [(); SEATS].map(|()| {
        let (process, input, mut answers) = start(home, &["join", &invitation, "--json"]);
        answers.next().expect("a first answer");
        (process, input, answers)
    });
    let start = Instant::now();
    thread::scope(|scope| {
        for (process, mut input, mut answers) in bots {
            scope.spawn(move || {
                let mut rounds = 0;
                let mut command = "bet 1";
                while rounds < ROUNDS {
                    send(&mut input, command);
                    let state: Value =
                        serde_json::from_str(&answers.next().expect("an answer")).expect("JSON");
                    assert!(state.get("error").is_none(), "{state}");
                    command = match state["phase"].as_str() {
                        Some("bet") => "bet 1",
                        Some("insurance") => "decline",
                        _ if state["hands"][0]["score"].as_u64() < Some(17) => "hit",
                        _ => "stand",
                    };
                    rounds += u32::from(command == "bet 1");
                }
                drop(process);
            });
        }
    });
    f64::from(ROUNDS) / start.elapsed().as_secs_f64()
}

/// From typing `stand` until every seat has printed something of it.
fn delays(home: &TempDir) -> Vec<Duration> {
    let (_host, invitation) = host(home);
    let (sender, heard) = mpsc::channel();
    let mut guests: Vec<_> = (0..SEATS)
        .map(|seat| {
            let (process, input, mut lines) = start(home, &["join", &invitation, "--plain"]);
            lines.find(|line| line.contains("Enter for"));
            let sender = sender.clone();
            thread::spawn(move || {
                lines.try_for_each(|line| sender.send((seat, line, Instant::now())))
            });
            (process, input)
        })
        .collect();

    let mut delays = Vec::new();
    let mut prompts = vec!["Enter for".to_owned(); SEATS];
    while delays.len() < TIMED_MOVES {
        let turn = prompts.iter().position(|prompt| prompt.contains(" against "));
        let command =
            turn.map(|seat| if prompts[seat].contains("insure") { "decline" } else { "stand" });
        let start = Instant::now();
        match turn.zip(command) {
            Some((seat, command)) => send(&mut guests[seat].1, command),
            None => guests.iter_mut().for_each(|(_, input)| send(input, "1")),
        }

        let mut reached = [None; SEATS];
        let is_whole = |reached: &[Option<_>], prompts: &[String]| {
            let is_asked = prompts.iter().any(|it| it.contains(" against "))
                || prompts.iter().all(|it| it.contains("Enter for"));
            is_asked && reached.iter().all(Option::is_some)
        };
        while let Ok((seat, line, time)) =
            heard.recv_timeout(if is_whole(&reached, &prompts) { QUIET } else { 200 * QUIET })
        {
            reached[seat].get_or_insert(time);
            prompts[seat] = line;
        }
        if command == Some("stand") {
            delays.push(
                reached
                    .map(|time| time.expect("every seat hears of it") - start)
                    .into_iter()
                    .fold(Duration::ZERO, Duration::max),
            );
        }
    }
    delays
}
