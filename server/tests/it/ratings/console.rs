//! A host removes a match.

use super::{NOON, players};
use crate::support::{Db, Server};

on_both_databases!(a_match_is_removed_from_either_players_page);

fn a_match_is_removed_from_either_players_page(db: &Db) {
    let (server, store) = (Server::start(db), db.store());
    let (host, [ann, bob]) = (server.host(db, "Teacher"), players(&store, ["Ann", "Bob"]));
    let (id, bobs) = (ann.beats(&bob, NOON).replay, format!("play/host/player/{}/", bob.id));
    let question = format!("/play/host/score/{id}/?from={}", bob.id);
    assert!(host.get(&format!("/{bobs}")).ok().contains(&question));
    assert!(host.get(&question).ok().contains("Remove the match Ann – Bob?"));

    assert!(host.post(&question, &[]).header("location").contains(&bobs));
    assert_eq!([&question, &format!("/replay/{id}/")].map(|path| host.get(path).status), [404, 404]);
    assert_eq!(db.sql("SELECT detail FROM acts WHERE deed = 'remove_match'"), ["2–0"]);
}
