//! A player's settings, devices and data.

use brickfall::internal::{date_at, now};
use brickfall_app::model::api::{Me, MyGames, Recovery, Standing};
use brickfall_engine::Mode;
use serde_json::{Value, json};

use crate::support::{Browser, Db, Server};

on_both_databases!(
    settings_are_merged_and_rendered_for_their_visitor_alone,
    a_recovery_code_brings_name_scores_and_settings_to_another_device,
    a_friend_starts_as_a_new_player_on_the_same_device,
    players_download_their_data_and_delete_it,
    switching_to_a_codes_player_leaves_the_other_player_whole,
    other_devices_can_tell_a_deleted_player_from_an_unknown_cookie,
    a_player_reads_their_best_and_latest_games,
);

fn settings_are_merged_and_rendered_for_their_visitor_alone(db: &Db) {
    let server = Server::start(db);
    let (ann, other) = (server.browser(), server.browser());
    ann.api("PATCH", "settings", json!({"theme": "window", "grid": false, "future": "\0"})).ok();
    assert!(ann.get("/").ok().contains(r#"data-theme="window""#));
    let merged: Value = ann.api("PATCH", "settings", json!({"theme": "bubble", "grid": null})).json();
    assert_eq!(merged, json!({"version": 1, "theme": "bubble", "future": "\0"}));
    assert_eq!(ann.get("/api/v1/settings").json::<Value>(), merged);
    for page in ["/", "/scores/classic/", "/"] {
        assert!(ann.get(page).ok().contains(r#"data-theme="bubble""#));
        assert!(other.get(page).ok().contains(r#"data-theme="classic""#));
    }
    assert!(ann.get("/embed/").ok().contains(r#"data-theme="classic""#));
}

fn a_recovery_code_brings_name_scores_and_settings_to_another_device(db: &Db) {
    let server = Server::start(db);
    let (laptop, phone) = (server.player("Ann"), server.browser());
    laptop.api("PATCH", "settings", json!({"theme": "bubble"})).ok();
    laptop.play(Mode::Classic, 1);
    let better = phone.play(Mode::Classic, 4);

    let [replaced, code] =
        [(); 2].map(|()| laptop.api("POST", "me/recovery-code", Value::Null).json::<Recovery>().code);
    let recover = |code: &str| phone.api("POST", "me/recover", json!({"code": code}));
    recover("abcd").is_problem(422, "recovery-malformed", "six groups");
    recover(&replaced).is_problem(404, "recovery-unknown", "no player");
    assert_eq!(recover(&code.to_lowercase()).json::<Me>(), laptop.me());

    assert!(phone.get("/").ok().contains(r#"data-theme="bubble""#));
    let rows = laptop.board("classic").rows;
    assert_eq!((rows.len(), rows[0].score, rows[0].mine), (1, better.score, true));

    let stored = db.contents().concat();
    let cookie = phone.cookie().unwrap().replace("brickfall=", "");
    for secret in [cookie, code.replace('-', "").to_lowercase()] {
        let bytes = brickfall::internal::BASE32.decode(secret.as_bytes()).unwrap();
        assert!(!stored.contains(&secret) && !stored.contains(&data_encoding::HEXLOWER.encode(&bytes)));
    }
}

fn a_friend_starts_as_a_new_player_on_the_same_device(db: &Db) {
    let server = Server::start(db);
    let laptop = server.player("Ann");
    let game = laptop.game(Mode::Classic, 4);
    laptop.submit(&game).ok();
    let old_cookie = laptop.at(&server.address);

    laptop.api("DELETE", "me/device", Value::Null).ok();
    assert_eq!([laptop.me(), old_cookie.me()], [Me::default(), Me::default()]);
    assert_eq!(laptop.submit(&game).json::<Standing>().name.as_deref(), Some("Ann"), "a result is its first sender's");
    laptop.rename("Bob").ok();
    laptop.play(Mode::Classic, 1);
    assert_eq!(laptop.names_on("classic"), ["Ann", "Bob"]);
}

fn players_download_their_data_and_delete_it(db: &Db) {
    let server = Server::start(db);
    let (ann, bob) = (server.player("Annabel"), server.player("Bob"));
    let games = [ann.game(Mode::Classic, 4), ann.game(Mode::Sprint, 1)];
    let ids = games.each_ref().map(|game| ann.submit(game).json::<Standing>().id);
    bob.play(Mode::Classic, 1);
    ann.api("PATCH", "settings", json!({"das": 90})).ok();

    let data: Value = ann.get("/api/v1/me/data").json();
    assert_eq!([&data["player"]["name"], &data["player"]["settings"]["das"]], [&json!("Annabel"), &json!(90)]);
    let days =
        data["player"]["days"].as_array().unwrap().iter().map(|day| json!([day["mode"], day["games"], day["time"]]));
    assert_eq!(days.collect::<Vec<_>>(), [json!(["classic", 1, 500]), json!(["sprint", 1, 200])]);
    let replays: Vec<_> =
        data["games"].as_array().unwrap().iter().map(|game| game["replay"].as_str().unwrap()).collect();
    assert_eq!(replays, [&games[1].replay, &games[0].replay]);
    assert_eq!(
        server.browser().get("/api/v1/me/data").json::<Value>(),
        json!({"player": null, "games": [], "matches": []})
    );

    let id = ann.me().id.unwrap();
    assert!(bob.get("/").ok().contains("Annabel"));
    ann.api("DELETE", "me", Value::Null).ok();
    ann.submit(&games[0]).ok();
    assert_eq!(bob.names_on("classic"), ["Bob"]);
    assert!(!bob.get("/").ok().contains("Annabel"));
    assert_eq!(bob.get(&format!("/player/{id}/")).status, 404);
    bob.get(&format!("/api/v1/replays/{}", ids[0])).is_problem(404, "not-found", "no such replay");
    let stored = db.contents().concat();
    assert!(!stored.contains(&id) && !stored.contains("Annabel"));
    assert_eq!(db.count("games"), 1);
    db.assert_consistent();
    bob.rename("Annabel").ok();
}

fn recovery_code(player: &Browser) -> String {
    player.api("POST", "me/recovery-code", Value::Null).json::<Recovery>().code
}

fn switching_to_a_codes_player_leaves_the_other_player_whole(db: &Db) {
    let server = Server::start(db);
    let (ann, shared) = (server.player("Ann"), server.player("Bob"));
    ann.play(Mode::Classic, 4);
    shared.play(Mode::Classic, 1);
    let (anns, bobs) = (recovery_code(&ann), recovery_code(&shared));
    let (bob, bobs_games) = (shared.me(), shared.get("/api/v1/me/games?mode=classic").ok());

    let switch = |code: &str| shared.api("POST", "me/recover", json!({"code": code, "merge": false})).json::<Me>();
    assert_eq!([switch(&anns), shared.me()], [ann.me(), ann.me()]);
    assert_eq!(ann.names_on("classic"), ["Ann", "Bob"]);
    assert_eq!((switch(&bobs), shared.get("/api/v1/me/games?mode=classic").ok()), (bob, bobs_games));

    shared.api("POST", "me/recover", json!({"code": anns, "merge": true})).ok();
    assert_eq!(ann.names_on("classic"), ["Ann"]);
}

fn other_devices_can_tell_a_deleted_player_from_an_unknown_cookie(db: &Db) {
    let server = Server::start(db);
    let (laptop, stranger) = (server.player("Ann"), server.browser());
    let code = recovery_code(&laptop);
    let [phone, tablet] = [(); 2].map(|()| server.browser());
    for device in [&phone, &tablet] {
        device.api("POST", "me/recover", json!({"code": code})).ok();
    }
    stranger.ticket(Mode::Classic);

    laptop.api("DELETE", "me", Value::Null).ok();
    assert_eq!(phone.me(), Me { deleted: true, ..Me::default() });
    assert_eq!([&laptop, &stranger, &tablet].map(|device| device.me().deleted), [false, false, true]);

    phone.api("DELETE", "me/device", Value::Null).ok();
    tablet.rename("Ann").ok();
    assert_eq!([phone.me().deleted, tablet.me().deleted], [false, false]);
    tablet.api("DELETE", "me", Value::Null).ok();
}

fn a_player_reads_their_best_and_latest_games(db: &Db) {
    let server = Server::start(db);
    let (ann, started) = (server.browser(), now() as u64);
    let games = |mode: &str| ann.get(&format!("/api/v1/me/games?mode={mode}")).json::<MyGames>();
    assert_eq!(ann.get("/api/v1/me/games?mode=classic").json::<Value>(), json!({"best": null, "latest": []}));
    ann.get("/api/v1/me/games?mode=zen").is_problem(404, "unknown-mode", "classic");
    ann.get("/api/v1/me/games").is_problem(400, "malformed", "mode");

    let best = ann.play(Mode::Classic, 5);
    let mut later: Vec<_> = (0..10).map(|_| ann.play(Mode::Classic, 1).id).collect();
    later.reverse();
    let classic = games("classic");
    assert_eq!(classic.latest.into_iter().map(|game| game.id).collect::<Vec<_>>(), later);
    let game = classic.best.unwrap();
    assert_eq!((game.id, game.value, game.day, game.replay_open), (best.id, Some(best.score), None, true));
    assert!((started..=now() as u64).contains(&game.ended));

    ann.play(Mode::Sprint, 1);
    assert_eq!((games("sprint").best, games("sprint").latest[0].value), (None, None));
    ann.play(Mode::Daily, 2);
    let daily = &games("daily").latest[0];
    assert_eq!((daily.day, daily.replay_open), (Some(date_at(daily.ended as i64).days()), false));
}
