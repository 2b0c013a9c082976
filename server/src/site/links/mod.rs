//! An author's links: where each leads, and whether anything is there.

mod checker;
mod resolver;

pub use self::{
    checker::{Links, Promise},
    resolver::{Link, Origin, offers},
};
