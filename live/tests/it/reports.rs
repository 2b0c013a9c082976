//! What players report of other games. Those about the screen and the queue are among the browser's and the
//! server's tests too.

use brickfall_engine::{Action, Event, Frame as Cells, Input};
use brickfall_live::protocol::{Game, Phase, Reason, Request};

use crate::table::{BEFORE_PLAY, Table, endings, guest, named};

#[test]
fn report_1_attacks_that_cross_cancel_at_any_delay() {
    for delays in [[0, 0], [75, 75], [200, 200], [400, 400], [400, 50], [800, 800]] {
        let mut table = Table::of(2, 1);
        for (page, delay) in table.pages.iter_mut().zip(delays) {
            (page.delay, page.pace) = (delay, Some(300));
        }
        table.run(20_000);
        table.start();
        // Both play the same keys at the same moments.
        table.run(BEFORE_PLAY + 100 * 300);
        assert!(table[0].sent() >= 10, "{}", table[0].sent());
        let waiting = |page: usize| table[page].game().waiting().len();
        let entered = |page: usize| table[page].round().seat(page).stats().exchange.entered;
        assert_eq!([0, 1].map(|page| (waiting(page), entered(page))), [(0, 0); 2], "{delays:?}");
    }
}

#[test]
fn report_2_a_frozen_tab_holds_up_neither_the_start_nor_the_round() {
    let mut table = Table::of(2, 1);
    table.set_up(Game::Versus, 1);
    (table[0].pace, table[1].frozen_until) = (Some(50), u64::MAX);
    table.ask(0, Request::Start);
    table.run(BEFORE_PLAY + 3000);
    let rival = table[0].round().seat(1).game();
    assert!(table[0].game().now() - rival.now() <= 2100 && rival.falling().is_some());
    table.run_until(|table| table[0].game().ending().is_some());
    let ended = table.now;
    assert_eq!(table.finish(0).winner, Some(1));
    assert!(table.now - ended <= 2200);
}

#[test]
fn report_3_a_player_their_rival_and_a_late_watcher_end_on_the_same_cells() {
    let mut table = Table::of(2, 2);
    table.set_up(Game::Versus, 1);
    (table[0].pace, table[1].pace, table[1].delay, table[1].jitter) = (Some(150), Some(400), 150, 300);
    table.start();
    table.run(5000);
    table[1].stalled_until = table.now + 3000;
    table.add(guest(2));
    table.finish(1);
    let ending = endings(&table.file(1)).remove(0);
    assert!(table.pages.iter().all(|page| page.endings[&1] == ending));
}

#[test]
fn report_4_after_five_seconds_away_or_a_reload_the_player_is_back_in_the_same_game() {
    for reloads in [false, true] {
        let mut table = Table::of(2, 1);
        table[1].pace = Some(300);
        table.start();
        table.run(BEFORE_PLAY + 3100);
        table[1].pace = None;
        let wall = table[1].game().wall().clone();
        if reloads {
            table.close_tab(1);
        } else {
            _ = table.cut(1);
        }
        table.run(5000);
        table.connect(1);
        table.run(100);
        assert_eq!((table[1].game().wall(), table[1].game().summary().bricks), (&wall, 10));

        table[1].client.input(Input::Step(Action::HardDrop));
        table.run(200);
        assert_eq!(Cells::of(table[0].round().seat(1).game(), false), Cells::of(table[1].game(), false));
        assert_eq!(table[0].round().seat(1).stats().bricks, 11);
    }
}

#[test]
fn report_5_a_quick_match_waits_for_both_and_costs_nothing_if_one_never_confirms() {
    let mut table = Table::quick();
    table.ask(0, Request::Ready(true));
    table.ask(0, Request::Start);
    table.run(29_000);
    assert!(matches!(table[0].room().phase, Phase::Confirm { .. }));
    table.run(1000);
    assert_eq!((&table[0].closed, table.saves.len(), table.has_ended), (&vec![Reason::Unconfirmed], 0, true));
}

#[test]
fn report_6_a_second_tab_or_device_takes_the_seat_of_the_first() {
    let mut table = Table::quick();
    table.start();
    let tab = table.add(named(1));
    let device = table.add(brickfall_live::room::Person { device: 99, ..named(1) });
    table.run(100);
    assert_eq!([&table[1].closed, &table[tab].closed], [&[Reason::OtherTab]; 2]);
    assert_eq!((table[device].room().members.len(), table[device].round().my_seat()), (2, Some(1)));
}

#[test]
fn report_7_a_rematch_is_one_press_each() {
    let mut table = Table::of(2, 1);
    table[1].pace = Some(5);
    table.start();
    table.finish(0);
    table.ask(0, Request::Ready(true));
    assert_eq!(table[0].room().phase, Phase::Lobby);
    table.ask(1, Request::Ready(true));
    assert_eq!((table[0].room().phase, table[0].room().rounds), (Phase::Round, 1));
    assert_eq!(table[0].room().members.iter().map(|one| (one.wins, one.tally)).collect::<Vec<_>>(), [(0, 1), (0, 0)]);
}

#[test]
fn report_8_a_full_room_sends_a_page_under_20_kb_a_second() {
    let mut table = Table::of(50, 1);
    (0..50).for_each(|page| table[page].pace = Some(310 + page as u32));
    table.start();
    table.run(BEFORE_PLAY);
    let before = table[0].received;
    table.run(5000);
    assert!(table[0].round().seats().all(|seat| seat.stats().bricks >= 13));
    assert!(table[0].received - before < 5 * 20_000, "{}", table[0].received - before);
}

#[test]
fn report_9_a_huge_attack_waits_in_sight_and_enters_eight_rows_at_a_time() {
    let mut table = Table::of(2, 1);
    table[0].pace = Some(20);
    table.start();
    table.run_until(|table| table[0].sent() >= 20);
    table[0].pace = None;
    table.run(700);
    let waiting = |table: &Table| table[1].game().waiting().iter().map(|packet| packet.rows).sum::<u32>();
    assert_eq!(waiting(&table), table[0].sent());

    table[1].client.input(Input::Step(Action::HardDrop));
    table.run(10);
    assert_eq!(table[1].events.iter().find_map(Event::lock).unwrap().exchange.entered, 8);
    assert_eq!(waiting(&table), table[0].sent() - 8);
}

#[test]
fn report_10_when_the_owner_leaves_the_next_player_owns_the_room() {
    let mut table = Table::of(4, 1);
    table.ask(0, Request::Leave);
    assert_eq!(table[3].room().owner, Some(1));

    table.close_tab(1);
    table.run(5000);
    assert_eq!(table[3].room().owner, Some(1), "a reload gives nothing away");
    table.run(8000);
    table.ask(2, Request::Start);
    assert_eq!((table[3].room().owner, table[3].round().lineup().seats.len()), (Some(2), 2));
}
