//! Hosts, locks and the log, in a backup, a recovery, a download, a deletion and over time.

use brickfall::internal::{DAY, now};
use brickfall_app::model::api::Recovery;
use serde_json::{Value, json};

use super::{act, create_event, id_of, log};
use crate::{
    commands::on,
    support::{Browser, Db, Server, block_on, succeeds},
};

on_both_databases!(
    they_are_backed_up_and_restored,
    they_follow_their_players_into_a_merge,
    they_are_downloaded_and_deleted,
    a_host_without_a_name_outlasts_the_log,
);

/// A host, and a player whom they have renamed for good.
fn moderated(db: &Db, server: &Server) -> (Browser, Browser) {
    let (host, rude) = (server.host(db, "Teacher"), server.player("Rude"));
    act(&host, &format!("player/{}/", id_of(&rude)), &[("name", "Pupil"), ("lock", "on")]);
    (host, rude)
}

fn merge(from: &Browser, into: &Browser) {
    let Recovery { code } = into.api("POST", "me/recovery-code", Value::Null).json();
    from.api("POST", "me/recover", json!({"code": code})).ok();
}

fn they_are_backed_up_and_restored(db: &Db) {
    let server = Server::start(db);
    let ((host, rude), link) = (moderated(db, &server), db.host_link());
    create_event(&host, &[]);
    let file = db.folder.path().join("backup.db").display().to_string();
    succeeds(&mut on(db, &["backup", &file]));
    for target in [Db::sqlite(), Db::postgres()] {
        succeeds(&mut on(&target, &["restore", &file]));
        assert_eq!(target.contents(), db.contents());
        let moved = Server::start(&target);
        assert!(host.at(&moved.address).get("/play/host/log/").ok().contains("Rude → Pupil"));
        rude.at(&moved.address).rename("Rude").is_problem(403, "name-locked", "");
        assert_eq!(moved.browser().post(&link, &[]).status, 303);
    }
}

fn they_follow_their_players_into_a_merge(db: &Db) {
    let server = Server::start(db);
    let ((host, rude), at_home, afresh) = (moderated(db, &server), server.player("At home"), server.player("Ruder"));
    merge(&host, &at_home);
    merge(&rude, &afresh);
    assert_eq!([&host, &at_home, &afresh].map(|browser| browser.get("/play/host/").status), [200, 200, 403]);
    assert_eq!(db.sql("SELECT COUNT(*) FROM acts WHERE deed = 'become_host'"), ["2"]);
    afresh.rename("Ruder").is_problem(403, "name-locked", "");
    assert_eq!(log(db), ["At home|rename|Pupil|Rude → Pupil", "At home|lock_name|Pupil|"]);
}

fn they_are_downloaded_and_deleted(db: &Db) {
    let server = Server::start(db);
    let (host, rude) = moderated(db, &server);
    let [hosts, own] =
        [&host, &rude].map(|it| it.get("/api/v1/me/data").json::<Value>()["player"]["moderation"].take());
    assert!(hosts["host_since"].is_i64() && own["host_since"].is_null());
    assert_eq!([&hosts["name_locked"], &own["name_locked"]], [false, true]);
    assert_eq!([&own["acts"][0]["detail"], &hosts["acts"][1]["deed"]], ["Rude → Pupil", "rename"]);
    assert!(!hosts.to_string().contains("Rude") && !own.to_string().contains(&id_of(&host)));

    let (ids, other) = ([&host, &rude].map(id_of), server.host(db, "Other"));
    for player in [&host, &rude] {
        player.api("DELETE", "me", Value::Null).ok();
    }
    let left = db.contents().concat();
    assert!(["Teacher", "Rude", "Pupil", &ids[0], &ids[1]].iter().all(|trace| !left.contains(trace)), "{left}");
    assert_eq!(log(db), ["NULL|rename|NULL|", "NULL|lock_name|NULL|"]);
    assert!(other.get("/play/host/log/").ok().contains("A former player"));
}

fn a_host_without_a_name_outlasts_the_log(db: &Db) {
    let server = Server::start(db);
    let (host, store) = (server.host(db, ""), db.store());
    for (days, acts) in [(399, 1), (401, 0)] {
        block_on(store.prune(100, now() + days * DAY)).unwrap();
        assert_eq!((host.get("/play/host/").status, db.count("acts")), (200, acts));
    }
}
