//! The fragment, which says what a page of lessons or puzzles shows.

use leptos::{ev, prelude::*};

use crate::browser::{listener::on_window, reactive::on_mount};

/// Calls `open` once the component is in the DOM, and whenever a link or Back changes the fragment.
pub fn follow(open: impl Fn() + Copy + 'static) {
    on_mount(open);
    on_window(ev::hashchange, move |_| {
        open();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
}
