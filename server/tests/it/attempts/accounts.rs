//! What merging, banning and deleting a player do to their attempts, and what a host may change.

use brickfall::internal::{DAY, Denial, Error, HOUR, Plan, now};
use brickfall_app::model::{
    event::{Format, words::Step},
    variant::Variant,
};
use serde_json::Value;

use super::{entrant, places};
use crate::{
    commands::on,
    support::{Browser, Db, Server, block_on, create_event, succeeds},
};

on_both_databases!(
    a_merge_keeps_only_as_many_attempts_as_one_player_may_start,
    a_merge_carries_over_an_entry_and_a_game_under_way,
    a_ban_holds_at_every_step_and_a_deletion_leaves_nothing,
    a_host_grants_an_attempt_strikes_a_score_and_closes_entry,
    what_has_been_played_cannot_be_changed,
    a_knock_out_takes_players_until_it_starts_and_has_no_attempts,
);

fn merge(from: &Browser, into: &Browser) {
    from.api("POST", "me/recover", into.api("POST", "me/recovery-code", Value::Null).json()).ok();
}

fn a_merge_keeps_only_as_many_attempts_as_one_player_may_start(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &["--attempts", "2"]);
    let [ann, spare, bob] = ["Ann", "Spare", "Bob"].map(|name| entrant(&server, &cup, name));
    for (player, bricks) in [(&ann, 1), (&spare, 2), (&bob, 3), (&spare, 4)] {
        player.submit(&player.attempt(&cup, bricks)).ok();
    }
    let unsent = ann.attempt(&cup, 5);
    merge(&spare, &ann);

    ann.submit(&unsent).is_problem(403, "event-foreign-attempt", "attempt");
    spare.start_attempt(&cup).is_problem(409, "event-no-attempt", "no attempt left");
    assert_eq!((places(&ann, &cup), ann.event(&cup).entrants), (vec!["1 Bob".to_owned(), "2 Ann".to_owned()], 2));
    assert_eq!(db.count("games"), 3);

    block_on(db.store().finalize_event(&cup, now())).unwrap();
    merge(&bob, &ann);
    assert_eq!(db.count("games"), 3, "nothing is taken from final standings");
    db.assert_consistent();
}

fn a_merge_carries_over_an_entry_and_a_game_under_way(db: &Db) {
    let server = Server::start(db);
    let cup = create_event(db, &["--attempts", "2"]);
    let (ann, phone) = (server.player("Ann"), entrant(&server, &cup, "Phone"));
    let game = phone.attempt(&cup, 2);
    merge(&phone, &ann);
    phone.submit(&game).ok();
    assert_eq!((places(&ann, &cup), ann.event(&cup).own.unwrap().attempts_left), (vec!["1 Ann".to_owned()], Some(1)));

    let data = ann.get("/api/v1/me/data").json::<Value>();
    assert_eq!(data["player"]["events"][0]["title"], "Cup");
    assert_eq!(data["player"]["events"][0]["attempts"][0]["game"], data["games"][0]["id"].as_str().unwrap());
}

fn a_ban_holds_at_every_step_and_a_deletion_leaves_nothing(db: &Db) {
    let server = Server::start(db);
    let (cup, next) = (create_event(db, &[]), create_event(db, &[]));
    let [ann, rude] = ["Ann", "Rude"].map(|name| entrant(&server, &cup, name));
    ann.submit(&ann.attempt(&cup, 1)).ok();
    rude.submit(&rude.attempt(&cup, 2)).ok();
    let under_way = rude.attempt(&cup, 3);

    succeeds(&mut on(db, &["admin", "ban", "Rude"]));
    for refused in [rude.submit(&under_way), rude.start_attempt(&cup), rude.enter(&next, None)] {
        refused.is_problem(403, "banned", "banned");
    }
    assert_eq!((places(&ann, &cup), ann.event(&cup).entrants), (vec!["1 Ann".to_owned()], 1));
    let steps = [&ann, &rude].map(|player| player.event(&cup)).map(|view| view.step(view.now));
    assert_eq!(steps, [Step::Play, Step::Wait("event.banned")]);

    for player in [ann, rude] {
        player.api("DELETE", "me", Value::Null).ok();
    }
    assert_eq!(["entrants", "attempts", "games", "bests"].map(|table| db.count(table)), [0; 4]);
    db.assert_consistent();
}

fn a_host_grants_an_attempt_strikes_a_score_and_closes_entry(db: &Db) {
    let (server, store) = (Server::start(db), db.store());
    let cup = create_event(db, &["--attempts", "1"]);
    let ann = entrant(&server, &cup, "Ann");
    let (id, score) = (ann.me().id.unwrap(), || ann.event(&cup).places[0].score);
    block_on(store.set_entry_open(&cup, false)).unwrap();
    server.player("Late").enter(&cup, None).is_problem(409, "event-entry-closed", "no more players");

    ann.submit(&ann.attempt(&cup, 1)).ok();
    let modest = score();
    block_on(store.grant_attempt(&cup, &id)).unwrap();
    let suspect = ann.attempt(&cup, 4);
    let game: Value = ann.submit(&suspect).json();
    assert!(score() > modest);
    assert!(block_on(store.remove_game(game["id"].as_str().unwrap())).unwrap());
    ann.submit(&suspect).ok();
    ann.start_attempt(&cup).is_problem(409, "event-no-attempt", "no attempt left");

    block_on(store.prune(1, now() + 800 * DAY)).unwrap();
    assert_eq!(score(), modest);
    db.assert_consistent();
}

fn what_has_been_played_cannot_be_changed(db: &Db) {
    let (server, store, start) = (Server::start(db), db.store(), now());
    let plan = |mode, hours| {
        let plan = Plan { is_public: true, ..Plan::new("Cup", mode, start, start + hours * HOUR) };
        plan.check(&Variant::built_in()).unwrap()
    };
    let cup = block_on(store.create_event(&plan("sprint", 1))).unwrap().event.id;
    let change = |mode, hours, at| block_on(store.change_event(&cup, &plan(mode, hours), at)).map(drop);
    change("classic", 1, start).unwrap();
    let ann = entrant(&server, &cup, "Ann");
    let before = ann.attempt(&cup, 1);

    assert!(matches!(change("sprint", 1, start), Err(Error::Event(Denial::UnderWay))));
    change("classic", 2, start).unwrap();
    assert_eq!(ann.attempt(&cup, 1).replay, before.replay, "the bricks stay the same");
    assert!(matches!(change("classic", 9, start + 3 * HOUR), Err(Error::Event(Denial::Final))));
}

fn a_knock_out_takes_players_until_it_starts_and_has_no_attempts(db: &Db) {
    let (server, store, start) = (Server::start(db), db.store(), now() + HOUR);
    let format = Format::KnockOut { first_to: 2, seeded_by: None };
    let plan = Plan { format, is_public: true, ..Plan::new("Cup", "", start, start + HOUR) };
    let cup = block_on(store.create_event(&plan.check(&[]).unwrap())).unwrap().event.id;
    let players: Vec<_> = (0..Format::MOST_IN_A_KNOCK_OUT).map(|n| entrant(&server, &cup, &format!("p{n}"))).collect();
    let late = server.player("Late");
    late.enter(&cup, None).is_problem(409, "event-full", "64");
    db.sql(&format!("UPDATE events SET starts = {}", now()));
    assert_eq!(late.event(&cup).bracket.unwrap().bouts.len(), 63);
    late.enter(&cup, None).is_problem(409, "event-entry-closed", "no more players");
    players[0].start_attempt(&cup).is_problem(409, "event-no-attempt", "knock-out");
}
