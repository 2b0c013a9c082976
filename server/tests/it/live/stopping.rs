//! SIGTERM.

use brickfall_live::protocol::Reason;
use serde_json::Value;

use super::{Page, Seeker, duel, paired, reason, sharing, start};
use crate::support::{Db, Redis, Server};

/// Longer than a test waits for anything.
const PATIENT: [&str; 1] = ["--shutdown-wait=3600"];

#[test]
fn with_no_round_under_way_it_tells_everyone_and_stops_at_once() {
    let db = Db::sqlite();
    let mut server = Server::with(&db, &PATIENT);
    let ann = server.browser();
    let (page, seeker) = (Page::join(&ann, &ann.create_room()), Seeker::waiting(&server.player("Bob")));
    server.ask_to_stop();
    assert_eq!([page.reason(), reason(seeker.0)], [Reason::Stopped, Reason::Unavailable]);
    assert!(server.wait().success());
}

#[test]
fn a_round_under_way_finishes_and_no_other_begins() {
    let db = Db::sqlite();
    let mut server = Server::with(&db, &PATIENT);
    let bob = server.browser();
    let (code, [anns, bobs]) = duel(&server.browser(), &bob, 2);
    server.ask_to_stop();
    anns.until_room("it is told", |room| room.is_stopping);
    bob.api("POST", "rooms", Value::Null).is_problem(503, "busy", "shutting down");
    bob.get("/healthz").is_problem(503, "busy", "shutting down");

    drop(bobs);
    let bobs = Page::join(&bob, &code);
    bobs.lose(1);
    assert_eq!([anns.reason(), bobs.reason()], [Reason::Stopped; 2]);
    let outcome = anns.outcome();
    assert!(outcome.is_cut_short && outcome.standings[0].wins == 1, "{outcome:?}");
    assert!(server.wait().success());
}

#[test]
fn a_rated_match_that_ends_meanwhile_is_saved() {
    let db = Db::sqlite();
    let mut server = Server::with(&db, &PATIENT);
    let (_, pages) = paired([&server.player("Ann"), &server.player("Bob")]);
    start(&pages, 1);
    pages[1].lose(1);
    pages[1].until_playing(2);
    server.ask_to_stop();
    pages[1].until_room("it is told", |room| room.is_stopping);
    pages[1].lose(2);
    assert!(pages[0].outcome().replay.is_some() && server.wait().success());
    assert_eq!(db.sql("SELECT winner, was_left FROM matches"), ["0|0"]);
}

#[test]
fn the_end_of_the_wait_or_a_second_signal_cuts_a_match_short_unrated() {
    for (wait, is_asked_twice) in [("--shutdown-wait=0", false), (PATIENT[0], true)] {
        let db = Db::sqlite();
        let mut server = Server::with(&db, &[wait]);
        let (_, pages) = paired([&server.player("Ann"), &server.player("Bob")]);
        start(&pages, 1);
        server.ask_to_stop();
        if is_asked_twice {
            pages[0].until_room("it is told", |room| room.is_stopping);
            server.ask_to_stop();
        }
        assert_eq!(pages.map(|page| page.reason()), [Reason::Stopped; 2]);
        assert!(server.wait().success());
        assert_eq!(db.count("matches"), 0);
    }
}

#[test]
fn its_rooms_end_on_every_server_and_its_players_go_on_in_the_others_rooms() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [mut leaving, staying] = sharing(&db, &redis);
    let idle = Page::join(&staying.browser(), &leaving.browser().create_room());
    let bob = leaving.browser();
    let (code, [anns, bobs]) = duel(&staying.browser(), &bob, 1);
    leaving.ask_to_stop();
    assert_eq!([idle.reason(), bobs.reason()], [Reason::Stopped, Reason::Unavailable]);
    assert!(leaving.wait().success());
    let bobs = Page::join(&bob.at(&staying.address), &code);
    bobs.until_playing(1);
    bobs.is_seen_by(&anns);
    paired([&staying.player("Cy"), &staying.player("Di")]);
}
