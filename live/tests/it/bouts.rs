//! The room of two who meet in a knock-out.

use brickfall_live::{
    protocol::{Phase, Request},
    room::{Event, Kind, Person, Saved},
};

use crate::{
    quick::lose_round,
    table::{Table, guest, named},
};

/// Only the first has come. The server does not know their browsers beforehand.
fn bout() -> Table {
    let players = [0, 1].map(|number| Person { device: 100 + number as u64, ..named(number) });
    let mut table = Table::new(Kind::Bout { players, first_to: 1, event: "cup".to_owned() }, 1);
    table.add(named(0));
    table
}

fn ask_for_a_match(table: &mut Table) -> Phase {
    (0..table.pages.len()).for_each(|page| table.ask(page, Request::Ready(true)));
    table.run(200);
    table[0].room().phase
}

#[test]
fn a_bout_waits_for_a_late_rival_and_nobody_else_takes_the_seat() {
    let mut table = bout();
    table.run(5 * 60_000);
    let stranger = table.add(guest(2));
    table.ask(stranger, Request::Watch(false));
    assert_eq!(ask_for_a_match(&mut table), Phase::Lobby);
    let rival = table.add(named(1));
    assert_eq!(ask_for_a_match(&mut table), Phase::Round);
    lose_round(&mut table, rival);
    let [finished] = &table.saves[..] else { panic!("{:?}", table.saves) };
    assert_eq!((finished.winner, finished.wins, table[0].room().is_rated), (Some(0), [1, 0], false));
    assert_eq!(finished.bout.as_ref().map(|bout| bout.event.as_str()), Some("cup"));
}

#[test]
fn a_bout_is_played_again_only_if_it_could_not_be_stored() {
    let mut table = bout();
    table.add(named(1));
    let stored = Saved { replay: "r1".to_owned(), ratings: None, may_rate_again: false };
    for saved in [None, Some(stored)] {
        assert_eq!(ask_for_a_match(&mut table), Phase::Round);
        lose_round(&mut table, 0);
        table.tell(Event::Saved(saved));
    }
    assert_eq!((ask_for_a_match(&mut table), table[0].room().is_decided()), (Phase::Lobby, true));
}
