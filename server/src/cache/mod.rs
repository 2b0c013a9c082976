//! What a running server remembers between requests, to spare the CPU and the database.

mod pages;
mod tallies;
mod top_scores;

pub use self::{
    pages::{PageCache, PageData, Viewer},
    tallies::Tallies,
    top_scores::TopScores,
};
