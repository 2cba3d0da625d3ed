//! `game simulate`, against published figures.

use crate::support::{assert_says, run};

/// The house edge in percent with a shuffle after every round, from the analysis in Hugues Hoppe's
/// blackjack notebook (github.com/hhoppe/blackjack).
const PUBLISHED: [(&str, f64); 6] = [
    ("--decks 1", -0.161),
    ("--decks 1 --h17 --no-das", 0.156),
    ("--decks 2 --no-surrender", 0.193),
    ("--decks 6", 0.333),
    ("--decks 6 --h17 --no-surrender", 0.618),
    ("--decks 8 --h17 --no-das", 0.699),
];

/// What a difference in method may account for, in percentage points.
const LEEWAY: f64 = 0.02;

fn assert_matches(rounds: &str, (rules, published): (&str, f64)) {
    let flags = format!("simulate --json --seed 1 --penetration 0 --rounds {rounds} {rules}");
    let report = run(&flags, "").last_answer();
    let [edge, error] = ["house_edge_percent", "standard_error_percent"]
        .map(|field| report[field].as_f64().unwrap());
    println!("{rules}: {edge:.3} ± {error:.3}, published {published:.3}");
    assert!((edge - published).abs() < LEEWAY + 3.0 * error, "{rules}: {report}");
}

#[test]
fn the_house_edge_is_near_the_published_one() {
    assert_matches("5M", PUBLISHED[0]);
    assert_matches("5M", PUBLISHED[5]);
}

#[test]
#[ignore = "plays 600 million rounds"]
fn the_house_edge_matches_every_published_figure_closely() {
    PUBLISHED.into_iter().for_each(|row| assert_matches("100M", row));
}

#[test]
fn a_seed_gives_the_same_report_on_any_number_of_threads_and_in_every_release() {
    for threads in [1, 3] {
        let report =
            run(&format!("simulate --json --seed 7 --rounds 250,000 --threads {threads}"), "")
                .last_answer();
        assert_eq!(report["rounds"], 250_000);
        assert!((report["house_edge_percent"].as_f64().unwrap() + 0.1944).abs() < 1e-9, "{report}");
    }
}

#[test]
fn the_report_for_people_has_every_figure_and_no_progress_on_a_pipe() {
    let ended = run("simulate --seed 1 --rounds 0.5M --blackjack-pays 6:5", "");
    let parts = [
        "pays 6:5",
        "500,000",
        "House edge  1.",
        "standard error 0.1",
        "Swing       1.1",
        "rounds a second",
        "Surrender ",
        "you lose about 1.",
    ];
    assert_says(&ended.output, &parts);
    assert_eq!((ended.status, ended.errors.as_str()), (Some(0), ""));
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_reports_on_ctrl_c_before_it_dies_of_it() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    use crate::support::{GAME, pty::Window};

    let mut window = Window::open(GAME, "simulate --rounds 1000B --threads 1024", &[]);
    window.expect("0% played").press("\x03");
    assert_eq!(window.wait().signal(), Some(Signal::INT.as_raw()));
    assert_says(&window.screen(), &["of 1,000,000,000,000 (stopped early)", "House edge"]);
    assert!(!window.screen().contains("played"));
}

#[test]
fn a_short_run_draws_no_conclusion() {
    assert_says(&run("simulate --seed 1 --rounds 3", "").output, &["It would take more rounds"]);
}

#[test]
fn one_round_claims_no_standard_error() {
    assert_says(&run("simulate --rounds 1", "").output, &["too few rounds for a standard error"]);
    assert!(
        run("simulate --rounds 1 --json", "").last_answer()["standard_error_percent"].is_null()
    );
}

