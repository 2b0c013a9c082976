//! Where attacks go, and how much of them.

use brickfall_engine::{Action, Input};
use brickfall_live::protocol::{Aim, Game, Handicap, Request};

use crate::table::{BEFORE_PLAY, Table};

/// The first page plays until it has sent some rows, and all have arrived.
fn attack(table: &mut Table) {
    table[0].pace = Some(40);
    table.run_until(|table| table[0].sent() >= 13);
    table[0].pace = None;
    table.run(2500);
}

fn arrived(table: &Table, page: usize) -> u32 {
    table[page].arrivals().into_iter().map(u32::from).sum()
}

#[test]
fn a_handicap_lets_its_share_through_and_carries_the_rest_of_a_row_over() {
    for (handicap, share) in Handicap::ALL.into_iter().zip([1, 2, 4]) {
        let mut table = Table::of(2, 1);
        table.ask(0, Request::Handicap(1, handicap));
        table.start();
        attack(&mut table);
        assert_eq!(arrived(&table, 1), table[0].sent() / share);
    }
}

#[test]
fn attacks_go_to_the_highest_stack_if_their_sender_says_so() {
    let mut table = Table::of(4, 1);
    table.ask(0, Request::Aim(Aim::Highest));
    table.start();
    table.run(BEFORE_PLAY + 100);
    table[2].client.input(Input::Step(Action::HardDrop));
    table.run(200);
    attack(&mut table);
    assert_eq!([1, 2, 3].map(|page| arrived(&table, page)), [0, table[0].sent(), 0]);
}

#[test]
fn an_attack_on_a_player_who_was_already_out_goes_to_another() {
    let mut table = Table::of(3, 1);
    table.ask(0, Request::Aim(Aim::Highest));
    table.start();
    table.run(BEFORE_PLAY + 100);
    table[1].client.input(Input::Step(Action::HardDrop));
    table.run(200);
    table[1].stalled_until = table.now + 1500;
    table[1].client.input(Input::GiveUp);
    attack(&mut table);
    assert_eq!([arrived(&table, 1), arrived(&table, 2)], [0, table[0].sent()]);
}

#[test]
fn a_race_has_no_garbage() {
    let mut table = Table::of(2, 1);
    table.set_up(Game::Sprint, 1);
    table[0].pace = Some(40);
    table.start();
    table.run(8000);
    assert!(table[0].sent() > 0 && table[1].arrivals().is_empty());
}
