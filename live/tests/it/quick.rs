//! What a quick match hands over to be rated.

use brickfall_engine::{Action, Game, Input, versus::Match};
use brickfall_live::{
    protocol::{Phase, Rating, Reason, Request},
    room::{Event, Saved},
};

use crate::table::{BEFORE_PLAY, Table, guest};

pub fn lose_round(table: &mut Table, page: usize) {
    table.run_until(|table| table[page].round().end().is_none() && table[page].game().falling().is_some());
    table[page].client.input(Input::GiveUp);
    table.run(500);
}

fn saved(may_rate_again: bool) -> Option<Saved> {
    let rating = |value| Rating { value, is_provisional: true };
    let ratings = Some([(rating(1500), rating(1300)), (rating(1500), rating(1700))]);
    Some(Saved { replay: "r1".to_owned(), ratings, may_rate_again })
}

#[test]
fn a_match_is_saved_once_without_names_and_its_ratings_are_shown() {
    let mut table = Table::quick();
    table.start();
    let watcher = table.add(guest(2));
    table.ask(watcher, Request::Watch(false));
    [0, 1, 0].into_iter().for_each(|page| lose_round(&mut table, page));
    let [finished] = &table.saves[..] else { panic!("{:?}", table.saves) };
    assert_eq!((finished.winner, finished.wins, finished.was_left), (Some(1), [1, 2], false));
    assert_eq!(finished.players, ["id0", "id1"]);
    let stored = Match::decode(&finished.file).unwrap();
    assert_eq!((stored.winner(), stored.entrants()[1].name.as_str()), (Some(1), ""));

    (0..2).for_each(|page| table.ask(page, Request::Ready(true)));
    assert_eq!(table[0].room().outcome.as_ref().map(|outcome| &outcome.replay), Some(&None), "a rematch waits for it");
    table.tell(Event::Saved(saved(true)));
    table.run(100);
    let room = table[0].room();
    assert_eq!((room.phase, room.is_rated, room.members[1].rating.unwrap().value), (Phase::Round, true, 1700));
}

#[test]
fn after_the_days_last_rated_match_a_rematch_is_not_rated() {
    let mut table = Table::quick();
    for _ in 0..2 {
        table.start();
        [0, 0].into_iter().for_each(|page| lose_round(&mut table, page));
        if table[0].room().is_rated {
            table.tell(Event::Saved(saved(false)));
        }
    }
    assert_eq!((table.saves.len(), table[0].room().members[1].tally), (1, 2));
}

#[test]
fn a_match_that_cannot_be_stored_says_so() {
    let mut table = Table::quick();
    table.start();
    [0, 0].into_iter().for_each(|page| lose_round(&mut table, page));
    table.tell(Event::Saved(None));
    table.run(100);
    assert!(table[1].room().outcome.as_ref().unwrap().is_unsaved);
}

#[test]
fn leaving_loses_in_a_countdown_in_a_round_and_between_two_even_when_ahead() {
    for wait in [0, 3000, 3000 + BEFORE_PLAY + 1000] {
        let mut table = Table::quick();
        table.start();
        lose_round(&mut table, 1);
        table.run(wait);
        table.ask(0, Request::Leave);
        assert_eq!(table.finish(1).winner, Some(1));
        let [finished] = &table.saves[..] else { panic!("{:?}", table.saves) };
        assert_eq!((finished.winner, finished.was_left, Match::decode(&finished.file).is_ok()), (Some(1), true, true));
    }
}

#[test]
fn thirty_seconds_away_lose_the_match_unless_both_were_away() {
    for (away, winners) in [(1, vec![Some(1)]), (2, vec![])] {
        let mut table = Table::quick();
        table.start();
        (0..away).for_each(|page| _ = table.cut(page));
        table.run(28_000);
        assert!(table.room.is_in_rated_match());
        table.run(5000);
        assert!(!table.room.is_in_rated_match());
        assert_eq!(table.saves.iter().map(|finished| finished.winner).collect::<Vec<_>>(), winners);
    }
}

#[test]
fn a_server_that_stops_rates_only_a_match_that_its_last_round_completes() {
    for rounds_before in [0, 1] {
        let mut table = Table::quick();
        table.start();
        (0..rounds_before).for_each(|_| lose_round(&mut table, 0));
        table.run(3000);
        table.tell(Event::Stopping);
        lose_round(&mut table, 0);
        assert_eq!((table.saves.len(), table.has_ended), (rounds_before, rounds_before == 0));
        table.tell(Event::Saved(saved(true)));
        table.run(100);
        assert_eq!(table[0].closed, [Reason::Stopped]);
    }
}

#[test]
fn leaving_a_match_that_a_stopping_server_would_not_let_finish_costs_nothing() {
    let mut table = Table::quick();
    table.start();
    table.tell(Event::Stopping);
    table.ask(0, Request::Leave);
    table.run_until(|table| table.has_ended);
    assert_eq!(table.saves, []);
}

#[test]
fn a_match_point_that_is_lost_while_both_lines_are_down_is_not_rated() {
    let mut table = Table::quick();
    table.start();
    lose_round(&mut table, 0);
    table.run_until(|table| table[0].round().end().is_none() && table[0].game().falling().is_some());
    // A stack so high that the next bricks top it out by themselves.
    let survives_two = |mut game: Game| {
        (0..2).for_each(|_| _ = game.apply(game.now(), Input::Step(Action::HardDrop)));
        game.ending().is_none()
    };
    while survives_two(table[0].game().clone()) {
        table[0].client.input(Input::Step(Action::HardDrop));
        table.run(300);
    }
    (0..2).for_each(|page| _ = table.cut(page));
    table.run_until(|table| !table.room.is_in_rated_match());
    table.connect(0);
    table.run(500);
    let outcome = table[0].room().outcome.clone().unwrap();
    assert_eq!((outcome.winner, outcome.is_unsaved, table.saves.len()), (Some(1), true, 0));
}

#[test]
fn an_offer_of_a_rematch_lapses() {
    let mut table = Table::quick();
    table.start();
    [0, 0].into_iter().for_each(|page| lose_round(&mut table, page));
    table.tell(Event::Saved(saved(true)));
    table.ask(0, Request::Ready(true));
    table.run(33_000);
    table.ask(1, Request::Ready(true));
    assert_eq!((table[0].room().phase, table[0].room().members[0].is_ready), (Phase::Lobby, false));
}
