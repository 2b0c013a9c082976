//! A knock-out, from its draw to its champion.

use brickfall::internal::{HOUR, Plan, now};
use brickfall_app::model::{
    api::Recovery,
    event::{BoutRoom, Bracket, EventView, Format, Phase},
};
use brickfall_live::{protocol::Reason, room::Finished};
use serde_json::{Value, json};

use super::{Page, sharing, start};
use crate::{
    commands::{on, open_sample},
    support::{Answer, Browser, Db, Redis, Server, block_on, brickfall, eventually, succeeds},
};

on_both_databases!(
    winners_move_on_and_a_host_settles_the_rest,
    the_stored_database_of_format_7_opens,
    a_bracket_is_backed_up_and_follows_its_players,
    it_is_seeded_by_an_earlier_event_and_then_by_rating,
);

struct Cup(String);

impl Cup {
    fn new(db: &Db, starts: i64, seeded_by: Option<&Self>, players: &[&Browser]) -> Self {
        let format = Format::KnockOut { first_to: 1, seeded_by: seeded_by.map(|cup| cup.0.clone()) };
        let plan = Plan { format, is_public: true, ..Plan::new("Cup", "", starts, starts + HOUR) };
        let cup = Self(block_on(db.store().create_event(&plan.check(&[]).unwrap())).unwrap().event.id);
        for player in players {
            cup.send(player, "entry").ok();
            // Those of one millisecond would be seeded in the order of their ids.
            let entered = now();
            eventually("the clock has moved", || now() > entered);
        }
        cup
    }

    fn drawn(db: &Db, seeded_by: Option<&Self>, players: &[&Browser]) -> Self {
        let cup = Self::new(db, now(), seeded_by, players);
        block_on(db.store().draw(&cup.0, now())).unwrap();
        cup
    }

    fn send(&self, player: &Browser, route: &str) -> Answer {
        player.api("POST", &format!("events/{}/{route}", self.0), json!({}))
    }

    fn view(&self, reader: &Browser) -> EventView {
        reader.get(&format!("/api/v1/events/{}", self.0)).json()
    }

    fn bracket(&self, reader: &Browser) -> Bracket {
        self.view(reader).bracket.unwrap()
    }

    fn names(&self, reader: &Browser) -> Vec<String> {
        self.bracket(reader).seeds.into_iter().map(|seed| seed.name.unwrap_or_default()).collect()
    }

    fn room(&self, player: &Browser) -> String {
        self.send(player, "room").json::<BoutRoom>().code
    }

    fn play(&self, winner: &Browser, loser: &Browser) {
        let pages = [winner, loser].map(|player| Page::join(player, &self.room(player)));
        start(&pages, 1);
        pages[1].lose(1);
        pages[0].until_room("it is stored", |room| room.outcome.as_ref().is_some_and(|it| it.replay.is_some()));
    }

    /// The status of a host's form.
    fn post(&self, host: &Browser, screen: &str) -> u16 {
        host.post(&format!("/play/host/event/{}/{screen}", self.0), &[]).status
    }
}

fn winners_move_on_and_a_host_settles_the_rest(db: &Db) {
    let server = Server::start(db);
    let (host, [ann, bob, cy]) = (server.host(db, "Teacher"), ["Ann", "Bob", "Cy"].map(|name| server.player(name)));
    let cup = Cup::new(db, now(), None, &[&ann]);
    assert_eq!((cup.post(&host, "draw/"), cup.view(&ann).bracket), (409, None));
    for player in [&bob, &cy] {
        cup.send(player, "entry").ok();
    }
    assert_eq!(cup.view(&ann).bracket, None, "they came after the start, so it waits for its host");
    assert_eq!(cup.post(&host, "draw/"), 303);
    cup.send(&host, "entry").is_problem(409, "event-entry-closed", "");
    cup.send(&host, "room").is_problem(403, "event-not-entered", "");
    cup.send(&ann, "room").is_problem(409, "event-no-match", "");

    cup.play(&cy, &bob);
    let bracket = cup.bracket(&ann);
    assert_eq!((bracket.bouts[0].pair(), bracket.bouts[2].rounds), (Some([0, 2]), Some([0, 1])));
    assert_eq!(host.get(&format!("/api/v1/replays/{}", bracket.bouts[2].replay.as_ref().unwrap())).status, 200);
    assert_eq!(db.sql("SELECT player FROM ratings"), [""; 0]);
    cup.send(&bob, "room").is_problem(409, "event-no-match", "");

    let waiting = Page::join(&ann, &cup.room(&ann));
    assert_eq!([cup.post(&host, "settle/?bout=3&seed=0"), cup.post(&host, "settle/?bout=3&seed=1")], [409, 303]);
    assert_eq!(waiting.reason(), Reason::Closed);
    cup.play(&bob, &ann);
    let view = cup.view(&ann);
    let places: Vec<_> = view.places.iter().map(|place| (place.rank, place.name.as_str(), place.value)).collect();
    assert_eq!((places, view.event.phase(view.now)), (vec![(1, "Bob", 2), (2, "Ann", 0), (3, "Cy", 0)], Phase::Final));
    assert_eq!(cup.post(&host, "settle/?bout=3&seed=2"), 409);
}

#[test]
fn an_export_keeps_its_bracket_with_the_replays() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.player(name));
    let cup = Cup::drawn(&db, None, &[&ann, &bob]);
    cup.play(&bob, &ann);
    let (replay, out) = (cup.bracket(&ann).bouts.remove(0).replay.unwrap(), db.folder.path().join("out"));
    succeeds(brickfall().arg("export").arg(&out).args(["--database", &db.address]));
    let read = |path: String| std::fs::read(out.join(path)).unwrap();
    let page = String::from_utf8(read(format!("scores/event/{}/index.html", cup.0))).unwrap();
    assert!(page.contains(&format!("replay/{replay}/")) && out.join(format!("replay/{replay}/index.html")).exists());
    assert_eq!(read(format!("replay/{replay}.brickfall")), ann.get(&format!("/api/v1/replays/{replay}")).body);
}

