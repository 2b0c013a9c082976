//! The store, with made-up games and times.

use brickfall::internal::{
    self, DAY, DeviceKey, DeviceSecret, Error, Game, HOUR, Leaderboard, LocalPlayer, Millis, NewGame, Recorded,
    RecoveryCode, Slice, Store, Stub, date_at,
};
use brickfall_app::model::{api::Standing, route::Period};
use brickfall_engine::Mode;
use futures_util::future::try_join_all;

use crate::support::{Db, block_on, fill_board};

on_both_databases!(
    a_board_holds_each_named_players_best_and_the_earlier_game_wins_a_tie,
    a_game_stands_on_the_boards_of_its_own_day_week_and_month,
    pages_and_neighbours_agree_with_the_whole_board,
    ranks_are_exact_to_ten_thousand_and_marked_when_estimated,
    removing_a_best_brings_up_the_next_one,
    a_merge_keeps_the_better_best_and_never_crosses_a_ban,
    a_player_keeps_recent_games_and_whatever_a_board_shows,
    totals_outlast_dropped_games_and_follow_a_merge_and_a_removal,
    a_closed_daily_keeps_its_top_hundred,
    a_daily_winner_who_takes_a_name_later_joins_the_closed_board,
    a_worse_game_tells_where_the_players_best_stands,
    a_score_of_nothing_takes_no_place,
    a_deleted_players_devices_are_remembered_as_long_as_a_cookie_lasts,
    idle_nameless_players_and_expired_marks_are_pruned,
    devices_that_are_looked_up_together_each_get_their_own_player,
);

/// Noon on Wednesday 2027-09-15.
const NOON: Millis = 21_076 * DAY + 12 * HOUR;
const RECENT: u32 = 3;

struct Player<'a> {
    store: &'a Store,
    device: DeviceKey,
}

impl<'a> Player<'a> {
    fn nameless(store: &'a Store) -> Self {
        Self { store, device: DeviceSecret::random().key() }
    }

    fn named(store: &'a Store, name: &str) -> Self {
        let player = Self::nameless(store);
        player.rename(name);
        player
    }

    fn rename(&self, name: &str) {
        block_on(self.store.choose_name(&self.device, &name.parse().unwrap(), NOON)).unwrap();
    }

    fn id(&self) -> String {
        block_on(self.store.player_of(&self.device)).unwrap().unwrap().id
    }

    fn play(&self, mode: Mode, score: u64, played: Millis) -> Standing {
        let (id, date, sort) = (internal::id(), date_at(played), Some(-(score as i64)));
        let stub = Stub { ticket: id.clone().into(), replay: Vec::new(), expires: played + 7 * DAY, attempt: None };
        let mode = mode.into();
        let game = Game {
            id,
            mode,
            version: 1,
            date,
            played,
            score,
            lines: 4,
            time: 1000,
            bricks: Some(10),
            sort,
            event: None,
        };
        match block_on(self.store.record(&self.device, NewGame { game, replay: vec![1], stub }, RECENT, played)) {
            Ok(Recorded::New(standing)) => standing,
            other => panic!("{other:?}"),
        }
    }

    fn score(&self, score: u64, played: Millis) -> Standing {
        self.play(Mode::Classic, score, played)
    }

    fn kept_scores(&self) -> Vec<u64> {
        block_on(self.store.games_of(&self.id())).unwrap().iter().map(|game| game.score).collect()
    }
}

fn classic(period: Period, at: Millis) -> Leaderboard {
    Leaderboard::new(Mode::Classic.into(), period, date_at(at))
}

fn rows(slice: Slice) -> Vec<String> {
    let rows = slice.entries.iter().zip(slice.first.number..);
    rows.map(|(entry, rank)| format!("{rank} {} {}", entry.name, entry.game.score)).collect()
}

fn top(store: &Store, board: &Leaderboard) -> Vec<String> {
    rows(block_on(store.page(board, None, 500)).unwrap())
}

