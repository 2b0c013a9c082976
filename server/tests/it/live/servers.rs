//! Several servers, with Redis between them.

use brickfall_live::protocol::{Reason, Request, Setup};
use serde_json::Value;

use super::{Page, Seeker, duel, paired, public_rooms, reason, sharing, start};
use crate::support::{Db, Redis, Server, brickfall, eventually, fails, free_port};

#[test]
fn a_public_room_is_listed_joined_and_played_from_another_server() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [first, second] = sharing(&db, &redis);
    let (code, [anns, bobs]) = duel(&first.browser(), &second.browser(), 1);
    anns.request(Request::Setup(Setup { is_public: true, ..Setup::default() }));
    eventually("it is listed", || public_rooms(&second.browser()).iter().any(|room| room.code.to_string() == code));
    anns.is_seen_by(&bobs);
    bobs.lose(1);
    assert_eq!(bobs.outcome().winner, anns.read(|client| client.me()));
    assert_eq!(Page::insist(&second.browser(), "ZZZZZZ").err(), Some(Reason::NoRoom));
}

#[test]
fn when_a_server_dies_its_matches_end_unrated_and_the_rest_go_on() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [doomed, survivor] = sharing(&db, &redis);
    let (ann, bob, di) = (doomed.player("Ann"), survivor.player("Bob"), doomed.browser());
    let (lost, rated) = paired([&ann, &bob]);
    start(&rated, 1);
    let (kept, [cys, _]) = duel(&survivor.browser(), &di, 1);
    let seeker = Seeker::waiting(&survivor.player("Ed"));
    drop(doomed);

    let dis = Page::join(&di.at(&survivor.address), &kept);
    dis.until_playing(1);
    dis.is_seen_by(&cys);
    assert_eq!(rated[1].reason(), Reason::Lost);
    let ann = ann.at(&survivor.address);
    assert_eq!(Page::insist(&ann, &lost).err(), Some(Reason::Lost));
    assert_eq!(db.count("matches"), 0);

    // The queue was the dead server's too.
    assert_eq!(reason(seeker.0), Reason::Unavailable);
    paired([&ann, &bob]);
}

#[test]
fn a_round_goes_on_through_a_restart_of_redis() {
    let (db, mut redis) = (Db::postgres(), Redis::new());
    let [first, second] = sharing(&db, &redis);
    let bob = second.browser();
    let (code, [anns, bobs]) = duel(&first.browser(), &bob, 1);
    redis.crash();
    assert_eq!([bobs.reason(), Page::open(&bob, &code).reason()], [Reason::Unavailable; 2]);
    bob.api("POST", "rooms", Value::Null).is_problem(503, "busy", "Redis");
    Page::join(&first.browser(), &code);

    redis.start();
    let bobs = Page::join(&bob, &code);
    bobs.until_playing(1);
    bobs.is_seen_by(&anns);
    anns.is_seen_by(&bobs);
    assert!(second.output().contains("Redis is away") && !second.output().contains("hunter2"), "{}", second.output());
}

#[test]
fn whoever_is_kept_from_their_match_by_redis_loses_no_rating() {
    let (db, mut redis) = (Db::postgres(), Redis::new());
    let [first, second] = sharing(&db, &redis);
    let (_, pages) = paired([&first.player("Ann"), &second.player("Bob")]);
    start(&pages, 1);
    redis.crash();
    pages[0].until_room("it ends unrated", |room| room.outcome.as_ref().is_some_and(|outcome| outcome.is_unsaved));
    assert_eq!(db.count("matches"), 0);
}

#[test]
fn two_sites_on_one_redis_share_nothing() {
    let (dbs, redis) = ([Db::sqlite(), Db::sqlite()], Redis::new());
    let [ours, theirs] = dbs.each_ref().map(|db| Server::with(db, &["--redis-url", &redis.url()]));
    let ann = ours.browser();
    let code = ann.create_room();
    let page = Page::join(&ann, &code);
    page.request(Request::Setup(Setup { is_public: true, ..Setup::default() }));
    eventually("it is listed", || !public_rooms(&ann).is_empty());
    assert_eq!(Page::insist(&theirs.browser(), &code).err(), Some(Reason::NoRoom));
    assert_eq!(public_rooms(&theirs.browser()), []);
}

#[test]
fn a_server_that_cannot_use_redis_says_why_in_one_line() {
    let (db, redis, unused) = (Db::sqlite(), Redis::new(), free_port());
    for (url, words) in [
        (format!("redis://:hunter2@127.0.0.1:{unused}"), format!("cannot use Redis at 127.0.0.1:{unused}: ")),
        (format!("rediss://:hunter2@127.0.0.1:{unused}"), "cannot use Redis at".to_owned()),
        (format!("rediss://:hunter2@127.0.0.1:{}", redis.port), "cannot use Redis at".to_owned()),
        (redis.url().replace("hunter2", "hunter22"), "password".to_owned()),
        (format!("hunter2@127.0.0.1:{unused}"), "give --redis-url as redis://".to_owned()),
    ] {
        let message = fails(brickfall().args(["--addr=127.0.0.1:0", "--database", &db.address, "--redis-url", &url]));
        assert!(message.lines().count() == 1 && message.contains(&words) && !message.contains("hunter2"), "{message}");
    }
}