#[test]
fn it_is_drawn_at_its_start_and_a_room_that_was_lost_is_opened_again() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.player(name));
    let cup = Cup::new(&db, now() + HOUR, None, &[&ann, &bob]);
    assert_eq!(cup.view(&ann).bracket, None);
    db.sql(&format!("UPDATE events SET starts = {}", now()));
    assert_eq!(cup.names(&ann), ["Ann", "Bob"]);
    let lost = cup.room(&ann);
    drop(server);
    let server = Server::start(&db);
    let [ann, bob] = [ann, bob].map(|player| player.at(&server.address));
    assert_ne!(cup.room(&bob), lost);
    cup.play(&bob, &ann);
    assert_eq!(cup.bracket(&ann).champion(), Some(1));
}

#[test]
fn one_that_ran_out_of_time_can_go_on_and_keeps_its_replays() {
    let db = Db::sqlite();
    let (server, store) = (Server::start(&db), db.store());
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.player(name));
    let cup = Cup::drawn(&db, None, &[&ann, &bob]);
    let event = block_on(store.finalize_event(&cup.0, now())).unwrap().event;
    cup.send(&ann, "room").is_problem(409, "event-over", "");
    let longer = Plan { format: event.format, ..Plan::new("Cup", "", event.starts, now() + HOUR) };
    block_on(store.change_event(&cup.0, &longer.check(&[]).unwrap(), now())).unwrap();
    cup.play(&ann, &bob);

    let players = [&ann, &bob].map(|player| player.me().id.unwrap());
    let newer = Finished { players, winner: Some(0), wins: [2, 0], was_left: false, file: vec![0], bout: None };
    block_on(store.record_match("newer", &newer, 1, now() + 1)).unwrap();
    assert!(cup.bracket(&ann).bouts[0].replay.is_some());
}

#[test]
fn two_who_ask_two_servers_at_once_get_one_room() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [first, second] = sharing(&db, &redis);
    let (ann, bob) = (first.player("Ann"), second.player("Bob"));
    let cup = Cup::drawn(&db, None, &[&ann, &bob]);
    let [one, other] = std::thread::scope(|scope| {
        let cup = &cup;
        [&ann, &bob].map(|player| scope.spawn(move || cup.room(player))).map(|asking| asking.join().unwrap())
    });
    assert_eq!(one, other);
}

fn it_is_seeded_by_an_earlier_event_and_then_by_rating(db: &Db) {
    let server = Server::start(db);
    let [ann, bob, cy, di] = ["Ann", "Bob", "Cy", "Di"].map(|name| server.player(name));
    let players = [&di, &ann].map(|player| player.me().id.unwrap());
    let rated = Finished { players, winner: Some(0), wins: [2, 0], was_left: false, file: vec![0], bout: None };
    block_on(db.store().record_match("rated", &rated, 100, now())).unwrap();
    let all = [&ann, &bob, &cy, &di];
    assert_eq!(Cup::drawn(db, None, &all).names(&ann), ["Di", "Bob", "Cy", "Ann"]);

    let earlier = Cup::drawn(db, None, &[&bob, &cy]);
    block_on(db.store().settle(&earlier.0, 1, 1, now())).unwrap();
    assert_eq!(Cup::drawn(db, Some(&earlier), &all).names(&ann), ["Cy", "Bob", "Di", "Ann"]);
}

fn a_bracket_is_backed_up_and_follows_its_players(db: &Db) {
    let server = Server::start(db);
    let [ann, bob, cy, at_home] = ["Ann", "Bob", "Cy", "Cy at home"].map(|name| server.player(name));
    let cup = Cup::drawn(db, None, &[&ann, &bob, &cy]);
    cup.play(&cy, &bob);
    let file = db.folder.path().join("backup.db").display().to_string();
    succeeds(&mut on(db, &["backup", &file]));
    for target in [Db::sqlite(), Db::postgres()] {
        succeeds(&mut on(&target, &["restore", &file]));
        assert_eq!(cup.bracket(&Server::start(&target).browser()), cup.bracket(&ann));
    }

    let Recovery { code } = at_home.api("POST", "me/recovery-code", Value::Null).json();
    cy.api("POST", "me/recover", json!({"code": code})).ok();
    assert_eq!(at_home.get("/api/v1/me/data").json::<Value>()["player"]["events"][0]["bracket_seed"], 2);
    assert_eq!(ann.api("DELETE", "me", Value::Null).status, 204);
    assert_eq!(cup.names(&bob), ["", "Bob", "Cy at home"]);
    cup.send(&at_home, "room").is_problem(409, "event-rival-gone", "");
}

/// It is the sample of format 5 after a host has locked a name and settled a bout.
fn the_stored_database_of_format_7_opens(db: &Db) {
    open_sample(db, 7);
    let server = Server::start(db);
    let host = server.browser().with("cookie", "brickfall=ypjyptbabhmk4tgpm0t8b146jv71crqj");
    let cup = Cup("sqy49yjkkm02ejsp".to_owned());
    assert_eq!(cup.names(&host), ["Ada", "Ben", "Cai"]);
    assert_eq!(cup.bracket(&host).bouts[0].pair(), Some([0, 2]));
    assert_eq!((host.get("/play/host/").status, db.count("locked_names")), (200, 1));
    db.assert_consistent();
}
