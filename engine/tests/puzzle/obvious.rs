//! The line of play that takes no thought.

use brickfall_engine::bot::Move;
use brickfall_engine::coach::{Coach, Placement, Situation};
use brickfall_engine::puzzle::{Puzzle, Standing, Step};
use brickfall_engine::{Action, Mode};

use crate::play::Play;

/// Whether it is enough to drop each brick, as it comes, straight into the place that looks best.
pub fn solves(puzzle: &Puzzle) -> bool {
    let (coach, mut play) = (Coach::new(&Mode::Sprint.into()).looking_ahead(0), Play::of(puzzle));
    let is_plain =
        |way: &Placement| way.keys.iter().all(|key| !matches!(key.action(), Action::SoftDrop | Action::Hold));
    while play.attempt.standing() == Standing::Open
        && let Some(best) = Situation::of(&play.game).and_then(|now| coach.rank(&now).find(is_plain))
    {
        play = play.after(Step::new(false, Move::new(best.brick, best.spin)));
    }
    play.attempt.standing() == Standing::Solved
}
