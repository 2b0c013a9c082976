//! A site's own modes, from `site.toml` to their boards.

use std::{fs, path::Path};

use brickfall_app::model::{
    api::{MyGames, Standing, Submission, Ticket},
    variant::Variant,
};
use brickfall_engine::{Input, Mode, replay::Header};
use serde_json::json;

use crate::support::{
    Browser, Db, Server, brickfall,
    games::{self, after, begun, ended, submission},
    succeeds,
};

on_both_databases!(a_game_reaches_every_page, other_options_are_another_board);

fn serve(db: &Db, folder: &Path, columns: u8) -> Server {
    let cup = "title = { en = 'The <Cup>', zh = '杯赛' }\nline = 'Beat {Bob}.'\ngoal = 'bricks'\ntarget = 30";
    fs::write(folder.join("site.toml"), format!("[custom.our-cup]\n{cup}\ncols = {columns}")).unwrap();
    Server::with(db, &["--site", folder.to_str().unwrap()])
}

/// The id is spelt out because databases hold it.
fn cup(columns: u8) -> Variant {
    Variant::from_id(&format!("our-cup.modern.{columns}.20.1.bricks.30.on.5.srs-plus.score")).unwrap()
}

fn ticket(player: &Browser, mode: &str) -> Ticket {
    player.api("POST", "tickets", json!({"mode": mode, "count": 1})).json::<Vec<Ticket>>().remove(0)
}

fn header(mode: Variant, ticket: &Ticket) -> Header {
    let mut header = games::header(Mode::Custom, ticket);
    header.options = mode.options();
    header
}

fn game(mode: Variant, ticket: &Ticket, bricks: u32) -> Submission {
    submission(ticket, &ended(begun(header(mode, ticket), bricks)))
}

fn play(player: &Browser, mode: Variant, bricks: u32) -> Standing {
    player.submit(&game(mode, &ticket(player, mode.id()), bricks)).json()
}

#[track_caller]
fn assert_holds(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text}");
}

fn a_game_reaches_every_page(db: &Db) {
    let (folder, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = serve(db, folder.path(), 8);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    play(&bob, cup(8), 2);
    let best = play(&ann, cup(8), 4);
    assert_eq!(best.rank, Some(1));
    for selection in ["our-cup", "our-cup?period=week", cup(8).id()] {
        assert_eq!(bob.names_on(selection), ["Ann", "Bob"]);
    }
    assert_eq!(ann.get("/api/v1/me/games?mode=our-cup").json::<MyGames>().best.unwrap().id, best.id);

    let hinted = ticket(&bob, "our-cup");
    let mut recorder = begun(header(cup(8), &hinted), 6);
    after(&mut recorder, 10, Input::Unranked);
    bob.submit(&submission(&hinted, &ended(recorder))).is_problem(422, "game-unranked", "marked");

    let (replay, profile) = (format!("/replay/{}/", best.id), format!("/player/{}/", ann.me().id.unwrap()));
    for (path, words) in [
        ("/play/custom/our-cup/", "Beat {Bob}."),
        ("/play/custom/our-cup/", &replay),
        ("/scores/custom/our-cup/", &replay),
        ("/scores/custom/our-cup/day/", &replay),
        ("/zh/scores/custom/our-cup/", "杯赛"),
        (&replay, "Ann · The &lt;Cup&gt;"),
        (&profile, "scores/custom/our-cup/"),
    ] {
        assert_holds(&bob.get(path).ok(), words);
    }
    assert_eq!(bob.get("/play/custom/sprint-20/").status, 404, "a site has only the modes that it defines");

    let with_database = |arguments: &[&str]| succeeds(brickfall().args(arguments).args(["--database", &db.address]));
    with_database(&["export", out.path().to_str().unwrap(), "--site", folder.path().to_str().unwrap()]);
    assert_holds(&fs::read_to_string(out.path().join("scores/custom/our-cup/index.html")).unwrap(), &replay);
    assert_holds(&with_database(&["admin", "games", "Ann"]), "our-cup");
    with_database(&["admin", "remove-score", &best.id]);
    assert_eq!(bob.names_on("our-cup"), ["Bob"]);
}

fn other_options_are_another_board(db: &Db) {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(db, folder.path(), 8);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let first = play(&ann, cup(8), 4);
    let old = ticket(&bob, "our-cup");
    drop(server);

    let server = serve(db, folder.path(), 12);
    let (ann, bob) = (ann.at(&server.address), bob.at(&server.address));
    bob.submit(&game(cup(12), &old, 2)).is_problem(422, "wrong-options", "options");
    bob.submit(&game(cup(8), &old, 2)).ok();
    assert_eq!(ann.names_on("our-cup"), [""; 0]);
    assert_eq!(play(&ann, cup(12), 1).previous_best, None);
    ann.api("POST", "tickets", json!({"mode": cup(8).id(), "count": 1})).is_problem(422, "unknown-mode", "our-cup");
    drop(server);

    let server = Server::start(db);
    assert_holds(&server.browser().get(&format!("/replay/{}/", first.id)).ok(), "Ann · our-cup");
    drop(server);

    let server = serve(db, folder.path(), 8);
    assert_eq!(server.browser().names_on("our-cup"), ["Ann", "Bob"]);
    assert_eq!(server.browser().board("our-cup").rows[0].score, first.score);
}

#[test]
fn the_built_in_site_has_three_races_of_its_own() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    for (name, title) in [("sprint-20", "Sprint 20"), ("sprint-100", "Sprint 100"), ("dig-100", "Dig 100")] {
        assert_holds(&server.browser().get(&format!("/scores/custom/{name}/")).ok(), &format!("Play {title}"));
    }
    let (ann, mode) = (server.player("Ann"), "sprint-20.modern.10.20.1.lines.20.on.5.srs-plus.time");
    let ticket = ticket(&ann, mode);
    let replay = games::played_well(header(Variant::from_id(mode).unwrap(), &ticket), 1_000, 100);
    let standing: Standing = ann.submit(&submission(&ticket, &replay)).json();
    assert_eq!(standing.rank, Some(1));
    assert!((20..24).contains(&standing.lines));
}
