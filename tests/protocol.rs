//! `game --json` as a program meets it.

use std::io::Write;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{
    Bot, all_of, assert_says, command, exit_of, in_background, peak_kilobytes, play, run, script,
};

#[test]
fn the_first_answer_is_an_empty_table() {
    let expected = json!({
        "version": 1, "phase": "bet", "credits": 1000, "actions": ["bet", "reset"],
        "dealer": {"cards": [], "score": 0}, "hands": [], "active": null,
        "insurance": 0, "net": null, "unseen": 52, "shuffled": false, "max_bet": 1_000_000,
        "rules": {
            "decks": 1, "h17": false, "blackjack_pays": "3:2", "das": true, "max_hands": 4,
            "surrender": true, "penetration": 75, "hole_card": "peek", "double": "any",
            "resplit_aces": false, "hit_split_aces": false,
        },
    });
    assert_eq!(run("--json", "").answers(), [expected]);
}

#[test]
fn a_turn_hides_the_hole_card() {
    let expected = json!({
        "version": 1, "phase": "turn", "credits": 990, "actions": ["hit", "stand", "double", "surrender"],
        "dealer": {"cards": [null, "9C"], "score": 9},
        "hands": [{"cards": ["TS", "6H"], "score": 16, "soft": false, "bet": 10, "outcome": null}],
        "active": 0, "insurance": 0, "net": null, "unseen": 49, "shuffled": false,
    });
    assert_eq!(play("", "TS 2D 6H 9C", "bet 10"), expected);
}

#[test]
fn swapping_the_hole_card_with_an_undealt_one_shows_only_when_the_round_ends() {
    for (display, start) in [("--json", ""), ("--plain", "play\n")] {
        let output = |hole, undealt, end| {
            let flags =
                format!("{display} --seed 1 --stack '8S {hole} 8D AC 2S 3S 4S TS TH TD {undealt}'");
            run(
                &flags,
                start.to_owned()
                    + &script("bet 10, hint, insure, hint, split, hit, stand, hint, ")
                    + end,
            )
            .output
        };
        assert_eq!(output("9H", "4D", ""), output("4D", "9H", ""));
        assert_ne!(output("9H", "4D", "stand"), output("4D", "9H", "stand"));
    }
}

#[test]
fn every_bad_line_gets_one_answer_with_its_cause_and_changes_nothing() {
    let too_long = "x".repeat(1025);
    let lines: [(&[u8], &str); 11] = [
        (b"", "empty line"),
        (b"dance", "\"dance\" is not a command"),
        (b"hit", "Place a bet first"),
        (b"reset now", "one command a line"),
        (b"bet", "needs an amount. Bet 1 to 1,000."),
        (b"bet 1.000", "unclear comma or point. Bet 1 to 1,000."),
        (b"bet 1001", "more than you have. Bet 1 to 1,000."),
        (b"bet 10\rstand", "carriage returns"),
        (b"bet \xff", "not UTF-8"),
        (b"\xff\xfeb\0e\0t\0", "UTF-16"),
        (too_long.as_bytes(), "over 1,024 bytes"),
    ];
    let mut answers = run("--json", lines.map(|(line, _)| line).join(&b'\n')).answers();
    let mut start = answers.remove(0);
    start.as_object_mut().unwrap().retain(|field, _| field != "rules" && field != "max_bet");
    assert_eq!(answers.len(), lines.len());
    for (mut answer, (_, cause)) in answers.into_iter().zip(lines) {
        let error = answer.as_object_mut().unwrap().remove("error").unwrap();
        assert_says(error.as_str().unwrap(), &[cause]);
        assert_eq!(answer.as_object_mut().unwrap().remove("error_kind").unwrap(), "refused");
        assert_eq!(answer, start);
    }
}

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let answers = |input| run("--json --seed 3 --stack '2 9 3 9'", input).answers();
    let expected = answers("bet 1000\nhit\nstand\n");
    for variant in [
        "\u{feff}bet 1000\r\nhit\r\n\u{feff}stand",
        "  BET\t\u{a0}$1,000.00 \n\tHit\nSTAND  \n",
        "Bet ALL\nhit\nstand",
    ] {
        assert_eq!(answers(variant), expected);
    }
}

#[test]
fn quit_ends_without_an_answer() {
    let ended = run("--json", "quit\nbet 1\n");
    assert_eq!((ended.status, ended.answers().len()), (Some(0), 1));
}

#[test]
fn echoed_text_carries_no_control_codes() {
    let hostile = "\x1b[2J\x07\u{9b}\u{202e}\x7f";
    let input = format!("{hostile}\nplay\n{hostile}\nbet {hostile}\nhit {hostile}\n");
    let runs = [run("--json", &input), run("--plain", &input)];
    let flags = ["--stack", "--decks", "--"].map(|flag| run(&format!("{flag} {hostile}"), ""));
    for run in runs.into_iter().chain(flags) {
        let text = run.output + &run.errors;
        assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
    }
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    for display in ["--json", "--plain"] {
        let home = TempDir::new().unwrap();
        let mut child = command(home.path(), display).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(b"1\nbet 1\n");
        let errors = all_of(child.stderr.take().unwrap());
        assert_eq!((exit_of(&mut child).code(), errors.result()), (Some(0), String::new()));
    }
}

#[test]
fn a_100_mb_line_is_refused_and_play_goes_on() {
    let home = TempDir::new().unwrap();
    let mut bot = Bot::start(home.path(), "--stack '2 9 3 9'");
    let mut input = bot.child.stdin.take().unwrap();
    let writing = in_background(move || {
        let megabyte = vec![b'9'; 1_000_000];
        (0..100).for_each(|_| input.write_all(&megabyte).unwrap());
        input
    });
    bot.child.stdin = Some(writing.result());
    assert_says(bot.send("")["error"].as_str().unwrap(), &["too long"]);
    assert_eq!(bot.send("bet 5")["credits"], 995);
    assert!(peak_kilobytes(&bot.child).is_none_or(|peak| peak < 30_000));
}
