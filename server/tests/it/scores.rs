//! Ranked games through the API.

use std::thread;

use base64::{Engine, prelude::BASE64_STANDARD};
use brickfall::internal::{date_at, now};
use brickfall_app::model::api::{Standing, Submission, Ticket};
use brickfall_engine::{Date, Mode, Ranking, replay};
use serde_json::json;

use crate::support::{Answer, Browser, Db, Server, games};

on_both_databases!(
    the_server_computes_the_score_and_keeps_it_across_a_restart,
    every_ranked_mode_has_its_own_board,
    two_servers_store_a_raced_submission_once,
    two_servers_keep_the_better_of_a_players_raced_games,
    two_servers_give_a_raced_name_to_one_player,
);

fn the_server_computes_the_score_and_keeps_it_across_a_restart(db: &Db) {
    let server = Server::start(db);
    let browser = server.browser();
    browser.get("/").ok();
    let (game, unsent) = (browser.game(Mode::Classic, 4), browser.game(Mode::Classic, 0));
    assert_eq!(db.count("players"), 0, "reading and taking tickets store nothing");

    let bytes = BASE64_STANDARD.decode(&game.replay).unwrap();
    let summary = replay::verify(&bytes).unwrap().summary;
    let standing: Standing = browser.submit(&game).json();
    assert!(summary.score > 0);
    assert_eq!((standing.score, standing.time, standing.rank), (summary.score, summary.time, Some(1)));
    assert_eq!(browser.board("classic").rows, [], "a row needs a name");

    drop(server);
    let server = Server::start(db);
    let browser = browser.at(&server.address);
    assert_eq!(browser.submit(&game).json::<Standing>(), standing);
    browser.rename("Ann").ok();
    let nothing: Standing = browser.submit(&unsent).json();
    assert_eq!((nothing.score, nothing.previous_best, nothing.name), (0, Some(summary.score), Some("Ann".into())));

    let rows = browser.board("classic").rows;
    assert_eq!((rows.len(), rows[0].score, rows[0].mine, db.count("games")), (1, summary.score, true, 2));
    assert_eq!(server.browser().get(&format!("/api/v1/replays/{}", rows[0].replay.as_ref().unwrap())).body, bytes);
}

fn every_ranked_mode_has_its_own_board(db: &Db) {
    let server = Server::start(db);
    for &mode in Mode::ALL {
        let Some(ranking) = mode.ranking() else {
            server.browser().ask_for_ticket(mode).is_problem(422, "unknown-mode", "one of classic, bricks");
            continue;
        };
        let (slow, quick) = (server.player(&format!("slow {mode:?}")), server.player(&format!("quick {mode:?}")));
        let is_race = ranking == Ranking::Time;
        assert_eq!(quick.play(mode, 0).rank, None, "a score of 0 and an unfinished race have no rank");
        for (player, bricks, pace) in [(&slow, 20, 100), (&quick, 50, 1)] {
            // The server picks the seed, and on a few the bot loses.
            let mut tries = (0..20).filter_map(|_| {
                let ticket = player.ticket(mode);
                let replay =
                    games::played_well(games::header(mode, &ticket), if is_race { 1_000 } else { bricks }, pace);
                let summary = brickfall_engine::replay::verify(&replay).unwrap().summary;
                let went_well = if is_race { summary.reached_goal() } else { summary.bricks == bricks };
                went_well.then(|| games::submission(&ticket, &replay))
            });
            assert_eq!(player.submit(&tries.next().unwrap()).json::<Standing>().rank, Some(1), "{mode:?}");
        }
        assert_eq!(slow.names_on(mode.name()), [format!("quick {mode:?}"), format!("slow {mode:?}")]);
    }
}

