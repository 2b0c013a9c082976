//! Who stands on the podium.

use super::rows::ROWS;
use crate::model::event::Place;

/// The names that fit on one step.
const NAMES: usize = 5;

/// All who share one of the first three ranks. After a tie for first there is no second step.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The earliest of them, for the rank and the result.
    pub first: Place,
    pub names: Vec<String>,
    /// How many more share it than there is room to name.
    pub others: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Podium {
    pub steps: Vec<Step>,
    /// The places that follow.
    pub next: Vec<Place>,
}

impl Podium {
    pub fn of(places: &[Place]) -> Self {
        let (top, rest) = places.split_at(places.partition_point(|place| place.rank <= 3));
        let step = |tied: &[Place]| Step {
            first: tied[0].clone(),
            names: tied.iter().take(NAMES).map(|place| place.name.clone()).collect(),
            others: tied.len().saturating_sub(NAMES),
        };
        let steps = top.chunk_by(|above, below| above.rank == below.rank).map(step).collect();
        Self { steps, next: rest.iter().take(ROWS).cloned().collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::rows::places, *};

    fn podium(scores: &[u64]) -> String {
        let Podium { steps, next } = Podium::of(&places(&('a'..).zip(scores.iter().copied()).collect::<Vec<_>>()));
        let steps =
            steps.iter().map(|step| format!("{}:{}{} ", step.first.rank, step.names.concat(), "+".repeat(step.others)));
        steps.chain(next.into_iter().map(|place| place.name)).collect()
    }

    #[test]
    fn those_who_tie_share_a_step() {
        assert_eq!(podium(&[]), "");
        assert_eq!(podium(&[9, 8, 7, 6, 5]), "1:a 2:b 3:c de");
        assert_eq!(podium(&[9, 9, 7, 6]), "1:ab 3:c d");
        assert_eq!(podium(&[9, 8, 7, 7, 6]), "1:a 2:b 3:cd e");
        assert_eq!(podium(&[9, 9, 9, 9, 9, 9, 9, 6]), "1:abcde++ h");
    }
}
