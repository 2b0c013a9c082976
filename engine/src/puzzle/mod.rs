//! Puzzles: a stack, some bricks and a [`Task`], with a solver that finds a way or proves that there is none.
//!
//! A puzzle is played as an ordinary [`Game`](crate::Game) under `modern` rules on 10×20, without gravity. An
//! [`Attempt`] follows its locks, so any line of play that does the task counts.
//!
//! ```
//! use brickfall_engine::puzzle::{Puzzle, Solution, Standing, Task};
//! use brickfall_engine::{Block, Event, Handling, Kicks, Shape, Start};
//!
//! let mut start = Start::default();
//! start.blocks = "######....######....".chars().map(|cell| (cell == '#').then_some(Block::Garbage)).collect();
//! start.queue = vec![Shape::J, Shape::S, Shape::J];
//! let puzzle = Puzzle::new(start, Task::PerfectClear, Kicks::SrsPlus)?;
//!
//! let Solution::Found(moves) = puzzle.solve(100_000, |_| {}).solution else { panic!("two Js fill the gap") };
//! let (mut game, mut attempt) = (puzzle.header(Handling::STANDARD).game()?, puzzle.attempt());
//! for step in moves {
//!     for input in step.inputs(&game).expect("keys lead there") {
//!         game.apply(0, input).iter().filter_map(Event::lock).for_each(|lock| attempt.follow(&lock));
//!     }
//! }
//! assert_eq!(attempt.standing(), Standing::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod bounds;
mod condition;
mod draft;
mod hand;
mod keys;
mod message;
mod missed;
mod set;
mod solver;
mod task;
// For `examples/puzzles/` alone. It may change in any release.
#[doc(hidden)]
pub mod tree;

pub use self::attempt::{Attempt, Standing};
pub use self::condition::Condition;
pub use self::draft::{Draft, TextError};
pub use self::keys::Step;
#[doc(hidden)]
pub use self::message::Report;
pub use self::missed::{Missed, missed};
pub use self::set::Graded;
pub use self::solver::{Effort, Solution, Solved};
pub use self::task::Task;
use crate::replay::Header;
use crate::{Block, Game, Handling, Kicks, Mode, Options, RuleSet, Rules, Shape, Start, StartError};

/// The brick that follows a puzzle's queue. It enters before a last brick can leave hold, so it is the narrowest.
const FILLER: Shape = Shape::O;

/// A position with a task, known to be playable. It need not be solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Start,
    task: Task,
    rules: Rules,
}

/// Why a position and a task make no [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The stack or a brick does not suit `modern` rules on 10×20.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The queue is empty, or longer than [`Puzzle::LONGEST_QUEUE`].
    #[error("a puzzle's queue has 1 to {} bricks", Puzzle::LONGEST_QUEUE)]
    Queue,
    /// The task asks for nothing: a count of zero, or digging where there is no garbage.
    #[error("the puzzle's task is done before its first brick")]
    Done,
    /// The stack is in the way of the first brick.
    #[error("the puzzle's stack leaves its first brick no room")]
    NoRoom,
}

impl Puzzle {
    /// The most bricks in its queue.
    pub const LONGEST_QUEUE: usize = 40;
    /// The placements that Brickfall lets the solver try before it gives up.
    pub const SOLVER_LIMIT: u32 = 50_000_000;

    /// Only the queue's bricks and the one in hold may be placed. Full rows are left out of the stack.
    pub fn new(mut start: Start, task: Task, kicks: Kicks) -> Result<Self, PuzzleError> {
        let options = Options { kicks, gravity: false, rising: false, ..Options::of(RuleSet::Modern) };
        let rules = Rules::new(options).expect("these are a rule set's own options");
        let game = Game::from_start(rules, Handling::STANDARD, 0, &start)?;
        start.blocks = game.wall().blocks().to_vec();
        let puzzle = Self { start, task, rules };
        if !(1..=Self::LONGEST_QUEUE).contains(&puzzle.start.queue.len()) {
            Err(PuzzleError::Queue)
        } else if puzzle.progress().is_done() {
            Err(PuzzleError::Done)
        } else if game.ending().is_some() {
            Err(PuzzleError::NoRoom)
        } else {
            Ok(puzzle)
        }
    }

    /// The stack, the queue and the hold.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// What is to be done.
    pub fn task(&self) -> Task {
        self.task
    }

    /// The game to play it in. That deals further bricks after the puzzle's, and placing one fails an [`Attempt`].
    pub fn header(&self, handling: Handling) -> Header {
        let (options, mut start) = (*self.rules.options(), self.start.clone());
        start.queue.push(FILLER);
        Header { options, start: Some(start), ..Header::new(Mode::Custom, handling, 0) }
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Block>]> {
        self.start.blocks.chunks(self.rules.options().columns.into())
    }

    /// The rows that hold garbage, as bit `y` for row `y`.
    fn garbage(&self) -> u64 {
        self.rows().rev().fold(0, |rows, row| rows << 1 | u64::from(row.contains(&Some(Block::Garbage))))
    }

    fn progress(&self) -> task::Progress {
        task::Progress::new(self.task, self.garbage().count_ones())
    }
}