/// Sends from all the browsers at once.
fn race<T: Sync>(entries: &[(Browser, T)], send: impl Fn(&Browser, &T) -> Answer + Sync) -> Vec<Answer> {
    let start = std::sync::Barrier::new(entries.len());
    let run = |(browser, entry): &(Browser, T)| {
        start.wait();
        send(browser, entry)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = entries.iter().map(|entry| scope.spawn(|| run(entry))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn two_servers_store_a_raced_submission_once(db: &Db) {
    let servers = [Server::start(db), Server::start(db)];
    for round in 1..=10 {
        // The sender has no row yet, and the last entry comes from another player.
        let sender = servers[0].browser();
        let game = sender.game(Mode::Classic, 2);
        let browsers =
            [0, 1, 1].map(|index| sender.at(&servers[index].address)).into_iter().chain([servers[0].browser()]);
        let answers =
            race(&browsers.map(|browser| (browser, &game)).collect::<Vec<_>>(), |browser, game| browser.submit(game));
        assert!(answers.iter().all(|answer| answer.ok() == answers[0].ok()));
        assert_eq!([db.count("games"), db.count("players")], [round, round]);
    }
}

fn two_servers_keep_the_better_of_a_players_raced_games(db: &Db) {
    let servers = [Server::start(db), Server::start(db)];
    for round in 1..=10 {
        let player = servers[0].browser();
        let games = [1, 4, 2, 3].map(|bricks| player.game(Mode::Classic, bricks));
        let entries: Vec<(_, Submission)> =
            servers.iter().cycle().map(|server| player.at(&server.address)).zip(games).collect();
        let best = race(&entries, Browser::submit).iter().map(|answer| answer.json::<Standing>().score).max();
        player.rename(&format!("p{round}")).ok();
        let rows = player.at(&servers[1].address).board("classic").rows;
        assert_eq!(rows.len(), round);
        assert_eq!(rows.iter().find(|row| row.mine).map(|row| row.score), best);
    }
    db.assert_consistent();
}

fn two_servers_give_a_raced_name_to_one_player(db: &Db) {
    let servers = [Server::start(db), Server::start(db)];
    let entries =
        [(0, "Ann"), (1, "ANN"), (0, "Аnn"), (1, "ann")].map(|(index, name)| (servers[index].browser(), name));
    let mut statuses: Vec<_> =
        race(&entries, |browser, name| browser.rename(name)).iter().map(|answer| answer.status).collect();
    statuses.sort();
    assert_eq!((statuses, db.count("players")), (vec![200, 409, 409, 409], 1));
}

#[test]
fn a_board_is_read_by_page_and_around_a_player() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let players = ["A", "B", "C", "D", "E"].map(|name| server.player(name));
    for (player, bricks) in players.iter().zip([5, 4, 3, 2, 1]) {
        player.play(Mode::Classic, bricks);
    }
    let reader = &players[3];
    let first = reader.board("classic?limit=2");
    let second = reader.board(&format!("classic?limit=3&after={}", first.next.unwrap()));
    assert_eq!(
        second.rows.iter().map(|row| (row.rank, row.mine)).collect::<Vec<_>>(),
        [(3, false), (4, true), (5, false)]
    );
    assert_eq!(second.next, None);
    assert_eq!(reader.names_on("classic?around=me&limit=3"), ["C", "D", "E"]);
    assert_eq!(reader.names_on(&format!("classic?around={}&limit=1", first.rows[1].player)), ["B"]);
    assert_eq!(server.browser().board("classic?around=me").rows, []);

    for query in ["limit=0", "limit=101", "limit=x", "period=year", "date=2026-01-01", "after=1", "around=%00"] {
        let parameter = query.split_once('=').unwrap().0;
        reader.get(&format!("/api/v1/scores/classic?{query}")).is_problem(400, "malformed", parameter);
    }
    reader.get("/api/v1/scores/zen").is_problem(404, "unknown-mode", "classic");
}

#[test]
fn sixty_restarts_in_a_minute_all_get_their_own_ticket() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let browser = server.browser();
    let seeds: std::collections::HashSet<_> = (0..60).map(|_| browser.ticket(Mode::Sprint).seed.unwrap()).collect();
    assert_eq!(seeds.len(), 60);
    assert!(seeds.iter().all(|&seed| seed < 1 << 53));
    let batch = |count| browser.api("POST", "tickets", json!({"mode": "sprint", "count": count}));
    assert_eq!(batch(20).json::<Vec<Ticket>>().len(), 20);
    batch(21).is_problem(422, "ticket-count", "1 to 20");
    batch(0).is_problem(422, "ticket-count", "1 to 20");
}

#[test]
fn a_daily_replay_is_its_players_secret_until_the_board_closes() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (ann, rival) = (server.player("Ann"), server.browser());
    let (today, ticket) = (date_at(now()), ann.ticket(Mode::Daily));
    assert_eq!(ticket.seed, None);
    let dated = Ticket { seed: Some(today.days().into()), ..ticket };
    let id = ann.submit(&games::for_ticket(Mode::Daily, &dated, 3)).json::<Standing>().id;

    let (board, file) = (format!("daily?date={today}"), format!("/api/v1/replays/{id}"));
    assert_eq!(ann.board(&board).rows[0].replay.as_ref(), Some(&id));
    ann.get(&file).ok();
    assert_eq!(rival.board(&board).rows[0].replay, None);
    rival.get(&file).is_problem(403, "replay-hidden", "an hour after");
    let (notice, tomorrow) = (rival.get(&format!("/replay/{id}/")).ok(), Date::from_days(today.days() + 1));
    assert!(notice.contains(&format!("works from {tomorrow} at 01:00 UTC")) && !notice.contains(&file[1..]));
    let has_figures = |page: &str| page.contains("<dt>PPS</dt>");
    assert!(has_figures(&ann.get(&format!("/replay/{id}/")).ok()));
    assert!(!has_figures(&rival.get(&format!("/replay/{id}/")).ok()));
    assert!(rival.get(&format!("/zh/replay/{id}/")).ok().contains("这段回放还没有公开"));
    assert!(ann.get(&format!("/replay/{id}/")).ok().contains(&file[1..]));
    for page in
        ["/play/daily/".to_owned(), format!("/scores/daily/{today}/"), format!("/player/{}/", ann.me().id.unwrap())]
    {
        assert!(!rival.get(&page).ok().contains(&id), "{page}");
    }

    db.sql("UPDATE games SET day = day - 2");
    rival.get(&file).ok();
    assert!(rival.get(&format!("/replay/{id}/")).ok().contains(&file[1..]));
}
