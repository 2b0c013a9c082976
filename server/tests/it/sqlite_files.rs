//! What hosts do to an SQLite file and its folder.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

use brickfall_engine::Mode;

use crate::support::{Db, Server, brickfall, fails, give_away, leave_root, succeeds};

fn back_up(db: &Db) -> PathBuf {
    let file = db.folder.path().join("backup.db");
    succeeds(brickfall().args(["backup", "--database", &db.address]).arg(&file));
    file
}

fn admin(mut command: Command, database: &str) -> String {
    fails(command.args(["admin", "games", "Nobody", "--database", database]))
}

#[test]
fn a_file_that_is_deleted_or_replaced_under_a_server_acknowledges_nothing_more() {
    type Mishap = fn(&Path, &Path);
    let mishaps: [Mishap; 4] = [
        |_, served| fs::remove_file(served).unwrap(),
        |backup, served| fs::rename(backup, served).unwrap(),
        |backup, served| assert!(fs::copy(backup, served).is_ok()),
        |backup, served| {
            fs::remove_file(served).unwrap();
            succeeds(brickfall().arg("restore").arg(backup).arg("--database").arg(served));
        },
    ];
    for mishap in mishaps {
        let db = Db::sqlite();
        let mut server = Server::start(&db);
        let ann = server.player("Ann");
        let backup = back_up(&db);
        ann.rename("Annabel").ok();
        mishap(&backup, db.address.as_ref());
        let replacement = fs::read(&db.address).ok();

        ann.submit(&ann.game(Mode::Classic, 1)).is_problem(503, "database", "unavailable");
        ann.rename("Bob").is_problem(503, "database", "unavailable");
        ann.get("/healthz").is_problem(503, "database", "unavailable");
        ann.get("/").ok();
        assert!(server.output().contains("deleted, moved or replaced"), "{}", server.output());
        server.ask_to_stop();
        assert!(server.wait().success());
        assert!(fs::read(&db.address).ok() == replacement, "the server wrote to the new file");
    }
}

#[test]
fn a_log_that_an_earlier_file_left_is_named_and_not_applied() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let ann = server.player("Ann");
    let backup = back_up(&db);
    ann.rename("Annabel").ok();
    drop(server);
    fs::rename(backup, &db.address).unwrap();

    let message = admin(brickfall(), &db.address);
    assert!(message.contains("brickfall.db-wal is left from an earlier database"), "{message}");
    for end in ["-wal", "-shm"] {
        fs::remove_file(format!("{}{end}", db.address)).unwrap();
    }
    assert_eq!(ann.at(&Server::start(&db).address).me().name.as_deref(), Some("Ann"));
}

/// The binary, from a place where an ordinary user can run it.
fn as_ordinary_user(db: &Db) -> Command {
    let copy = db.folder.path().join("brickfall");
    if !copy.exists() {
        succeeds(Command::new("cp").arg(brickfall().get_program()).arg(&copy));
    }
    let mut command = Command::new(copy);
    leave_root(&mut command);
    command
}

#[test]
fn a_read_only_folder_or_file_is_named_as_the_cause() {
    let db = Db::sqlite();
    let mut server = Server::start(&db);
    server.ask_to_stop();
    server.wait();
    as_ordinary_user(&db);
    let (folder, file) = (db.folder.path(), Path::new(&db.address));
    let message = |folder_mode, file_mode| {
        for (path, mode) in [(folder, folder_mode), (file, file_mode)] {
            give_away(path);
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
        admin(as_ordinary_user(&db), &db.address)
    };
    for (folder_mode, file_mode, cause) in [
        (0o500, 0o600, "its folder is read-only"),
        (0o700, 0o400, "the file is read-only"),
        (0o700, 0, "Permission denied"),
    ] {
        let message = message(folder_mode, file_mode);
        assert!(message.contains(cause), "{message}");
    }
}

/// The unit's user owns its folder, and the recipe runs as whoever runs the tests. systemd itself is left out.
#[cfg(target_os = "linux")]
#[test]
fn the_docs_recipe_restores_a_file_that_the_units_user_can_serve() {
    let (old, db) = (Db::sqlite(), Db::sqlite());
    let server = Server::start(&old);
    let (ann, backup) = (server.player("Ann"), back_up(&old));
    give_away(db.folder.path());
    Server::from(as_ordinary_user(&db), &db, &[]).player("Bob");

    let docs = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/hosting.md")).unwrap();
    let recipe = docs.split("```").find(|block| block.starts_with("sh\nsystemctl stop")).unwrap()["sh".len()..]
        .replace("/var/lib/brickfall", db.folder.path().to_str().unwrap())
        .replace("/root/2027-03-01.db", backup.to_str().unwrap());
    let script = format!(r#"systemctl() {{ :; }}; brickfall() {{ "$0" "$@"; }}; {recipe}"#);
    succeeds(Command::new("sh").args(["-ec", &script]).arg(db.folder.path().join("brickfall")));
    let restored = Server::from(as_ordinary_user(&db), &db, &[]);
    assert_eq!(ann.at(&restored.address).me().name.as_deref(), Some("Ann"));
}

#[test]
fn a_url_names_its_file_unless_the_first_release_made_one_of_the_whole_name() {
    let db = Db { address: "sqlite:x.db".to_owned(), ..Db::sqlite() };
    let serve = || {
        let mut command = brickfall();
        command.current_dir(&db.folder);
        Server::from(command, &db, &[])
    };
    let mut server = serve();
    let ann = server.player("Ann");
    server.ask_to_stop();
    server.wait();
    fs::rename(db.folder.path().join("x.db"), db.folder.path().join("sqlite:x.db")).unwrap();
    assert_eq!(ann.at(&serve().address).me().name.as_deref(), Some("Ann"));
    assert!(!db.folder.path().join("x.db").exists());
}
