//! The app's side of the coach: what its worker computes, and what a player is told.

pub mod advice;
pub mod jobs;
