//! Which page or file stands at which URL. It is settled before any page is rendered, so that links
//! can be checked on the way.

mod aliases;
mod placement;
mod sections;
mod urls;

pub use self::{
    placement::{Audience, Plan},
    sections::{List, Post, Section},
    urls::join,
};
