//! What protects a server on the internet: origins, cookies, rates and timeouts.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use brickfall_app::model::api::Submission;
use brickfall_engine::Mode;

use crate::support::{Browser, Db, Server, eventually};

fn is_admitted(browser: &Browser) -> bool {
    browser.ask_for_ticket(Mode::Classic).status == 200
}

#[test]
fn a_write_from_another_sites_page_is_refused() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--base-url", "http://arcade.test/"]);
    let ann = server.player("Ann");
    let foreign = [
        ("origin", "http://other.test"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("sec-fetch-site", "cross-site"),
    ];
    for (name, value) in foreign {
        let answer = ann.with(name, value).with("x-forwarded-host", "other.test").rename("Mallory");
        answer.is_problem(403, "cross-origin", "another site");
        assert_eq!(answer.header("set-cookie"), "");
    }
    assert_eq!(ann.me().name.as_deref(), Some("Ann"));
    let own = format!("http://{}", server.address);
    for (name, value) in [("origin", own.as_str()), ("origin", "http://arcade.test"), ("sec-fetch-site", "same-origin")]
    {
        ann.with(name, value).rename("Ann").ok();
    }
}

#[test]
fn the_cookie_is_renewed_by_visits_and_secure_behind_https() {
    let db = Db::sqlite();
    let attributes = |options: &[&str]| {
        let server = Server::with(&db, options);
        let browser = server.browser().with("x-forwarded-proto", "https");
        let set = browser.ask_for_ticket(Mode::Classic).header("set-cookie").to_owned();
        assert_eq!(browser.get("/").header("set-cookie"), set);
        set.split_once("; ").unwrap().1.to_owned()
    };
    assert_eq!(attributes(&[]), "HttpOnly; SameSite=Lax; Path=/; Max-Age=34560000");
    assert_eq!(
        attributes(&["--trusted-proxy", "127.0.0.1"]),
        "HttpOnly; SameSite=Lax; Secure; Path=/; Max-Age=34560000"
    );
    assert!(attributes(&["--base-url", "https://arcade.test/games"]).contains("; Secure; Path=/games/;"));
}

#[test]
fn a_sub_path_works_whether_or_not_the_proxy_removes_it() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--base-url", "http://arcade.test/games/"]);
    let browser = server.browser();
    for path in ["/", "/play/sprint/", "/api/v1/scores/sprint?limit=1", "/healthz"] {
        assert_eq!(browser.get(&format!("/games{path}")).ok(), browser.get(path).ok());
    }
    assert_eq!(browser.get("/games").header("location"), "./games/");
}

#[test]
fn a_player_over_the_limit_waits_while_others_at_the_address_play_on() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--player-rate-limit", "1", "--address-rate-limit", "4"]);
    let eager = server.player("Eager");
    let game = eager.game(Mode::Classic, 1);
    for _ in 0..5 {
        let answer = eager.submit(&game);
        answer.is_problem(429, "rate-limited", "1 writes a minute from one player");
        assert!((1..=61).contains(&answer.header("retry-after").parse().unwrap()));
    }
    let large = Submission { replay: "A".repeat(600_000), ..game };
    eager.submit(&large).is_problem(429, "rate-limited", "one player");
    assert_eq!(db.count("games"), 0);
    eager.get("/scores/classic/").ok();
    assert!(is_admitted(&server.browser()));
}

#[test]
fn forwarded_addresses_count_only_behind_a_named_proxy() {
    let db = Db::sqlite();
    let admitted = |proxy: &str, senders: [&str; 5]| {
        let server = Server::with(&db, &["--address-rate-limit", "1", "--trusted-proxy", proxy]);
        senders.map(|sender| is_admitted(&server.browser().with("x-forwarded-for", sender)))
    };
    let senders = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1", "2001:db8::1", "2001:db8::2"];
    assert_eq!(admitted("192.0.2.200", senders), [true, false, false, false, false]);
    assert_eq!(admitted("192.0.2.200,127.0.0.0/8", senders), [true, true, false, true, false]);
}

#[test]
fn the_host_is_warned_once_of_a_proxy_whose_visitors_share_a_limit() {
    let db = Db::sqlite();
    let warnings = |options: &[&str], header| {
        let server = Server::with(&db, options);
        assert!((0..2).all(|_| is_admitted(&server.browser().with(header, "192.0.2.1"))));
        ["not named by --trusted-proxy", "sent no X-Forwarded-For"].map(|words| server.output().matches(words).count())
    };
    let trust = ["--trusted-proxy", "127.0.0.1"];
    assert_eq!([warnings(&[], "x-forwarded-for"), warnings(&trust, "x-real-ip")], [[1, 0], [0, 1]]);
    assert_eq!([warnings(&trust, "x-forwarded-for"), warnings(&[], "x-other")], [[0, 0]; 2]);
}

#[test]
fn slow_clients_are_cut_off() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--client-timeout", "1"]);
    let unfinished =
        ["", "GET / HTTP/1.1\r\nHost:", "POST /api/v1/scores HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"];
    let streams = unfinished.map(|request| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    });
    let [.., stalled_body] = streams.map(|mut stream| {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).expect("the server closes the connection");
        answer
    });
    assert!(stalled_body.starts_with("HTTP/1.1 408") && stalled_body.contains("limit of 1 s"), "{stalled_body}");
}

#[test]
fn a_client_that_stops_reading_is_cut_off() {
    let db = Db::sqlite();
    let mut server = Server::with(&db, &["--client-timeout", "1", "--metrics-addr", "127.0.0.1:0"]);
    let metrics = server.announced("Metrics are");
    // More pages than the sockets' buffers hold, and none of them is read.
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.write_all("GET / HTTP/1.1\r\nHost: x\r\n\r\n".repeat(1000).as_bytes()).unwrap();
    stream.peek(&mut [0]).unwrap();
    let mut report = String::new();
    eventually("only the metrics' own connection is open", || {
        report = Browser::new(&metrics).get("/metrics").ok();
        report.contains("brickfall_connections 1\n")
    });
    assert!(!report.contains(r#"{route="site",status="200"} 1000"#), "the server never had to wait");
}

#[test]
fn stalled_uploads_beyond_their_share_of_memory_are_told_to_come_back() {
    for (sent, places) in [(66_000, 32), (9_000, 256)] {
        let db = Db::sqlite();
        let server = Server::start(&db);
        let head = "POST /api/v1/scores HTTP/1.1\r\nHost: x\r\nContent-Length: 200000\r\n\r\n";
        let upload = |_| {
            let mut stream = TcpStream::connect(&server.address).unwrap();
            stream.write_all(&[head.as_bytes(), &vec![b' '; sent]].concat()).unwrap();
            stream
        };
        let _uploads: Vec<_> = (0..=places).map(upload).collect();
        eventually("one is turned away", || server.output().contains(r#"status=503 problem="busy""#));
        server.browser().play(Mode::Classic, 1);
        assert_eq!(server.output().matches("busy").count(), 1);
    }
}
