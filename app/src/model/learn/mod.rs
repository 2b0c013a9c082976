//! Lessons and puzzles: a board with a goal, the controller that plays one, and what the player has done so far.

pub mod course;
pub mod exercise;
pub mod lesson;
pub mod moment;
pub mod progress;
pub mod puzzles;
pub mod record;
pub mod trainer;
pub mod unsolved;
pub mod words;
