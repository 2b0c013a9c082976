//! What a socket or a new room is refused for.

use brickfall_live::protocol::{Frame, Inbound, LARGEST_FRAME, Name, Reason, Request};
use serde_json::Value;

use super::{Page, Seeker, duel, reason};
use crate::support::{Browser, Db, Server, brickfall, succeeds};

fn refusal(browser: &Browser, code: &str) -> Reason {
    Page::open(browser, code).reason()
}

#[test]
fn another_sites_page_gets_no_socket_and_no_cookie() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let code = server.browser().create_room();
    for path in [format!("/api/v1/rooms/{code}/socket?protocol=1"), "/api/v1/queue?protocol=1".to_owned()] {
        for origin in ["http://elsewhere.test", "null"] {
            let browser = server.browser().with("origin", origin);
            assert_eq!((browser.try_socket(&path).err(), browser.cookie()), (Some(403), None));
        }
        assert!(server.browser().with("origin", &format!("http://{}", server.address)).try_socket(&path).is_ok());
        server.browser().get(&path).is_problem(400, "malformed", "a proxy must pass on the headers");
    }
    let warnings = || server.output().matches("a socket came without the headers").count();
    assert_eq!(warnings(), 0);
    let behind_a_proxy = server.browser().with("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==");
    assert_eq!([(); 2].map(|()| behind_a_proxy.get("/api/v1/queue?protocol=1").status), [400; 2]);
    assert_eq!(warnings(), 1);
}

#[test]
fn an_outdated_page_and_a_wrong_code_are_told_so() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let ann = server.player("Ann");
    let room = format!("rooms/{}/socket", ann.create_room());
    for route in [format!("{room}?protocol=2"), room, "queue?protocol=0".to_owned()] {
        assert_eq!(reason(ann.socket(&format!("/api/v1/{route}"))), Reason::Outdated);
    }
    assert_eq!(["ZZZZZZ", "nonsense"].map(|code| refusal(&ann, code)), [Reason::NoRoom; 2]);
}

#[test]
fn a_bad_message_closes_its_socket_alone() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (code, [anns, bobs]) = duel(&server.browser(), &server.browser(), 1);
    let harmless = Inbound::Request(Request::Ready(false)).encode();
    for (frame, times, expected) in [
        (Frame::Text("{\"chat\":\"hello\"}".into()), 1, Reason::Malformed),
        (Frame::Binary(vec![0xFF; 9]), 1, Reason::Malformed),
        (Frame::Binary(vec![0; LARGEST_FRAME + 1]), 1, Reason::TooLarge),
        (harmless.clone(), 5000, Reason::TooFast),
    ] {
        let page = Page::join(&server.browser(), &code);
        (0..times).for_each(|_| page.send(frame.clone()));
        assert_eq!(page.reason(), expected);
    }
    // As many as a line delivers that has stalled for 30 seconds.
    (0..750).for_each(|_| anns.send(harmless.clone()));
    anns.is_seen_by(&bobs);
}

#[test]
fn rooms_are_limited_for_a_browser_for_an_address_and_for_the_server() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--trusted-proxy=127.0.0.1", "--address-room-limit=21", "--room-limit=22"]);
    let from = |address| server.browser().with("x-forwarded-for", address);
    let create = |browser: &Browser| browser.api("POST", "rooms", Value::Null);
    let pupil = from("192.0.2.1");
    (0..20).for_each(|_| assert_eq!(create(&pupil).status, 201));
    create(&pupil).is_problem(429, "rate-limited", "20 open rooms from one browser");
    from("192.0.2.1").create_room();
    create(&from("192.0.2.1")).is_problem(429, "rate-limited", "21 open rooms from one address");
    from("192.0.2.2").create_room();
    create(&from("192.0.2.3")).is_problem(503, "busy", "limit of 22 rooms");
}

#[test]
fn sockets_are_limited_for_an_address() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--trusted-proxy=127.0.0.1", "--address-socket-limit=2"]);
    let from = |address| server.browser().with("x-forwarded-for", address);
    let code = server.browser().create_room();
    let pages = ["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(|address| Page::join(&from(address), &code));
    assert_eq!(refusal(&from("192.0.2.1"), &code), Reason::TooMany);
    pages[0].request(Request::Leave);
    assert_eq!(pages[0].reason(), Reason::Left);
    Page::join(&from("192.0.2.1"), &code);
}

#[test]
fn new_sockets_count_as_writes_even_without_a_cookie() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--address-rate-limit=2"]);
    let code = server.browser().create_room();
    Page::join(&server.browser(), &code);
    assert_eq!(refusal(&server.browser(), &code), Reason::Unavailable);
}

#[test]
fn a_room_of_250_behind_one_address_is_within_the_limits() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let teacher = server.browser();
    let code = teacher.create_room();
    let page = Page::join(&teacher, &code);
    let path = format!("/api/v1/rooms/{code}/socket?protocol=1");
    let _pupils: Vec<_> = (1..250).map(|_| server.browser().socket(&path)).collect();
    page.until_room("all are in", |room| room.members.len() == 250);
    assert_eq!(refusal(&server.browser(), &code), Reason::Full);
}

#[test]
fn a_guesser_is_stopped_and_their_class_is_not() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--trusted-proxy=127.0.0.1"]);
    let from = |address| server.browser().with("x-forwarded-for", address);
    let (ours, theirs) = (from("192.0.2.1").create_room(), from("192.0.2.2").create_room());
    let guesser = from("192.0.2.1");
    let refusals: Vec<_> = (0..21).map(|number| refusal(&guesser, &format!("{number:06}"))).collect();
    assert_eq!(refusals[19..], [Reason::NoRoom, Reason::TooMany]);
    assert_eq!(refusal(&guesser, &theirs), Reason::TooMany);
    Page::join(&guesser, &ours);
    Page::join(&from("192.0.2.1"), &theirs);
}

#[test]
fn a_ban_closes_the_players_socket_and_keeps_them_out() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let code = ann.create_room();
    let (page, seeker) = (Page::join(&ann, &code), Seeker::waiting(&bob));
    for name in ["Ann", "Bob"] {
        succeeds(brickfall().args(["admin", "ban", name, "--database", &db.address]));
    }
    assert_eq!([reason(seeker.0), page.reason()], [Reason::Banned; 2]);
    assert_eq!([refusal(&ann, &code), reason(Seeker::open(&ann).0)], [Reason::Banned; 2]);
    ann.api("POST", "rooms", Value::Null).is_problem(403, "banned", "");
}

#[test]
fn a_name_that_the_host_has_changed_leaves_the_room() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let player = server.player("Rude");
    let code = player.create_room();
    let page = Page::join(&player, &code);
    succeeds(brickfall().args(["admin", "rename", "Rude", "Ann", "--database", &db.address]));
    assert_eq!(page.reason(), Reason::Unavailable);
    Page::join(&player, &code)
        .until_room("it has the new name", |room| room.members[0].name == Name::Chosen("Ann".into()));
}
