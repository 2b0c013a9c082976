//! Who gets in.

use std::thread;

use brickfall::internal::{HOUR, HostLink, MINUTE, now};
use brickfall_app::model::console::paths_for_hosts;
use brickfall_engine::Mode;
use serde_json::Value;

use super::{ahead, create_event, id_of, log, main_of, next_path};
use crate::{
    commands::on,
    support::{Browser, Db, Server, block_on, fails, succeeds},
};

on_both_databases!(a_link_makes_one_host_and_a_preview_does_not_spend_it, hosts_are_listed_and_revoked);

fn is_host(browser: &Browser) -> bool {
    let is_let_in = browser.get("/play/host/").status == 200;
    assert_eq!(
        browser.get("/").ok().contains("play/host/"),
        is_let_in,
        "the header links to the console for hosts alone"
    );
    is_let_in
}

/// Each operation of the API that has the tag `host`, as its method and its path with `*` for a parameter.
fn api_for_hosts(browser: &Browser) -> Vec<(String, String)> {
    let (spec, mut found) = (browser.get("/api/v1/openapi.json").json::<Value>(), Vec::new());
    for (path, operations) in spec["paths"].as_object().unwrap() {
        let path: Vec<_> = path.split('/').map(|part| if part.starts_with('{') { "*" } else { part }).collect();
        let own = operations.as_object().unwrap().iter().filter(|(_, operation)| operation["tags"][0] == "host");
        found.extend(own.map(|(method, _)| (method.to_uppercase(), path.join("/"))));
    }
    found
}

/// The pages come from the very list by which the server routes and guards them.
#[test]
fn every_page_and_route_for_hosts_is_shut_to_everyone_else() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (host, player) = (server.host(&db, "Teacher"), server.player("Ann"));
    let (revoked, banned) = (server.host(&db, "Former"), server.host(&db, "Barred"));
    assert!(is_host(&revoked) && is_host(&banned));
    succeeds(&mut on(&db, &["admin", "revoke-host", "Former"]));
    succeeds(&mut on(&db, &["admin", "ban", "Barred"]));

    // All is real, so that only the guard stands between a request and its effect.
    let (event, ann, game) = (create_event(&host, &[]), id_of(&player), player.play(Mode::Classic, 2).id);
    let (room, code) = (player.create_room(), db.sql("SELECT code FROM events").remove(0));
    let real = |path: &str| {
        let ids = [("player/*", &ann), ("score/*", &game)];
        let id = ids.into_iter().find(|(kind, _)| path.contains(kind)).map_or(&event, |(_, id)| id);
        format!("{}?code={room}", path.replace('*', id))
    };
    let (starts, ends) = (ahead(0), ahead(HOUR));
    let form = [("title", "Mine"), ("mode", "ultra"), ("starts", &starts), ("ends", &ends), ("name", "Mine")];
    let form = [&form[..], &[("entry", "closed"), ("player", &ann)]].concat();
    let pages =
        paths_for_hosts().into_iter().flat_map(|path| [real(&format!("/{path}")), real(&format!("/zh/{path}"))]);
    let (pages, routes): (Vec<_>, _) = (pages.collect(), api_for_hosts(&host));
    assert!(pages.iter().any(|page| page.contains("projector")) && !routes.is_empty());

    let before = db.contents();
    for page in &pages {
        let own = host.get(page);
        assert_eq!((own.status, own.header("cache-control")), (200, "no-store"), "{page}");
        for other in [&server.browser(), &player, &revoked, &banned] {
            let refusal = if page.contains("play/host/") { 403 } else { 405 };
            for (answer, status) in [(other.get(page), 403), (other.post(page, &form), refusal)] {
                let text = String::from_utf8_lossy(&answer.body);
                assert_eq!(answer.status, status, "{page}");
                assert!(!text.contains(&code) && !text.contains("Teacher"), "{page}");
            }
        }
    }
    for (method, path) in &routes {
        let send = |browser: &Browser| browser.try_send(method, &real(path), "").unwrap();
        for other in [&server.browser(), &player, &revoked, &banned] {
            send(other).is_problem(403, "hosts-only", "hosts");
        }
        assert!(method != "GET" || send(&host).status == 200, "{path}");
    }
    // Nor has the host changed anything by looking.
    assert_eq!(db.contents(), before);
    assert!(host.get(&real("/play/host/room/close/")).ok().contains("Close the room"));
}

