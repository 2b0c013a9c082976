//! Turns one Markdown file into an `Article`.

mod events;
mod headings;
mod puzzle;
mod render;
mod shortcode;
mod summary;
mod walk;

pub use self::{
    render::{Rendered, render, render_phrase},
    walk::Context,
};