fn a_board_holds_each_named_players_best_and_the_earlier_game_wins_a_tie(db: &Db) {
    let store = db.store();
    let (ann, bob, cy) = (Player::named(&store, "Ann"), Player::named(&store, "Bob"), Player::nameless(&store));
    let told = |standing: Standing| (standing.rank, standing.previous_best);
    assert_eq!(told(ann.score(500, NOON)), (Some(1), None));
    assert_eq!(told(bob.score(500, NOON + 1)), (Some(2), None));
    assert_eq!(told(cy.score(900, NOON + 2)), (Some(1), None));
    assert_eq!(told(ann.score(500, NOON + 3)), (Some(2), Some(500)), "behind Bob, but not behind herself");
    assert_eq!(told(bob.score(1, NOON + 4)), (Some(2), Some(500)));
    assert_eq!(top(&store, &classic(Period::All, NOON)), ["1 Ann 500", "2 Bob 500"]);

    cy.rename("Cy");
    bob.score(501, NOON + 5);
    assert_eq!(top(&store, &classic(Period::All, NOON)), ["1 Cy 900", "2 Bob 501", "3 Ann 500"]);
    db.assert_consistent();
}

fn a_game_stands_on_the_boards_of_its_own_day_week_and_month(db: &Db) {
    let store = db.store();
    let ann = Player::named(&store, "Ann");
    for (score, days_ago) in [(400, 15), (300, 3), (200, 2), (100, 0)] {
        ann.score(score, NOON - days_ago * DAY);
    }
    let bests = Period::ALL.map(|period| top(&store, &classic(period, NOON)).join(","));
    assert_eq!(bests, ["1 Ann 400", "1 Ann 300", "1 Ann 200", "1 Ann 100"]);
}

fn pages_and_neighbours_agree_with_the_whole_board(db: &Db) {
    let (store, board) = (db.store(), classic(Period::All, NOON));
    // Ties in score and in time, within a band and across bands.
    let players: Vec<_> = (0..23).map(|index| Player::named(&store, &format!("p{index}"))).collect();
    for (index, player) in (0..).zip(&players) {
        player.score(70_000 + index % 6 * 200, NOON + index as Millis % 2);
    }
    let whole = top(&store, &board);
    assert_eq!(whole.len(), 23);

    let (mut paged, mut after) = (Vec::new(), None);
    while paged.is_empty() || after.is_some() {
        let page = block_on(store.page(&board, after.as_ref(), 4)).unwrap();
        after = page.next.clone();
        paged.extend(rows(page));
    }
    assert_eq!(paged, whole);

    for (index, player) in players.iter().enumerate() {
        let own = whole.iter().position(|row| row.contains(&format!(" p{index} "))).unwrap();
        let expected: Vec<_> = whole.iter().skip(own.saturating_sub(2)).take(5).cloned().collect();
        assert_eq!(rows(block_on(store.around(&board, &player.id(), 5)).unwrap().unwrap()), expected);
    }
}

fn ranks_are_exact_to_ten_thousand_and_marked_when_estimated(db: &Db) {
    let store = db.store();
    // 9,990 players have 200 points, and 2,010 have 100.
    fill_board(db, Mode::Classic, 12_000, "CASE WHEN n <= 9990 THEN 200 ELSE 100 END");
    let told = |score, played| {
        let standing = Player::nameless(&store).score(score, played);
        (standing.rank.unwrap(), standing.approximate)
    };
    assert_eq!(told(200, NOON), (9_991, false));
    assert_eq!(told(100, NOON), (12_001, false));

    for name in "abcdefghij".chars() {
        Player::named(&store, &name.to_string()).score(150, NOON);
    }
    assert_eq!(told(150, NOON + 1), (10_001, false));
    assert_eq!(told(100, NOON), (11_006, true));
    assert_eq!(told(1, NOON), (12_011, false));
}

fn removing_a_best_brings_up_the_next_one(db: &Db) {
    let store = db.store();
    let ann = Player::named(&store, "Ann");
    ann.score(300, NOON - DAY);
    ann.score(100, NOON);
    let best = ann.score(900, NOON + 1);
    assert!(block_on(store.remove_game(&best.id)).unwrap());
    assert!(!block_on(store.remove_game(&best.id)).unwrap());
    assert_eq!(top(&store, &classic(Period::Week, NOON)), ["1 Ann 300"]);
    assert_eq!(top(&store, &classic(Period::Day, NOON)), ["1 Ann 100"]);
    db.assert_consistent();
}

