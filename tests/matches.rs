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
        let is_allowed = |action| bot.state["actions"].as_array().unwrap().contains(&json!(action));
        let command = ["decline", "stand"].into_iter().find(|&it| is_allowed(it)).unwrap_or(bet);
        assert_ne!(bot.send(command)["error_kind"], "refused");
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
fn every_hand_in_the_answer_to_a_seat_that_goes_out_is_of_its_last_round() {
    let flags = "--json --match 9 --computers 2 --seed 6 --stack '6S K K KD 5S Q Q KC 2C'";
    let last = run(flags, script("bet 500, double")).last_answer();
    let round = |seat: &Value| json!([seat["hands"][0]["score"], seat["hands"][0]["outcome"]]);
    let seats: Vec<_> = last["seats"].as_array().unwrap().iter().map(round).collect();
    assert_eq!(
        json!([last["dealer"]["score"], seats]),
        json!([20, [[13, "lose"], [20, "push"], [20, "push"]]])
    );
    let credits = |list: &Value| {
        list.as_array().unwrap().iter().map(|it| it["credits"].as_f64().unwrap()).sum::<f64>()
    };
    assert_eq!(credits(&last["seats"]), credits(&last["match"]["places"]));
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
    home.write_data("player.json", newer);
    let output = run_in(home.folder(), "--match 1", script("10, decline, stand")).output;
    assert_says(&output, &["saved by a newer version"]);
    assert_eq!(fs::read_to_string(home.data("player.json")).unwrap(), newer);
}

