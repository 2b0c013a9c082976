//! Saving a match, and how long it stays.

use brickfall::internal::{self, DAY, HOUR};
use brickfall_live::{protocol::Rating, room::Finished};
use futures_util::future::try_join_all;

use super::{KEEP, NOON, finished, names_in, players, record};
use crate::support::{Db, block_on};

on_both_databases!(
    a_match_moves_both_ratings_and_a_draw_between_equals_neither,
    two_servers_save_the_same_match_once,
    a_failure_half_way_saves_nothing,
    two_servers_rate_no_more_than_ten_matches_of_a_pair,
    the_days_count_outlasts_dropped_matches_and_starts_anew_at_midnight,
    a_file_goes_when_neither_player_keeps_it_and_the_history_stays,
    an_oversized_match_is_rated_without_a_replay,
);

fn a_match_moves_both_ratings_and_a_draw_between_equals_neither(db: &Db) {
    let store = &db.store();
    let [ann, bob, cy, di] = players(store, ["Ann", "Bob", "Cy", "Di"]);
    let provisional = |value| Rating { value, is_provisional: true };
    assert_eq!(block_on(store.rating(&ann.id, NOON)).unwrap(), provisional(1500));

    // Bob was ahead when he left.
    let left = Finished { winner: Some(1), wins: [1, 0], was_left: true, ..finished(&bob.id, &ann.id) };
    let saved = record(store, &left, NOON);
    assert_eq!(saved.ratings, Some([1258, 1742].map(|value| (provisional(1500), provisional(value)))));
    assert_eq!([bob.rating(), ann.rating()], [1258, 1742]);
    assert_eq!(names_in(store, &saved.replay).unwrap(), ["Bob", "Ann"]);
    let side = block_on(store.matches_of(&ann.id)).unwrap().remove(0);
    assert_eq!((side.has_won, side.rounds, side.was_left), (Some(true), [0, 1], true));

    record(store, &Finished { winner: None, ..finished(&cy.id, &di.id) }, NOON);
    assert_eq!([cy.rating(), di.rating()], [1500, 1500]);
    assert_eq!(db.sql("SELECT matches, wins FROM ratings ORDER BY rating"), ["1|0", "1|0", "1|0", "1|1"]);
}

fn two_servers_save_the_same_match_once(db: &Db) {
    let stores = [db.store(), db.store()];
    let [ann, bob] = players(&stores[0], ["Ann", "Bob"]);
    let (id, played) = (internal::id(), finished(&ann.id, &bob.id));
    let saves = stores.iter().cycle().take(6).map(|store| store.record_match(&id, &played, KEEP, NOON));
    let answers = block_on(try_join_all(saves)).unwrap();
    assert!(answers.iter().all(|answer| *answer == answers[0] && answer.ratings.is_some()));
    assert_eq!((db.count("matches"), ann.rating()), (1, 1742));

    // Even once it has been dropped.
    (1..=KEEP).for_each(|later| drop(bob.beats(&ann, NOON + i64::from(later))));
    let before = db.contents();
    assert_eq!(block_on(stores[1].record_match(&id, &played, KEEP, NOON + HOUR)).unwrap(), answers[0]);
    assert_eq!(db.contents(), before);
}

fn a_failure_half_way_saves_nothing(db: &Db) {
    let store = &db.store();
    let [ann, bob] = players(store, ["Ann", "Bob"]);
    // The second rating breaks this.
    db.sql("CREATE UNIQUE INDEX obstacle ON ratings (played)");
    let before = db.contents();
    block_on(store.record_match(&internal::id(), &finished(&ann.id, &bob.id), KEEP, NOON)).unwrap_err();
    assert_eq!(db.contents(), before);
}

fn two_servers_rate_no_more_than_ten_matches_of_a_pair(db: &Db) {
    let stores = [db.store(), db.store()];
    let [ann, bob] = players(&stores[0], ["Ann", "Bob"]);
    let sides = [finished(&ann.id, &bob.id), finished(&bob.id, &ann.id)];
    let save = |index: usize| {
        let (store, played) = (stores[index % 2].clone(), sides[index % 2].clone());
        tokio::spawn(async move { store.record_match(&internal::id(), &played, 100, NOON).await.unwrap() })
    };
    let answers = block_on(async { try_join_all((0..14).map(save)).await }).unwrap();
    assert_eq!(answers.iter().filter(|answer| answer.ratings.is_some()).count(), 10);
    assert_eq!(answers.iter().filter(|answer| answer.may_rate_again).count(), 9);
    assert_eq!((ann.rivals().len(), db.sql("SELECT matches FROM ratings")), (14, vec!["10".to_owned(); 2]));
}

fn the_days_count_outlasts_dropped_matches_and_starts_anew_at_midnight(db: &Db) {
    let store = &db.store();
    let [ann, bob, cy] = players(store, ["Ann", "Bob", "Cy"]);
    let (morning, midnight) = (NOON - 12 * HOUR, NOON + 12 * HOUR);
    (0..10).for_each(|later| assert!(ann.beats(&bob, morning + later).ratings.is_some()));
    block_on(store.prune(KEEP, midnight - 1)).unwrap();

    let may = |rival: &str, now| block_on(store.may_be_rated([rival, &ann.id], now)).unwrap();
    assert_eq!([may(&bob.id, midnight - 1), may(&bob.id, midnight), may(&cy.id, NOON)], [false, true, true]);
    let (rating, eleventh) = (ann.rating(), bob.beats(&ann, midnight - 1));
    assert_eq!((eleventh.ratings, ann.rating()), (None, rating));
    assert!(names_in(store, &eleventh.replay).is_some());
    assert!(bob.beats(&ann, midnight).ratings.is_some());
}

fn a_file_goes_when_neither_player_keeps_it_and_the_history_stays(db: &Db) {
    let store = &db.store();
    let [ann, bob, cy] = players(store, ["Ann", "Bob", "Cy"]);
    let first = ann.beats(&bob, NOON).replay;
    (1..=3).for_each(|day| drop(ann.beats(&cy, NOON + day * DAY)));
    assert_eq!((ann.rivals(), bob.rivals()), (vec!["Cy".to_owned(); 3], vec!["Ann".to_owned()]));
    assert!(names_in(store, &first).is_some());

    (4..=6).for_each(|day| drop(bob.beats(&cy, NOON + day * DAY)));
    assert_eq!((names_in(store, &first), db.count("matches WHERE file IS NOT NULL")), (None, 6));
    block_on(store.prune(KEEP, NOON + 1000 * DAY)).unwrap();
    assert_eq!(["matches", "seats"].map(|table| db.count(table)), [6, 12]);
    let history = ann.history();
    assert_eq!((history.len(), history[0], history[3]), (4, 1742, ann.rating()));
}

fn an_oversized_match_is_rated_without_a_replay(db: &Db) {
    let store = &db.store();
    let [ann, bob] = players(store, ["Ann", "Bob"]);
    for (later, size) in [(0, 1024 * 1024), (1, 1024 * 1024 + 1)] {
        let saved = record(store, &Finished { file: vec![0; size], ..finished(&ann.id, &bob.id) }, NOON + later);
        assert!(saved.ratings.is_some());
    }
    let sides = block_on(store.matches_of(&bob.id)).unwrap();
    assert_eq!(sides.iter().map(|side| side.has_file).collect::<Vec<_>>(), [false, true]);
    assert_eq!(names_in(store, &sides[0].id), None);
}
