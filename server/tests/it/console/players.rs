//! Finding and moderating players.

use brickfall_engine::Mode;
use serde_json::Value;

use super::{act, id_of, log, main_of, refused};
use crate::{
    commands::on,
    support::{Db, Server, succeeds},
};

on_both_databases!(
    a_player_is_found_by_a_part_of_the_name_or_by_a_link,
    a_locked_name_changes_only_for_a_host,
    a_score_is_removed_and_a_player_banned_and_unbanned,
);

fn a_player_is_found_by_a_part_of_the_name_or_by_a_link(db: &Db) {
    let server = Server::start(db);
    let (host, names) = (server.host(db, "Teacher"), ["Tom", "Atomic", "小明", "100%_", "<b>!"]);
    let ids = names.map(|name| id_of(&server.player(name)));
    let found = |typed: &str| {
        let query = url::form_urlencoded::byte_serialize(typed.as_bytes()).collect::<String>();
        let page = host.get(&format!("/play/host/player/?find={query}")).ok();
        assert!(!page.contains("<b>!"));
        names
            .into_iter()
            .zip(&ids)
            .filter(|(_, id)| page.contains(&format!("host/player/{id}/")))
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
    };
    assert_eq!(found(" TOM "), ["Tom", "Atomic"]);
    assert_eq!(["明", "%", "_", "!"].map(found), [["小明"], ["100%_"], ["100%_"], ["<b>!"]]);
    assert_eq!(
        [&ids[0], &format!("https://example.org/zh/player/{}/?page=2", ids[0])].map(|typed| found(typed)),
        [["Tom"]; 2]
    );
    assert_eq!([found("nobody"), found("\0")], [[""; 0]; 2]);
    assert_eq!(found(""), names);
    let profile = format!("/player/{}/", ids[0]);
    assert_eq!(
        [&host, &server.browser()].map(|reader| reader.get(&profile).ok().contains("host/player/")),
        [true, false]
    );
}

fn a_locked_name_changes_only_for_a_host(db: &Db) {
    let server = Server::start(db);
    let (host, rude) = (server.host(db, "Teacher"), server.player("Rude"));
    let page = format!("player/{}/", id_of(&rude));
    rude.play(Mode::Classic, 2);
    assert!(refused(&host, &page, &[("name", "TEACHER"), ("lock", "on")], "Someone has that name").contains("TEACHER"));
    rude.rename("Ruder").ok();

    let next = act(&host, &page, &[("name", "Pupil 7"), ("lock", "on")]);
    assert!(main_of(&host.get(&next)).contains("Ruder → Pupil 7"));
    rude.rename("Rude").is_problem(403, "name-locked", "locked");
    rude.rename("Pupil 7").ok();
    assert_eq!(rude.names_on("classic"), ["Pupil 7"]);

    act(&host, &format!("{page}unlock/"), &[]);
    rude.rename("Ann").ok();
    assert_eq!(log(db), ["Teacher|rename|Ann|Ruder → Pupil 7", "Teacher|lock_name|Ann|", "Teacher|unlock_name|Ann|"]);
}

fn a_score_is_removed_and_a_player_banned_and_unbanned(db: &Db) {
    let server = Server::start(db);
    let (host, ann) = (server.host(db, "Teacher"), server.player("Ann"));
    let (modest, suspect) = (ann.play(Mode::Classic, 1), ann.play(Mode::Classic, 5));
    let page = format!("player/{}/", id_of(&ann));
    assert!(act(&host, &format!("score/{}/", suspect.id), &[]).starts_with(&format!("/play/host/{page}")));
    assert_eq!(ann.board("classic").rows[0].score, modest.score);

    act(&host, &format!("{page}ban/"), &[]);
    assert!(host.names_on("classic").is_empty());
    act(&host, &format!("{page}unban/"), &[]);
    assert_eq!(host.names_on("classic"), ["Ann"]);
    refused(&host, &format!("player/{}/ban/", id_of(&host)), &[], "A host cannot be banned here");

    succeeds(&mut on(db, &["admin", "ban", "Ann"]));
    let removed = format!("Teacher|remove_score|Ann|classic {}", suspect.score);
    assert_eq!(log(db), [&removed, "Teacher|ban|Ann|", "Teacher|unban|Ann|", "NULL|ban|Ann|"]);
    ann.api("DELETE", "me", Value::Null).ok();
    assert!(host.get(&act(&host, &format!("{page}unban/"), &[])).ok().contains("Unbanned a player"));
    db.assert_consistent();
}
