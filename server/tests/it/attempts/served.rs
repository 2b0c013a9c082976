//! Entering, starting and finishing.

use std::thread;

use brickfall::internal::{HOUR, MINUTE};
use brickfall_app::model::{
    api::{MyGames, Standing},
    event::{Attempt, Event, EventList, EventView},
};
use brickfall_engine::Mode;
use serde_json::{Value, json};

use super::{entrant, places};
use crate::{
    commands::on,
    support::{Db, Server, create_event, games, succeeds, ticket_of},
};

on_both_databases!(
    each_players_best_is_ranked_and_equal_results_share_a_rank,
    an_attempt_is_used_when_it_starts_and_survives_a_killed_server,
    a_ticket_works_only_for_its_own_player_and_its_own_board,
    a_private_event_needs_its_code_and_gives_away_neither_that_nor_its_seed,
    a_game_that_began_in_time_counts_until_the_grace_period_ends,
    replays_are_hidden_by_every_route_until_the_standings_are_final,
);

fn each_players_best_is_ranked_and_equal_results_share_a_rank(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &[]);
    let [ann, bob, cy, _idle] = ["Ann", "Bob", "Cy", "Idle"].map(|name| entrant(&server, &cup, name));
    let ranks = [(&ann, 2), (&cy, 3), (&bob, 3), (&ann, 1)].map(|(player, bricks)| {
        let standing: Standing = player.submit(&player.attempt(&cup, bricks)).json();
        (standing.rank.unwrap(), standing.best_rank.unwrap())
    });
    assert_eq!(ranks, [(1, 1), (1, 1), (1, 1), (3, 3)]);
    assert_eq!(places(&ann, &cup), ["1 Cy", "1 Bob", "3 Ann"]);

    let view = ann.get(&format!("/api/v1/events/{cup}?limit=1")).json::<EventView>();
    let own = view.own.unwrap();
    assert_eq!((view.entrants, view.placed, view.places.len()), (4, 3, 1));
    assert_eq!((own.attempts, own.attempts_left, own.place.unwrap().rank), (2, None, 3));
    db.assert_consistent();
}

fn an_attempt_is_used_when_it_starts_and_survives_a_killed_server(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &["--attempts", "2", "--fresh-bricks"]);
    let ann = entrant(&server, &cup, "Ann");
    let route = format!("events/{cup}/attempts");
    let [first, again, second] =
        ["a", "a", "b"].map(|key| ann.api("POST", &route, json!({"key": key})).json::<Attempt>());
    assert_eq!((&first, first.attempts_left, second.attempts_left), (&again, Some(1), Some(0)));
    assert_ne!(first.seed, second.seed);
    ann.api("POST", &route, json!({"key": "\0"})).is_problem(400, "malformed", "`key`");

    drop(server);
    let server = Server::start(db);
    let (ann, ticket) = (ann.at(&server.address), ticket_of(first));
    ann.start_attempt(&cup).is_problem(409, "event-no-attempt", "no attempt left");
    let game = games::for_ticket(Mode::Classic, &ticket, 2);
    assert_eq!(ann.submit(&game).json::<Standing>(), ann.submit(&game).json());
    ann.submit(&games::for_ticket(Mode::Classic, &ticket, 3)).is_problem(409, "ticket-spent", "different game");
    assert_eq!((places(&ann, &cup), db.count("games")), (vec!["1 Ann".to_owned()], 1));
}

fn a_ticket_works_only_for_its_own_player_and_its_own_board(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &["--attempts", "1"]);
    let [ann, spare] = ["Ann", "Spare"].map(|name| entrant(&server, &cup, name));
    let game = spare.attempt(&cup, 3);
    ann.submit(&game).is_problem(403, "event-foreign-attempt", "not this player's");
    spare.submit(&game).ok();
    ann.play(Mode::Classic, 4);
    assert_eq!((places(&ann, &cup), ann.names_on("classic")), (vec!["1 Spare".to_owned()], vec!["Ann".to_owned()]));

    // Nor does it take the place of an ordinary best that the host removes.
    let ordinary = spare.play(Mode::Classic, 1).id;
    succeeds(&mut on(db, &["admin", "remove-score", &ordinary]));
    assert_eq!(ann.names_on("classic?period=day"), ["Ann"]);
    assert_eq!(spare.get("/api/v1/me/games?mode=classic").json::<MyGames>(), MyGames::default());

    let own_seed = games::for_ticket(Mode::Classic, &ann.ticket(Mode::Classic), 3);
    let swapped = json!({"ticket": ann.attempt(&cup, 1).ticket, "replay": own_seed.replay});
    ann.api("POST", "scores", swapped).is_problem(422, "wrong-seed", "seed");
}

