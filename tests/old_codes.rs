//! Files from before encryption, whose ten-symbol codes have crossed the network in the clear.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, Server, all_of, assert_says, command, exit_of, run_in, script};

const OLD_CODE: &str = "2Y9FT83WV9";

const SAMPLES: [&str; 6] = [
    include_str!("samples/shared-table-v1.json"),
    include_str!("samples/shared-table-v2.json"),
    include_str!("samples/shared-table-v3.json"),
    include_str!("samples/shared-table-v3-mid-round.json"),
    include_str!("samples/shared-table-v4.json"),
    include_str!("samples/shared-table-v5.json"),
];

fn holding(sample: &str) -> Home {
    Home::holding(sample.replace("\"port\": 7021", "\"port\": 0"))
}

fn code_of(server: &Server) -> String {
    server.invitation.split_once('/').unwrap().1.replace('.', "")
}

/// What Bo finds at the table, with the keys in that folder.
fn found_by_bo(server: &Server, home: &Home) -> Value {
    let state = server.join(home, "Bo").state.clone();
    json!(["seat", "credits", "hands", "match"].map(|field| &state[field]))
}

#[test]
fn an_old_table_gets_a_new_code_once_and_its_host_is_told_until_a_friend_has_come() {
    for sample in SAMPLES {
        let home = holding(sample);
        let codes = [(); 2].map(|()| {
            let mut server = Server::start(&home, "--save save");
            server.expect_log("need this new invitation");
            code_of(&server)
        });
        assert_eq!((codes[0].len(), &codes[0]), (15, &codes[1]));
        assert!(!String::from_utf8(home.read("save")).unwrap().contains(OLD_CODE));
    }
}

#[test]
fn a_friend_gets_by_name_what_their_key_got_them_and_then_the_name_is_theirs_alone() {
    for sample in SAMPLES {
        let lengthen = |file: &str| file.replace(OLD_CODE, "2Y9FT83WV9AAAAA");
        let at_bos = Home::new();
        at_bos.write_data("keys.json", lengthen(include_str!("samples/keys-v1.json")));
        let unchanged = holding(&lengthen(sample));
        let by_key = found_by_bo(&Server::start(&unchanged, "--save save"), &at_bos);

        let home = holding(sample);
        drop(Server::start(&home, "--save save"));
        let at_bos = Home::new();
        assert_eq!(found_by_bo(&Server::start(&home, "--save save"), &at_bos), by_key);

        let server = Server::start(&home, "--save save");
        assert_says(&server.visit(&Home::new(), "--name Bo", "").errors, &["someone else's"]);
        assert_eq!(found_by_bo(&server, &at_bos)[0], by_key[0]);
    }
}

#[test]
fn a_result_that_an_old_table_owes_is_told_once() {
    let home = holding(include_str!("samples/shared-table-v5.json"));
    let server = Server::start(&home, "--save save");
    let at_bos = Home::new();
    let is_told =
        || server.visit(&at_bos, "--name Bo", "quit").output.contains("Bo wins the match");
    assert_eq!([is_told(), is_told()], [true, false]);
}

#[test]
fn the_sample_of_a_table_with_a_new_code_gives_away_only_the_name_that_is_unclaimed() {
    let home = holding(include_str!("samples/shared-table-v6.json"));
    let server = Server::start(&home, "--save save");
    assert_says(&server.visit(&Home::new(), "--name Ana", "").errors, &["someone else's"]);
    assert_says(&server.visit(&Home::new(), "--name Bo", "").output, &["Bo wins the match"]);
}

#[test]
fn old_keys_open_without_complaint_and_offer_no_rejoin() {
    for keys in [include_str!("samples/keys-v1.json"), include_str!("samples/keys-v2.json")] {
        let home = Home::new();
        home.write_data("keys.json", keys);
        let said = run_in(home.folder(), "", script("friends, quit")).output.to_lowercase();
        assert!(!said.contains("rejoin") && !said.contains("keys"), "{said}");
        assert_eq!(std::fs::read_to_string(home.data("keys.json")).unwrap(), keys);
    }
}

#[test]
fn an_unclaimed_name_is_not_given_to_someone_whose_own_only_needs_a_number() {
    let sample = include_str!("samples/shared-table-v2.json");
    let home = holding(&sample.replace("Ana", "pi").replace("Bo\"", "pi2\""));
    let server = Server::start(&home, "--save save");
    let _first = server.join(&Home::new(), "pi");
    let elsewhere = Home::new();
    let mut join = command(elsewhere.folder(), &format!("join {}", server.invitation));
    let mut newcomer = join.env("USER", "pi").stdin(Stdio::null()).spawn().unwrap();
    assert_says(&all_of(newcomer.stdout.take().unwrap()).result(), &["You are pi3,"]);
    exit_of(&mut newcomer);
}
