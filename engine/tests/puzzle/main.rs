//! The solver, held against the real game.

mod draw;
mod missed;
mod obvious;
mod play;
mod set;
mod text;

use brickfall_engine::bot::Move;
use brickfall_engine::coach::Situation;
use brickfall_engine::puzzle::{Puzzle, PuzzleError, Solution, Standing, Step, Task};
use brickfall_engine::{Action, Input, Kicks, StartError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use self::play::Play;

fn puzzle(task: Task, queue: &str, picture: &str) -> Puzzle {
    draw::draw(task, Kicks::SrsPlus, queue, picture).unwrap()
}

impl Play {
    /// The fewest bricks that solve it, by pressing the keys of every line of play.
    fn shortest(&self) -> Option<usize> {
        match self.attempt.standing() {
            Standing::Solved => Some(0),
            Standing::Failed => None,
            Standing::Open => {
                let places = Situation::of(&self.game)?.placements().into_iter();
                let steps = places.map(|way| Step::new(way.uses_hold(), Move::new(way.brick, way.spin)));
                steps.filter_map(|step| Some(self.after(step).shortest()? + 1)).min()
            }
        }
    }
}

/// The bricks of its solution, which is played by its keys to see that it is one.
fn solved_in(puzzle: &Puzzle) -> Option<usize> {
    let Solution::Found(steps) = puzzle.solve(u64::MAX, |_| {}).solution else { return None };
    let end = steps.iter().fold(Play::of(puzzle), |play, &step| play.after(step));
    assert_eq!(end.attempt.standing(), Standing::Solved);
    Some(steps.len())
}

const SLOT: &str = "
    ####......
    ###...####
    ####.#####";

#[test]
fn a_t_spin_needs_its_t_within_reach_and_a_roof() {
    assert_eq!(
        ["t", "ot", "oot", "oi"].map(|queue| solved_in(&puzzle(Task::TSpin(2), queue, SLOT))),
        [Some(1), Some(1), Some(2), None]
    );
    let open = "###...#### ####.#####";
    assert_eq!(["t", "ot"].map(|queue| solved_in(&puzzle(Task::TSpin(2), queue, open))), [None, Some(2)]);
}

#[test]
fn the_last_brick_can_come_out_of_hold_but_the_games_next_one_does_not_count() {
    let well = puzzle(Task::PerfectClear, "ljo", "####...### ####...### ####...### ####...###");
    assert_eq!(solved_in(&well), Some(3));

    let mut play = Play::of(&puzzle(Task::Lines(1), "i", "######...."));
    [Action::Hold, Action::HardDrop].into_iter().for_each(|action| play.input(Input::Step(action)));
    assert_eq!((play.attempt.standing(), play.attempt.bricks_left()), (Standing::Failed, 0));
}

#[test]
fn a_perfect_clear_may_take_rows_above_the_stack_and_pass_over_an_empty_one() {
    assert_eq!(solved_in(&puzzle(Task::PerfectClear, "ooooo", "")), Some(5));
    assert_eq!(solved_in(&puzzle(Task::PerfectClear, "ooooi", "")), None);
    let floating = "#######... #########. ..........";
    assert_eq!(solved_in(&puzzle(Task::PerfectClear, "j", floating)), Some(1));
}

#[test]
fn only_rows_with_garbage_are_to_be_dug_and_a_combo_must_not_break() {
    let stack = "llllll.... ########.. ########..";
    assert_eq!(solved_in(&puzzle(Task::Dig, "o", stack)), Some(1));
    assert_eq!(solved_in(&puzzle(Task::Combo(2), "io", stack)), Some(2));
    assert_eq!(solved_in(&puzzle(Task::Combo(3), "ioz", stack)), None);
}

#[test]
fn at_its_limit_the_solver_gives_up_and_does_not_say_that_there_is_no_way() {
    let (hard, mut reports) = (puzzle(Task::Attack(40), "tiojlsz", ""), 0);
    let solved = hard.solve(200_000, |_| reports += 1);
    assert_eq!((solved.solution, solved.effort.placements, reports), (Solution::GaveUp, 200_000, 3));
}

#[test]
fn what_is_no_puzzle_is_refused_with_its_cause() {
    let refusal = |task, queue: &str, picture| draw::draw(task, Kicks::Srs, queue, picture).unwrap_err();
    assert_eq!(refusal(Task::Dig, "t", "llll...... ##########"), PuzzleError::Done);
    assert_eq!(refusal(Task::Lines(0), "t", ""), PuzzleError::Done);
    assert_eq!(refusal(Task::Lines(1), "", ""), PuzzleError::Queue);
    assert_eq!(refusal(Task::Lines(1), &"t".repeat(41), ""), PuzzleError::Queue);
    assert_eq!(refusal(Task::Lines(1), "t", "###"), PuzzleError::Start(StartError::Stack));
    assert_eq!(refusal(Task::Lines(1), "u", ""), PuzzleError::Start(StartError::Shape));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_agrees_with_pressing_the_keys_of_every_line(
        rows in prop::collection::vec("[#l]###[#.][#..]\\.[#.]##", 1..5),
        queue in "[ijlosztt]{2}",
    ) {
        let tasks = [Task::PerfectClear, Task::TSpin(1), Task::Combo(2), Task::Dig, Task::Attack(2), Task::Lines(3)];
        for task in tasks {
            let puzzle = puzzle(task, &queue, &rows.join(" "));
            prop_assert_eq!(solved_in(&puzzle), Play::of(&puzzle).shortest(), "{:?}", task);
        }
    }
}
