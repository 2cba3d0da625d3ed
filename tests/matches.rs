//! A match, from the command line.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Bot, Home, Server, assert_says, run, run_in, script};

/// The first seat has 20 and the second 16, against the dealer's 17.
const FIRST_WINS: &str = "--stack 'T T 9 K 6 8'";

fn record(home: &Home) -> Value {
    let file: Value = serde_json::from_slice(&fs::read(home.data("player.json")).unwrap()).unwrap();
    json!([file["matches_played"], file["matches_won"], file["best_finish"]])
}

/// Bets and stands until the match is over.
fn finish(bot: &mut Bot, bet: &str) {
    while bot.state["match"]["over"] == false {
        let phase = bot.state["phase"].as_str().unwrap().to_owned();
        let answer = bot.send(match phase.as_str() {
            "bet" => bet,
            "insurance" => "decline",
            _ => "stand",
        });
        assert_eq!(answer.get("error"), None);
    }
}

#[test]
fn a_program_plays_a_match_and_its_next_bet_starts_a_rematch() {
    let home = Home::new();
    let mut bot = Bot::start(home.folder(), "--match 3 --seed 1");
    assert_eq!(json!([bot.state["max_bet"], bot.state["actions"]]), json!([500, ["bet"]]));
    assert_eq!(
        bot.state["match"]["places"][3],
        json!({"place": 1, "seat": 7, "name": "Bolt", "credits": 1000, "wins": 0})
    );
    for refused in ["bet 9", "bet 501", "reset"] {
        assert!(bot.send(refused)["error"].is_string());
    }
    finish(&mut bot, "bet 10");
    assert_eq!(bot.state["match"]["played"], 3);
    assert_eq!(bot.send("bet 500")["match"]["over"], false);
    assert!(!home.data("").exists());
}

#[test]
fn a_seat_that_goes_out_gets_its_answer_when_the_match_is_over() {
    let stack = "--stack 'T T T 9 6 K K 8  T T T 9 6 K K 8' --computers 2";
    let last = run(
        &format!("--json --match 9 --seed 1 {stack}"),
        script("bet 500, stand, bet 500, stand"),
    )
    .last_answer();
    assert_eq!(
        json!([last["credits"], last["match"]["over"], last["match"]["places"][2]["seat"]]),
        json!([0, true, 1])
    );
    let own_round =
        json!([last["hands"][0]["cards"][1].is_string(), last["dealer"]["score"], last["net"]]);
    assert_eq!(own_round, json!([true, 17, -500]));
    assert_eq!(last["match"]["place"], 3);
}

#[test]
fn flags_that_make_no_match_are_usage_errors() {
    let flags = [
        "--match 0",
        "--match 201",
        "--match 5 --credits 9",
        "--match 5 --save x",
        "--match 5 --computers 0",
        "host --match 5 --credits 9",
    ];
    for flags in flags {
        assert_eq!(run(flags, "").status, Some(2), "{flags}");
    }
}

#[test]
fn plain_mode_calls_the_last_round_and_no_bare_amount_starts_a_rematch() {
    let output =
        run(&format!("--match 1 --computers 1 {FIRST_WINS}"), script("500, stand, 50, , look"))
            .output;
    let told = [
        "Bolt is bold",
        "Last round! Round 1 of 1.",
        "You win the match!\n1. You: 1,500",
        "that bet was not placed",
        "A rematch",
    ];
    assert_says(&output, &told);
}

#[test]
fn a_match_at_home_waits_until_it_is_finished_or_given_up() {
    let home = Home::new();
    let play = |flags, commands| run_in(home.folder(), flags, script(commands)).output;
    assert!(!play("--match 9 --h17", "10, quit").contains("Give up"));
    assert!(!home.data("player.json").exists());
    assert_says(&play("", ""), &["A match is waiting"]);
    assert_says(&play("--match 2", "look"), &["hits soft 17", "round 9 wins", "match goes on"]);

    let kept = fs::read(home.data("match.json")).unwrap();
    for flags in ["--match 2 --seed 1", "--match 2 --no-save", "--match 2 --json"] {
        assert!(!play(flags, "bet 10").contains("goes on"));
        assert_eq!(fs::read(home.data("match.json")).unwrap(), kept);
    }

    let output = play("--match 1", "reset, yes");
    assert_says(&output, &["Give up the match? It counts as played.", "Round 1 of 1."]);
    assert_eq!(record(&home), json!([1, 0, null]));
    play("--match 1", "10, decline, stand");
    assert!(record(&home)[0] == 2 && record(&home)[2].is_u64());
    assert!(!play("", "").contains("A match is waiting"));
}

