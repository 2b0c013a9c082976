//! What deleting, banning and merging a player do to ratings and matches.

use brickfall::internal::DAY;

use super::{KEEP, NOON, ladder, names_in, players};
use crate::support::{Db, block_on};

on_both_databases!(
    the_rivals_of_a_deleted_player_keep_the_match_without_the_name,
    a_ban_hides_the_name_and_the_rating_until_it_is_lifted,
    a_banned_player_who_deletes_themselves_leaves_no_rating,
    a_match_is_unrated_if_a_player_is_deleted_or_banned_during_it,
    a_merge_keeps_the_rating_that_rests_on_more_matches,
    two_who_played_each_other_keep_that_match_once_after_a_merge,
    a_merge_is_no_way_out_of_a_loss_or_of_the_days_limit,
);

fn the_rivals_of_a_deleted_player_keep_the_match_without_the_name(db: &Db) {
    let store = &db.store();
    let [ann, bob] = players(store, ["Ann", "Bob"]);
    let id = ann.beats(&bob, NOON).replay;
    bob.delete();
    assert_eq!(names_in(store, &id).unwrap(), ["Ann", ""]);
    assert_eq!((ann.rivals(), ann.rating(), ladder(store, NOON)), (vec!["?".to_owned()], 1742, vec!["Ann".to_owned()]));
    assert!(!db.contents().concat().contains(&bob.id));

    ann.delete();
    assert_eq!(db.count("matches WHERE file IS NOT NULL"), 0);
    block_on(store.prune(KEEP, NOON + 2 * DAY)).unwrap();
    assert_eq!(["matches", "seats", "ratings", "rating_days"].map(|table| db.count(table)), [0; 4]);
}

fn a_ban_hides_the_name_and_the_rating_until_it_is_lifted(db: &Db) {
    let store = &db.store();
    let [rude, ann] = players(store, ["Rude", "Ann"]);
    let id = rude.beats(&ann, NOON).replay;
    // With neither a device nor a code, his matches are all that shows that he has not deleted himself.
    block_on(store.remove_device(&rude.device)).unwrap();
    rude.set_banned(true);
    assert_eq!(names_in(store, &id).unwrap(), ["", "Ann"]);
    assert_eq!([ann.rivals(), ladder(store, NOON)], [["?"], ["Ann"]]);
    ann.set_banned(true);
    assert_eq!(names_in(store, &id), None);
    let viewer = block_on(store.player(&ann.id)).unwrap();
    let own = block_on(store.match_for(&id, viewer.as_ref())).unwrap().unwrap();
    assert_eq!(own.names, [None, Some("Ann".to_owned())]);

    rude.set_banned(false);
    ann.set_banned(false);
    assert_eq!([names_in(store, &id).unwrap(), ladder(store, NOON)], [["Rude", "Ann"]; 2]);
}

fn a_banned_player_who_deletes_themselves_leaves_no_rating(db: &Db) {
    let store = &db.store();
    let [rude, ann] = players(store, ["Rude", "Ann"]);
    rude.beats(&ann, NOON);
    rude.set_banned(true);
    rude.delete();
    // This match was under way.
    rude.beats(&ann, NOON + 1);
    let traces: Vec<_> = db.contents().into_iter().filter(|row| row.contains(&rude.id)).collect();
    assert!(traces.len() == 1 && traces[0].starts_with("players|"), "{traces:?}");
    rude.set_banned(false);
    assert_eq!((ann.rivals(), db.count("players")), (vec!["?".to_owned(); 2], 1));
}

fn a_match_is_unrated_if_a_player_is_deleted_or_banned_during_it(db: &Db) {
    let store = &db.store();
    let [ann, gone, also_gone, rude] = players(store, ["Ann", "Gone", "Also gone", "Rude"]);
    gone.delete();
    also_gone.delete();
    rude.set_banned(true);
    for saved in [gone.beats(&ann, NOON), rude.beats(&ann, NOON), gone.beats(&also_gone, NOON)] {
        assert_eq!((saved.ratings, saved.may_rate_again), (None, false));
    }
    assert_eq!((ann.rivals(), db.count("ratings")), (vec!["?".to_owned(); 2], 0));
    assert_eq!(db.count("matches WHERE file IS NOT NULL"), 2);
}

fn a_merge_keeps_the_rating_that_rests_on_more_matches(db: &Db) {
    let store = &db.store();
    let [old, lucky, luckier, rival] = players(store, ["Old", "Lucky", "Luckier", "Rival"]);
    for (days, (winner, loser)) in (0..).zip([(&rival, &old), (&rival, &old), (&lucky, &rival), (&luckier, &rival)]) {
        winner.beats(loser, NOON + days * DAY);
    }
    let (rating, history) = (old.rating(), old.history());

    old.merge_into(&lucky);
    assert_eq!((lucky.rating(), lucky.history()), (rating, history.clone()));
    luckier.merge_into(&lucky);
    assert_eq!((lucky.rating(), lucky.history()), (rating, history));
    let sides = block_on(store.matches_of(&lucky.id)).unwrap();
    assert_eq!(sides.iter().map(|side| side.change.is_some()).collect::<Vec<_>>(), [false, false, true, true]);
    assert_eq!(rival.rivals(), ["Lucky"; 3]);
    assert_eq!(ladder(store, NOON), ["Rival", "Lucky"]);
}

fn two_who_played_each_other_keep_that_match_once_after_a_merge(db: &Db) {
    let store = &db.store();
    let [phone, desk] = players(store, ["Phone", "Desk"]);
    let id = phone.beats(&desk, NOON).replay;
    phone.merge_into(&desk);
    // This one was under way.
    assert_eq!(phone.beats(&desk, NOON + 1).ratings, None);
    assert_eq!([desk.rivals(), names_in(store, &id).unwrap()], [["Desk"; 2]; 2]);
    assert_eq!(desk.rating(), 1258);
    desk.delete();
    assert_eq!([db.count("matches WHERE file IS NOT NULL"), db.count("heirs")], [0, 0]);
}

fn a_merge_is_no_way_out_of_a_loss_or_of_the_days_limit(db: &Db) {
    let store = &db.store();
    let [ann, first, second, third] = players(store, ["Ann", "First", "Second", "Third"]);
    (0..9).for_each(|later| drop(first.beats(&ann, NOON + later)));
    let rating = first.rating();
    first.merge_into(&second);
    second.merge_into(&third);

    let saved = ann.beats(&first, NOON + 9);
    assert!(third.rating() < rating && !saved.may_rate_again);
    assert_eq!(names_in(store, &saved.replay).unwrap(), ["Ann", "Third"]);
    block_on(store.prune(KEEP, NOON + 2 * DAY)).unwrap();
    assert_eq!(db.count("heirs"), 0);
}
