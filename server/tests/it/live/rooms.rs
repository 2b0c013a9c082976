//! Rooms on one server.

use std::{fs, thread, time::Duration};

use brickfall_live::protocol::{Name, Request, Setup, TICK};
use serde_json::Value;

use super::{Page, duel, public_rooms, start};
use crate::support::{Browser, Db, Postgres, Server, eventually};

#[test]
fn two_guests_play_a_duel_through_a_reload_and_then_a_rematch() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (ann, bob) = (server.browser(), server.browser());
    let (code, [anns, bobs]) = duel(&ann, &bob, 1);
    assert_eq!(anns.read(|client| client.room().unwrap().owner), anns.read(|client| client.me()));
    bobs.is_seen_by(&anns);

    // Bob's only cookie is the one that his upgrade set.
    let me = bobs.read(|client| client.me());
    drop(bobs);
    let bobs = Page::join(&bob, &code.to_lowercase());
    bobs.until_playing(1);
    assert_eq!(bobs.read(|client| client.me()), me);
    anns.lose(1);
    assert_eq!([anns.outcome().winner, bobs.outcome().winner], [me; 2]);
    start(&[anns, bobs], 2);
    assert_eq!((db.count("players"), db.count("matches")), (0, 0));
}

#[test]
fn a_room_is_listed_while_it_is_public() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (ann, stranger) = (server.player("Ann"), server.browser());
    let code = ann.create_room();
    let page = Page::join(&ann, &code);
    assert_eq!(public_rooms(&stranger), []);
    page.request(Request::Setup(Setup { is_public: true, ..Setup::default() }));
    eventually("it is listed", || !public_rooms(&stranger).is_empty());
    let listing = public_rooms(&stranger).remove(0);
    assert_eq!((listing.code.to_string(), listing.owner, listing.players), (code, Name::Chosen("Ann".into()), 1));
    page.request(Request::Setup(Setup::default()));
    eventually("it is private again", || public_rooms(&stranger).is_empty());
}

#[test]
fn the_servers_bots_play_and_the_metrics_count_their_seats() {
    let db = Db::sqlite();
    let mut server = Server::with(&db, &["--metrics-addr", "127.0.0.1:0"]);
    let (ann, metrics) = (server.browser(), Browser::new(&server.announced("Metrics are")));
    let page = Page::join(&ann, &ann.create_room());
    [Request::AddBot(4), Request::AddBot(6), Request::Ready(true)].into_iter().for_each(|it| page.request(it));
    page.until("a bot has cleared a line", |client| {
        client.round().is_some_and(|it| it.seat(2).game().summary().lines > 0)
    });

    let shows = |lines: &[&str]| {
        let report = metrics.get("/metrics").ok();
        lines.iter().all(|line| report.contains(&format!("\nbrickfall_{line}")))
    };
    assert!(shows(&["rooms 1\n", "seats 3\n", "sockets 1\n", "late_ticks_total "]));
    server.signal("STOP");
    thread::sleep(Duration::from_millis(4 * TICK));
    server.signal("CONT");
    eventually("the stall has made a tick late", || !shows(&["late_ticks_total 0\n"]));
    // One of the two is the one that asks.
    drop(ann);
    eventually("the socket is the last connection", || shows(&["connections 2\n"]));
    page.request(Request::Stop);
    page.outcome();
    drop(page);
    eventually("nobody is left", || shows(&["rooms 1\n", "seats 0\n", "sockets 0\n", "connections 1\n"]));
}

#[test]
fn rooms_work_while_the_database_is_away() {
    let postgres = Postgres::private();
    let db = Db::on(postgres.clone());
    let server = Server::start(&db);
    let ann = server.player("Ann");
    postgres.crash();
    let (_, [anns, bobs]) = duel(&ann, &server.browser(), 1);
    anns.is_seen_by(&bobs);
}

#[test]
fn a_site_with_live_play_off_has_none_of_its_routes() {
    let db = Db::sqlite();
    let site = db.folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("site.toml"), "title = 'Quiet'\nlive = false").unwrap();
    let server = Server::with(&db, &["--site", site.to_str().unwrap()]);
    for (method, route) in [("POST", "rooms"), ("GET", "rooms"), ("GET", "rooms/K7M2QX/socket"), ("GET", "queue")] {
        server.browser().api(method, route, Value::Null).is_problem(404, "not-found", "no live play");
    }
}