fn a_private_event_needs_its_code_and_gives_away_neither_that_nor_its_seed(db: &Db) {
    let server = Server::start(db);
    let (public, cup) = (create_event(db, &[]), create_event(db, &["--private"]));
    let secrets = db.sql(&format!("SELECT code, seed FROM events WHERE id = '{cup}'")).remove(0);
    let (code, seed) = secrets.split_once('|').unwrap();
    let ann = server.browser();
    let listed: Vec<_> =
        ann.get("/api/v1/events").json::<EventList>().events.into_iter().map(|event| event.id).collect();
    assert_eq!(listed, [public]);
    assert!(!ann.get("/play/event/").ok().contains(&cup));

    let find = |code: &str| ann.api("POST", "events/find", json!({"code": code}));
    find("UUUUUU").is_problem(403, "event-code", "wrong");
    assert_eq!(find(&code.to_lowercase()).json::<Event>().id, cup);
    ann.enter(&cup, Some(code)).is_problem(403, "event-nameless", "name");
    ann.rename("Ann").ok();
    ann.enter(&cup, None).is_problem(403, "event-code", "missing");
    ann.start_attempt(&cup).is_problem(403, "event-not-entered", "not entered");
    let entered = ann.enter(&cup, Some(code)).ok();
    assert_eq!(ann.start_attempt(&cup).json::<Attempt>().seed.to_string(), seed);
    let bob = server.browser();
    bob.rename("Bob").ok();
    let lists = [ann.get("/play/event/"), bob.get("/play/event/"), ann.get("/api/v1/events")];
    assert_eq!(lists.map(|list| list.ok().contains(&cup)), [true, false, false]);

    let pages = [format!("/api/v1/events/{cup}"), format!("/play/event/{cup}/"), "/api/v1/me/data".to_owned()];
    for text in pages.map(|path| ann.get(&path).ok()).into_iter().chain([entered]) {
        assert!(text.contains(&cup) && !text.contains(code) && !text.contains(seed));
    }
    for path in ["/play/event/0000000000000000/", "/play/event/x/", "/api/v1/events/%00"] {
        assert_eq!(ann.get(path).status, 404, "{path}");
    }
}

/// Moves every event into the past, or with a negative span into the future.
fn let_pass(db: &Db, span: i64) {
    db.sql(&format!("UPDATE events SET starts = starts - ({span}), ends = ends - ({span})"));
}

fn a_game_that_began_in_time_counts_until_the_grace_period_ends(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &[]);
    let_pass(db, -HOUR);
    let [ann, bob] = ["Ann", "Bob"].map(|name| entrant(&server, &cup, name));
    ann.start_attempt(&cup).is_problem(409, "event-not-started", "not started");
    let_pass(db, HOUR);
    let (in_grace, late) = (ann.attempt(&cup, 1), bob.attempt(&cup, 2));

    let_pass(db, HOUR + MINUTE);
    ann.start_attempt(&cup).is_problem(409, "event-over", "over");
    server.player("Cy").enter(&cup, None).is_problem(409, "event-over", "over");
    ann.submit(&in_grace).ok();

    let_pass(db, 4 * MINUTE);
    bob.submit(&late).is_problem(409, "event-too-late", "grace period");
    ann.submit(&in_grace).ok();
    assert_eq!((places(&ann, &cup), db.count("games")), (vec!["1 Ann".to_owned()], 1));
}

fn replays_are_hidden_by_every_route_until_the_standings_are_final(db: &Db) {
    let server = Server::with(db, &["--recent-games", "1"]);
    let cup = create_event(db, &[]);
    let ann = entrant(&server, &cup, "Ann");
    let game = ann.attempt(&cup, 3);
    let Standing { id, player, .. } = ann.submit(&game).json();
    let downloaded = || {
        let games = ann.get("/api/v1/me/data").json::<Value>()["games"].as_array().unwrap().clone();
        games.into_iter().find(|game| game["event"] == cup).unwrap()["replay"].clone()
    };
    let (file, profile) = (format!("api/v1/replays/{id}"), format!("/player/{}/", player.unwrap()));

    succeeds(&mut on(db, &["admin", "event", "close", &cup]));
    for viewer in [&ann, &server.browser()] {
        viewer.get(&format!("/{file}")).is_problem(403, "replay-hidden", "final");
        let page = viewer.get(&format!("/replay/{id}/")).ok();
        assert!(page.contains("played in an event") && !page.contains(&file));
        assert!(!viewer.get(&profile).ok().contains(&id));
        assert_eq!(viewer.event(&cup).places[0].replay, None);
    }
    assert_eq!(downloaded(), Value::Null);

    succeeds(&mut on(db, &["admin", "event", "close", &cup, "--no-grace"]));
    for bricks in 1..4 {
        ann.play(Mode::Classic, bricks);
    }
    assert_eq!(server.browser().event(&cup).places[0].replay.as_ref(), Some(&id));
    assert!(server.browser().get(&format!("/replay/{id}/")).ok().contains(&file));
    assert_eq!((server.browser().get(&format!("/{file}")).status, downloaded()), (200, json!(game.replay)));
}

#[test]
fn two_servers_that_are_asked_at_once_give_no_more_attempts_than_allowed() {
    let db = Db::postgres();
    let servers = [Server::start(&db), Server::start(&db)];
    let cup = create_event(&db, &["--attempts", "3"]);
    for name in ["Ann", "Bob", "Cy"] {
        let laptop = entrant(&servers[0], &cup, name);
        // A second device does not wait for the first one's lock.
        let phone = servers[1].browser();
        phone.api("POST", "me/recover", laptop.api("POST", "me/recovery-code", Value::Null).json()).ok();
        let tabs: Vec<_> = (0..16).map(|n| [&laptop, &phone][n / 2 % 2].at(&servers[n % 2].address)).collect();
        let mut statuses: Vec<_> = thread::scope(|scope| {
            let asking: Vec<_> = tabs.iter().map(|tab| scope.spawn(|| tab.start_attempt(&cup).status)).collect();
            asking.into_iter().map(|asked| asked.join().unwrap()).collect()
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [[200; 3].as_slice(), &[409; 13]].concat());
    }
    assert_eq!(db.count("attempts"), 9);
}
