//! Scores and players, where the browser has a part in showing them.

pub mod table;
