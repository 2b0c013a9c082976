//! What loads on demand around replays: the viewer with its review, a race's rival, the way from
//! Zen to the editor, and the coach's jobs.

mod actions;
mod boards;
mod chart;
mod diagram;
mod figures;
#[cfg(feature = "hydrate")]
mod jobs;
mod open_replay;
mod opener;
mod own_games;
mod own_puzzles;
mod review;
mod rival;
mod seat;
mod stage;
mod standings;
mod transport;

pub use self::{boards::WayToEditor, opener::Viewer, rival::RaceModule};
