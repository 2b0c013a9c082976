//! Why no solution is known.

use brickfall_engine::puzzle::{Puzzle, Solution};

use crate::model::text::{Text, format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    Solving,
    Impossible,
    GaveUp,
    /// The solver's worker did not run.
    Failed,
}

impl Unsolved {
    /// None if the solver has found a way.
    pub fn of(solution: &Solution) -> Option<Self> {
        match solution {
            Solution::Found(_) => None,
            Solution::Impossible => Some(Self::Impossible),
            Solution::GaveUp => Some(Self::GaveUp),
        }
    }

    pub fn words(self, text: &Text) -> String {
        match self {
            Self::Solving => text.get("stage.solving"),
            Self::Impossible => text.get("stage.impossible"),
            Self::GaveUp => text.fill("stage.gave_up", &[("limit", &format::number(Puzzle::SOLVER_LIMIT.into()))]),
            Self::Failed => text.get("stage.solver_failed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{
        Shape,
        puzzle::{Draft, Report},
    };

    use super::*;
    use crate::model::text::english;

    #[test]
    fn a_solver_at_its_limit_is_heard_to_give_up() {
        let mut draft = Draft::default();
        draft.start.queue = vec![Shape::O; 5];
        let sent = Report::Done(draft.check().unwrap().solve(1, |_| {}).solution).to_string();
        let Some(Report::Done(heard)) = Report::read(&sent) else { panic!("{sent} is an answer") };
        assert!(Unsolved::of(&heard).unwrap().words(&english()).starts_with("The solver gave up at its limit of 50"));
    }
}