#[test]
fn a_hosted_match_survives_a_kill_in_every_phase() {
    let home = Home::new();
    let mut server = Server::start(&home, &format!("--match 1 --save save {FIRST_WINS}"));
    let mut ana = server.join(&home, "Ana");
    let mut bo = server.join(&home, "Bo");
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
    let home = Home::new();
    let server = Server::start(&Home::new(), "");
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

/// A host on a sample, and a home with the key to its seats.
fn reopened(sample: &str, flags: &str) -> (Home, Server) {
    let home = Home::holding(sample.replace("\"port\": 7021", "\"port\": 0"));
    home.write_data("keys.json", include_str!("samples/keys-v1.json"));
    let server = Server::start(&home, &format!("--save save {flags}"));
    (home, server)
}

#[test]
fn the_sample_of_a_hosted_match_opens_with_its_secret_bet() {
    let (home, server) = reopened(include_str!("samples/shared-table-v3.json"), "");
    let mut bo = server.join(&home, "Bo");
    assert_eq!(
        bo.state["match"]["places"][1],
        json!({"place": 2, "seat": 5, "name": "Bolt", "credits": 1135, "wins": 0})
    );
    let mut ana = server.join(&home, "Ana");
    bo.write("bet 10");
    let ana = ana.send("bet 10");
    assert_eq!(json!([ana["match"]["played"], ana["hands"][0]["bet"]]), json!([1, 50]));
}

#[test]
fn a_match_saved_in_mid_round_goes_on_and_its_rematch_keeps_the_table_but_for_the_flags() {
    let sample = include_str!("samples/shared-table-v3-mid-round.json");
    let (home, server) = reopened(sample, "--match 7 --h17");
    let mut ana = server.join(&home, "Ana");
    assert_eq!(json!([ana.state["hands"][0]["bet"], ana.state["match"]["rounds"]]), json!([50, 2]));
    ana.write("stand");
    let mut bo = server.join(&home, "Bo");
    finish(&mut bo, "bet 10");
    assert!(ana.read());
    assert_eq!(ana.state["match"]["places"], bo.state["match"]["places"]);

    bo.write("bet 10");
    assert_eq!(ana.send("bet 10")["match"]["rounds"], 7);
    let late = server.join(&home, "Cy").state.clone();
    let rules = json!([late["rules"]["decks"], late["rules"]["h17"], late["match"]["place"]]);
    assert_eq!(rules, json!([2, true, null]));
    assert_eq!(late["seats"][3]["name"], "Bolt");
}

#[test]
fn the_sample_of_a_rematch_opens_with_its_wins_and_a_result_that_is_owed() {
    let (home, server) = reopened(include_str!("samples/shared-table-v4.json"), "");
    let output = server.visit(&home, "--plain --name Ana", "").output;
    assert_says(&output, &["2 decks", "Bolt wins the match!", "Wins: Bolt 1."]);
}

#[test]
fn the_sample_of_a_second_table_owes_a_result_to_a_guest_and_a_seat_to_its_host() {
    let sample = include_str!("samples/shared-table-v5.json");
    let (home, server) = reopened(sample, "");
    let bo = server.visit(&home, "--json --name Bo", "quit").last_answer();
    assert_eq!(json!([bo["credits"], bo["match"]["place"], bo["actions"]]), json!([1105, 1, []]));
    assert_eq!(record(&home), json!([1, 1, 1]));

    let keyless = Home::holding(sample.replace("\"port\": 7021", "\"port\": 0"));
    let output = run_in(keyless.folder(), "host --listen 127.0.0.1:0 --save save", "").output;
    assert_says(&output, &["You are Ana, in seat 1."]);
}

#[test]
fn the_sample_of_a_match_at_home_opens_at_its_hand() {
    let home = Home::new();
    home.write_data("match.json", include_str!("samples/match-v1.json"));
    let output = run_in(home.folder(), "--match 15", "history").output;
    assert_says(&output, &["2 decks", "match goes on", "Bet 30.", "after 1 of 3 rounds"]);

    home.write_data("match.json", include_str!("samples/match-v1.json").replacen("You", "Eve", 1));
    assert_says(&run_in(home.folder(), "--match 15", "").output, &["saved match is damaged"]);
}

#[test]
fn the_samples_of_a_players_record_open_whole() {
    let samples = [
        (include_str!("samples/player-v1.json"), "Matches: 7 played, 2 won"),
        (include_str!("samples/player-v2.json"), "Matches: 8 played"),
        (include_str!("samples/player-v3.json"), "Matches: 8 played"),
    ];
    for (sample, record) in samples {
        let home = Home::new();
        home.write_data("player.json", sample);
        let output = run_in(home.folder(), "", script("friends, join")).output;
        assert_says(&output, &[record, "Enter for Ana."]);
    }
}

#[test]
fn a_host_who_practises_saves_nothing() {
    let home = Home::new();
    let output = run_in(home.folder(), "host --listen 127.0.0.1:0 --seed 1", "quit").output;
    assert_says(&output, &["in seat 1"]);
    assert!(!home.data("").exists());
}

#[test]
fn whoever_comes_back_to_a_result_that_they_have_heard_is_not_told_it_again() {
    let home = Home::new();
    let server = Server::start(&home, &format!("--match 1 --computers 1 {FIRST_WINS}"));
    let visit = |commands| server.visit(&home, "--plain --name Ana", &script(commands)).output;
    assert_says(&visit("500, stand, quit"), &["Ana wins the match!"]);
    assert!(!visit("quit").contains("wins the match"));
}

#[test]
fn a_host_gets_their_own_seat_back_beside_a_guest_who_shares_their_key() {
    let sample = include_str!("samples/shared-table-v3.json").replace("Bo\"", "Guest\"");
    let home = Home::holding(sample.replace("\"port\": 7021", "\"port\": 0"));
    home.write_data("keys.json", include_str!("samples/keys-v1.json"));
    let output = run_in(home.folder(), "host --listen 127.0.0.1:0 --save save", "").output;
    assert_says(&output, &["You are Ana, in seat 1."]);
}

#[test]
fn plain_mode_says_when_one_went_out_and_then_only_the_result() {
    let flags = "--match 15 --seed 1 --stack '10 9 8 7 10 6 9 10 10 10 10 9 8 7 10 6 9 10 10 10'";
    let output = run(flags, script("500, stand, 500, stand")).output;
    let (_, rest) = output.split_once("You are out in round 2.").unwrap();
    assert_says(rest, &["wins the match!"]);
    assert!(!rest.contains("Dealer"), "{rest}");
}

#[test]
fn whoever_comes_back_to_a_finished_match_has_the_credits_that_they_ended_it_with() {
    let home = Home::new();
    let mut server =
        Server::start(&home, &format!("--match 1 --computers 1 --seed 1 {FIRST_WINS}"));
    server.visit(&home, "--json --name Ana", &script("bet 100, stand, quit"));
    server.expect_log("Ana");
    let mut ana = server.join(&home, "Ana");
    let state = &ana.state;
    assert_eq!(json!([state["match"]["over"], state["credits"]]), json!([true, 1100]));
    assert_eq!(state["seats"][0]["credits"], 1100);
    assert_eq!(ana.send("bet 10")["credits"], 990);
}
