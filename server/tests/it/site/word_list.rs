//! The words that names may not hold.

use super::{Desk, assert_holds};
use crate::support::{Db, Server};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/words-1");

fn assert_the_list_holds(folder: &str) {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--site", folder]);
    let browser = server.browser();
    for name in ["D4RN", "Mr Big Head", "SCHEISSE", "大笨蛋", "Cassandra ass"] {
        browser.rename(name).is_problem(422, "name-refused", "does not allow");
    }
    for name in ["Big Tom", "CASSANDRA", "Darnell", "Mild words"] {
        browser.rename(name).ok();
    }
    assert_eq!(browser.get("/names/refused.txt").status, 404);
}

#[test]
fn the_stored_lists_hold() {
    assert_the_list_holds(SAMPLE);
}

#[test]
fn lists_hold_however_they_were_saved() {
    let desk = Desk::with(&[("Names/Spared.TXT", "\u{FEFF}- Cassandra \r\r* Darnell # a pupil")]);
    let sheet = "\u{FEFF}\"darn\";\"big\u{A0}head\";;\r\n\r\n*ass*\tScheiße，笨蛋、\r\n";
    desk.write("site/Names/REFUSED.txt", sheet.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_the_list_holds(desk.path("site").to_str().unwrap());
    assert_holds(&desk.run("check site").unwrap(), &["5 refused words and 2 spared"]);
}

#[test]
fn a_list_that_would_not_work_is_reported() {
    let misnamed = Desk::with(&[("names/refused.txt.txt", "darn")]);
    assert_holds(&misnamed.warnings(), &["names/refused.txt.txt: this is not read", "did you mean \"refused.txt\"?"]);
    let too_wide = Desk::with(&[("site.toml", "format = 2"), ("names/refused.txt", "darn\nd, a")]);
    assert_holds(&too_wide.export().unwrap_err(), &["names/refused.txt:2: \"d\" alone would refuse too many names"]);
}

#[cfg(unix)]
#[test]
fn nothing_under_names_stops_a_folder_of_format_1() {
    let desk = Desk::with(&[("site.toml", ""), ("names/refused.txt", "d")]);
    desk.write("class.txt", "");
    std::os::unix::fs::symlink("../../class.txt", desk.path("site/names/class.txt")).unwrap();
    assert_holds(&desk.warnings(), &["names/class.txt: this link leads out", "names/refused.txt:1: "]);
}

#[test]
fn a_host_is_held_to_the_list_and_sees_who_came_before_it() {
    let db = Db::sqlite();
    let id = Server::start(&db).player("Darn it").me().id.unwrap();
    let server = Server::with(&db, &["--site", SAMPLE]);
    let (host, link, page) = (server.browser(), db.host_link(), format!("/play/host/player/{id}/"));
    assert_eq!([("name", "d.a.r.n"), ("name", "Teacher")].map(|name| host.post(&link, &[name]).status), [422, 303]);
    assert_holds(&host.get("/play/host/player/").ok(), &["Holds a refused word"]);
    assert_eq!([("name", "Darn"), ("name", "Ann")].map(|name| host.post(&page, &[name]).status), [422, 303]);
    assert!(!host.get(&page).ok().contains("Holds a refused word"));
}
