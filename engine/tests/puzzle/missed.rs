//! Puzzles from a player's own game.

use brickfall_engine::puzzle::{self, Puzzle, Solution, Task};
use brickfall_engine::replay::{Recorder, Replay};
use brickfall_engine::{Action, Goal, Handling, Input};

use crate::{SLOT, puzzle, solved_in};

/// A game on the puzzle's wall, in which there is undo.
fn game(puzzle: &Puzzle) -> Recorder {
    let mut header = puzzle.header(Handling::STANDARD);
    header.options.goal = Goal::Zen;
    Recorder::new(header).unwrap()
}

fn drop_bricks(game: &mut Recorder, count: usize) {
    (0..count).for_each(|_| _ = game.apply(game.game().now() + 100, Input::Step(Action::HardDrop)));
}

fn solve(game: &mut Recorder, puzzle: &Puzzle) {
    let Solution::Found(steps) = puzzle.solve(u64::MAX, |_| {}).solution else { panic!("it can be solved") };
    for step in steps {
        step.inputs(game.game()).unwrap().into_iter().for_each(|input| _ = game.apply(game.game().now() + 10, input));
    }
}

fn missed(game: &Recorder) -> Vec<(u32, Task, Option<usize>)> {
    let missed = puzzle::missed(Replay::decode(&game.to_bytes()).unwrap()).unwrap();
    missed.iter().map(|missed| (missed.number, missed.puzzle.task(), solved_in(&missed.puzzle))).collect()
}

#[test]
fn a_t_spin_is_missed_unless_it_was_made() {
    let slot = puzzle(Task::TSpin(2), "toooo", SLOT);
    let mut played = game(&slot);
    drop_bricks(&mut played, 2);
    assert_eq!(missed(&played), [(1, Task::TSpin(2), Some(1))]);

    (0..2).for_each(|_| _ = played.apply(1000, Input::Undo));
    solve(&mut played, &slot);
    drop_bricks(&mut played, 2);
    assert_eq!(missed(&played), []);
}

#[test]
fn a_perfect_clear_is_missed_once_the_bricks_for_it_have_been_played() {
    let mut played = game(&puzzle(Task::PerfectClear, "sjjooo", "######.... ######...."));
    drop_bricks(&mut played, 1);
    assert_eq!(missed(&played), []);
    drop_bricks(&mut played, 3);
    assert_eq!(missed(&played), [(1, Task::PerfectClear, Some(2))]);
}

#[test]
fn a_game_under_other_rules_has_none() {
    let classic = Replay::decode(include_bytes!("../replays/classic.brickfall")).unwrap();
    assert_eq!(puzzle::missed(classic), Ok(Vec::new()));
}
