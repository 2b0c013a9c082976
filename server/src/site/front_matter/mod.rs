//! The TOML or YAML at the top of a Markdown file.

mod fences;
mod keys;
mod syntax;

pub use self::{
    fences::split,
    keys::{FrontMatter, Given, warn_of_unused},
};
