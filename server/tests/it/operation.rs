//! Starting, watching and stopping a server.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::Path,
};

use brickfall_app::model::api::Recovery;
use brickfall_engine::Mode;
use serde_json::{Value, json};

use crate::support::{Browser, Db, Postgres, Server, brickfall, eventually, fails};

on_both_databases!(a_database_from_a_newer_release_is_refused_untouched, logs_are_structured_and_hold_no_secrets);

#[track_caller]
fn refuses_to_start(address: &str, database: &str, words: &str) {
    let message = fails(brickfall().env("BRICKFALL_ADDR", address).env("BRICKFALL_DATABASE", database));
    assert!(message.lines().count() == 1 && message.contains(words) && !message.contains("hunter2"), "{message}");
}

#[test]
fn a_server_that_cannot_start_says_why_in_one_line() {
    let db = Db::sqlite();
    let running = Server::start(&db);
    refuses_to_start(&running.address, &db.address, &format!("cannot listen on {}", running.address));

    let path = |name| db.folder.path().join(name).display().to_string();
    fs::write(path("notes.txt"), "These notes are not a database, and must stay as they are.").unwrap();
    let any = "127.0.0.1:0";
    refuses_to_start(any, &path("missing/a.db"), "missing/a.db: its folder does not exist");
    refuses_to_start(any, &path(""), "it is a folder");
    refuses_to_start(any, &path("notes.txt"), "not a database");
    refuses_to_start(any, "mysql://ann:hunter2@localhost/a", "unknown kind of database \"mysql\"");
    assert!(fs::read_to_string(path("notes.txt")).unwrap().ends_with("as they are."));
}

#[test]
fn an_address_without_a_host_and_a_port_gets_an_example() {
    for address in ["3000", ":3000", "localhost", "http://localhost:3000"] {
        assert!(fails(brickfall().args(["--addr", address])).contains("such as 127.0.0.1:3000"), "{address}");
    }
}

#[test]
fn a_server_behind_a_proxy_names_its_public_address_and_no_way_round_the_proxy() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--base-url", "https://arcade.test/games"]);
    server.browser().get("/healthz").ok();
    let output = server.output();
    assert!(output.contains("https://arcade.test/games/\n") && !output.contains("0.0.0.0"), "{output}");
}

#[test]
fn a_server_on_every_interface_names_each_address_of_its_machine() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--addr", "0.0.0.0:0"]);
    server.browser().get("/healthz").ok();
    let port = server.address.strip_prefix("localhost:").unwrap();
    let own = if_addrs::get_if_addrs().unwrap().into_iter().filter(|own| own.is_oper_up() && !own.is_loopback());
    let line = |own: if_addrs::Interface| format!("Other devices can open http://{}:{port}/ ({})", own.ip(), own.name);
    let expected: Vec<_> = own.filter(|own| own.ip().is_ipv4()).map(line).collect();
    let output = server.output();
    assert_eq!(output.lines().filter(|line| line.starts_with("Other devices")).collect::<Vec<_>>(), expected);
    assert_eq!(output.contains("No network was found"), expected.is_empty(), "{output}");
}

fn a_database_from_a_newer_release_is_refused_untouched(db: &Db) {
    Server::start(db).player("Ann");
    db.sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 3");
    let before = db.contents();
    refuses_to_start("127.0.0.1:0", &db.address, "from a newer release");
    assert_eq!((db.contents(), db.sql("SELECT MAX(version) FROM _sqlx_migrations")), (before, vec!["999".to_owned()]));
}

fn logs_are_structured_and_hold_no_secrets(db: &Db) {
    let server = Server::with(db, &["--log-format", "json", "--log-level", "debug"]);
    let ann = server.player("Annabel");
    let game = ann.game(Mode::Classic, 1);
    ann.submit(&game).ok();
    let code = ann.api("POST", "me/recovery-code", Value::Null).json::<Recovery>().code;
    ann.api("POST", "me/recover", json!({"code": code})).ok();
    ann.rename("").is_problem(422, "name-empty", "");

    let output = server.output();
    let lines: Vec<Value> = output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    assert!(lines.iter().any(|line| line["message"] == "saved a game" && line["mode"] == "classic"), "{output}");
    assert!(lines.iter().any(|line| line["problem"] == "name-empty" && line["route"] == "/api/v1/me"), "{output}");
    for secret in [&ann.cookie().unwrap()["brickfall=".len()..], &code, &game.ticket, "Annabel", "hunter2"] {
        assert!(!output.contains(secret), "{output}");
    }
}

