//! `verify`, `backup`, `restore` and `admin`.

use std::{fs, process::Command};

use brickfall_engine::{
    Handling, Mode,
    replay::{self, Header},
};
use serde_json::{Value, json};

use crate::support::{Db, Server, brickfall, eventually, fails, fill_board, games, succeeds};

on_both_databases!(
    the_boards_follow_what_the_admin_does,
    a_backup_taken_while_serving_restores_to_either_database,
    a_restore_waits_until_no_server_uses_the_database,
    the_stored_database_of_format_1_opens,
    the_stored_database_of_format_2_opens,
    the_stored_database_of_format_3_opens,
    games_that_the_first_release_stored_get_their_pace_and_count_in_totals,
    a_database_of_format_1_is_backed_up_as_it_is_and_loses_its_places_for_no_score,
    the_admin_acts_only_on_the_exact_name_and_suggests_the_rest,
    a_banned_player_who_deletes_themselves_leaves_only_their_name_taken,
);

pub fn on(db: &Db, arguments: &[&str]) -> Command {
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

#[test]
fn verify_looks_at_the_records_of_a_custom_game_too() {
    let (folder, mut game) =
        (tempfile::tempdir().unwrap(), games::begun(Header::new(Mode::Custom, Handling::FAST, 7), 3));
    game.apply(0, brickfall_engine::Input::Undo);
    fs::write(folder.path().join("game"), games::ended(game)).unwrap();
    let line: Value =
        serde_json::from_str(&succeeds(brickfall().current_dir(&folder).args(["verify", "game"]))).unwrap();
    assert_eq!(
        [&line["unranked"], &line["unranked_as_named"]],
        ["this mode has no leaderboard", "the game has an undo"]
    );
}

fn the_boards_follow_what_the_admin_does(db: &Db) {
    let server = Server::start(db);
    let (ann, rude) = (server.player("Ann"), server.player("Rude"));
    ann.play(Mode::Classic, 3);
    let (modest, suspect) = (rude.play(Mode::Classic, 1).id, rude.play(Mode::Classic, 5).id);
    let (id, admin) = (rude.me().id.unwrap(), |arguments: &[&str]| on(db, &[&["admin"], arguments].concat()));

    assert!(succeeds(&mut admin(&["games", "Rude"])).contains(&suspect));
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
    server.player("Gone").api("DELETE", "me", Value::Null).ok();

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

fn a_restore_waits_until_no_server_uses_the_database(db: &Db) {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/database-1.db");
    let server = Server::start(db);
    let before = db.contents();
    let message = fails(&mut on(db, &["restore", sample]));
    assert!(message.contains("a server is using the database; stop it first"), "{message}");
    assert_eq!(db.contents(), before);
    server.browser().get("/healthz").ok();

    drop(server);
    eventually("the restore is let in", || on(db, &["restore", sample]).output().unwrap().status.success());
    assert_eq!(Server::start(db).browser().board("sprint").rows.len(), 7);
}

#[test]
fn commands_that_need_a_database_do_not_create_one() {
    let db = Db::sqlite();
    for arguments in [&["backup", "copy.db"][..], &["admin", "ban", "Ann"], &["restore", "copy.db"]] {
        assert!(fails(&mut on(&db, arguments)).contains("no such file"));
    }
    assert_eq!(fs::read_dir(&db.folder).unwrap().count(), 0);
}

pub fn open_sample(db: &Db, format: u32) {
    let sample = format!("{}/tests/samples/database-{format}.db", env!("CARGO_MANIFEST_DIR"));
    match db.postgres {
        Some(_) => drop(succeeds(&mut on(db, &["restore", &sample]))),
        None => drop(fs::copy(sample, &db.address).unwrap()),
    }
}

/// The sample never changes. Every later release has to open it and show the same.
fn the_stored_database_of_format_1_opens(db: &Db) {
    open_sample(db, 1);
    let server = Server::start(db);
    // A restore into PostgreSQL writes the present format.
    assert_eq!(server.output().contains("migrated the database"), db.postgres.is_none());
    let mei = server.browser().with("cookie", "brickfall=svtxr3zhpfzq31v38zgxj6rje6998z4b");
    assert_eq!(mei.get("/api/v1/settings").json::<Value>(), json!({"version": 1, "theme": "window", "das": 90}));
    let own = mei.board("sprint").rows.into_iter().find(|row| row.mine).unwrap();
    assert_eq!((own.rank, own.name.as_str(), own.time), (5, "Mei", 63128));
    let file = mei.get(&format!("/api/v1/replays/{}", own.replay.unwrap())).body;
    assert_eq!(replay::verify(&file).unwrap().summary.time, own.time);
    server.browser().api("POST", "me/recover", json!({"code": "1GB8-VM39-DM0B-3ZQ0-GAWK-CF7T"})).ok();
    db.assert_consistent();
}

/// It is the first sample after Mei deleted herself, and a banned player too.
fn the_stored_database_of_format_2_opens(db: &Db) {
    open_sample(db, 2);
    // The mark would be pruned some day.
    db.sql(&format!("UPDATE deleted_devices SET deleted = {}", brickfall::internal::now()));
    let server = Server::start(db);
    let mei = server.browser().with("cookie", "brickfall=svtxr3zhpfzq31v38zgxj6rje6998z4b");
    assert!(mei.me().deleted);
    assert_eq!(mei.board("sprint").rows.len(), 6);
    server.browser().rename("Banned").is_problem(409, "name-taken", "another player");
    db.assert_consistent();
}

/// It is the first sample after a server has counted its games' bricks.
fn the_stored_database_of_format_3_opens(db: &Db) {
    open_sample(db, 3);
    let server = Server::start(db);
    let mei = server.browser().with("cookie", "brickfall=svtxr3zhpfzq31v38zgxj6rje6998z4b");
    let own = mei.board("sprint").rows.into_iter().find(|row| row.mine).unwrap();
    assert_eq!((own.time, own.bricks), (63128, Some(105)));
    assert!(mei.get(&format!("/player/{}/", own.player)).ok().contains("<dt>Games</dt><dd>19</dd>"));
    db.assert_consistent();
}

fn games_that_the_first_release_stored_get_their_pace_and_count_in_totals(db: &Db) {
    open_sample(db, 1);
    let stored = db.count("games").to_string();
    // One replay that cannot be read must not hold up the others.
    db.sql("UPDATE replays SET bytes = (SELECT secret FROM keys) WHERE game = (SELECT MIN(id) FROM games WHERE mode = 'classic')");
    let server = Server::start(db);
    eventually("the bricks are counted", || db.count("games WHERE bricks IS NULL") <= 1);
    let browser = server.browser();
    let page = browser.get("/scores/sprint/").ok();
    for row in browser.board("sprint").rows {
        let file = browser.get(&format!("/api/v1/replays/{}", row.replay.unwrap())).body;
        let bricks = replay::verify(&file).unwrap().summary.bricks;
        assert_eq!(row.bricks, Some(bricks));
        assert!(page.contains(&format!(">{:.2}</td>", f64::from(bricks) * 1000.0 / f64::from(row.time))), "{page}");
    }
    assert!(!browser.get("/scores/classic/").ok().contains("number pace"));
    let mei = browser.board("sprint").rows.remove(4);
    let figures = browser.get(&format!("/replay/{}/", mei.replay.unwrap())).ok();
    // 105 bricks in 63.128 seconds.
    assert!(figures.contains("<dt>PPS</dt><dd>1.66</dd>") && figures.contains("<dt>40 lines</dt><dd>1:03.128</dd>"));
    assert_eq!(db.sql("SELECT CAST(SUM(games) AS BIGINT) FROM play_days"), [stored]);
}

fn a_database_of_format_1_is_backed_up_as_it_is_and_loses_its_places_for_no_score(db: &Db) {
    db.store();
    fill_board(db, Mode::Classic, 3, "n - 1");
    db.sql("DROP TABLE bouts; DROP TABLE seeds; DROP TABLE acts; DROP TABLE locked_names; DROP TABLE host_links");
    db.sql("DROP TABLE hosts; DROP TABLE attempts; DROP TABLE entrants; DROP INDEX games_event");
    db.sql("ALTER TABLE games DROP COLUMN event; DROP TABLE events");
    db.sql("DROP TABLE ratings; DROP TABLE rating_days; DROP TABLE seats; DROP TABLE matches; DROP TABLE heirs");
    db.sql("DROP TABLE play_days; DROP INDEX games_uncounted; ALTER TABLE games DROP COLUMN bricks");
    db.sql("DROP TABLE deleted_devices; DROP INDEX bests_unlisted; DELETE FROM _sqlx_migrations WHERE version > 1");
    let (before, file) = (db.contents(), db.folder.path().join("old.db").display().to_string());
    succeeds(&mut on(db, &["backup", &file]));
    assert_eq!(db.contents(), before);

    let restored = [Db::sqlite(), Db::postgres()];
    for target in &restored {
        succeeds(&mut on(target, &["restore", &file]));
    }
    for db in restored.iter().chain([db]) {
        let rows = Server::start(db).browser().board("classic").rows;
        assert_eq!((rows.iter().map(|row| row.score).collect::<Vec<_>>(), db.count("games")), (vec![2, 1], 3));
        assert_eq!(db.sql("SELECT CAST(SUM(players) AS BIGINT) FROM tallies"), ["2"]);
        assert_eq!(db.sql("SELECT games, lines, time FROM play_days ORDER BY time"), ["1|40|0", "1|40|1", "1|40|2"]);
    }
}

fn the_admin_acts_only_on_the_exact_name_and_suggests_the_rest(db: &Db) {
    let server = Server::start(db);
    let tom = server.player("Tom");
    tom.play(Mode::Classic, 1);
    let suggestion = format!("did you mean Tom ({})?", tom.me().id.unwrap());
    for typed in ["Torn", "tom", "T0m"] {
        for command in [&["ban", typed][..], &["unban", typed], &["games", typed], &["rename", typed, "Tim"]] {
            let message = fails(&mut on(db, &[&["admin"], command].concat()));
            assert!(message.contains(&suggestion), "{message}");
        }
    }
    assert_eq!(tom.names_on("classic"), ["Tom"]);
    server.player("Zo\u{EB}");
    succeeds(&mut on(db, &["admin", "ban", "Zoe\u{308}"]));
}

fn a_banned_player_who_deletes_themselves_leaves_only_their_name_taken(db: &Db) {
    let server = Server::start(db);
    let rude = server.player("Rude");
    rude.play(Mode::Classic, 1);
    rude.api("PATCH", "settings", json!({"theme": "bubble"})).ok();
    let code: Value = rude.api("POST", "me/recovery-code", Value::Null).json();
    succeeds(&mut on(db, &["admin", "ban", "Rude"]));

    rude.api("DELETE", "me", Value::Null).ok();
    for name in ["Rude", "RUDE"] {
        rude.rename(name).is_problem(409, "name-taken", "another player");
    }
    rude.api("POST", "me/recover", code).is_problem(404, "recovery-unknown", "no player");
    assert_eq!(["games", "replays", "bests", "devices", "play_days"].map(|table| db.count(table)), [0; 5]);
    assert!(!db.contents().concat().contains("bubble"));

    succeeds(&mut on(db, &["admin", "unban", "Rude"]));
    rude.rename("Rude").ok();
}
