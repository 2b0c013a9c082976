//! `admin event`, and events in backups and in older databases.

use std::fs;

use brickfall_app::model::{
    api::Standing,
    event::{Attempt, Phase},
};
use brickfall_engine::{
    Handling, Mode,
    replay::{self, Header},
};

use super::{entrant, places};
use crate::{
    commands::{on, open_sample},
    support::{Db, Server, create_event, fails, games, succeeds, ticket_of},
};

on_both_databases!(
    a_backup_keeps_an_event_with_its_attempts_under_way,
    the_first_releases_database_takes_an_event,
    the_stored_database_of_format_5_opens,
);

#[test]
fn the_admin_creates_lists_closes_and_exports_an_event() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let admin = |arguments: &str| on(&db, &format!("admin event {arguments}").split(' ').collect::<Vec<_>>());
    assert_eq!(succeeds(&mut admin("list")), "There are no events\n");
    for (options, cause) in [
        ("--mode daily --minutes 5", "Daily cannot be an event's mode"),
        ("--mode zen --minutes 5", "choose one of classic"),
        ("--mode sprint --minutes 5 --attempts 0", "attempts must be from 1"),
        ("--mode sprint --minutes 4000000000", "between the years"),
    ] {
        let message = fails(&mut admin(&format!("create --title Cup {options}")));
        assert!(message.contains(cause), "{message}");
    }

    let url = succeeds(&mut admin(
        "create --title 春季杯 --mode classic --minutes 5 --private --base-url https://a.test/club",
    ));
    let (cup, code) =
        url.trim().strip_prefix("https://a.test/club/play/event/").unwrap().split_once("/?code=").unwrap();
    let listed = succeeds(&mut admin("list"));
    assert!(
        listed.starts_with(&format!("{cup}  {code}  running  private")) && listed.ends_with("春季杯\n"),
        "{listed}"
    );
    let ann = server.player("小安");
    ann.enter(cup, Some(code)).ok();
    ann.submit(&ann.attempt(cup, 2)).ok();

    assert!(succeeds(&mut admin(&format!("close {code}"))).contains("Games under way count until"));
    let view = ann.event(cup);
    assert_eq!(view.event.phase(view.now), Phase::Grace);
    let served = ann.get(&format!("/api/v1/events/{cup}/standings.csv")).ok();
    assert!(served.contains("1,小安,"));
    assert_eq!(succeeds(&mut admin(&format!("export {cup}"))), served);
    assert!(fails(&mut admin("close nothing")).contains("no event has the id or code \"nothing\""));
}

#[test]
fn a_sites_own_mode_can_be_played() {
    let db = Db::sqlite();
    let site = "title = 'Club'\nformat = 2\n[custom.narrow]\ntitle = 'Narrow'\ncols = 6\nrank = 'score'";
    let folder = db.folder.path().join("site");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("site.toml"), site).unwrap();
    let server = Server::with(&db, &["--site", folder.to_str().unwrap()]);
    let create = ["admin", "event", "create", "--title", "Cup", "--mode", "narrow", "--minutes", "5", "--site", "site"];
    let url = succeeds(&mut on(&db, &create));
    let cup = url.split('/').nth_back(1).unwrap();

    let ann = entrant(&server, cup, "Ann");
    let attempt: Attempt = ann.start_attempt(cup).json();
    let mut header = Header::new(Mode::Custom, Handling::STANDARD, attempt.seed);
    header.options = ann.event(cup).event.variant().unwrap().options();
    let game = games::submission(&ticket_of(attempt), &games::ended(games::begun(header, 2)));
    assert_eq!(ann.submit(&game).json::<Standing>().rank, Some(1));
    assert!(ann.get(&format!("/play/event/{cup}/")).ok().contains("cols-6"));
}

fn a_backup_keeps_an_event_with_its_attempts_under_way(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &["--attempts", "1"]);
    let [ann, bob] = ["Ann", "Bob"].map(|name| entrant(&server, &cup, name));
    ann.submit(&ann.attempt(&cup, 1)).ok();
    let under_way = bob.attempt(&cup, 2);
    succeeds(&mut on(db, &["backup", "copy.db"]));

    for target in [Db::sqlite(), Db::postgres()] {
        succeeds(&mut on(&target, &["restore", db.folder.path().join("copy.db").to_str().unwrap()]));
        assert_eq!(target.contents(), db.contents());
        let moved = Server::start(&target);
        let bob = bob.at(&moved.address);
        bob.start_attempt(&cup).is_problem(409, "event-no-attempt", "no attempt left");
        bob.submit(&under_way).ok();
        assert_eq!(places(&bob, &cup), ["1 Bob", "2 Ann"]);
    }
}

const MEI: &str = "brickfall=svtxr3zhpfzq31v38zgxj6rje6998z4b";

fn the_first_releases_database_takes_an_event(db: &Db) {
    open_sample(db, 1);
    let cup = create_event(db, &[]);
    let server = Server::start(db);
    let mei = server.browser().with("cookie", MEI);
    let best = || mei.board("classic?limit=100").rows.into_iter().find(|row| row.mine).unwrap().replay;
    let before = best();
    mei.enter(&cup, None).ok();
    mei.submit(&mei.attempt(&cup, 3)).ok();
    assert_eq!((places(&mei, &cup), best()), (vec!["1 Mei".to_owned()], before));
    db.assert_consistent();
}

/// It is the first sample after an event of two attempts, which Mei won.
fn the_stored_database_of_format_5_opens(db: &Db) {
    open_sample(db, 5);
    let server = Server::start(db);
    let mei = server.browser().with("cookie", MEI);
    let cup = db.sql("SELECT id FROM events WHERE title = 'Spring Cup'").remove(0);
    assert_eq!(places(&mei, &cup), ["1 Mei", "2 小安", "3 =1+1"]);
    let own = mei.event(&cup).own.unwrap();
    let place = own.place.unwrap();
    let file = mei.get(&format!("/api/v1/replays/{}", place.replay.unwrap())).body;
    assert_eq!((own.attempts_left, replay::verify(&file).unwrap().summary.score), (Some(0), place.score));
    db.assert_consistent();
}
