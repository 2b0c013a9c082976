//! The ladder's order.

use brickfall::internal::DAY;

use super::{NOON, ladder, players};
use crate::support::{Db, block_on};

on_both_databases!(settled_ratings_stand_first_until_idle_time_unsettles_them, pages_and_ranks_agree_with_the_whole);

fn settled_ratings_stand_first_until_idle_time_unsettles_them(db: &Db) {
    let store = &db.store();
    let [ann, bob, lucky, unlucky, _] = players(store, ["Ann", "Bob", "Lucky", "Unlucky", "Never played"]);
    lucky.beats(&unlucky, NOON);
    for day in 0..3 {
        for turn in 0..5 {
            bob.beats(&ann, NOON + day * DAY + 2 * turn);
            ann.beats(&bob, NOON + day * DAY + 2 * turn + 1);
        }
    }
    let is_provisional = |now| block_on(store.rating(&ann.id, now)).unwrap().is_provisional;
    let (soon, much_later) = (NOON + 3 * DAY, NOON + 200 * DAY);
    assert_eq!([soon, much_later].map(is_provisional), [false, true]);
    assert_eq!(ladder(store, soon), ["Ann", "Bob", "Lucky", "Unlucky"]);
    assert_eq!(ladder(store, much_later), ["Lucky", "Ann", "Bob", "Unlucky"]);
    assert_eq!([soon, much_later].map(|now| block_on(store.ladder_rank(&lucky.id, now)).unwrap()), [Some(3), Some(1)]);
}

fn pages_and_ranks_agree_with_the_whole(db: &Db) {
    let store = &db.store();
    let all = players(store, ["A", "B", "C", "D", "E", "F", "G", "H"]);
    // Every winner has the same rating, and so has every loser.
    all.chunks(2).for_each(|pair| drop(pair[0].beats(&pair[1], NOON)));
    all[0].set_banned(true);
    let page = |after, limit| block_on(store.ladder(after, limit, None, NOON)).unwrap();
    let whole = page(0, 7);
    assert_eq!((whole.rows.len(), whole.next), (7, None));
    assert_eq!([0, 3, 6].map(|after| page(after, 3).rows).concat(), whole.rows);
    assert_eq!((page(3, 3).next.as_deref(), page(u32::MAX, 3).rows.len()), (Some("6"), 0));

    let around = |id: &str| block_on(store.ladder_around(id, 3, None, NOON)).unwrap().rows;
    assert_eq!(around(&whole.rows[0].player), whole.rows[..3]);
    assert_eq!(around(&whole.rows[4].player), whole.rows[3..6]);
    assert_eq!(around(&all[0].id), []);
}