fn a_merge_keeps_the_better_best_and_never_crosses_a_ban(db: &Db) {
    let store = db.store();
    let (ann, phone, cheat) = (Player::named(&store, "Ann"), Player::nameless(&store), Player::named(&store, "Cheat"));
    ann.score(300, NOON - DAY);
    phone.score(200, NOON);
    phone.play(Mode::Bricks, 50, NOON + 1);
    cheat.score(999, NOON);
    block_on(store.set_banned(&cheat.id(), true)).unwrap();

    let code = RecoveryCode::random();
    assert!(matches!(block_on(store.recover(&phone.device, &code, LocalPlayer::Merge, NOON)), Err(Error::UnknownCode)));
    block_on(store.set_recovery_code(&ann.device, &code, NOON)).unwrap();
    for device in [&phone, &cheat, &ann] {
        assert_eq!(block_on(store.recover(&device.device, &code, LocalPlayer::Merge, NOON)).unwrap().id, ann.id());
    }
    assert_eq!(phone.kept_scores(), [50, 200, 300]);
    assert_eq!(top(&store, &classic(Period::All, NOON)), ["1 Ann 300"]);
    assert_eq!(top(&store, &classic(Period::Day, NOON)), ["1 Ann 200"]);
    assert_eq!(db.count("players"), 2);
    db.assert_consistent();
}

fn a_player_keeps_recent_games_and_whatever_a_board_shows(db: &Db) {
    let store = db.store();
    let ann = Player::named(&store, "Ann");
    ann.score(900, NOON - DAY);
    for (score, played) in [800, 1, 2, 3, 4, 5].into_iter().zip(NOON..) {
        ann.score(score, played);
    }
    block_on(store.prune(RECENT, NOON + HOUR)).unwrap();
    assert_eq!(ann.kept_scores(), [5, 4, 3, 800, 900], "800 is the best of the day");

    block_on(store.prune(RECENT, NOON + DAY)).unwrap();
    assert_eq!(ann.kept_scores(), [5, 4, 3, 900]);
    block_on(store.prune(RECENT, NOON + 400 * DAY)).unwrap();
    assert_eq!(db.sql("SELECT board FROM bests"), ["classic/1/all/1970-01-01"]);
    db.assert_consistent();
}

fn totals_outlast_dropped_games_and_follow_a_merge_and_a_removal(db: &Db) {
    let store = db.store();
    let (ann, phone) = (Player::named(&store, "Ann"), Player::nameless(&store));
    let days = || {
        let days = block_on(store.play_days(&ann.id())).unwrap().into_iter();
        days.map(|day| format!("{} {} {} {} {}", day.date, day.mode.name(), day.games, day.lines, day.time))
            .collect::<Vec<_>>()
    };
    for game in 0..10 {
        ann.score(100, NOON + game);
    }
    assert_eq!((ann.kept_scores().len(), days()), (4, vec!["2027-09-15 classic 10 40 10000".to_owned()]));

    let removed = [phone.play(Mode::Daily, 50, NOON - DAY).id, phone.score(200, NOON).id];
    let code = RecoveryCode::random();
    block_on(store.set_recovery_code(&ann.device, &code, NOON)).unwrap();
    block_on(store.recover(&phone.device, &code, LocalPlayer::Merge, NOON)).unwrap();
    assert_eq!(days(), ["2027-09-14 daily 1 4 1000", "2027-09-15 classic 11 44 11000"]);

    for game in removed {
        block_on(store.remove_game(&game)).unwrap();
    }
    assert_eq!((days(), db.count("play_days")), (vec!["2027-09-15 classic 10 40 10000".to_owned()], 1));
}

fn a_closed_daily_keeps_its_top_hundred(db: &Db) {
    let (store, board) = (db.store(), Leaderboard::new(Mode::Daily.into(), Period::Day, date_at(NOON)));
    for score in 1..=103 {
        Player::named(&store, &format!("p{score}")).play(Mode::Daily, score, NOON);
    }
    let (open, closes) = (top(&store, &board), board.closes().unwrap());
    block_on(store.prune(RECENT, closes - 1)).unwrap();
    assert_eq!(top(&store, &board).len(), 103);
    for now in [closes, closes + 400 * DAY] {
        block_on(store.prune(RECENT, now)).unwrap();
        assert_eq!(top(&store, &board), open[..100]);
    }
    db.assert_consistent();
}

