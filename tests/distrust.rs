//! A shared table trusts nobody. Every peer here is one that the test itself starts, on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener};
use std::thread;

use crate::support::{Home, Server, assert_says, first_caller, next_command, peak_kilobytes, run};

#[test]
fn junk_a_huge_line_and_a_silent_crowd_neither_stop_play_nor_keep_anyone_out() {
    let home = Home::new();
    let server = Server::start(&home, "--seed 1");
    let mut ana = server.join(&home, "Ana");
    let _crowd: Vec<_> = (0..80).map(|_| server.connect()).collect();
    for junk in
        [&b"\xff\x00\n"[..], b"{}\n", b"\n", b"{\"version\":7}\n", b"GET / HTTP/1.1\r\n\r\n"]
    {
        let mut caller = server.connect();
        let mut answer = Vec::new();
        caller.write_all(junk).unwrap();
        let _ = caller.read_to_end(&mut answer);
        assert!(answer.is_empty());
    }
    let mut caller = server.connect();
    let megabyte = vec![b'9'; 1_000_000];
    assert!((0..100).try_for_each(|_| caller.write_all(&megabyte)).is_err());

    assert_eq!(ana.send("bet 5").get("error"), None);
    while ana.state["phase"] != "bet" {
        ana.send(next_command(&ana.state));
    }
    assert_eq!(server.join(&home, "Bo").state["seat"], 2);
    assert!(peak_kilobytes(&server.child).is_none_or(|peak| peak < 50_000));
}

#[cfg(unix)]
#[test]
fn a_guest_that_has_stopped_holds_up_no_one_is_noticed_and_comes_back() {
    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let mut server = Server::start(&home, "--seed 1 --clock 1 --computers 2");
    let mut ana = server.join(&home, "Ana");
    let mut bo = server.join(&home, "Bo");
    kill_process(Pid::from_child(&bo.child), Signal::STOP).unwrap();
    for _ in 0..300 {
        ana.send(next_command(&ana.state));
    }
    server.expect_log("Bo has lost the connection");
    kill_process(Pid::from_child(&bo.child), Signal::CONT).unwrap();
    server.expect_log("Bo is back");
    assert_eq!(bo.send("reset")["seat"], 2);
}

#[test]
fn a_guest_survives_a_host_that_sends_junk() {
    let cases: [(&[u8], &str); 3] = [
        (b"\x1b[2J\x07 junk\n", "not a table of this game"),
        (b"{\"Farewell\":\"OtherVersion\"}\n", "an older one. They must update"),
        (b"{\"Farewell\":\"OtherVersion\"}\n\"HostIsNewer\"\n", "a newer one. You must update"),
    ];
    for (answer, cause) in cases {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let host = thread::spawn(move || {
            let mut guest = first_caller(listener);
            guest.write_all(answer).unwrap();
            let _ = guest.shutdown(Shutdown::Write);
            let _ = guest.read_to_end(&mut Vec::new());
        });
        let ended = run(&format!("join {address}/AAAAA.AAAAA.AAAAA"), "");
        assert_eq!(ended.status, Some(1));
        assert_says(&ended.errors, &[cause]);
        assert!(!ended.errors.contains('\x1b'));
        host.join().unwrap();
    }
}
