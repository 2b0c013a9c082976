//! Every acknowledged score is there exactly once, whatever happens to the server or its disk.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use brickfall_app::model::api::{Standing, Ticket};
use brickfall_engine::Mode;
use serde_json::json;

use crate::support::{Answer, Browser, Db, Postgres, Server, eventually, games};

on_both_databases!(scores_survive_twenty_kills);

const SENDERS: usize = 4;
const KEEP_EVERYTHING: [&str; 6] =
    ["--address-rate-limit", "0", "--player-rate-limit", "0", "--recent-games", "1000000"];

/// Players who send game after game, each until it is acknowledged, as the browser does.
#[derive(Default)]
struct Crowd {
    address: Mutex<String>,
    acknowledged: Mutex<Vec<String>>,
    interrupted: Mutex<usize>,
    is_done: AtomicBool,
}

impl Crowd {
    fn insist(&self, browser: &mut Browser, route: &str, body: &str) -> Answer {
        let mut success = None;
        eventually("the server takes a request", || {
            *browser = browser.at(&self.address.lock().unwrap());
            success =
                browser.try_send("POST", &format!("/api/v1/{route}"), body).ok().filter(|answer| answer.status != 503);
            *self.interrupted.lock().unwrap() += usize::from(success.is_none());
            success.is_some()
        });
        success.unwrap()
    }

    fn send_games(&self, mut browser: Browser) {
        while !self.is_done.load(SeqCst) {
            for ticket in self.insist(&mut browser, "tickets", r#"{"mode":"classic","count":20}"#).json::<Vec<Ticket>>()
            {
                let game = json!(games::for_ticket(Mode::Classic, &ticket, 3)).to_string();
                let standing: Standing = self.insist(&mut browser, "scores", &game).json();
                self.acknowledged.lock().unwrap().push(standing.id);
            }
        }
    }

    fn await_more_games(&self) {
        let count = || self.acknowledged.lock().unwrap().len();
        let enough = count() + SENDERS;
        eventually("games are saved", || count() >= enough);
    }
}

/// Calls `disaster` so many times while the crowd sends, and then checks the books.
fn endure(db: &Db, times: u64, disaster: impl Fn(Server) -> Server) {
    let mut server = Server::with(db, &KEEP_EVERYTHING);
    let crowd = &Crowd { address: server.address.clone().into(), ..Crowd::default() };
    let server = thread::scope(|scope| {
        for index in 0..SENDERS {
            let player = server.player(&format!("p{index}"));
            scope.spawn(|| crowd.send_games(player));
        }
        for round in 0..times {
            crowd.await_more_games();
            // So that the blows land at different points of a transaction.
            thread::sleep(Duration::from_micros(round * 700));
            server = disaster(server);
            crowd.address.lock().unwrap().clone_from(&server.address);
        }
        crowd.await_more_games();
        crowd.is_done.store(true, SeqCst);
        server
    });

    let (mut acknowledged, mut stored) = (crowd.acknowledged.lock().unwrap().clone(), db.sql("SELECT id FROM games"));
    acknowledged.sort();
    stored.sort();
    assert_eq!(stored, acknowledged);
    let bests: Vec<_> = server.browser().board("classic").rows.iter().map(|row| row.score.to_string()).collect();
    assert_eq!(bests, db.sql("SELECT MAX(score) FROM games GROUP BY player ORDER BY 1 DESC"));
    db.assert_consistent();
    let interrupted = *crowd.interrupted.lock().unwrap();
    println!("{times} failures, {interrupted} requests sent again, {} scores each stored once", stored.len());
}

fn scores_survive_twenty_kills(db: &Db) {
    endure(db, 20, |server| {
        drop(server);
        Server::with(db, &KEEP_EVERYTHING)
    });
}

fn crash_postgres(times: u64) {
    let postgres = Postgres::private();
    endure(&Db::on(postgres.clone()), times, |server| {
        postgres.crash();
        postgres.start();
        server
    });
}

#[test]
fn scores_survive_two_crashes_of_postgres() {
    crash_postgres(2);
}

#[test]
#[ignore = "each recovery takes seconds; scripts/durability runs it"]
fn scores_survive_twenty_crashes_of_postgres() {
    crash_postgres(20);
}

#[test]
#[ignore = "fills the file system of the folder BRICKFALL_SMALL_DISK; scripts/durability makes one"]
fn a_full_disk_gives_an_error_and_damages_nothing() {
    let disk = PathBuf::from(env::var_os("BRICKFALL_SMALL_DISK").expect("BRICKFALL_SMALL_DISK"));
    fill_the_disk(&disk, &Db::sqlite_in(&disk), "disk is full");
    fill_the_disk(&disk, &Db::on(Postgres::private_in(&disk)), "No space left");
}

fn fill_the_disk(disk: &Path, db: &Db, logged_cause: &str) {
    const MOST_BALLAST_MIB: usize = 128;
    let server = Server::with(db, &KEEP_EVERYTHING);
    let ann = server.player("Ann");
    let mut acknowledged = vec![ann.play(Mode::Classic, 1).id];

    let ballast = disk.join("ballast");
    let mut file = fs::File::create(&ballast).unwrap();
    assert!((0..MOST_BALLAST_MIB).any(|_| file.write_all(&[1; 1 << 20]).is_err()), "the disk is not small");
    drop(file);
    let mut games = (0..1000).map(|_| ann.game(Mode::Classic, 2));
    let refused = games.find(|game| match ann.submit(game) {
        answer if answer.status == 200 => {
            acknowledged.push(answer.json::<Standing>().id);
            false
        }
        answer => {
            answer.is_problem(503, "database", "cannot be written");
            true
        }
    });
    assert!(server.output().contains(logged_cause), "{}", server.output());
    assert_eq!(ann.names_on("classic"), ["Ann"]);
    ann.get("/").ok();

    fs::remove_file(ballast).unwrap();
    acknowledged.push(ann.submit(&refused.unwrap()).json::<Standing>().id);
    drop(server);
    assert_eq!(db.sql("SELECT id FROM games ORDER BY played"), acknowledged);
    db.assert_consistent();
}