fn idle_nameless_players_and_expired_marks_are_pruned(db: &Db) {
    let store = db.store();
    let (named, idle, visiting) = (Player::named(&store, "Ann"), Player::nameless(&store), Player::nameless(&store));
    for player in [&named, &idle, &visiting] {
        player.score(1, NOON);
    }
    block_on(store.mark_seen(&visiting.id(), NOON + DAY)).unwrap();
    let after = |now| {
        block_on(store.prune(RECENT, now)).unwrap();
        ["spent", "players", "devices", "games"].map(|table| db.count(table))
    };
    assert_eq!(after(NOON + 7 * DAY), [3, 3, 3, 3]);
    assert_eq!(after(NOON + 90 * DAY), [0, 3, 3, 3]);
    assert_eq!(after(NOON + 90 * DAY + 1), [0, 2, 2, 2]);
    assert_eq!(block_on(store.player_of(&idle.device)).unwrap(), None);
}

fn devices_that_are_looked_up_together_each_get_their_own_player(db: &Db) {
    let store = db.store();
    let names: Vec<_> = (0..40).map(|n| (n % 7 != 0).then(|| format!("player {n}"))).collect();
    let device = |name: &Option<String>| {
        name.as_ref().map_or(Player::nameless(&store), |name| Player::named(&store, name)).device
    };
    let devices: Vec<_> = names.iter().map(device).collect();
    let found = block_on(try_join_all(devices.iter().chain(&devices).map(|device| store.player_of(device)))).unwrap();
    let found: Vec<_> = found.into_iter().map(|player| player?.name).collect();
    assert_eq!(found, [names.clone(), names].concat());
}

fn a_daily_winner_who_takes_a_name_later_joins_the_closed_board(db: &Db) {
    let (store, board) = (db.store(), Leaderboard::new(Mode::Daily.into(), Period::Day, date_at(NOON)));
    for score in 100..=200 {
        Player::named(&store, &format!("p{score}")).play(Mode::Daily, score, NOON);
    }
    let [winner, trailer] = [900, 99].map(|score| {
        let player = Player::nameless(&store);
        player.play(Mode::Daily, score, NOON);
        player
    });
    block_on(store.prune(RECENT, board.closes().unwrap())).unwrap();
    winner.rename("Winner");
    trailer.rename("Trailer");
    block_on(store.prune(RECENT, NOON + 400 * DAY)).unwrap();
    let rows = top(&store, &board);
    assert_eq!([&rows[0], rows.last().unwrap()], ["1 Winner 900", "101 p101 101"]);
    db.assert_consistent();
}

fn a_worse_game_tells_where_the_players_best_stands(db: &Db) {
    let store = db.store();
    let (ann, bob, nameless) = (Player::named(&store, "Ann"), Player::named(&store, "Bob"), Player::nameless(&store));
    let ranks = |standing: Standing| (standing.rank, standing.best_rank);
    assert_eq!(ranks(bob.score(500, NOON)), (Some(1), Some(1)));
    assert_eq!(ranks(ann.score(400, NOON + 1)), (Some(2), Some(2)));
    assert_eq!(ranks(ann.score(900, NOON + 2)), (Some(1), Some(1)));
    assert_eq!(ranks(ann.score(100, NOON + 3)), (Some(2), Some(1)));
    assert_eq!(ranks(nameless.score(600, NOON + 4)), (Some(2), Some(2)));
    assert_eq!(ranks(nameless.score(100, NOON + 5)), (Some(3), Some(2)));
    assert_eq!(ranks(bob.score(0, NOON + 6)), (None, Some(2)));
}

fn a_score_of_nothing_takes_no_place(db: &Db) {
    let store = db.store();
    let ann = Player::named(&store, "Ann");
    let nothing = ann.score(0, NOON);
    assert_eq!((nothing.rank, nothing.best_rank), (None, None));
    let something = ann.score(5, NOON + 1);
    assert_eq!(something.previous_best, None);
    block_on(store.remove_game(&something.id)).unwrap();
    assert_eq!((db.count("bests"), ann.kept_scores()), (0, vec![0]));
}

fn a_deleted_players_devices_are_remembered_as_long_as_a_cookie_lasts(db: &Db) {
    let store = db.store();
    let ann = Player::named(&store, "Ann");
    block_on(store.delete_player(&ann.device, NOON)).unwrap();
    let is_remembered = |now| {
        block_on(store.prune(RECENT, now)).unwrap();
        block_on(store.was_deleted(&ann.device)).unwrap()
    };
    assert_eq!([NOON + 400 * DAY, NOON + 400 * DAY + 1].map(is_remembered), [true, false]);
}
