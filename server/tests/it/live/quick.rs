//! The queue, and rated matches.

use brickfall::internal::{id, now};
use brickfall_engine::versus::Match;
use brickfall_live::{
    protocol::{Phase, QueueReport, Reason, Request},
    room::Finished,
};

use super::{Page, Seeker, paired, reason, sharing, start};
use crate::support::{Browser, Db, Postgres, Redis, Server, block_on, eventually};

on_both_databases!(a_rated_match_goes_from_the_queue_into_the_database);

fn rating(db: &Db, player: &Browser) -> i32 {
    block_on(db.store().rating(&player.me().id.unwrap(), now())).unwrap().value
}

fn a_rated_match_goes_from_the_queue_into_the_database(db: &Db) {
    let server = Server::start(db);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let [(code, anns_rival), (_, bobs_rival)] = [&ann, &bob].map(Seeker::waiting).map(Seeker::matched);
    assert_eq!([anns_rival, bobs_rival], ["Bob", "Ann"]);
    let pages = [&ann, &bob].map(|player| Page::join(player, &code));
    start(&pages, 1);
    (1..=2).for_each(|round| pages[1].lose(round));

    let outcome = pages[0].outcome();
    let after: Vec<_> = outcome.standings.iter().map(|standing| standing.rating.unwrap().1.value).collect();
    assert_eq!(after, [rating(db, &ann), rating(db, &bob)]);
    assert!(after[0] > 1500 && after[1] < 1500, "{after:?}");
    let id = outcome.replay.unwrap();
    assert_eq!(db.sql("SELECT id, winner, was_left FROM matches"), [format!("{id}|0|0")]);
    let watched = Match::decode(&server.browser().get(&format!("/api/v1/replays/{id}")).body).unwrap();
    assert_eq!(watched.entrants()[watched.winner().unwrap()].name, "Ann");
    assert!(matches!(Seeker::open(&ann).report(), QueueReport::Waiting { rating, .. } if rating.value == after[0]));
}

#[test]
fn a_match_that_ends_while_the_database_is_away_is_stored_once_it_is_back() {
    let postgres = Postgres::private();
    let db = Db::on(postgres.clone());
    let server = Server::start(&db);
    let (_, pages) = paired([&server.player("Ann"), &server.player("Bob")]);
    start(&pages, 1);
    postgres.crash();
    pages[0].request(Request::Leave);
    eventually("saving has failed", || server.output().contains("saving a match failed"));
    postgres.start();
    pages[1].outcome();
    assert_eq!(db.sql("SELECT winner, was_left FROM matches"), ["1|1"]);
}

#[test]
fn the_queue_is_for_players_with_a_name() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    assert_eq!(reason(Seeker::open(&server.browser()).0), Reason::Unnamed);
}

#[test]
fn whoever_has_left_the_queue_is_not_paired() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let mut ann = Seeker::waiting(&server.player("Ann"));
    ann.0.close(None).unwrap();
    while ann.0.read().is_ok() {}
    let [bob, _cy] = ["Bob", "Cy"].map(|name| Seeker::waiting(&server.player(name)));
    assert_eq!(bob.matched().1, "Cy");
}

#[test]
fn a_socket_that_answers_no_pings_leaves_the_queue_and_one_that_does_stays() {
    // On two sites, so that they do not meet.
    let dbs = [Db::sqlite(), Db::sqlite()];
    let servers = dbs.each_ref().map(|db| Server::with(db, &["--log-level=debug"]));
    let [mut alive, _silent] = servers.each_ref().map(|server| Seeker::waiting(&server.player("Ann")));
    eventually("the silent one is closed", || {
        alive.report();
        servers[1].output().contains(&Reason::Silent.to_string())
    });
    assert!(matches!([alive.report(), alive.report()], [_, QueueReport::Waiting { .. }]));
}

#[test]
fn a_pair_with_no_rated_match_left_gets_other_rivals_or_else_an_unrated_match() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| server.player(name));
    let players = [&ann, &bob].map(|player| player.me().id.unwrap());
    let (store, draw) =
        (db.store(), Finished { players, winner: None, wins: [1; 2], was_left: false, file: vec![0], bout: None });
    for _ in 0..10 {
        block_on(store.record_match(&id(), &draw, 100, now())).unwrap();
    }
    let [anns, _bobs, _cys] = [&ann, &bob, &cy].map(Seeker::waiting);
    assert_eq!(anns.matched().1, "Cy");

    let (_, [page, _]) = paired([&bob, &ann]);
    assert!(page.read(|client| !client.room().unwrap().is_rated));
}

/// Ann's two tabs are at these addresses.
fn one_player_has_one_seat(first: &Server, second: &Server) {
    let (ann, bob) = (first.player("Ann"), first.player("Bob"));
    let again = ann.at(&second.address);

    let (older, mut newer) = (Seeker::waiting(&ann), Seeker::waiting(&again));
    assert_eq!(reason(older.0), Reason::OtherTab);
    assert!(matches!(newer.report(), QueueReport::Waiting { others: 0, .. }));

    let in_room = Page::join(&ann, &ann.create_room());
    assert_eq!(reason(newer.0), Reason::OtherTab);
    let in_another = Page::join(&again, &again.create_room());
    assert_eq!(in_room.reason(), Reason::OtherTab);

    let (code, pages) = paired([&ann, &bob]);
    assert_eq!(in_another.reason(), Reason::OtherTab);
    start(&pages, 1);
    assert_eq!(Seeker::open(&again).report(), QueueReport::Playing { code: code.clone().try_into().unwrap() });
    assert_eq!(Page::open(&again, &again.create_room()).reason(), Reason::Playing);
    pages[0].is_seen_by(&pages[1]);

    let taken_over = Page::join(&again, &code);
    assert_eq!(pages[0].reason(), Reason::OtherTab);
    taken_over.until_playing(1);
    taken_over.is_seen_by(&pages[1]);
    assert_eq!(taken_over.read(|client| client.room().map(|it| (it.phase, it.members.len()))), Some((Phase::Round, 2)));
}

#[test]
fn report_6_two_tabs_neither_meet_nor_play_two_matches() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    one_player_has_one_seat(&server, &server);
}

#[test]
fn report_6_nor_do_two_tabs_on_two_servers() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [first, second] = sharing(&db, &redis);
    one_player_has_one_seat(&first, &second);
}
