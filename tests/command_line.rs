//! Flags, their errors and the exit status.

use crate::support::{assert_says, run};

#[test]
fn help_and_version_go_to_standard_output() {
    let help = run("--help", "");
    assert_says(&help.output, &["--plain", "--seed", "--decks", "--penetration"]);
    let version = run("--version", "");
    assert_eq!(version.output, format!("game {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!((help.status, version.status), (Some(0), Some(0)));
}

#[test]
fn a_bad_value_is_a_usage_error_that_gives_the_allowed_ones() {
    let cases = [
        ("--decks 9", "1 to 8"),
        ("--decks -1", "1 to 8"),
        ("--max-hands 1", "2 to 4"),
        ("--penetration 101", "0 to 100"),
        ("--penetration 0.755", "0 to 100"),
        ("--penetration 1.0", "ambiguous"),
        ("--h17 chart --s17", "cannot be used with"),
        ("--das --no-das", "cannot be used with"),
        ("odds --hand 8 --dealer 5", "one card or a total"),
        ("odds --hand 'soft 11' --dealer 5", "no two cards"),
        ("--blackjack-pays 2:1", "3:2, 6:5 or 1:1"),
        ("--credits 0", "1 to 1,000,000,000,000"),
        ("--credits 1000000000001", "1 to 1,000,000,000,000"),
        ("--seed x", "0 to 18,446,744,073,709,551,615"),
        ("--stack 'AS 1H'", "\"1H\" is not a card"),
        ("--stack 'AS as'", "too many of the card AS"),
        ("--plain --json", "cannot be used with"),
        ("--dekcs 2", "--decks"),
        ("chart --decks 0", "1 to 8"),
        ("simulate --rounds 0", "1 to 1,000,000,000,000"),
        ("simulate --rounds 10X", "as in 50,000 or 10M"),
        ("simulate --threads 0", "1 to 1,024"),
    ];
    for (flags, allowed) in cases {
        let ended = run(flags, "");
        assert_eq!((ended.status, ended.output.as_str()), (Some(2), ""), "{flags}");
        assert_says(&ended.errors, &[allowed]);
    }
}

#[test]
fn every_rule_flag_is_named_at_the_table() {
    let flags = "--decks 8 --h17 --blackjack-pays 6:5 --no-das --max-hands 2 --no-surrender --penetration 0";
    let named = "8 decks. Blackjack pays 6:5. Dealer hits soft 17. No double after split. \
                 Split to 2 hands. No surrender. Shuffle every round.";
    assert_says(&run(flags, "1").output, &[named]);
}

#[test]
fn each_subcommands_help_opens_with_what_it_is_for() {
    let overview = run("--help", "").output;
    for task in ["host", "join", "train", "odds", "chart", "simulate"] {
        let help = run(&format!("{task} --help"), "").output;
        assert_says(&overview, &[help.lines().next().unwrap()]);
    }
}