/// From a separate simulator written for this project, over 400 million rounds.
#[test]
fn a_ramp_with_indices_earns_what_a_second_simulator_found() {
    let flags = "--decks 6 --bets 1,2,4,8,12 --indices --bankroll 500 --rounds 10M --seed 1";
    let report = run(&format!("simulate --json {flags}"), "").last_answer();
    let fields =
        ["average_bet", "ev_per_round", "sd_per_round", "n0", "score", "risk_of_ruin_percent"];
    let [bet, mean, deviation, n0, score, risk] = fields.map(|it| report[it].as_f64().unwrap());
    assert!((bet - 2.0902).abs() < 0.02 && (deviation - 3.8406).abs() < 0.05, "{report}");
    assert!((mean - 0.02163).abs() < 0.004, "{report}");

    let expected =
        [(deviation / mean).powi(2), 1e6 / n0, 100.0 * (-1000.0 * mean / deviation.powi(2)).exp()];
    assert!(
        [n0, score, risk].iter().zip(expected).all(|(one, other)| (one / other - 1.0).abs() < 1e-9)
    );
    let shares = report["by_true_count"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["percent"].as_f64().unwrap());
    assert!((shares.sum::<f64>() - 100.0).abs() < 1e-9);
}

#[test]
fn a_game_that_loses_has_no_score_and_certain_ruin() {
    let flags =
        "simulate --json --blackjack-pays 1:1 --bets 1 --bankroll 1k --rounds 100k --seed 1";
    let report = run(flags, "").last_answer();
    assert!(report["n0"].is_null() && report["score"].is_null());
    assert_eq!(report["risk_of_ruin_percent"], 100.0);
}

#[test]
fn the_counters_report_names_the_ramp_that_it_found_in_plain_words() {
    let output =
        run("simulate --bets 1-8 --decks 2 --computers 2 --bankroll 400 --rounds 1M --seed 1", "")
            .output;
    let parts = [
        "beside 2 computer players",
        "Advantage",
        ",8 units",
        "per 100 rounds",
        "N0",
        "SCORE",
        "400 units",
    ];
    assert_says(&output, &parts);
    assert!(output.lines().all(|line| line.chars().count() <= 80), "{output}");
}

#[test]
fn a_ramp_that_makes_no_sense_is_a_usage_error_with_an_example() {
    for ramp in ["''", "0", "0,0", "0-5", "-1", "1,-2", "1,1001", "12-1", "1,,2", "1.5", "1-2-3"] {
        let ended = run(&format!("simulate --bets {ramp}"), "");
        assert_eq!(ended.status, Some(2), "{ramp}");
        assert_says(&ended.errors, &["as in 1,2,4,8,12"]);
    }
}

#[test]
fn a_bet_of_nothing_sits_the_round_out() {
    let report = |bets| {
        run(&format!("simulate --json --seed 1 --rounds 100k --bets {bets}"), "").last_answer()
    };
    let [low, high, all] = ["1,0", "0,1", "1"].map(report);
    for field in ["ev_per_round", "average_bet"] {
        let [low, high, all] = [&low, &high, &all].map(|it| it[field].as_f64().unwrap());
        assert!(low != 0.0 && (low + high - all).abs() < 1e-12, "{field}");
    }
    assert_eq!(high["rounds"], 100_000);
}

#[test]
fn the_counters_report_leads_with_the_answer_and_names_a_safer_bankroll() {
    let flags = "simulate --bets 0,2,4,8 --trip 1k --rounds 1M --seed 1";
    let output = run(&format!("{flags} --bankroll 50"), "").output;
    let labels: Vec<_> = output.lines().take(6).map(|line| line[..12].trim()).collect();
    assert_eq!(labels, ["Earnings", "Swing", "Ruin", "", "Trip", ""]);

    let safer = output.split("A bankroll of ").nth(1).unwrap().split(' ').next().unwrap();
    let report = run(&format!("{flags} --bankroll {safer} --json"), "").last_answer();
    let [for_ever, on_trip] = [&report["risk_of_ruin_percent"], &report["trip"]["ruin_percent"]];
    assert!((4.9..=5.0).contains(&for_ever.as_f64().unwrap()), "{report}");
    assert!(on_trip.as_f64() < for_ever.as_f64());
    assert!(run(&format!("{flags} --json"), "").last_answer()["trip"]["ruin_percent"].is_null());
}
