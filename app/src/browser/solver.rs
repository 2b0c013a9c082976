//! The worker in which the solver thinks.

use brickfall_engine::puzzle::{Puzzle, Report};

use super::worker::Worker;

#[derive(Clone, Copy)]
pub struct SolverWorker(Worker);

impl SolverWorker {
    /// `heard` gets its progress and then its answer, or none if it failed.
    pub fn new(heard: impl Fn(Option<Report>) + Send + Sync + 'static) -> Self {
        Self(Worker::new("thinker", move |_, text| heard(text.and_then(|text| Report::read(&text.as_string()?)))))
    }

    /// Nothing more is heard of an earlier puzzle.
    pub fn solve(self, puzzle: &Puzzle) {
        self.stop();
        self.0.ask(0, "solve", puzzle.to_draft().to_string().as_bytes(), Puzzle::SOLVER_LIMIT);
    }

    pub fn stop(self) {
        self.0.stop();
    }
}
