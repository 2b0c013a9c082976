//! What a running server shows of rated matches: the ladder, profiles, replays, the download and `admin`.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use brickfall::internal::{self, DAY, Millis, Store, now};
use brickfall_app::model::api::Ladder;
use brickfall_engine::Mode;
use brickfall_live::room::Finished;
use serde_json::{Value, json};

use super::{entrants, finished, players, record};
use crate::{
    commands::{on, open_sample},
    support::{Browser, Db, Server, block_on, brickfall, eventually, fails, succeeds},
};

on_both_databases!(
    the_ladder_lists_in_pages_and_finds_the_visitor,
    a_profile_has_the_rating_its_history_and_each_match,
    a_replay_has_its_players_present_names,
    the_download_holds_the_rating_and_the_matches,
    the_admin_lists_and_removes_matches,
    a_backup_holds_ratings_and_matches,
    a_database_of_format_3_takes_its_first_match,
    the_stored_database_of_format_4_opens,
);

/// Returns the id of the match.
fn beats(store: &Store, winner: &Browser, loser: &Browser, time: Millis) -> String {
    record(store, &finished(&winner.me().id.unwrap(), &loser.me().id.unwrap()), time).replay
}

fn profile(of: &Browser) -> String {
    format!("/player/{}/", of.me().id.unwrap())
}