#[test]
fn a_rematch_that_ends_on_the_deal_has_its_result() {
    let output = run("--match 1 --computers 1 --seed 14", script("10, stand, bet 500")).output;
    assert_eq!(output.matches(" the match!").count(), 2, "{output}");
    assert_says(&output, &["Wins: "]);
}

#[test]
fn a_record_from_a_newer_release_is_called_that_and_left_alone() {
    let home = Home::new();
    let newer = r#"{"version": 99, "kind": "player"}"#;
    fs::create_dir_all(home.data("")).unwrap();
    fs::write(home.data("player.json"), newer).unwrap();
    let output = run_in(home.folder(), "--match 1", script("10, decline, stand")).output;
    assert_says(&output, &["saved by a newer version"]);
    assert_eq!(fs::read_to_string(home.data("player.json")).unwrap(), newer);
}

#[test]
fn a_hosted_match_survives_a_kill_in_every_phase() {
    let home = Home::new();
    let mut server = Server::start(&home, &format!("--match 1 --save save {FIRST_WINS}"));
    let (mut ana, mut bo) = (server.join(&home, "Ana"), server.join(&home, "Bo"));
    for (is_anas, command) in
        [(true, "bet 200"), (false, "bet 30"), (true, "stand"), (false, "stand")]
    {
        let bot = if is_anas { &mut ana } else { &mut bo };
        assert!(command != "stand" || bot.read());
        bot.write(command);
        drop(server);
        server = Server::start(&home, "--save save");
    }
    assert!(ana.read() && bo.read());
    drop(server);
    let server = Server::start(&home, "--save save");
    for state in [&ana.state, &bo.state, &server.join(&home, "Cy").state] {
        let places = &state["match"]["places"];
        assert_eq!(
            json!([state["match"]["over"], places[0]["credits"], places[1]["credits"]]),
            json!([true, 1200, 970])
        );
    }
}

#[test]
fn the_plain_menu_leads_to_a_match_and_to_friends_and_remembers_the_record_and_the_name() {
    let (home, server) = (Home::new(), Server::start(&Home::new(), ""));
    let commands = format!(
        "match, 10, reset, yes, quit, friends, join, Bo, nonsense, , {}, quit",
        server.invitation
    );
    let output = run_in(home.folder(), "", script(&commands)).output;
    assert_says(
        &output,
        &["Round 1 of 15", "Matches: 1 played, 0 won.", "missing or malformed", "You are Bo"],
    );
    assert_says(&run_in(home.folder(), "", script("friends, join")).output, &["Enter for Bo."]);
}

#[test]
fn the_sample_of_a_hosted_match_opens_with_its_secret_bet() {
    let home = Home::holding(include_str!("samples/shared-table-v3.json").replace("7021", "0"));
    fs::create_dir_all(home.data("")).unwrap();
    fs::write(home.data("keys.json"), include_str!("samples/keys-v1.json")).unwrap();
    let server = Server::start(&home, "--decks 2 --computers 1 --save save");
    let mut bo = server.join(&home, "Bo");
    assert_eq!(
        bo.state["match"]["places"][1],
        json!({"place": 2, "seat": 5, "name": "Bolt", "credits": 1135, "wins": 0})
    );
    bo.write("bet 10");
    let ana = server.join(&home, "Ana").state.clone();
    assert_eq!(json!([ana["match"]["played"], ana["hands"][0]["bet"]]), json!([1, 50]));
}

#[test]
fn the_sample_of_a_players_record_opens_whole() {
    let home = Home::new();
    fs::create_dir_all(home.data("")).unwrap();
    fs::write(home.data("player.json"), include_str!("samples/player-v1.json")).unwrap();
    let output = run_in(home.folder(), "", script("friends, join")).output;
    assert_says(&output, &["Matches: 7 played, 2 won", "Enter for Ana."]);
}
