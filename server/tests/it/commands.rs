//! `verify`, `backup`, `restore` and `admin`.

use std::{fs, process::Command};

use brickfall_engine::{
    Handling, Mode,
    replay::{self, Header},
};
use serde_json::{Value, json};

use crate::support::{Db, Server, brickfall, fails, games, succeeds};

on_both_databases!(
    the_boards_follow_what_the_admin_does,
    a_backup_taken_while_serving_restores_to_either_database,
    the_stored_database_of_format_1_opens,
);

fn on(db: &Db, arguments: &[&str]) -> Command {
    let mut command = brickfall();
    command.current_dir(&db.folder).args(arguments).args(["--database", &db.address]);
    command
}

#[test]
fn verify_prints_a_line_for_each_good_file_and_names_each_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let good = games::ended(games::begun(Header::new(Mode::Marathon, Handling::FAST, 7), 3));
    fs::write(folder.path().join("good.brickfall"), &good).unwrap();
    fs::write(folder.path().join("cut.brickfall"), &good[..good.len() - 1]).unwrap();
    let verify = |files: &[&str]| brickfall().current_dir(&folder).arg("verify").args(files).output().unwrap();

    let (alone, mixed) = (verify(&["good.brickfall"]), verify(&["cut.brickfall", "good.brickfall", "none"]));
    let score = replay::verify(&good).unwrap().summary.score;
    let expected = json!({"file": "good.brickfall", "mode": "marathon", "score": score, "lines": 0, "time": 400});
    assert_eq!(serde_json::from_slice::<Value>(&alone.stdout).unwrap(), expected);
    assert_eq!((alone.status.code(), mixed.status.code(), &mixed.stdout), (Some(0), Some(1), &alone.stdout));
    let complaints = String::from_utf8(mixed.stderr).unwrap();
    assert!(
        complaints.contains("cut.brickfall: the replay is cut short") && complaints.contains("none: "),
        "{complaints}"
    );
}

fn the_boards_follow_what_the_admin_does(db: &Db) {
    let server = Server::start(db);
    let (ann, rude) = (server.player("Ann"), server.player("Rude"));
    ann.play(Mode::Classic, 2);
    let (modest, suspect) = (rude.play(Mode::Classic, 0).id, rude.play(Mode::Classic, 5).id);
    let (id, admin) = (rude.me().id.unwrap(), |arguments: &[&str]| on(db, &[&["admin"], arguments].concat()));

    assert!(succeeds(&mut admin(&["games", "rude"])).contains(&suspect));
    succeeds(&mut admin(&["remove-score", &suspect]));
    assert_eq!(ann.names_on("classic"), ["Ann", "Rude"]);
    succeeds(&mut admin(&["rename", "Rude", "Polite"]));
    assert_eq!(ann.names_on("classic"), ["Ann", "Polite"]);

    succeeds(&mut admin(&["ban", &id]));
    assert_eq!(ann.names_on("classic"), ["Ann"]);
    rude.submit(&rude.game(Mode::Classic, 1)).is_problem(403, "banned", "banned");
    rude.rename("Innocent").is_problem(403, "banned", "banned");
    assert_eq!([format!("/player/{id}/"), format!("/replay/{modest}/")].map(|page| ann.get(&page).status), [404, 404]);
    succeeds(&mut admin(&["unban", "Polite"]));
    assert_eq!(ann.names_on("classic"), ["Ann", "Polite"]);

    assert!(fails(&mut admin(&["remove-score", &suspect])).contains("no game with the id"));
    assert!(fails(&mut admin(&["ban", "Nobody"])).contains("no player has the name or id \"Nobody\""));
    assert!(fails(&mut admin(&["rename", "Polite", "ann"])).contains("another player has that name"));
    db.assert_consistent();
}

fn a_backup_taken_while_serving_restores_to_either_database(db: &Db) {
    let server = Server::start(db);
    let ann = server.player("小安");
    let (sent, unsent) = (ann.game(Mode::Classic, 1), ann.game(Mode::Classic, 4));
    ann.submit(&sent).ok();
    ann.api("POST", "me/recovery-code", Value::Null).ok();
    server.browser().play(Mode::Sprint, 1);

    let file = db.folder.path().join("a backup?.db").display().to_string();
    succeeds(&mut on(db, &["backup", &file]));
    #[cfg(unix)]
    for private in [&file].into_iter().chain(db.postgres.is_none().then_some(&db.address)) {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(fs::metadata(private).unwrap().mode() & 0o777, 0o600, "{private}");
    }
    assert!(fails(&mut on(db, &["backup", &file])).contains("exists already"));
    assert!(fails(&mut on(db, &["restore", &file])).contains("already has players"));

    for target in [Db::sqlite(), Db::postgres()] {
        succeeds(&mut on(&target, &["restore", &file]));
        assert_eq!(target.contents(), db.contents());
        let moved = Server::start(&target);
        let ann = ann.at(&moved.address);
        ann.submit(&sent).ok();
        ann.submit(&unsent).ok();
        assert_eq!((ann.names_on("classic"), target.count("games")), (vec!["小安".to_owned()], 3));
        target.assert_consistent();
    }
}

#[test]
fn commands_that_need_a_database_do_not_create_one() {
    let db = Db::sqlite();
    for arguments in [&["backup", "copy.db"][..], &["admin", "ban", "Ann"], &["restore", "copy.db"]] {
        assert!(fails(&mut on(&db, arguments)).contains("no such file"));
    }
    assert_eq!(fs::read_dir(&db.folder).unwrap().count(), 0);
}

/// The sample never changes. Every later release has to open it and show the same.
fn the_stored_database_of_format_1_opens(db: &Db) {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/database-1.db");
    match db.postgres {
        Some(_) => drop(succeeds(&mut on(db, &["restore", sample]))),
        None => drop(fs::copy(sample, &db.address).unwrap()),
    }
    let server = Server::start(db);
    let mei = server.browser().with("cookie", "brickfall=svtxr3zhpfzq31v38zgxj6rje6998z4b");
    assert_eq!(mei.get("/api/v1/settings").json::<Value>(), json!({"version": 1, "theme": "window", "das": 90}));
    let own = mei.board("sprint").rows.into_iter().find(|row| row.mine).unwrap();
    assert_eq!((own.rank, own.name.as_str(), own.time), (5, "Mei", 63128));
    let file = mei.get(&format!("/api/v1/replays/{}", own.replay.unwrap())).body;
    assert_eq!(replay::verify(&file).unwrap().summary.time, own.time);
    server.browser().api("POST", "me/recover", json!({"code": "1GB8-VM39-DM0B-3ZQ0-GAWK-CF7T"})).ok();
    db.assert_consistent();
}
