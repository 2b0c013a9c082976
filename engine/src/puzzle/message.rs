//! What a solver in a worker tells its page. It is no stored format: only the same release reads it.

use std::fmt;

use super::{Effort, Solution, Step};

/// The solver's progress, or its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// It goes on.
    Trying(Effort),
    /// It has ended.
    Done(Solution),
}

impl Report {
    /// Reads what it is displayed as.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(match words.next()? {
            "trying" => {
                Self::Trying(Effort { placements: words.next()?.parse().ok()?, bricks: words.next()?.parse().ok()? })
            }
            "found" => Self::Done(Solution::Found(words.map(Step::read).collect::<Option<_>>()?)),
            "impossible" => Self::Done(Solution::Impossible),
            "gave-up" => Self::Done(Solution::GaveUp),
            _ => return None,
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Trying(Effort { placements, bricks }) => write!(out, "trying {placements} {bricks}"),
            Self::Done(Solution::Found(steps)) => {
                out.write_str("found")?;
                steps.iter().try_for_each(|step| write!(out, " {step}"))
            }
            Self::Done(Solution::Impossible) => out.write_str("impossible"),
            Self::Done(Solution::GaveUp) => out.write_str("gave-up"),
        }
    }
}
