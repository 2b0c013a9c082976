//! Which sites have the pages of live play, and what those pages ask of browsers.

use super::{Desk, assert_holds};
use crate::support::{Db, Server};

const PAGES: [&str; 3] = ["/play/room/", "/zh/play/room/quick/", "/play/room/01ABK7/"];

#[test]
fn a_site_of_either_format_can_switch_live_play_off() {
    for (config, is_on) in [("", true), ("live = false", false), ("format = 2\nlive = false", false)] {
        let (desk, db) = (Desk::with(&[("site.toml", config)]), Db::sqlite());
        let server = Server::with(&db, &["--site", desk.path("site").to_str().unwrap()]);
        let browser = server.browser();
        assert_eq!(PAGES.map(|path| browser.get(path).status), [if is_on { 200 } else { 404 }; 3], "{config}");
        for path in ["/", "/play/", "/play/versus/"] {
            assert_eq!(browser.get(path).ok().contains("play/room/"), is_on, "{config} {path}");
        }
    }
    let quoted = Desk::with(&[("site.toml", "live = 'no'")]);
    assert_holds(&quoted.export().unwrap_err(), &["site.toml:1: live must be true or false"]);
}

#[test]
fn an_export_has_no_page_file_or_link_of_live_play() {
    let desk = Desk::with(&[]);
    desk.run("export out --site site --base-url https://club.test/").unwrap();
    for (path, bytes) in desk.files("out") {
        assert!(!path.contains("room") && !path.contains("/live"), "{path}");
        let is_page = [".html", ".xml", "sw.js"].iter().any(|end| path.ends_with(end));
        assert!(!is_page || !String::from_utf8_lossy(&bytes).contains("play/room"), "{path}");
    }
    desk.write("site/pages/cup.md", "[Join](/play/room/)");
    assert_holds(&desk.export().unwrap_err(), &["cup.md:1", "/play/room/ needs a server"]);
}

#[test]
fn a_room_has_one_address_which_search_engines_leave_alone() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let browser = server.browser();
    for typed in ["01abk7", "Ol-ABK7", "%EF%BC%901ABK7"] {
        let answer = browser.get(&format!("/zh/play/room/{typed}/"));
        assert_eq!((answer.status, answer.header("location")), (308, "../01ABK7/"), "{typed}");
    }
    assert_eq!(browser.get("/play/room/01abk7").header("location"), "./01abk7/");
    assert_eq!(browser.get("/play/room/01ABK/").status, 404);
    assert_eq!(PAGES.map(|path| browser.get(path).ok().contains("noindex")), [false, true, true]);
}

#[test]
fn other_pages_carry_nothing_of_live_play() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    for path in PAGES.into_iter().chain(["/", "/play/versus/", "/sw.js"]) {
        let page = server.browser().get(path);
        let holds = ["live.css", "guest.animals", " ws: wss:"].map(|part| page.ok().contains(part));
        assert_eq!(holds, [PAGES.contains(&path); 3], "{path}");
        assert_eq!(page.header("content-security-policy").contains("connect-src 'self' ws: wss:"), holds[0], "{path}");
    }
}
