//! Pages that do not play fair, and bad messages.

use brickfall_engine::{Action, Input, Millis, versus::Arrival};
use brickfall_live::protocol::{Batch, Bulk, Frame, Game, Inbound, Outbound, Phase, Reason, Report, Request};

use crate::table::{BEFORE_PLAY, Table, guest};

/// A duel that has been under way for a second, whose second page has just fallen silent.
fn duel() -> Table {
    let mut table = Table::of(2, 1);
    table.start();
    table.run(BEFORE_PLAY + 1000);
    table[1].frozen_until = table.now + 100;
    table.run(100);
    table
}

/// A batch with one record, in a stream that has no other.
fn batch(table: &Table, at: Millis, input: Input, until: Millis) -> Frame {
    let mut recorder = table[0].round().lineup().recorder();
    let start = recorder.written().len();
    recorder.apply(at, input);
    Inbound::Batch(Batch { round: 1, epoch: 0, offset: 0, until, records: recorder.written()[start..].to_vec() })
        .encode()
}

fn time(table: &Table) -> Millis {
    table[0].round().lineup().time_at(table.now)
}

#[test]
fn a_bad_message_closes_its_own_socket_with_a_reason_and_changes_no_game() {
    type Forgery = fn(&Table, Millis) -> Frame;
    const DROP: Input = Input::Step(Action::HardDrop);
    let cases: [(Reason, Forgery); 13] = [
        (Reason::NotSent, |table, now| batch(table, now, Input::Attack(Arrival::new(0, 1, 4)), now)),
        (Reason::Forbidden, |table, now| batch(table, now, Input::Outlast, now)),
        (Reason::Forbidden, |table, now| batch(table, now, Input::Pause, now)),
        (Reason::Forbidden, |table, now| batch(table, now, Input::Undo, now)),
        (Reason::Forbidden, |table, now| batch(table, now, Input::Unranked, now)),
        (Reason::Forbidden, |table, now| batch(table, now + 200, Input::Undo, now + 200)),
        (Reason::Early, |table, now| batch(table, now + 251, DROP, now + 251)),
        (Reason::Backward, |table, now| batch(table, now - 600, DROP, now)),
        (Reason::Backward, |table, now| batch(table, now + 5000, DROP, now)),
        (Reason::Malformed, |_, until| {
            Inbound::Batch(Batch { round: 1, epoch: 0, offset: 0, until, records: vec![0x7E, 0] }).encode()
        }),
        (Reason::Malformed, |_, _| Frame::Text(r#"{"attack":20}"#.to_owned())),
        (Reason::Malformed, |_, _| Frame::Binary(vec![1])),
        (Reason::TooLarge, |_, _| Frame::Text(" ".repeat(2049))),
    ];
    for (reason, forge) in cases {
        let mut table = duel();
        table[1].frozen_until = table.now + 400;
        table.forge(1, forge(&table, time(&table)));
        table.run(500);
        assert_eq!((&table[0].closed, &table[1].closed), (&vec![], &vec![reason]));
        assert_eq!(table[0].room().phase, Phase::Round);
        for seat in table[0].round().seats() {
            assert_eq!((seat.stats().bricks, seat.game().waiting().len(), seat.game().ending()), (0, 0, None));
        }
    }
}

#[test]
fn an_early_record_waits_for_its_time() {
    let mut table = duel();
    table[1].frozen_until = u64::MAX;
    let at = time(&table) + 250;
    table.forge(1, batch(&table, at, Input::Step(Action::HardDrop), at));
    table.run_until(|table| table[0].round().seat(1).stats().bricks == 1);
    assert!((at..at + 70).contains(&time(&table)));
}

#[test]
fn a_batch_can_only_play_its_senders_seat() {
    let mut table = duel();
    let watcher = table.add(guest(2));
    let give_up = batch(&table, time(&table), Input::GiveUp, time(&table));
    table.forge(watcher, give_up.clone());
    table.forge(1, give_up);
    table.run(500);
    assert_eq!((&table[watcher].closed, table[0].round().winner()), (&vec![Reason::NoSeat], Some(0)));
}

#[test]
fn a_batch_after_a_lost_one_is_dropped_and_the_page_goes_on_from_the_rooms_stream() {
    let mut table = duel();
    table[1].client.input(Input::Step(Action::HardDrop));
    let tick = (table[1].clock)(table.now);
    table[1].client.advance(tick);
    assert!(!table[1].client.take_frames().is_empty());
    table.run(400);
    assert_eq!((&table[1].closed, table[1].game().summary().bricks), (&vec![], 0));
}

/// The most by which an attack on the second page arrived after it was sent, in a whole match.
fn longest_wait(table: &mut Table) -> Millis {
    table.set_up(Game::Versus, 1);
    table[0].pace = Some(150);
    table.start();
    table.finish(0);
    let round = table.file(0).rounds()[0].clone();
    let placed = brickfall_engine::replay::Timeline::new(round.replays[0].clone()).unwrap().placed().to_vec();
    let attacks = (1..).zip(placed).filter(|(_, placed)| placed.lock.exchange.sent > 0 && placed.at + 2100 < round.end);
    let waits = attacks.map(|(brick, placed)| {
        let whole = Input::Attack(Arrival::new(0, brick, placed.lock.exchange.sent as u8));
        round.replays[1].records().iter().find(|record| record.input == whole).expect("it arrived").at - placed.at
    });
    waits.max().unwrap()
}

#[test]
fn a_page_that_ignores_garbage_puts_it_off_by_two_seconds_and_loses_none() {
    let mut table = Table::of(2, 1);
    table[1].tamper = |mut message| {
        if let Outbound::Bulk(Bulk::Tick(tick)) = &mut message {
            tick.updates.iter_mut().for_each(|update| update.notices.clear());
        }
        Some(message)
    };
    assert!((1700..=2100).contains(&longest_wait(&mut table)));
    assert!(longest_wait(&mut Table::of(2, 1)) < 100);
}

#[test]
fn a_page_that_slows_its_clock_is_never_over_two_seconds_behind() {
    let mut table = Table::of(2, 1);
    table.start();
    let (since, then) = (table.now, (table[1].clock)(table.now));
    table[1].clock = Box::new(move |now| then + (now - since) / 2);
    table[1].tamper = |message| (!matches!(message, Outbound::Report(Report::Pong { .. }))).then_some(message);
    let mut most = 0;
    for _ in 0..400 {
        table.run(50);
        most = most.max(time(&table) - table[0].round().seat(1).game().now());
    }
    assert!((1900..=2100).contains(&most), "{most}");
}

#[test]
fn top_outs_count_in_the_order_of_game_time_and_not_of_arrival() {
    for (later_by, winner) in [(100, Some(0)), (0, None)] {
        let mut table = duel();
        table[0].frozen_until = u64::MAX;
        table[1].frozen_until = u64::MAX;
        table.run(200);
        let at = time(&table) - 100;
        table.forge(0, batch(&table, at + later_by, Input::GiveUp, at + later_by));
        table.run(1000);
        table.forge(1, batch(&table, at, Input::GiveUp, at));
        table[0].frozen_until = 0;
        table.run(100);
        assert_eq!((table[0].round().end(), table[0].round().winner()), (Some(at), winner));
    }
}

#[test]
fn only_the_owner_gives_orders() {
    let mut table = Table::of(3, 1);
    let before = table[0].room().clone();
    for request in [Request::Start, Request::AddBot(1), Request::Remove(2), Request::Remove(0)] {
        table.ask(1, request);
    }
    assert_eq!(*table[0].room(), before);
}

#[test]
fn a_stream_that_outgrows_its_limit_gives_up() {
    let mut table = duel();
    let flood = [Input::Press(Action::Left), Input::Release(Action::Left)].repeat(40);
    while table[0].round().end().is_none() {
        flood.iter().for_each(|&input| table[1].client.input(input));
        table.run(5);
    }
    assert_eq!((table[0].round().winner(), &table[1].closed), (Some(0), &vec![]));
    assert!((128 * 1024..131 * 1024).contains(&table[0].round().seat(1).written().len()));
}
