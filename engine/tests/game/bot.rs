//! A player that is good enough to clear lines, which random keys seldom do.

use std::iter::repeat_n;

use brickfall_engine::{Action, Bitboard, Game, Input};

/// The steps that place the falling brick best, the hard drop included.
pub fn best_steps(game: &Game) -> Vec<Input> {
    let reach = game.wall().bits().columns() / 2 + 1;
    let steps = |turns, shift: i32| {
        let way = if shift < 0 { Action::Left } else { Action::Right };
        let moves = repeat_n(Action::Clockwise, turns).chain(repeat_n(way, shift.unsigned_abs() as usize));
        moves.chain([Action::HardDrop]).map(Input::Step).collect::<Vec<_>>()
    };
    let outcome = |steps: &Vec<Input>| {
        let mut game = game.clone();
        for &step in steps {
            game.apply(game.now(), step);
        }
        (untidiness(game.wall().bits()), steps.len())
    };
    (0..4).flat_map(|turns| (-reach..=reach).map(move |shift| steps(turns, shift))).min_by_key(outcome).unwrap()
}

/// The height of the cells, and how often filled meets empty along the rows and up the columns.
fn untidiness(bits: &Bitboard) -> i32 {
    let cost = |x, y| {
        let differs = |right, up| i32::from(bits.is_filled(x, y) != bits.is_filled(x + right, y + up));
        let weight = if x < bits.columns() && bits.is_filled(x, y) { y } else { 0 };
        weight + 10 * differs(-1, 0) + 30 * differs(0, -1)
    };
    (0..=bits.columns()).flat_map(|x| (0..bits.rows() + 4).map(move |y| cost(x, y))).sum()
}
