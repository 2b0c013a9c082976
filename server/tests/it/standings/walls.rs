//! Live walls, from a player's records to a host's cells.

use brickfall_app::model::projector::{
    feed::Feed,
    walls::{LiveWall, Receipt, Still, Walls},
};
use brickfall_engine::{Action, Input, Mode, replay::Recorder};
use serde_json::json;

use super::{Cup, admin, host};
use crate::support::{Answer, Browser, Db, Redis, Server, eventually, games, succeeds};

const FRESH: &[&str] = &["--fresh-bricks"];

/// A player's page in the middle of an attempt.
struct Page {
    route: String,
    game: Recorder,
    feed: Feed,
}

impl Page {
    fn begin(cup: &Cup, player: &Browser, bricks: u32) -> Self {
        let game = games::begun(cup.attempt(player).1, bricks);
        Self { route: format!("events/{}/walls", cup.id), game, feed: Feed::new(1) }
    }

    fn try_send(&self, player: &Browser) -> Answer {
        player.api("POST", &self.route, json!(self.feed.piece(self.game.written(), self.game.game().now())))
    }

    /// Makes a move and sends a piece. Returns whether the server took it.
    fn play(&mut self, player: &Browser, action: Action) -> bool {
        games::after(&mut self.game, 10, Input::Step(action));
        let receipt: Receipt = self.try_send(player).json();
        self.feed.note(receipt);
        receipt.held as usize == self.game.written().len()
    }

    /// Until its pieces no longer begin with the game's start.
    fn play_on(&mut self, player: &Browser) {
        assert!([Action::Left, Action::Right].repeat(8).into_iter().all(|action| self.play(player, action)));
    }

    fn is_on(&self, wall: &LiveWall) -> bool {
        wall.stills.last().unwrap().cells == Still::of(self.game.game()).cells
    }
}

fn walls(cup: &Cup, host: &Browser) -> Vec<LiveWall> {
    host.get(&format!("/api/v1/events/{}/walls", cup.id)).json::<Walls>().walls
}

#[test]
fn a_host_gets_the_cells_of_the_leading_games_and_no_seed() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (cup, host) = (Cup::start(&db, "Cup", FRESH), host(&server, &db));
    let players = ["Ann", "Bob"].map(|name| server.player(name));
    let pages = [Page::begin(&cup, &players[0], 1), Page::begin(&cup, &players[1], 5)];
    let send = || pages.iter().zip(&players).for_each(|(page, player)| drop(page.try_send(player).ok()));
    let names = |walls: &[LiveWall]| walls.iter().map(|wall| wall.name.as_str()).collect::<Vec<_>>().join(" ");

    send();
    let shown = walls(&cup, &host);
    assert_eq!(names(&shown), "Bob Ann");
    assert!(pages[1].is_on(&shown[0]) && pages[0].is_on(&shown[1]));
    let path = format!("/api/v1/{}", pages[0].route);
    assert!(!host.get(&path).ok().contains(&pages[0].game.header().seed.to_string()));
    players[0].get(&path).is_problem(403, "hosts-only", "");

    players[0].rename("Annie").ok();
    succeeds(&mut admin(&db, &["ban", "Bob"]));
    send();
    assert_eq!(names(&walls(&cup, &host)), "Annie");
}

#[test]
fn only_an_open_attempt_of_an_event_with_live_walls_is_followed() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (cup, ann) = (Cup::start(&db, "Cup", FRESH), server.player("Ann"));
    Page::begin(&Cup::start(&db, "Same bricks", &[]), &ann, 1).try_send(&ann).is_problem(
        404,
        "not-found",
        "live walls",
    );

    let mut page = Page::begin(&cup, &ann, 1);
    page.try_send(&server.browser()).is_problem(403, "event-not-entered", "");
    page.try_send(&server.player("Bob")).is_problem(422, "wrong-seed", "");
    let piece = |replay| ann.api("POST", &page.route, json!({"run": 2, "from": 0, "replay": replay, "clock": 0}));
    piece("?").is_problem(422, "replay-invalid", "base64");
    piece("AAAA").is_problem(422, "replay-invalid", "");

    let mut header = page.game.header().clone();
    header.options = Mode::Marathon.options();
    page.game = games::begun(header, 1);
    page.try_send(&ann).is_problem(422, "wrong-options", "");

    let page = Page::begin(&cup, &ann, 1);
    cup.finish();
    page.try_send(&ann).is_problem(409, "event-over", "");
}

#[test]
fn pieces_have_a_limit_of_their_own_and_never_cost_a_result() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--player-rate-limit", "5"]);
    let (cup, ann) = (Cup::start(&db, "Cup", FRESH), server.player("Ann"));
    let (ticket, header) = cup.attempt(&ann);
    let page = Page { route: format!("events/{}/walls", cup.id), game: games::begun(header, 2), feed: Feed::new(1) };
    eventually("a piece is refused", || page.try_send(&ann).status == 429);
    ann.submit(&games::submission(&ticket, &games::ended(page.game))).ok();
}

#[test]
fn a_game_is_back_on_the_projector_after_the_server_was_killed() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (cup, host, ann) = (Cup::start(&db, "Cup", FRESH), host(&server, &db), server.player("Ann"));
    let mut page = Page::begin(&cup, &ann, 2);
    page.play_on(&ann);
    drop(server);

    let server = Server::start(&db);
    let ann = ann.at(&server.address);
    assert_eq!([Action::HardDrop; 2].map(|action| page.play(&ann, action)), [false, true]);
    assert!(page.is_on(&walls(&cup, &host.at(&server.address))[0]));
}

#[test]
fn a_projector_on_one_server_shows_a_game_whose_pieces_go_to_two_others_in_turn() {
    let (db, redis) = (Db::postgres(), Redis::new());
    let [first, second, third] = [(); 3].map(|()| Server::with(&db, &["--redis-url", &redis.url()]));
    let (cup, host, ann) = (Cup::start(&db, "Cup", FRESH), host(&third, &db), first.player("Ann"));
    let mut page = Page::begin(&cup, &ann, 2);
    let lines = [ann.at(&second.address), ann];
    for turn in 0..24 {
        assert!(page.play(&lines[turn % 2], [Action::Left, Action::Right][turn % 2]), "piece {turn}");
    }
    page.play(&lines[0], Action::HardDrop);
    eventually("the wall is shown", || {
        page.try_send(&lines[0]).ok();
        walls(&cup, &host).first().is_some_and(|wall| page.is_on(wall))
    });
}