/// A page without its markup.
fn words(html: &str) -> String {
    let texts = html.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(browser: &Browser, path: &str, phrases: &[&str]) {
    let page = words(&browser.get(path).ok());
    phrases.iter().for_each(|phrase| assert!(page.contains(phrase), "{phrase:?} is not in {page}"));
}

fn the_ladder_lists_in_pages_and_finds_the_visitor(db: &Db) {
    let (server, store) = (Server::start(db), &db.store());
    let (ann, stranger) = (server.player("<b>Ann"), server.browser());
    assert_says(&ann, "/scores/versus/", &["Nobody has played a rated match yet"]);
    assert!(ann.get("/scores/sprint/week/").ok().contains("scores/versus/"));

    for pair in 0..26 {
        let [winner, loser] = players(store, [&format!("winner {pair}"), &format!("loser {pair}")]);
        winner.beats(&loser, now());
        if pair == 0 {
            record(store, &finished(&loser.id, &ann.me().id.unwrap()), now());
        }
    }
    let ladder = |browser: &Browser, query: &str| browser.get(&format!("/api/v1/ladder{query}")).json::<Ladder>();
    let top = ladder(&ann, "");
    let rest = ladder(&ann, &format!("?after={}", top.next.unwrap()));
    assert_eq!((top.rows.len(), rest.rows.len(), rest.next), (50, 3, None));
    let own = &rest.rows[2];
    assert_eq!(
        (own.rank, &*own.name, own.mine, own.provisional, own.matches, own.wins),
        (53, "<b>Ann", true, true, 1, 0)
    );
    assert_eq!(ladder(&ann, "?around=me&limit=5").rows, rest.rows);
    assert_eq!(ladder(&stranger, "?around=me"), Ladder::default());
    for (query, words) in [("after=-1", "`after`"), ("limit=0", "`limit`"), ("around=Ann", "`around`")] {
        ann.get(&format!("/api/v1/ladder?{query}")).is_problem(400, "malformed", words);
    }

    let row = format!("53 &lt;b&gt;Ann {} ? 1 0", own.rating);
    assert_says(&ann, "/scores/versus/", &["Provisional", "Your place · 53", &row, "Next page", "Quick match"]);
    assert_says(&stranger, "/zh/scores/versus/?after=50", &["对战天梯", &row, "回到榜首"]);
    assert_eq!(ann.get("/scores/versus/?after=x").status, 404);
}

#[test]
fn a_site_without_live_play_and_an_export_have_no_ladder() {
    let db = Db::sqlite();
    open_sample(&db, 4);
    fs::create_dir(db.folder.path().join("site")).unwrap();
    fs::write(db.folder.path().join("site/site.toml"), "live = false").unwrap();
    let server = Server::with(&db, &["--site", db.folder.path().join("site").to_str().unwrap()]);
    let mei = server.browser().with("cookie", MEI);
    assert_eq!(mei.get("/scores/versus/").status, 404);
    mei.get("/api/v1/ladder").is_problem(404, "not-found", "live play");
    assert_says(&mei, &profile(&mei), &["Recent matches"]);

    let export = db.folder.path().join("export");
    succeeds(brickfall().arg("export").arg(&export).args(["--database", &db.address]));
    assert!(!export.join("scores/versus").exists());
    let exported = fs::read_to_string(export.join("scores/sprint/index.html")).unwrap();
    for page in [exported, mei.get("/scores/sprint/").ok(), mei.get(&profile(&mei)).ok()] {
        assert!(!page.contains("scores/versus") && !page.contains("play/room"), "{page}");
    }
}

fn a_profile_has_the_rating_its_history_and_each_match(db: &Db) {
    let (server, store) = (Server::start(db), &db.store());
    let (ann, bob, start) = (server.player("Ann"), server.player("Bob"), now() - 20 * DAY);
    let id = beats(store, &ann, &bob, start);
    let shown =
        ["Provisional rating 1742 ? Rank 1 Matches 1 Won 1 Quick match", "Bob Won 2–0 1742 ? +242", "Playing since"];
    assert_says(&ann, &profile(&ann), &shown);
    assert_says(&ann, &profile(&bob), &["Won 0 Versus ladder", "Ann Lost 0–2 1258 ? −242"]);
    let page = bob.get(&profile(&ann)).ok();
    assert!(page.contains(&format!("replay/{id}/#seat=1")) && page.contains("The rating went from 1500 to 1742."));

    let left = Finished { was_left: true, ..finished(&bob.me().id.unwrap(), &ann.me().id.unwrap()) };
    for day in 1..=15 {
        block_on(store.record_match(&internal::id(), &left, 12, start + day * DAY)).unwrap();
    }
    assert!(ann.get(&profile(&ann)).ok().contains("/#seat=2"));
    ann.play(Mode::Classic, 1);
    assert_says(&bob, &profile(&ann), &["Bob Lost (left)", "Older matches", "Recent games"]);
    let last = bob.get(&format!("{}?matches=99", profile(&ann))).ok();
    assert_eq!((words(&last).matches("Lost (left)").count(), last.contains(&id)), (2, false));
    assert!(last.contains("At its highest it was 1742."), "the history outlasts the match");
}

fn a_replay_has_its_players_present_names(db: &Db) {
    let server = Server::start(db);
    let (ann, bob, stranger) = (server.player("Ann"), server.player("Bob"), server.browser());
    let id = beats(&db.store(), &ann, &bob, now());
    let (page, file) = (format!("/replay/{id}/"), format!("/api/v1/replays/{id}"));
    assert_eq!(entrants(&stranger.get(&file).body), ["Ann", "Bob"]);
    assert!(stranger.get(&file).header("content-disposition").contains("versus-"));
    assert_says(&stranger, &page, &["Ann 2–0 Bob"]);

    ann.rename("小安").ok();
    bob.api("DELETE", "me", Value::Null).ok();
    assert_eq!(entrants(&stranger.get(&file).body), ["小安", ""]);
    assert_says(&stranger, &page, &["小安 2–0 A former player"]);
    assert_says(&stranger, &profile(&ann), &["A former player Won 2–0"]);
    ann.api("DELETE", "me", Value::Null).ok();
    assert_eq!([page, file].map(|path| stranger.get(&path).status), [404, 404]);
}

fn the_download_holds_the_rating_and_the_matches(db: &Db) {
    let (server, store) = (Server::start(db), &db.store());
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let ids = [beats(store, &bob, &ann, now() - DAY), beats(store, &ann, &bob, now())];
    let data: Value = ann.get("/api/v1/me/data").json();
    let (rating, first) = (&data["player"]["rating"], &data["matches"][1]);
    assert_eq!(
        [&rating["matches"], &rating["days"][0]["rating"], &data["matches"][0]["id"]],
        [&json!(2), &json!(1258), &json!(ids[1])]
    );
    let facts = ["id", "rival", "won", "rounds", "rating_before", "rating_after"].map(|key| &first[key]);
    assert_eq!(json!(facts), json!([ids[0], "Bob", false, [0, 2], 1500, 1258]));
    assert_eq!(entrants(&BASE64_STANDARD.decode(first["replay"].as_str().unwrap()).unwrap()), ["Bob", "Ann"]);
}

fn the_admin_lists_and_removes_matches(db: &Db) {
    let server = Server::start(db);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let id = beats(&db.store(), &ann, &bob, now());
    let listed = succeeds(&mut on(db, &["admin", "games", "Bob"]));
    assert!(listed.contains(&id) && listed.contains("lost 0-2 against Ann"), "{listed}");

    assert!(succeeds(&mut on(db, &["admin", "remove-score", &id])).contains("Removed the match"));
    assert!(fails(&mut on(db, &["admin", "remove-score", &id])).contains("no match"));
    assert_eq!(ann.get(&format!("/replay/{id}/")).status, 404);
    assert!(!ann.get(&profile(&ann)).ok().contains("Recent matches"));
    assert_says(&ann, &profile(&ann), &["1742"]);
}

fn a_backup_holds_ratings_and_matches(db: &Db) {
    let store = &db.store();
    let [ann, bob, gone, merged] = players(store, ["Ann", "Bob", "Gone", "Merged"]);
    for (later, rival) in (0..).zip([&bob, &gone, &merged, &gone, &gone, &gone]) {
        ann.beats(rival, now() + later);
    }
    gone.delete();
    merged.merge_into(&bob);
    let tables = ["ratings", "rating_days", "matches WHERE file IS NULL", "seats WHERE player IS NULL", "heirs"];
    assert!(tables.iter().all(|table| db.count(table) > 0));

    let file = db.folder.path().join("backup.db").display().to_string();
    succeeds(&mut on(db, &["backup", &file]));
    for target in [Db::sqlite(), Db::postgres()] {
        // A database whose players have all gone counts as empty.
        let used = &target.store();
        let both = players(used, ["Cy", "Di"]);
        both[0].beats(&both[1], now());
        both.iter().for_each(|player| player.delete());
        block_on(used.close());
        eventually("it is restored", || on(&target, &["restore", &file]).output().unwrap().status.success());
        assert_eq!(target.contents(), db.contents());
    }
}

const MEI: &str = "brickfall=svtxr3zhpfzq31v38zgxj6rje6998z4b";

fn a_database_of_format_3_takes_its_first_match(db: &Db) {
    open_sample(db, 3);
    let server = Server::start(db);
    let mei = server.browser().with("cookie", MEI);
    beats(&db.store(), &mei, &server.player("A newcomer"), now());
    assert_says(&mei, &profile(&mei), &["Games 19", "A newcomer Won 2–0 1742"]);
    db.assert_consistent();
}

/// It is the third sample after its players have met in quick matches, and one of Mei's rivals has deleted themselves.
fn the_stored_database_of_format_4_opens(db: &Db) {
    open_sample(db, 4);
    let server = Server::start(db);
    let mei = server.browser().with("cookie", MEI);
    let own = mei.get("/api/v1/ladder?around=me&limit=1").json::<Ladder>().rows.remove(0);
    assert_eq!((&*own.name, own.rating, own.matches, own.wins), ("Mei", 1744, 28, 24));
    let data: Value = mei.get("/api/v1/me/data").json();
    let file = mei.get(&format!("/api/v1/replays/{}", data["matches"][0]["id"].as_str().unwrap())).body;
    assert_eq!(entrants(&file), ["Mei", ""]);
    db.assert_consistent();
}
