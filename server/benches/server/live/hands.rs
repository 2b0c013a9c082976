//! Plays a seat at three bricks a second. The engine's bots would take more CPU than the server, so this looks only at
//! the columns' heights. That is enough for rounds of about a minute, with attacks both ways.

use std::{
    hash::{BuildHasher, RandomState},
    iter::repeat_n,
};

use brickfall_engine::{Action, Brick, Game, Input, Millis};

const PERIOD: Millis = 333;
const COLUMNS: usize = 10;

#[derive(Default)]
pub struct Hands {
    /// The keys still to tap for the brick in hand, the last first.
    keys: Vec<Action>,
    /// The bricks that had locked when they were chosen.
    bricks: u32,
    drop_at: Millis,
    pub due: Millis,
}

impl Hands {
    /// The key to tap now, if any.
    pub fn tap(&mut self, game: &Game) -> Option<Action> {
        let now = game.now();
        if now < self.due {
            return None;
        }
        if game.falling().is_none() {
            self.due = game.next_due().unwrap_or(Millis::MAX);
            return None;
        }
        if self.keys.is_empty() || self.bricks != game.summary().bricks {
            (self.keys, self.bricks) = (plan(game), game.summary().bricks);
            // It keeps its pace through small delays, and does not hurry after a long one.
            self.drop_at = if now < self.drop_at + PERIOD { self.drop_at.min(now) } else { now } + PERIOD;
        }
        let key = self.keys.pop_if(|key| *key != Action::HardDrop || now >= self.drop_at);
        self.due = now + self.drop_at.saturating_sub(now) / self.keys.len().max(1) as Millis;
        key
    }
}

fn plan(game: &Game) -> Vec<Action> {
    let bits = game.wall().bits();
    let top = bits.height();
    let heights = std::array::from_fn(|x| (0..top).rfind(|&y| bits.is_filled(x as i32, y)).map_or(0, |y| y + 1));
    let (mut turned, mut best) = (game.clone(), (i32::MAX, 0, 0));
    // All get the same bricks. Without whims they would stack alike, and every attack would be cancelled.
    let whims = RandomState::new();
    for turns in 0..4 {
        for (brick, shift) in turned.falling().into_iter().flat_map(|brick| (-5..=5).map(move |shift| (brick, shift))) {
            let whim = (whims.hash_one((turns, shift)) % 3) as i32;
            best = cost(heights, brick.moved(shift, 0)).map_or(best, |cost| best.min((cost + whim, turns, shift)));
        }
        turned.apply(game.now(), Input::Step(Action::Clockwise));
    }
    let (_, turns, shift) = best;
    let shifts = repeat_n(if shift < 0 { Action::Left } else { Action::Right }, shift.unsigned_abs() as usize);
    let turns = if turns == 3 { repeat_n(Action::Anticlockwise, 1) } else { repeat_n(Action::Clockwise, turns) };
    [Action::HardDrop].into_iter().chain(shifts).chain(turns).collect()
}

/// None if the brick is outside the wall.
fn cost(before: [i32; COLUMNS], brick: Brick) -> Option<i32> {
    let mut fall = i32::MAX;
    for (x, y) in brick.cells() {
        fall = fall.min(y - before.get(usize::try_from(x).ok()?)?);
    }
    let mut after = before;
    brick.cells().for_each(|(x, y)| after[x as usize] = after[x as usize].max(y - fall + 1));
    let holes = after.iter().sum::<i32>() - before.iter().sum::<i32>() - 4;
    let bumps: i32 = after.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    Some(27 * holes + 3 * bumps + 4 * (brick.bottom() - fall))
}
