//! An event as it is watched: its standings as a page, as a file and in an export, and its projector.

mod walls;

use std::{fs, process::Command};

use brickfall_app::model::{
    api::Ticket,
    event::{Attempt, EventView},
};
use brickfall_engine::{Handling, Mode, replay::Header};
use serde_json::json;

use crate::support::{Browser, Db, Server, brickfall, games, succeeds};

on_both_databases!(the_standings_are_a_page_and_a_file_whose_replays_open_at_the_end);

/// An event of Classic.
struct Cup<'a> {
    db: &'a Db,
    id: String,
    code: String,
}

fn admin(db: &Db, arguments: &[&str]) -> Command {
    let mut command = brickfall();
    command.arg("admin").args(arguments).args(["--database", &db.address]);
    command
}

impl<'a> Cup<'a> {
    fn start(db: &'a Db, title: &str, options: &[&str]) -> Self {
        let create = ["event", "create", "--title", title, "--mode", "classic", "--minutes", "30"];
        let id = succeeds(admin(db, &create).args(options)).rsplit('/').nth(1).unwrap().to_owned();
        Self { db, code: db.sql(&format!("SELECT code FROM events WHERE id = '{id}'")).remove(0), id }
    }

    fn attempt(&self, player: &Browser) -> (Ticket, Header) {
        player.api("POST", &format!("events/{}/entry", self.id), json!({"code": self.code})).ok();
        let Attempt { ticket, seed, .. } =
            player.api("POST", &format!("events/{}/attempts", self.id), json!({})).json();
        (Ticket { ticket, seed: Some(seed) }, Header::new(Mode::Classic, Handling::STANDARD, seed))
    }

    fn play(&self, player: &Browser, bricks: u32) {
        player.submit(&games::for_ticket(Mode::Classic, &self.attempt(player).0, bricks)).ok();
    }

    fn finish(&self) {
        succeeds(&mut admin(self.db, &["event", "close", &self.id, "--no-grace"]));
    }

    fn page(&self) -> String {
        format!("/scores/event/{}/", self.id)
    }
}

fn host(server: &Server, db: &Db) -> Browser {
    let host = server.player("Host");
    db.sql("INSERT INTO hosts (player, since) SELECT id, 0 FROM players WHERE name = 'Host'");
    host
}

fn the_standings_are_a_page_and_a_file_whose_replays_open_at_the_end(db: &Db) {
    let server = Server::start(db);
    let (cup, reader) = (Cup::start(db, "春季 \"Cup\"", &[]), server.browser());
    for (name, bricks) in [("<b>Ann", 2), ("小明", 3), ("=1+1", 3)] {
        cup.play(&server.player(name), bricks);
    }
    let file = reader.get(&format!("/api/v1/events/{}/standings.csv", cup.id));
    assert_eq!(file.header("content-type"), "text/csv; charset=utf-8");
    assert!(file.header("content-disposition").ends_with("''%E6%98%A5%E5%AD%A3%20%22Cup%22.csv"));
    let starts: Vec<_> = file.ok().lines().map(|line| line.split(',').take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(starts, ["\u{FEFF}rank name", "1 小明", "1 \"'=1+1\"", "3 <b>Ann"]);
    assert_eq!(succeeds(&mut admin(db, &["event", "export", &cup.id])), file.ok());

    let page = reader.get(&cup.page()).ok();
    assert!(page.contains("<bdi>小明</bdi>") && page.contains("<bdi>&lt;b&gt;Ann</bdi>") && !page.contains("<b>Ann"));
    assert_eq!(page.matches("href=\"../../../replay/").count(), 0);
    cup.finish();
    assert_eq!(reader.get(&cup.page()).ok().matches("href=\"../../../replay/").count(), 3);

    assert_eq!(reader.get("/scores/event/nothing/").status, 404);
    reader.get("/api/v1/events/nothing/standings.csv").is_problem(404, "not-found", "no such event");
}

#[test]
fn only_the_projector_has_a_private_events_code() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (cup, ann, host) = (Cup::start(&db, "Cup", &["--private"]), server.player("Ann"), host(&server, &db));
    cup.play(&ann, 2);
    let standings = ann.get(&cup.page()).ok();
    assert!(!standings.contains(&cup.code) && !standings.contains("projector/") && standings.contains("noindex"));
    assert!(host.get(&cup.page()).ok().contains("projector/"));

    let refused = ann.get(&(cup.page() + "projector/"));
    assert_eq!((refused.status, String::from_utf8_lossy(&refused.body).contains(&cup.code)), (403, false));
    assert!(host.get(&(cup.page() + "projector/")).ok().contains(&cup.code));
}

#[test]
fn an_export_keeps_the_finished_events_and_leads_only_to_the_public_ones() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let ann = server.player("Ann");
    let [public, private, running] = [&[][..], &["--private"], &[]].map(|options| Cup::start(&db, "Cup", options));
    [&public, &private, &running].into_iter().for_each(|cup| cup.play(&ann, 2));
    let out = db.folder.path().join("out");
    let export = || {
        succeeds(brickfall().arg("export").arg(&out).args(["--database", &db.address, "--base-url", "https://a.test"]));
    };
    let read = |path: &str| fs::read_to_string(out.join(path.trim_start_matches('/')));

    export();
    assert!(!out.join("scores/event").exists() && !read("scores/classic/index.html").unwrap().contains("play/event/"));

    public.finish();
    private.finish();
    export();
    for cup in [&public, &private] {
        let view: EventView = ann.get(&format!("/api/v1/events/{}", cup.id)).json();
        let replay = view.places[0].replay.as_ref().unwrap();
        let page = read(&(cup.page() + "index.html")).unwrap();
        assert!(page.contains("<bdi>Ann</bdi>") && page.contains(&format!("replay/{replay}/")));
        assert!(!page.contains(&cup.code));
        assert!(out.join(format!("replay/{replay}.brickfall")).exists());
        let file = ann.get(&format!("/api/v1/events/{}/standings.csv", cup.id)).ok();
        assert_eq!(read(&(cup.page() + "standings.csv")).unwrap(), file);
    }
    assert!(read(&(running.page() + "index.html")).is_err());
    assert!(read("scores/classic/index.html").unwrap().contains("play/event/"));
    for list in ["play/event/index.html", "sitemap.xml"].map(|path| read(path).unwrap()) {
        assert_eq!([&public, &private, &running].map(|cup| list.contains(&cup.id)), [true, false, false]);
    }
}
