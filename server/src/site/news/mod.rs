//! What the sections add to a site: lists, links between posts, and feeds.

mod feed;
mod lists;

pub use self::{feed::feed, lists::News};
