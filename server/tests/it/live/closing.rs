//! A host closes a room.

use brickfall_live::protocol::{Reason, Request, Setup};

use super::{Page, duel, paired, public_rooms, sharing, start};
use crate::support::{Db, Redis, Server, eventually};

fn question(code: &str) -> String {
    format!("/play/host/room/close/?code={code}")
}

#[test]
fn a_rated_match_that_is_closed_is_not_rated() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let host = server.host(&db, "Teacher");
    let (code, pages) = paired([&server.player("Ann"), &server.player("Bob")]);
    start(&pages, 1);
    assert!(host.get(&question(&code.to_lowercase())).ok().contains(&format!("Close the room {code}?")));
    pages[0].is_seen_by(&pages[1]);

    assert_eq!(host.post(&question(&code), &[]).status, 303);
    assert_eq!(pages.each_ref().map(Page::reason), [Reason::Closed; 2]);
    eventually("the room is gone", || host.get(&question(&code)).status == 404);
    assert_eq!(host.post(&question(&code), &[]).status, 404);
    assert_eq!(db.sql("SELECT detail FROM acts WHERE deed = 'close_room'"), [code]);
    assert_eq!(db.count("matches"), 0);
}

#[test]
fn a_room_is_closed_from_another_server() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [holder, other] = sharing(&db, &redis);
    let host = other.host(&db, "Teacher");
    let (code, pages) = duel(&holder.browser(), &other.browser(), 1);
    pages[0].request(Request::Setup(Setup { is_public: true, ..Setup::default() }));
    eventually("it is listed", || host.get("/play/host/room/").ok().contains(&code));

    assert_eq!(host.post(&question(&code), &[]).status, 303);
    assert_eq!(public_rooms(&host), []);
    assert_eq!(pages.each_ref().map(Page::reason), [Reason::Closed; 2]);
}
