//! One wall under attack. On these games' seed the holes are in columns 2, 3, 9 and 1, from 0.

use brickfall_engine::versus::Arrival;
use brickfall_engine::{Ending, Input, Options};

use crate::play::{MODERN, Play, start, with};
use crate::waiting;

const QUAD: &str = "cw right right right right drop";
const WELL: &str = "#########. #########. #########. #########. #########.";

fn still() -> Options {
    with(MODERN, |options| options.gravity = false)
}

fn attacked(queue: &str, picture: &str, attacks: &[u8]) -> Play {
    let mut play = Play::from(still(), &start(queue, picture));
    for (brick, &rows) in (1..).zip(attacks) {
        play.input(Input::Attack(Arrival::new(1, brick, rows)));
    }
    play
}

#[test]
fn an_attack_has_one_hole_and_the_next_has_another() {
    attacked("o", "", &[2, 3, 1]).wait(500).keys("drop").has_stack(
        "
        ....##....
        ....##....
        ##.#######
        ##.#######
        ###.######
        ###.######
        ###.######
        #########.",
    );
}

#[test]
fn no_hole_is_under_the_one_before_and_every_column_has_its_turn() {
    let mut play = Play::new(with(still(), |options| (options.columns, options.rows) = (4, 40)), "oooo");
    for brick in 1..=32 {
        play.input(Input::Attack(Arrival::new(1, brick, 1)));
    }
    let wall = play.wait(500).keys("drop drop drop drop").game.wall();
    let holes: Vec<_> = (0..32).map(|y| (0..4).find(|&x| wall.get(x, y).is_none()).unwrap()).collect();
    assert!(holes.windows(2).all(|pair| pair[0] != pair[1]) && (0..4).all(|x| holes.contains(&x)), "{holes:?}");
}

#[test]
fn garbage_is_ripe_after_half_a_second() {
    let entered = |wait| attacked("o", "", &[3]).wait(wait).keys("drop").last_lock().exchange.entered;
    assert_eq!([499, 500].map(entered), [0, 3]);
}

#[test]
fn each_attack_ripens_by_itself() {
    let mut play = attacked("o", "", &[1]);
    play.wait(300).input(Input::Attack(Arrival::new(1, 9, 4))).wait(200).keys("drop");
    assert_eq!((play.last_lock().exchange.entered, waiting(&play.game)), (1, vec![4]));
}

#[test]
fn eight_rows_enter_with_a_brick_and_the_rest_keep_their_hole() {
    let mut play = attacked("ii", "", &[7, 3]);
    play.wait(500).keys("drop");
    assert_eq!((play.last_lock().exchange.entered, waiting(&play.game)), (8, vec![2]));
    play.keys("drop").has_stack(&["...####... ".repeat(2), "##.####### ".repeat(7), "###.###### ".repeat(3)].concat());
}

#[test]
fn nothing_enters_under_a_falling_brick_or_by_hold() {
    let mut play = attacked("to", "", &[4]);
    play.wait(5000).keys("hold land").wait(5000).shows(
        "
        ....OO....
        ....OO....",
    );
    assert_eq!(waiting(&play.game), [4]);
}

#[test]
fn nothing_enters_on_a_clear_even_one_that_cancels_nothing() {
    let mut play = attacked("o", "####..####", &[4]);
    play.wait(500).keys("drop").has_stack("....##....");
    assert_eq!(waiting(&play.game), [4]);
}

#[test]
fn an_attack_cancels_the_oldest_rows_first_ripe_or_not() {
    for wait in [0, 500] {
        let mut play = attacked("i", WELL, &[3, 2, 5]);
        let exchange = play.wait(wait).keys(QUAD).last_lock().exchange;
        assert_eq!((exchange.cancelled, exchange.sent, waiting(&play.game)), (4, 0, vec![1, 5]));
    }
}

#[test]
fn what_is_left_of_an_attack_is_sent() {
    let exchange = attacked("i", WELL, &[1]).keys(QUAD).last_lock().exchange;
    assert_eq!((exchange.cancelled, exchange.sent, exchange.attack()), (1, 3, 4));
}

#[test]
fn back_to_back_and_a_combo_add_to_an_attack() {
    let mut play = attacked("ii", &WELL.replace(' ', " #########. "), &[]);
    assert_eq!([QUAD, QUAD].map(|keys| play.keys(keys).last_lock().exchange.sent), [4, 6]);
}

#[test]
fn garbage_that_is_cleared_counts_as_dug() {
    let mut play = attacked("oi", "", &[2]);
    assert_eq!(play.wait(500).keys("drop cw left left left drop").last_lock().exchange.dug, 2);
}

#[test]
fn garbage_that_lifts_the_stack_into_the_next_brick_tops_out() {
    let ending = |rows| attacked("oo", &"...####... ".repeat(12), &[rows]).wait(500).keys("drop").game.ending();
    assert_eq!([6, 7].map(ending), [None, Some(Ending::TopOut)]);
}

#[test]
fn a_flood_of_attacks_loses_no_row_and_takes_bounded_room() {
    let rows = waiting(&attacked("o", "", &[255; 1000]).game);
    assert_eq!((rows.len(), rows.iter().sum::<u32>()), (64, 255_000));
}