#[test]
fn metrics_have_an_address_of_their_own() {
    let db = Db::sqlite();
    let mut server = Server::with(&db, &["--metrics-addr", "127.0.0.1:0"]);
    server.browser().play(Mode::Ultra, 1);
    let report = Browser::new(&server.announced("Metrics are")).get("/metrics").ok();
    for line in [
        r#"brickfall_games_total{mode="ultra"} 1"#,
        r#"brickfall_requests_total{route="/api/v1/scores",status="200"} 1"#,
        "brickfall_database_up 1",
    ] {
        assert!(report.lines().any(|reported| reported == line), "{line} in {report}");
    }
}

#[cfg(unix)]
#[test]
fn a_request_in_flight_is_answered_before_the_server_stops() {
    let db = Db::sqlite();
    let mut server = Server::start(&db);
    let body = json!(server.browser().game(Mode::Classic, 1)).to_string();
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let head = "POST /api/v1/scores HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nExpect: 100-continue";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.ask_to_stop();
    eventually("it stops listening", || TcpStream::connect(&server.address).is_err());
    let mut answer = String::new();
    stream.write_all(body.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.wait().success());
    assert_eq!(db.count("games"), 1);
}

#[test]
fn the_game_is_served_while_the_database_is_away_and_all_returns_with_it() {
    let postgres = Postgres::private();
    let db = Db::on(postgres.clone());
    let server = Server::start(&db);
    let ann = server.player("Annabel");
    ann.get("/healthz").ok();

    postgres.crash();
    ann.get("/healthz").is_problem(503, "database", "unavailable");
    let page = ann.get("/").ok();
    assert!(page.contains(r#"data-state="loading""#) && page.contains(r#""settings":null"#));
    let game = ann.game(Mode::Classic, 1);
    let answer = ann.submit(&game);
    answer.is_problem(503, "database", "unavailable");
    assert_ne!(answer.header("retry-after"), "");
    assert_eq!(ann.get("/scores/classic/").status, 503);
    refuses_to_start("127.0.0.1:0", &db.address, "cannot use the database postgres://127.0.0.1");

    postgres.start();
    eventually("it is healthy", || ann.get("/healthz").status == 200);
    ann.submit(&game).ok();
    eventually("the page knows its player again", || ann.get("/").ok().contains("Annabel"));
}

#[test]
fn a_server_is_unhealthy_once_its_database_has_another_key() {
    let db = Db::postgres();
    let server = Server::start(&db);
    db.sql("UPDATE keys SET secret = 'of another database'");
    server.browser().get("/healthz").is_problem(503, "database", "unavailable");
}

#[cfg(unix)]
#[test]
fn the_limit_on_open_files_is_raised_and_reaching_it_is_logged() {
    let db = Db::sqlite();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-ec", r#"ulimit -S -n 40; ulimit -H -n 100; exec "$0" "$@""#]).arg(brickfall().get_program());
    let server = Server::from(limited, &db, &[]);
    assert!(server.output().contains("raised the limit on open files from 40 to 100"), "{}", server.output());
    let connect = |_| TcpStream::connect(&server.address).unwrap();
    let mut idle: Vec<_> = (0..50).map(connect).collect();
    server.browser().get("/healthz").ok();

    idle.extend((0..50).map(connect));
    eventually("it says so", || server.output().contains("new connections have to wait: Too many open files"));
    drop(idle);
    server.browser().get("/healthz").ok();
}

/// After a deliberate change, run this with `BRICKFALL_UPDATE_SNAPSHOTS=1`.
#[test]
fn the_openapi_document_is_the_one_in_the_docs() {
    let db = Db::sqlite();
    let served: Value = Server::start(&db).browser().get("/api/v1/openapi.json").json();
    let snapshot = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/openapi.json");
    if std::env::var_os("BRICKFALL_UPDATE_SNAPSHOTS").is_some() {
        fs::write(&snapshot, format!("{served:#}\n")).unwrap();
    }
    assert_eq!(served, serde_json::from_slice::<Value>(&fs::read(snapshot).unwrap()).unwrap());
}
