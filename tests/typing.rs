//! Bets, cards and flags, as people write them.

use serde_json::json;

use crate::support::{assert_says, play, run};

#[test]
fn a_bet_may_be_abbreviated_or_a_share_of_the_credits() {
    let forms = [("1k", 1000), ("2.5K", 2500), ("$1m", 1_000_000), ("max", 1_000_000)];
    let shares = [("half", 750_000), ("10%", 150_000), ("12.5 %", 187_500)];
    for (typed, bet) in forms.into_iter().chain(shares) {
        let state = play("--credits 1500001", "2 9 3 9", &format!("bet {typed}"));
        assert_eq!(state["hands"][0]["bet"], bet, "{typed}");
    }
    assert_eq!(play("--credits 5", "2 9 3 9", "bet 1%")["hands"][0]["bet"], 1);
}

#[test]
fn a_bet_that_could_mean_two_things_or_none_is_refused() {
    let cases =
        [("1.500k", "unclear"), ("1,5k", "unclear"), ("0%", "smallest"), ("101%", "more than")];
    for (typed, cause) in cases {
        assert_says(play("", "", &format!("bet {typed}"))["error"].as_str().unwrap(), &[cause]);
    }
}

#[test]
fn a_total_is_its_likeliest_two_cards_and_the_answer_names_them() {
    let odds = |hand| run(&format!("odds --json --dealer ace --hand '{hand}'"), "").last_answer();
    for (total, cards) in [("16", ["T", "6"]), ("Hard 9", ["7", "2"]), ("soft 18", ["A", "7"])] {
        let answer = odds(total.to_owned());
        assert_eq!((&answer["hand"], &answer["ev"]), (&json!(cards), &odds(cards.concat())["ev"]));
    }
    let output = run("odds --hand 16 --dealer 6 --seen '6 6 6'", "").output;
    assert_says(&output, &["taken as 9 7"]);
}

#[test]
fn rule_flags_have_several_spellings_and_may_come_before_the_subcommand() {
    let report = |flags: &str| {
        let output = run(&format!("{flags} --seed 1 --rounds 2k"), "").output;
        output.split_once("Speed").unwrap().0.to_owned()
    };
    let expected = report("simulate --penetration 50 --blackjack-pays 6:5");
    for flags in [
        "simulate --penetration 50% --blackjack-pays 6/5 --s17 --das --surrender",
        "--penetration 0.5 --blackjack-pays '6 to 5' simulate",
        "--penetration=.50 simulate --blackjack-pays 1.2",
    ] {
        assert_eq!(report(flags), expected);
    }
}

#[test]
fn help_is_a_command_too() {
    assert_eq!(run("help", "").output, run("--help", "").output);
}