fn a_link_makes_one_host_and_a_preview_does_not_spend_it(db: &Db) {
    let (server, link) = (Server::start(db), db.host_link());
    let preview = server.browser();
    assert!(
        preview.get(&link).ok().contains("Become a host") && preview.try_send("HEAD", &link, "").unwrap().status == 200
    );
    assert!(!is_host(&preview));

    let rivals = [(); 6].map(|()| server.browser());
    let mut statuses = thread::scope(|scope| {
        rivals.each_ref().map(|rival| scope.spawn(|| rival.post(&link, &[]).status)).map(|sent| sent.join().unwrap())
    });
    assert_eq!(statuses.map(|status| status == 303), rivals.each_ref().map(is_host));
    statuses.sort_unstable();
    assert_eq!(statuses, [303, 410, 410, 410, 410, 410]);
    assert!(main_of(&preview.get(&link)).contains("This link no longer works"));
    assert!(!server.output().contains(link.rsplit('/').nth(1).unwrap()));

    let store = db.store();
    for (age, status) in [(15 * MINUTE, 410), (14 * MINUTE, 303)] {
        let link = HostLink::random();
        block_on(store.add_host_link(&link, now() - age)).unwrap();
        assert_eq!(server.browser().post(&format!("/play/host/link/{}/", link.reveal()), &[]).status, status);
    }
}

fn hosts_are_listed_and_revoked(db: &Db) {
    let server = Server::start(db);
    let admin = |arguments: &[&str]| on(db, &[&["admin"], arguments].concat());
    assert!(succeeds(&mut admin(&["hosts"])).contains("no hosts"));
    let (kept, revoked) = (server.host(db, "Kept"), server.host(db, "Former"));
    server.player("Ann");
    assert!(fails(&mut admin(&["revoke-host", "Ann"])).contains("is not a host"));
    assert!(succeeds(&mut admin(&["hosts"])).contains(&format!("Former ({})", id_of(&revoked))));

    succeeds(&mut admin(&["revoke-host", &id_of(&revoked)]));
    assert_eq!([&kept, &revoked].map(is_host), [true, false]);
    assert_eq!(succeeds(&mut admin(&["hosts"])).lines().count(), 1);
    assert_eq!(log(db), ["NULL|revoke_host|Former|"]);
    assert!(kept.get("/play/host/log/").ok().contains("Revoked a host"));
}

#[test]
fn a_form_from_another_site_does_nothing() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (host, ann, link) = (server.host(&db, "Teacher"), server.player("Ann"), db.host_link());
    let (ban, before) = (format!("/play/host/player/{}/ban/", id_of(&ann)), db.contents());
    for (name, value) in
        [("sec-fetch-site", "cross-site"), ("sec-fetch-site", "same-site"), ("origin", "http://other.test")]
    {
        for answer in [host.with(name, value).post(&ban, &[]), ann.with(name, value).post(&link, &[])] {
            assert_eq!((answer.status, answer.header("set-cookie")), (403, ""));
            assert!(main_of(&answer).contains("takes no changes from this address"));
        }
    }
    assert_eq!(host.post(&ban, &[("more", &"x".repeat(70_000))]).status, 413);
    assert_eq!(host.post("/play/", &[]).status, 405);
    assert_eq!(db.contents(), before);
}

#[test]
fn the_console_works_under_a_sub_path_and_in_its_language() {
    let (db, base) = (Db::sqlite(), "https://example.org/games");
    let server = Server::with(&db, &["--base-url", base]);
    let link = succeeds(&mut on(&db, &["admin", "host-link", "--base-url", base]));
    let link = link.trim().strip_prefix("https://example.org").unwrap().replace("/play/", "/zh/play/");
    let host = server.browser().with("origin", "https://example.org");
    let answer = host.post(&link, &[]);
    assert!(answer.header("set-cookie").contains("Path=/games/"));
    let next = next_path(&link, &answer);
    assert!(next.starts_with("/games/zh/play/host/?done="), "{next}");
    assert!(host.get(&next).ok().contains("成为主持人"));
}
